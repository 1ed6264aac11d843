"""Stores what follows "remember", with any model or none: for whom it says, and as long."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from whisplay.contracts import Clock, Heard, Perform, Remember, Reply, Step, Stored
from whisplay.language import remembering
from whisplay.language.answering import agreement, said_back
from whisplay.language.politeness import bare
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question
from whisplay.language.templates import Wording, wordings
from whisplay.language.times import When, moment, say_moment

_LONGEST_VALUE = 8
"""Words."""


def match(clock: Clock, heard: Heard) -> Step:
    if not (order := remembering.read(heard.text)):
        return _answer_in_a_later_run(heard)
    table = order.wording
    if order.thing:
        question = table.say("what_is", thing=said_back(order.thing))
        return Reply(question, if_answered=partial(_answer, order))
    if not order.statement:
        return None
    now = clock.now()
    end = _end_to_come(order.until, now) if order.until else None
    # An end that does not exist, or has passed, stays in the words, and the fact lasts.
    content = (order.statement if end else order.with_end) + table.say("full_stop")
    seconds = end.timestamp() - now.timestamp() if end else None
    action = Remember(content, ttl_seconds=seconds, for_everyone=order.for_everyone)
    until = table.say("until", end=say_moment(end, now.date(), table.language)) if end else ""
    return storing(action, table, until)


def storing(action: Remember, table: Wording, until: str = "", after: str = "") -> Perform[Stored]:
    """Says what was kept and what gave way to it, and offers to share it if that is of use."""
    terms = (table.say("for_everyone") if action.for_everyone else "") + until
    statement = said_back(action.content.removesuffix(table.say("full_stop")))

    def reply(stored: Stored) -> Reply:
        text = table.say("stored", terms=terms, statement=statement) + after
        if stored.replaced:
            text += table.say("replaced", old=remembering.listed(stored.replaced, table))
        if not stored.shareable:
            return Reply(text)
        to_all = replace(action, content=stored.content, replaces=stored.id, for_everyone=True)
        share = Perform(to_all, lambda _: Reply(table.say("shared")), table.say("failed"))
        return Reply(text + table.say("share"), if_yes=share)

    failed = table.say("held", statement=statement) if action.corrects else table.say("failed")
    return Perform(action, reply, failed)


def _answer(order: remembering.Order, heard: Heard) -> Step:
    """To "What is your locker code?"."""
    table, words = order.wording, bare(heard.text)
    value = remembering.pattern(table, "before_value").sub("", words)
    if agreement(heard.text) is not None or is_question(heard.text) or remembering.read(words):
        return None
    if remembering.is_whole(value):
        if not set(terms(order.thing)) & set(terms(value)):
            return None
        statement = value
    elif 0 < len(value.split()) <= _LONGEST_VALUE:
        if remembering.pattern(table, "no_value").match(value):
            return None
        statement = table.say("is", thing=order.thing, value=value)
    else:
        return None
    content = statement + table.say("full_stop")
    return storing(Remember(content, for_everyone=order.for_everyone), table)


def _answer_in_a_later_run(heard: Heard) -> Step:
    """A resumed session knows its question only as the last reply."""
    for table in wordings("remember", heard.last_reply):
        before, after = table.say("what_is", thing="\0").split("\0")
        if heard.last_reply.startswith(before) and heard.last_reply.endswith(after):
            thing = said_back(heard.last_reply[len(before) : -len(after)])
            return _answer(remembering.Order(table, thing=thing), heard)
    return None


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
