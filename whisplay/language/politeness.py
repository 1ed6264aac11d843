"""Takes off the words around a sentence that add nothing to it, in any language."""

import re
from functools import cache

from whisplay.language.data import expand, languages, load

_END = " \t\r\n.!?,。！？，…"
_MOST_WORDS, _LONGEST_CLOSING = 12, 60
"""Without these limits, a page of "please" would take seconds."""


def without_politeness(sentence: str) -> str:
    """A question stays a question, and the closing punctuation stays."""
    return _without(sentence, ("anywhere",), "")


def bare(text: str) -> str:
    """Also without "I'd like you to", or its closing punctuation."""
    return _without(_tidy(text), ("anywhere", "asking"), _END)


def without_closing(text: str) -> str:
    """Without a last "thanks" or its punctuation, and otherwise as it is."""
    return _without(text, ("anywhere", "asking"), _END, opens=False)


def plain_order(text: str) -> str:
    """Also without "Could you ... for me?", for a command that is then matched whole."""
    return _without(_tidy(text), ("anywhere", "asking", "ordering"), _END)


def _tidy(text: str) -> str:
    return " ".join(text.replace("’", "'").split())


def _without(text: str, kinds: tuple[str, ...], end: str, *, opens: bool = True) -> str:
    for _ in range(_MOST_WORDS):
        before = text
        for opening, closing in _patterns(kinds):
            text = text.rstrip(end)
            if opens and (found := opening.match(text)):
                text = text[found.end() :]
            text = text.rstrip(end)
            if found := closing.search(text, max(0, len(text) - _LONGEST_CLOSING)):
                text = text[: found.start()] + text[found.end() :]
        if text == before:
            break
    return text


@cache
def _patterns(kinds: tuple[str, ...]) -> list[tuple[re.Pattern[str], ...]]:
    tables = [load(language, "politeness") for language in languages()]
    return [
        tuple(
            re.compile(expand(table[side], {"words": table[kind][side]}), re.IGNORECASE)
            for side in ("before", "after")
        )
        for kind in kinds
        for table in tables
    ]
