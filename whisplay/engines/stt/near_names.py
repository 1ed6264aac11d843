"""Where a transcript may have misspelled one of the household's names: "me a" for "Mia"."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from difflib import SequenceMatcher

from whisplay.language.sounds import forms, likeness

MOST_WORDS = 3
MOST_NAMES = 4
SOUNDS_AS_EXPECTED = 0.65
_WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)?")


@dataclass(frozen=True)
class NearMiss:
    name: str
    start: int
    end: int
    likeness: float


def _is_plain_talk(words: str, after: str, everyday: Container[str]) -> bool:
    """A hint would turn "make me a coffee" into "make Mia coffee", so common words are left be."""
    return after[:1] == " " and all(word in everyday for word in words.lower().split())


def count(name: str, text: str) -> int:
    return len(re.findall(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE))


def near_misses(text: str, names: Iterable[str], everyday: Container[str]) -> list[NearMiss]:
    """The likeliest place for each name that the text lacks, best first."""
    words, names = list(_WORD.finditer(text)), list(names)
    present = [name for name in names if name.lower() in text.lower() and count(name, text)]
    spans = [
        (first.start(), last.end())
        for index, first in enumerate(words)
        for last in words[index : index + MOST_WORDS]
        if not any(count(name, text[first.start() : last.end()]) for name in present)
        and not _is_plain_talk(text[first.start() : last.end()], text[last.end() :], everyday)
    ]
    found = []
    for name in sorted(set(names).difference(present)):
        fits = ((likeness(text[start:end], name), start, end) for start, end in spans)
        best, start, end = max(fits, default=(0, 0, 0))
        if best:
            found.append(NearMiss(name, start, end, best))
    return sorted(found, key=lambda miss: -miss.likeness)[:MOST_NAMES]


def sounds_like(text: str, expected: str) -> bool:
    """Whether it is one word, and like the expected one: "stuff" for "stop"."""
    heard, wanted = forms(text)[1], forms(expected)[1]
    lone = len(text.split()) == 1 and wanted and heard[:1] == wanted[:1]
    return bool(lone) and SequenceMatcher(None, heard, wanted).ratio() >= SOUNDS_AS_EXPECTED


def respelled(text: str, misses: Iterable[NearMiss], prompted: str) -> str:
    """Puts in each name that was heard in place of its near miss, once the model knew of it."""
    sure: list[NearMiss] = []
    for miss in misses:
        was = text[miss.start : miss.end]
        free = all(miss.end <= other.start or other.end <= miss.start for other in sure)
        if free and count(miss.name, prompted) and count(was, prompted) < count(was, text):
            sure.append(miss)
    for miss in sorted(sure, key=lambda miss: -miss.start):
        text = text[: miss.start] + miss.name + text[miss.end :]
    return text
