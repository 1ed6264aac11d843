"""A fact's words exactly as they were said. The parser reads a respelt copy, without its quotes."""

from whisplay.language.commands import respelt
from whisplay.language.politeness import without_closing
from whisplay.skills.request import Request
from whisplay.understanding.tokens import TOKEN

_PAUSES = tuple(",.:;!，。：；！、")
_AROUND = "".join(_PAUSES) + " \t\r\n?？"


def statement_in(request: Request, *, ends: bool) -> str:
    """All that follows the order, so that no slip of the tagger's cuts a fact short.

    Unless it `ends`, a time that has passed or does not exist stays in the words.
    """
    text, facts = request.parse.text, request.slots("fact")
    start, end = facts[0].start, facts[-1].end
    if (until := request.slots("until")) and not ends:
        start = _word_before(text, until[0].start)
    elif text[:start].endswith(("'", "’")) and text[start - 2 : start - 1].isalpha():
        start = _word_before(text, start)  # "Remember that's my car"
    elif facts[0].label == "pointed_at" and not text[:start].rstrip().endswith(_PAUSES):
        start = _word_before(text, start)  # "Remember this house is old"
    after = (each for each in request.parse.slots if each.start >= end)
    closes = any(each.name == "closing" or pause_at(text, end) for each in after)
    return as_said(request, start, end if closes else None)


def pause_at(text: str, place: int) -> bool:
    return text[place:].lstrip("\"'”’) ").startswith(_PAUSES)


def as_said(request: Request, start: int, end: int | None = None) -> str:
    """Those characters of the parse, or all from `start` but a closing "thanks"."""
    said, parsed = request.heard.text, request.parse.text
    # An answer's parse also holds the words that led to the question.
    opens = len(parsed) - len(respelt(said, request.language))
    tokens = list(TOKEN.finditer(said))
    before = len(TOKEN.findall(parsed, opens, start))
    after = len(TOKEN.findall(parsed, end)) if end else 0
    words = said[
        tokens[before - 1].end() if before else 0 : tokens[-after].start() if after else None
    ]
    return (words if after else without_closing(words)).strip(_AROUND).removeprefix("- ")


def _word_before(text: str, place: int) -> int:
    return max((token.start() for token in TOKEN.finditer(text, 0, place)), default=0)
