"""Telling a yes from a no, and saying a speaker's words back to them."""

import re
from functools import cache

from whisplay.language import language_of
from whisplay.language.data import expand, languages, load


def agreement(text: str) -> bool | None:
    """True for a plain yes, False for a plain no, and None if anything else was said."""
    rest, noes = _in_any_language("no").subn(" ", text.replace("’", "'"))
    rest, yeses = _in_any_language("yes").subn(" ", rest)
    if re.search(r"\w", _in_any_language("filler").sub(" ", rest)) or not (yeses or noes):
        return None
    return not noes


def said_back(statement: str) -> str:
    """Turns "my cat likes you" into "your cat likes me"."""
    swaps: dict[str, str] = load(language_of(statement), "answering")["swaps"]
    replacements, words = list(swaps.values()), "|".join(f"({word})" for word in swaps)
    return re.sub(words, lambda it: replacements[(it.lastindex or 1) - 1], statement, flags=re.I)


@cache
def _in_any_language(entry: str) -> re.Pattern[str]:
    return re.compile(expand([load(each, "answering")[entry] for each in languages()], {}), re.I)
