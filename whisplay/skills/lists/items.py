"""When two names are one list, and two texts one item. `comparing` in CODE.yaml has the words."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from whisplay.language import HAN
from whisplay.language.data import languages, load
from whisplay.language.wording import Wording, wording

SHOPPING, TO_DO = USUAL = "shopping", "to-do"
"""The lists that every household has."""
_WORD = re.compile(rf"""[{HAN}]|\d+(?:[.,]\d+)*|[^\s\d{HAN},.!?;:'’"()，。、！？-]+""")

_Word = frozenset[str]
"""A word, with what it may be the plural of."""


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def list_key(name: str) -> str:
    """One list has one key: "My Groceries" and "grocery list" are both "shopping"."""
    name = tidy(name).lower()
    for words in _entries("before_a_name"):
        name = name.removeprefix(words) or name
    for words in _entries("after_a_name"):
        name = name.removesuffix(words) or name
    return next((key for key in USUAL if name in _entries(key)), name)


def same(one: str, other: str) -> bool:
    """They differ at most in case, articles and plurals."""
    return _alike(_words(one), _words(other))


def surely(said: str, items: Sequence[str]) -> list[str]:
    """The item itself, or else some amount of it. Ice cream is not cream."""
    exact = [item for item in items if item == said] or [i for i in items if same(said, i)]
    return exact[:1] or [item for item in items if _is_some(item, said)]


def possibly(said: str, items: Sequence[str]) -> list[str]:
    """The item itself, or else those that hold the words, or that the words hold."""
    if found := [item for item in surely(said, items) if same(said, item)]:
        return found
    return [item for item in items if holds(item, said)] or [i for i in items if holds(said, i)]


def is_amount(text: str) -> bool:
    """As "two pints" is, which names no thing."""
    return _is_amount(_words(text))


def with_amount(item: str, amount: str, words: Wording) -> str:
    """With "three", "a box of tissues" is three boxes of tissues."""
    starts = [word.start() for word in _WORD.finditer(item)]
    thing = max((at for at in starts[1:] if _begins_with_amount(item[:at])), default=0)
    if not (measure := _measure_in(amount)) and (measure := _measure_in(item[:thing])):
        several = words.data["several"].get(measure, measure)
        amount = words.joined(amount, several)
    return words.say("measured" if measure else "counted", amount=amount, thing=item[thing:])


def _begins_with_amount(text: str) -> bool:
    first, _, rest = text.partition(" ")
    return is_amount(f"1 {rest}" if first.casefold() in _entries("articles") else text)


def _measure_in(amount: str) -> str:
    measures = _measures() - {*_entries("counting")}
    return next((w for w in reversed(_WORD.findall(amount)) if _words(w)[0] & measures), "")


def _is_some(item: str, thing: str) -> bool:
    whole, end = _words(item), _words(thing)
    return _is_amount(whole[: -len(end)]) and _alike(whole[-len(end) :], end)


def _is_amount(words: Sequence[_Word]) -> bool:
    """A measure alone may begin a name, as in "pound cake"."""
    rest = [word for word in words if not (min(word).isdigit() or word & _number_words())]
    return rest != list(words[:1]) and all(word & _measures() for word in rest)


def holds(text: str, part: str) -> bool:
    """It has those words, in a row."""
    whole, words = _words(text), _words(part)
    return any(_alike(whole[at : at + len(words)], words) for at in range(len(whole)))


def _alike(one: Sequence[_Word], other: Sequence[_Word]) -> bool:
    return len(one) == len(other) and all(a & b for a, b in zip(one, other, strict=True))


@lru_cache(2048)
def _words(text: str) -> tuple[_Word, ...]:
    """The last word is no article, as in "vitamin A", and a name is no plural: "call Williams"."""
    words = _WORD.findall(text) or [text]
    return tuple(
        _forms(word.casefold(), is_a_name=at > 0 and word.istitle() and not text.istitle())
        for at, word in enumerate(words)
        if at == len(words) - 1 or word.casefold() not in _entries("articles")
    )


def _forms(word: str, *, is_a_name: bool) -> _Word:
    endings = () if is_a_name or len(word) < 4 else _entries("plurals")
    singulars = (word.removesuffix(many) + one for many, one in endings if word.endswith(many))
    return frozenset([word, *singulars])


@cache
def _measures() -> frozenset[str]:
    return frozenset([*_entries("counting"), *_entries("measures")])


@cache
def _number_words() -> frozenset[str]:
    return frozenset(word for code in languages() for word in load(code, "numbers")["words"])


@cache
def _entries(name: str) -> list[Any]:
    """Of every language, as one list may hold items in several."""
    tables = (wording("lists", code).data["comparing"] for code in languages())
    return [entry for table in tables for entry in table.get(name, ())]
