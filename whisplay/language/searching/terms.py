"""Text to search terms: English stems, and Chinese characters and their pairs."""

import functools
import itertools
import re
import threading
import unicodedata
from string import ascii_lowercase
from typing import Any, NamedTuple

import Stemmer

from whisplay.language import HAN
from whisplay.language.data import FALLBACK, load
from whisplay.language.patterns import Patterns

_RUN = re.compile(rf"([{HAN}]+)|([^\W_{HAN}]+)(?:'[a-z]+)?")
_words = Patterns("terms")
_LONGEST_WORD = 16
_stemming = threading.Lock()


class _Table(NamedTuple):
    respelt: list[tuple[str, str]]
    stop_words: frozenset[str]
    stop_characters: re.Pattern[str]
    weak_alone: frozenset[str]
    base_forms: dict[str, str]
    stemmer: Any


def terms(text: str) -> list[str]:
    found: list[str] = []
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    table = _table()
    for written, plain in table.respelt:
        folded = folded.replace(written, plain)
    for han, word in _RUN.findall(folded):
        if word and word not in table.stop_words:
            found.append(_stem(word))
        for run in table.stop_characters.split(han) if han else ():
            found += [character for character in run if character not in table.weak_alone]
            found += map("".join, itertools.pairwise(run))
    return found


def one_slip_from(word: str) -> set[str]:
    """With a letter lost, added, changed or swapped. People seldom slip on the first."""
    near = set()
    for at in range(1, min(len(word), _LONGEST_WORD)):
        head, one, tail = word[:at], word[at], word[at + 1 :]
        near |= {head + tail, head + tail[:1] + one + tail[1:]}
        near |= {head + new + rest for new in ascii_lowercase for rest in (tail, one + tail)}
    return near - {word}


def forget_words() -> None:
    _stem.cache_clear()


@functools.lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    with _stemming:  # A stemmer has state, and each MemoryService has its own thread.
        return str(_table().stemmer.stemWord(_table().base_forms.get(word, word)))


@functools.cache
def _table() -> _Table:
    irregular = (entry.split(":") for entry in _words.text("irregular").split())
    return _Table(
        _words.items("respelt"),
        frozenset(_words.text("stop_words").split()),
        _words("stop_characters"),
        frozenset(_words.text("weak_alone")),
        {form: base for base, forms in irregular for form in forms.split(",")},
        # Without a cache of its own, which nothing can clear.
        Stemmer.Stemmer(load(FALLBACK, "commands")["stemmer"], 0),
    )
