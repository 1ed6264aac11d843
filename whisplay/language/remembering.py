"""What memory, as a library, takes for a fact to keep, and how it says one back."""

import re
from collections.abc import Iterable
from functools import cache

from whisplay.language import language_of
from whisplay.language.answering import said_back
from whisplay.language.data import expand, languages
from whisplay.language.facts.tables import wording_of
from whisplay.language.politeness import bare
from whisplay.language.times import MOMENT, SPAN, Marked
from whisplay.language.wording import Wording, file_of, wording

_END = " .!。！"


def wording_for(text: str) -> Wording:
    return wording("remembering", wording_of(text).language)


@cache
def pattern(table: Wording, name: str) -> re.Pattern[str]:
    pieces = table.data["pieces"] | {"moment": MOMENT, "span": SPAN}
    return re.compile(expand(table.data["patterns"][name], pieces), re.IGNORECASE | re.DOTALL)


def to_keep(said: str) -> str | None:
    """What follows "remember": empty if that tells nothing, and None if there is no such word."""
    words, nothing = bare(said), None
    likeliest_first = sorted(languages(), key=lambda each: each != language_of(said))
    for table in (wording("remembering", c) for c in likeliest_first if file_of("remembering", c)):
        rest, commands = pattern(table, "command").subn("", words, count=1)
        if not commands:
            continue
        nothing = ""
        if pattern(table, "request").search(said):
            rest = pattern(table, "question_word").sub("", rest)
        elif said.rstrip().endswith(("?", "？")):
            continue
        for_everyone = pattern(table, "for_everyone")
        marked = Marked(for_everyone.sub("", rest, count=1), table.language)
        statement = marked.words(pattern(table, "until").sub("", marked.text, count=1))
        statement = for_everyone.sub("", statement, count=1)
        if is_a_statement(statement) and not names_a_thing(statement):
            return statement
    return nothing


def names_a_thing(words: str) -> bool:
    """Without its value, as "my locker code" does."""
    return bool(pattern(wording_for(words), "thing").match(words))


def is_a_statement(words: str) -> bool:
    return bool(words) and not pattern(wording_for(words), "not_a_statement").search(words)


def is_whole(words: str) -> bool:
    return bool(pattern(wording_for(words), "whole").search(words))


def closed(statement: str) -> str:
    return statement.rstrip(_END) + wording_for(statement).say("full_stop")


def listed(facts: Iterable[str], table: Wording) -> str:
    """As they are said back within a sentence."""
    said = (said_back(fact.rstrip(_END)) for fact in facts)
    return table.say("and").join(re.sub(r"^The\b", "the", each) for each in said)
