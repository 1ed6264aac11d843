"""Judges, on the device, whether words may be for the home. Home Assistant has the last word."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Literal

from hassil import Sentence, WildcardSlotList, is_match, parse_sentence

from whisplay.language import HAN, language_of
from whisplay.language.commands import command
from whisplay.language.data import load
from whisplay.language.searching.terms import terms
from whisplay.language.times.reading import MARK, Marked

Fit = Literal["picked", "surely", "perhaps", "no"]


class Relevance:
    def __init__(self, names: Sequence[str] = (), sentences: Sequence[str] = ()) -> None:
        self._names = {found for name in names if (found := _words(name))}
        self._sentences: list[Sentence] = []
        for sentence in sentences:
            with suppress(Exception):  # hassil has no one class for a template that it rejects.
                self._sentences.append(parse_sentence(sentence, keep_text=True))

    def fit(self, text: str, *, picked: bool = False) -> Fit:
        """ "surely" if it names a thing and every word is the home's; "perhaps" for an order.

        `picked` is the classifier's word that it is about the home.
        """
        if not (order := command(text).lower()):
            return "no"
        if any(_triggers(each, form) for each in self._sentences for form in (text, order)):
            return "surely"
        if says("general", order):
            return "no"
        if picked:
            return "picked"
        language, said = language_of(order), _words(order)
        named = [name for name in self._names if name <= said]
        if not (named or says("things", order)):
            return "perhaps" if says("switching", order) else "no"
        is_order = orders(order)
        known = _vocabulary(language, "things", "states")
        if not says("asking", order):
            known |= _vocabulary(language, "verbs", "amounts")
        # A part of a name will do, beside a thing: "the hall light" for "Hall Ceiling".
        if not said.difference(known, *(self._names if is_order else named)):
            return "surely"
        return "perhaps" if is_order or (named and says("states", order)) else "no"


def orders(text: str) -> bool:
    verb = _pattern(language_of(text), "verbs").match(text.lower())
    return bool(verb or says("switching", text)) and not says("asking", text)


def is_for_later(text: str) -> bool:
    """It names a time, a length of time, or something to wait for."""
    language = language_of(text)
    rest = re.sub("|".join(load(language, "home")["not_times"]), " ", text.lower())
    return says("later", rest) or bool(MARK.search(Marked(rest, language, plans=True).text))


def says(group: str, text: str) -> bool:
    languages: tuple[str, ...] = ("en", "zh")
    return any(_pattern(language, group).search(text.lower()) for language in languages)


def _words(text: str) -> frozenset[str]:
    """Chinese by the character, as its pairs straddle words."""
    found = terms(text)
    return frozenset(t for t in found if not t.isdigit() and not re.fullmatch(f"[{HAN}]{{2}}", t))


@cache
def _pattern(language: str, group: str) -> re.Pattern[str]:
    phrases = "|".join(each.strip() for each in load(language, "home")[group].split(","))
    # A Chinese order often opens with its object.
    return re.compile(rf"\b({phrases})(e?s)?\b" if language == "en" else f".*?({phrases})")


@cache
def _vocabulary(language: str, *groups: str) -> frozenset[str]:
    return _words(" ".join(load(language, "home")[group] for group in groups))


def _triggers(sentence: Sentence, text: str) -> bool:
    lists = {name: WildcardSlotList(name) for name in re.findall(r"{(\w+)", sentence.text or "")}
    with suppress(Exception):  # As above.
        return is_match(text, sentence, slot_lists={**lists}) is not None
    return False
