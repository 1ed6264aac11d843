"""Stores what follows "remember", with any model or none: for whom it says, and as long."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from whisplay.contracts import Clock, Heard, Intent, Remember, Reply, Step
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.remember import TABLES, Remembering
from whisplay.language.when import Marked, When, moment, say_moment

_LONGEST_MARKED = 300


def match(clock: Clock, heard: Heard) -> Step:
    text, words = heard.text, bare(heard.text)
    asked = text.rstrip().endswith(("?", "？"))
    for table in tables_for(text, TABLES):
        statement, commands = table.command.subn("", words, count=1)
        if not commands or (asked and not table.request.search(text)):
            continue
        now = clock.now()
        statement, shared = table.for_everyone.subn("", statement, count=1)
        statement, end = _without_end(statement, table, now)
        if not shared:
            statement, shared = table.for_everyone.subn("", statement, count=1)
        if statement and not table.not_a_statement.search(statement):
            return _store(
                statement, table, bool(shared or table.all_remember.match(words)), end, now
            )
    return None


def _without_end(statement: str, table: Remembering, now: datetime) -> tuple[str, datetime | None]:
    """An end that cannot be read, or has passed, stays in the words, and the fact lasts."""
    marked = Marked(statement[:_LONGEST_MARKED], table.language)
    if not (found := table.until.match(marked.text)):
        return statement, None
    try:
        end = _end(marked.when(found[0]), found, now)
    except OverflowError:
        end = None
    if end is None or not now.timestamp() < end.timestamp() or end.year > now.year + 99:
        return statement, None
    return statement[len(marked.words(found[0])) :], end


def _end(when: When, found: re.Match[str], now: datetime) -> datetime | None:
    """In local time. A day lasts to its end."""
    local = now.replace(tzinfo=None)
    if found["week"]:
        when = When(weekday=6)
    elif when.seconds and when.hour is None:
        return now + timedelta(seconds=when.seconds)
    if when.hour is None and (when.around is None or when.around >= 19):
        last_minute = moment(replace(when, hour=23, minute=59, around=None), local)
        end = last_minute and datetime.combine(last_minute, time(23, 59, 59))
    else:
        end = moment(when, local)
    return end and end.replace(tzinfo=now.tzinfo)


def _store(
    statement: str, table: Remembering, shared: bool, end: datetime | None, now: datetime
) -> Step:
    terms = table.said_for_everyone if shared else ""
    if end:
        terms += table.said_until.format(end=say_moment(end, now.date(), table.language))

    said = Reply(table.stored.format(terms=terms, statement=said_back(statement)))
    seconds = end.timestamp() - now.timestamp() if end else None
    action = Remember(statement + table.full_stop, ttl_seconds=seconds, for_everyone=shared)
    return Intent(action, lambda _: said, table.failed)
