"""Choosing a table."""

import re
from collections.abc import Mapping

from whisplay.language import HAN, Language, language_of
from whisplay.language.en import facts as english
from whisplay.language.facts.wording import Wording
from whisplay.language.zh import facts as chinese

TABLES: Mapping[Language, Wording] = {"en": english.WORDING, "zh": chinese.WORDING}
_OPENS_IN_CHINESE = re.compile(f"[{HAN}]")


def wording_of(text: str) -> Wording:
    """The opening decides a mixed sentence: "我喜欢 Red Hot Chili Peppers" is Chinese."""
    return TABLES["zh" if _OPENS_IN_CHINESE.match(text) else language_of(text)]
