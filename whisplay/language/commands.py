"""A command without what surrounds it."""

import re
from functools import cache

from whisplay.language import language_of
from whisplay.language.data import languages, load
from whisplay.language.politeness import plain_order
from whisplay.language.scripts import to_one_script

_LONGEST_COMMAND = 300
_NARROW = str.maketrans("：０１２３４５６７８９％", ":0123456789%")


def command(text: str) -> str:
    """`text` without politeness, so that "Could you ... for me?" is a plain order."""
    if len(text) > _LONGEST_COMMAND:
        return ""
    text = to_one_script(language_of(text))(text).translate(_NARROW)
    for language in languages():
        text = respelt(text, language)
    return plain_order(text)


def respelt(text: str, language: str) -> str:
    """With what recognisers and typists write in odd ways written plainly."""
    head = text[:_LONGEST_COMMAND]
    for spelling, plain in _respellings(language):
        head = spelling.sub(plain, head)
    return (
        re.sub(r"(?<=[^\x00-\x7f]) | (?=[\u3000-\u9fff])", _han_gap, head) + text[_LONGEST_COMMAND:]
    )


@cache
def _respellings(language: str) -> list[tuple[re.Pattern[str], str]]:
    table = load(language, "commands").get("respelt", {})
    return [(re.compile(said, re.I), plain) for said, plain in table.items()]


def _han_gap(space: re.Match[str]) -> str:
    """Recognisers put spaces around figures in Chinese; the one after "café" must stay."""
    around = space.string[max(0, space.start() - 1) : space.end() + 1]
    return "" if re.search("[\u3000-\u9fff，]", around) else " "
