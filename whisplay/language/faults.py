"""An error's brief, in the language of the turn that it ends."""

import re
from functools import cache

from whisplay.language.data import FALLBACK, load


def translated(brief: str, language: str) -> str:
    """As it is, if the language's faults.yaml does not have it."""
    for pattern, translation in _translations(language or FALLBACK):
        if found := pattern.fullmatch(brief):
            return translation.format(*(translated(part, language) for part in found.groups()))
    return brief


@cache
def _translations(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [
        (re.compile("(.{1,80}?)".join(map(re.escape, re.split(r"\{\d\}", brief)))), translation)
        for brief, translation in load(language, "faults")["translations"].items()
    ]
