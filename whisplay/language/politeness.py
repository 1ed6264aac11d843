"""Takes off the words around a sentence that add nothing to it, in any language."""

import re
from functools import cache

from whisplay.language.data import expand, languages, load

_END = " \t\r\n.!?,。！？，…"


def without_politeness(sentence: str) -> str:
    """A question stays a question, and the closing punctuation stays."""
    return _without(sentence, ("anywhere",), "")


def bare(text: str) -> str:
    """Also without "I'd like you to", or its closing punctuation."""
    return _without(_tidy(text), ("anywhere", "asking"), _END)


def plain_order(text: str) -> str:
    """Also without "Could you ... for me?", for a command that is then matched whole."""
    return _without(_tidy(text), ("anywhere", "asking", "ordering"), _END)


def _tidy(text: str) -> str:
    return " ".join(text.replace("’", "'").split())


def _without(text: str, kinds: tuple[str, ...], end: str) -> str:
    before = None
    while text != before:
        before = text
        for words in _patterns(kinds):
            text = words.sub("", text.rstrip(end))
    return text


@cache
def _patterns(kinds: tuple[str, ...]) -> list[re.Pattern[str]]:
    tables = [load(language, "politeness") for language in languages()]
    return [
        re.compile(expand(table[side], {"words": table[kind][side]}), re.IGNORECASE)
        for kind in kinds
        for table in tables
        for side in ("before", "after")
    ]
