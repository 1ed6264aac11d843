"""Words that point at earlier conversations, at the turn before, or at a time."""

import re
from collections.abc import Iterable
from functools import cache

from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms

_words = Patterns("searching")
_FOLLOW_UP_TERMS = 3
"""With more words of its own than this, a question needs no help."""
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def means_last_time(text: str) -> bool:
    return _words.found("last_time", text)


def points_back(text: str) -> bool:
    return _words.found("points_back", text)


def about_talk(text: str) -> bool:
    """Whether a cue in it is a phrase. A lone "recall" may be the very word that is sought."""
    return points_back(text) and not (text.isascii() and len(text.split()) == 1)


def asks_what_we_did(text: str) -> bool:
    return _words.found("our_past", text)


def only_asks_for_a_recap(topic: Iterable[str]) -> bool:
    """As in "what came up yesterday?", where no word is a subject."""
    return _recap_terms().issuperset(topic)


def is_small_talk(text: str) -> bool:
    """Greetings and thanks match every earlier greeting, and call for none of them."""
    return not terms(_words("pleasantry").sub(" ", text))


def is_personal(text: str) -> bool:
    return _words.found("personal", text)


def follows_on(text: str) -> bool:
    """Whether it leans on the turn before, as "and how old is she?" does."""
    if not _words.found("follows_on", text):
        return False
    found = terms(text)
    words = sum(term.isascii() for term in found)
    characters = sum(len(term) == 1 and not term.isascii() for term in found)
    return words + characters / 2 <= _FOLLOW_UP_TERMS


def asks_when(text: str) -> bool:
    return _words.found("asks_when", text)


def asks_how_it_was(text: str) -> bool:
    return _words.found("formerly", text)


def gives_own_name(text: str) -> bool:
    return bool(_words("own_name").match(text.replace("’", "'")))


def looks_ahead(text: str) -> bool:
    return _words.found("ahead", text)


def asks_about_own_life(text: str) -> bool:
    return _words.found("own_life", text)


def names(text: str) -> list[str]:
    """The terms of the words that have a capital within a sentence."""
    return [term for term in terms(" ".join(_NAME.findall(text))) if term not in _time_terms()]


def tells_when(found: Iterable[str]) -> bool:
    return not _time_terms().isdisjoint(found)


def topic(text: str, *, cued: bool | None = None) -> list[str]:
    """The search terms, less those that only say "we talked about it"."""
    cued = points_back(text) if cued is None else cued
    return terms(_words("not_the_topic").sub(" ", text) if cued else text)


def is_about_replies(text: str) -> bool:
    return _words.found("how_to_reply", text)


def things_in(text: str) -> list[str]:
    """The parts of "this and that"."""
    return _words("between_things").split(text)


def without_how_much(text: str) -> str:
    return _words("asks_how_much").sub("", text)


@cache
def _recap_terms() -> frozenset[str]:
    return frozenset(terms(_words.text("recap")))


@cache
def _time_terms() -> frozenset[str]:
    """Each word's longest term, as one character of a Chinese word tells nothing."""
    return frozenset(
        term for word in _words.text("time_words").split() for term in terms(word)[-1:]
    )
