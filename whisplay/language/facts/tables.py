"""Choosing a table."""

import re
from functools import cache

from whisplay.language import HAN, language_of
from whisplay.language.data import languages
from whisplay.language.facts.patterns import FactPatterns

_OPENS_IN_CHINESE = re.compile(f"[{HAN}]")
_table = cache(FactPatterns)


def wording_of(text: str) -> FactPatterns:
    """The opening decides a mixed sentence: "我喜欢 Red Hot Chili Peppers" is Chinese."""
    return _table("zh" if _OPENS_IN_CHINESE.match(text) else language_of(text))


def every_wording() -> list[FactPatterns]:
    """For a word that counts in a sentence of any language."""
    return [_table(language) for language in languages()]
