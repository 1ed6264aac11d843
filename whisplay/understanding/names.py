"""Finds known phrases among tokens: a skill's own terms, and the home's names, also misheard."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from whisplay.language.data import load
from whisplay.language.sounds import forms, likeness
from whisplay.understanding import files
from whisplay.understanding.tokens import words_of

_FEWEST_LETTERS_MISHEARD = 4
_MOST_WORDS_MISHEARD = 2


class Found(NamedTuple):
    start: int
    end: int
    """In tokens."""
    kind: str
    value: Any
    exact: bool = True


class Phrases:
    def __init__(self, entries: Iterable[tuple[str, Any, Sequence[str]]]) -> None:
        """Each entry is a kind, a value and its tokens."""
        self._by_first: dict[str, list[tuple[str, Any, tuple[str, ...]]]] = defaultdict(list)
        for kind, value, words in entries:
            if words:
                self._by_first[words[0]].append((kind, value, tuple(words)))

    def find(self, words: Sequence[str]) -> Iterator[Found]:
        """Of each kind, the longest at a place, and none within another."""
        reached: dict[str, int] = {}
        for start, word in enumerate(words):
            for kind, value, phrase in sorted(self._by_first.get(word, ()), key=_longest):
                end = start + len(phrase)
                if start >= reached.get(kind, 0) and tuple(words[start:end]) == phrase:
                    reached[kind] = end
                    yield Found(start, end, kind, value)


class HomeNames:
    def __init__(self, names: Sequence[tuple[str, str]], language: str) -> None:
        self._stem = _stemmer(language)
        self._phrases = Phrases(
            (kind, name, self._stem(words_of(name, language))) for kind, name in names
        )
        self._by_sound: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for kind, name in names:
            if len(forms(name)[0]) >= _FEWEST_LETTERS_MISHEARD:
                self._by_sound[forms(name)[1][:2]].append((kind, name))

    def find(self, words: Sequence[str]) -> list[Found]:
        found = list(self._phrases.find(self._stem(words)))
        for _, near in sorted(self._misheard(words), reverse=True):
            taken = (each for each in found if each.exact or each.kind == near.kind)
            if all(each.end <= near.start or near.end <= each.start for each in taken):
                found.append(near)
        return found

    def _misheard(self, words: Sequence[str]) -> Iterator[tuple[float, Found]]:
        for start in range(len(words) if self._by_sound else 0):
            for end in range(start + 1, min(start + _MOST_WORDS_MISHEARD, len(words)) + 1):
                letters, sound = forms(" ".join(words[start:end]))
                if len(letters) >= _FEWEST_LETTERS_MISHEARD:
                    for kind, name in self._by_sound.get(sound[:2], ()):
                        if score := likeness(letters, name):
                            yield score, Found(start, end, kind, name, exact=False)


@cache
def terms(language: str) -> Phrases:
    return Phrases((k, value, words_of(said, language)) for k, value, said in files.terms(language))


@lru_cache(2)
def home_names(names: tuple[tuple[str, str], ...], language: str) -> HomeNames:
    return HomeNames(names, language)


def _longest(entry: tuple[str, Any, tuple[str, ...]]) -> int:
    return -len(entry[2])


def _stemmer(language: str) -> Callable[[Sequence[str]], Sequence[str]]:
    if not (name := load(language, "commands").get("stemmer")):
        return tuple
    from Stemmer import Stemmer

    stem: Callable[[Sequence[str]], Sequence[str]] = Stemmer(name).stemWords
    return stem
