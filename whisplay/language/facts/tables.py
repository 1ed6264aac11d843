"""Choosing a table."""

from functools import cache

from whisplay.language import language_of
from whisplay.language.data import FALLBACK, languages
from whisplay.language.facts.patterns import FactPatterns

_table = cache(FactPatterns)


def wording_of(text: str) -> FactPatterns:
    """A sentence that opens in another script is in that language, whatever names it holds."""
    opening = language_of(text[:1])
    return _table(language_of(text) if opening == FALLBACK else opening)


def every_wording() -> list[FactPatterns]:
    """For a word that counts in a sentence of any language."""
    return [_table(language) for language in languages()]
