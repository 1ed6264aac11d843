"""Reads an order to remember, or a correction, and says facts back. Skills and memory share it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from whisplay.language.answering import said_back
from whisplay.language.data import expand
from whisplay.language.facts.tables import wording_of
from whisplay.language.politeness import bare
from whisplay.language.templates import Wording, wording, wordings
from whisplay.language.times import MOMENT, SPAN, Marked, When

_LONGEST_CORRECTION = 200
_END = " .!。！"


@dataclass(frozen=True)
class Order:
    wording: Wording
    statement: str = ""
    """Empty if it gives nothing to keep."""
    with_end: str = ""
    """The statement, after any words that say until when."""
    until: When | None = None
    for_everyone: bool = False
    thing: str = ""
    """What it names without a value, as "Remember my locker code" does."""

    @property
    def fact(self) -> str:
        return self.statement + self.wording.say("full_stop")


@dataclass(frozen=True)
class Correction:
    right: str
    wrong: str = ""
    erase: str = ""
    """A statement that is to be forgotten."""
    meant: bool = True
    """False for a bare "No, it's ...", which may go on "fine"."""


def wording_for(text: str) -> Wording:
    return wording("remember", wording_of(text).language)


def pattern(table: Wording, name: str) -> re.Pattern[str]:
    return _compiled(table, name, None)


@cache
def _compiled(table: Wording, name: str, correction: int | None) -> re.Pattern[str]:
    shape = table.data["patterns"][name] if correction is None else table.data[name][correction]
    pieces = table.data["pieces"] | {"moment": MOMENT, "span": SPAN}
    return re.compile(expand(shape, pieces), re.IGNORECASE | re.DOTALL)


def read(said: str) -> Order | None:
    """None if it is no order to remember."""
    words, empty = bare(said), None
    asked = said.rstrip().endswith(("?", "？"))
    for table in wordings("remember", said):
        rest, commands = pattern(table, "command").subn("", words, count=1)
        if not commands:
            continue
        empty = Order(table)
        if pattern(table, "request").search(said):
            rest = pattern(table, "question_word").sub("", rest)
        elif asked:
            continue
        for_everyone = pattern(table, "for_everyone")
        with_end, shared = for_everyone.subn("", rest, count=1)
        statement, until = _without_end(with_end, table)
        if not shared:
            statement, shared = for_everyone.subn("", statement, count=1)
        own = wording_for(statement)
        to_all = bool(shared or pattern(table, "all_remember").match(words))
        if pattern(own, "thing").match(statement):
            return Order(table, thing=statement, for_everyone=to_all)
        if statement and not pattern(own, "not_a_statement").search(statement):
            return Order(table, statement, with_end, until, to_all)
    return empty


def correction(said: str) -> Correction | None:
    words = " ".join(said.replace("’", "'").split()).rstrip(_END)
    if len(words) > _LONGEST_CORRECTION or words.endswith(("?", "？")):
        return None
    for table in wordings("remember", said):
        for number in range(len(table.data["corrections"])):
            if found := _compiled(table, "corrections", number).fullmatch(words):
                parts = {name: it.strip() for name, it in found.groupdict().items()}
                return Correction(**parts, meant=bool(pattern(table, "meant").search(words)))
    return None


def is_whole(words: str) -> bool:
    return bool(pattern(wording_for(words), "whole").search(words))


def listed(facts: Iterable[str], table: Wording) -> str:
    """As they are said back within a sentence."""
    said = (said_back(fact.rstrip(_END)) for fact in facts)
    return table.say("and").join(re.sub(r"^The\b", "the", each) for each in said)


def _without_end(statement: str, table: Wording) -> tuple[str, When | None]:
    marked = Marked(statement, table.language)
    if not (found := pattern(table, "until").match(marked.text)):
        return statement, None
    until = When(weekday=6) if found["week"] else marked.when(found[0])
    return marked.words(marked.text[found.end() :]), until
