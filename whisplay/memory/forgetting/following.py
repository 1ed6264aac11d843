"""Which lines of a conversation go on with a subject without naming it."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from whisplay.language.data import expand, languages, load
from whisplay.language.searching.terms import terms
from whisplay.memory.facts.health import is_about_health
from whisplay.memory.model.records import Exchange

_TELLING_LETTERS = 7
"""A shorter word is too common to tie two lines together."""


def with_follow_ups(talk: Sequence[Exchange], names: Callable[[Exchange], bool]) -> list[Exchange]:
    """Those that `names` picks, those that lean on them in turn, and later ones on their words."""
    chosen: list[Exchange] = []
    follows = False
    for exchange in talk:
        said = exchange.user
        shared = _telling(said) & _telling("\n".join(each.user for each in chosen))
        follows = (
            names(exchange)
            or (follows and (leans_back(said) or bool(shared)))
            or any(map(is_about_health, shared))
        )
        if follows:
            chosen.append(exchange)
    return chosen


def leans_back(said: str) -> bool:
    return bool(_pattern("leans_back").search(said)) and not _pattern("stands_alone").search(said)


def _telling(text: str) -> set[str]:
    words = re.findall(r"[a-z]+", text.lower())
    long = {word for word in words if len(word) >= _TELLING_LETTERS and terms(word)}
    pairs = {term for term in terms(text) if len(term) == 2 and not term.isascii()}
    return {word for word in long | pairs if not _pattern("common").search(word)}


@cache
def _pattern(entry: str) -> re.Pattern[str]:
    """In any language."""
    edges = {each: load(each, "commands")["word_edge"] for each in languages()}
    shapes = (
        edge + expand(load(each, "following")[entry], {}) + edge for each, edge in edges.items()
    )
    return re.compile("|".join(shapes), re.IGNORECASE)
