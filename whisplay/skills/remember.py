"""Stores what follows "remember", with any model or none: for whom it says, and as long."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from whisplay.contracts import Clock, Heard, Intent, Remember, Reply, Step
from whisplay.language import remembering
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.remember import Remembering
from whisplay.language.times import When, moment, say_moment


def match(clock: Clock, heard: Heard) -> Step:
    order = remembering.read(heard.text)
    if not order or not order.statement:
        return None
    now = clock.now()
    end = _end_to_come(order.until, now) if order.until else None
    # An end that does not exist, or has passed, stays in the words, and the fact lasts.
    statement = order.statement if end else order.with_end
    return _store(statement, order.table, order.for_everyone, end, now)


def _end_to_come(when: When, now: datetime) -> datetime | None:
    try:
        end = _end(when, now)
    except OverflowError:
        return None
    return end if end and now.timestamp() < end.timestamp() and end.year <= now.year + 99 else None


def _end(when: When, now: datetime) -> datetime | None:
    """In local time. A day lasts to its end."""
    local = now.replace(tzinfo=None)
    if when.seconds and when.hour is None:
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
