"""Tells the time and the date, here and elsewhere, and counts days.

The model needs no tool for this: each prompt holds the clock.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import Any

from dateutil.rrule import rrulestr

from whisplay.contracts import Clock, Dated, FindDated, Heard, Perform, Reply, Step
from whisplay.language import times
from whisplay.language.answering import said_back
from whisplay.language.commands import command
from whisplay.language.templates import Wording, wording, wordings
from whisplay.language.times.places import Place, place
from whisplay.skills.clock import dated

_LONGEST_PLACE = 4


def match(clock: Clock, heard: Heard) -> Step:
    text, doubt = command(heard.text), None
    for words in wordings("clock", text):
        for reading in words.readings(text) if "topic" in words.cues(text) else ():
            if reading.intent == "named_time" and not place(reading.slots["place"], words.language):
                continue
            step = _answer(
                reading.intent.replace("named_time", "time"),
                reading.slots,
                words,
                clock.now(),
                "weeks" in words.cues(text),
            )
            if isinstance(step, Reply) and not step.unsure:
                return step
            if isinstance(step, Perform) or "somewhere" in words.cues(text):
                doubt = doubt or step
    if isinstance(doubt, Reply):
        return replace(doubt, if_answered=partial(_near, clock))
    return doubt


def _near(clock: Clock, heard: Heard) -> Step:
    said, words = command(heard.text), wording("clock", "en")
    return _answer("time", {"place": said}, words, clock.now()) if place(said, "en") else None


def guess(clock: Clock, heard: Heard) -> Step:
    """It answers if nothing but a place or a day is left, beside the words of such questions."""
    words, text = wording("clock", "en"), command(heard.text)
    cues, plain = words.cues(text), words.data["plain"].split()
    said = re.findall(r"[\w']+", text)
    others = [n for n, word in enumerate(said) if word.lower() not in plain]
    if not others:
        intent = {(True, False): "time", (False, True): "date", (True, True): "both"}.get(
            ("time" in cues, "date" in cues)
        )
        return _answer(intent, {}, words, clock.now()) if intent and "zone" not in said else None
    rest = " ".join(said[others[0] : others[-1] + 1])
    if "time" in cues and place(rest, "en"):
        return _answer("zone" if "zone" in cues else "time", {"place": rest}, words, clock.now())
    timed = times.Timed(text, "en")
    if "date" in cues and timed.parts and {*re.findall(r"[\w']+", timed.rest.lower())} <= {*plain}:
        day = " ".join(part.words for part in timed.parts)
        return _answer("day", {"day": day}, words, clock.now())
    return None


def _answer(
    intent: str, slots: Mapping[str, Any], words: Wording, now: datetime, in_weeks: bool = False
) -> Step:
    language = words.language
    if "day" in slots:
        said = " ".join(filter(None, [slots["day"].strip(" ,"), slots.get("when")]))
        return _about_day(intent, said, words, now, in_weeks)
    there, source = (place(slots.get(name, ""), language) for name in ("place", "from"))
    if "place" in slots and not there:
        unknown = len(slots["place"].split()) <= _LONGEST_PLACE and "from" not in slots
        asks = intent == "time" and unknown and "not_a_place" not in words.cues(slots["place"])
        if (
            asks
            and "where" in words.data["replies"]
            and times.parse(slots["place"], language) is None
            and not times.Timed(slots["place"], language).parts
        ):
            return Reply(words.say("where"), unsure=True)
        return None
    if "from" in slots and not source:
        return None
    if intent == "convert":
        return _convert(slots["at"], source, there, words, now)
    if intent == "zone":
        return _zone(there, words, now)
    if not there:
        return Reply(words.say(intent, **times.names(now, language)))
    at = now.astimezone(there.zone)
    if intent == "difference":
        base = now.astimezone(source.zone) if source else now
        gap = round((at.replace(tzinfo=None) - base.replace(tzinfo=None)).total_seconds())
        line = "ahead" if gap > 0 else "behind" if gap else "level"
        whence, span = (
            source.name if source else words.say("here"),
            times.say_span(abs(gap), language),
        )
        return Reply(words.say(line, place=there.name, source=whence, span=span))
    line = "time_there" if at.date() == now.date() else "time_and_day_there"
    return Reply(
        words.say(
            line if intent == "time" else intent, place=there.name, **times.names(at, language)
        )
    )


def _zone(there: Place | None, words: Wording, now: datetime) -> Reply:
    offset = (now.astimezone(there.zone) if there else now).utcoffset() or timedelta()
    sign = words.data["replies"]["signs"][1 if offset > timedelta() else -1]
    span = times.say_span(round(abs(offset).total_seconds()), words.language)
    zone = words.say("offset", sign=sign, span=span) if offset else "UTC"
    if there:
        return Reply(words.say("zone_there", place=there.name, zone=zone))
    return Reply(words.say("zone", zone=zone))


def _convert(
    said: str, source: Place | None, target: Place | None, words: Wording, now: datetime
) -> Step:
    language, timed = words.language, times.Timed(said.strip(), words.language)
    whens = times.combined(timed.parts)
    if timed.rest and (source or not (source := place(timed.rest, language))):
        return None
    if not (whens and len(whens) == 1 and whens[0].hour is not None and (source or target)):
        return None
    start = now.astimezone(source.zone) if source else now
    if not (at := times.moment(whens[0], start.replace(tzinfo=None))):
        return None
    # Summer time may have begun or ended by then.
    zoned = at.replace(
        tzinfo=source.zone if source else times.local(at.replace(tzinfo=now.tzinfo), now).tzinfo
    )
    result = zoned.astimezone(target.zone) if target else times.local(zoned, now)
    whence, where = (
        words.say("there", place=p.name) if p else words.say("here") for p in (source, target)
    )
    shift = words.data["replies"]["shift"].get((result.date() - at.date()).days, "")
    first, then = times.say_time(at, language), times.say_time(result, language)
    return Reply(
        words.say("convert", at=first, source=whence, time=then, shift=shift, target=where)
    )


def _about_day(intent: str, said: str, words: Wording, now: datetime, in_weeks: bool) -> Step:
    language, today = words.language, now.date()

    def reply(day: date | None, name: str = "") -> Reply | None:
        if not day:
            return None
        ahead, names = (day - today).days, times.names(datetime.combine(day, time()), language)
        if intent == "is_today":
            return Reply(
                words.say("not_today" if ahead else "is_today", **times.names(now, language))
            )
        if intent != "until" or ahead < 0:
            line = "named_day" if name else {1: "tomorrow", -1: "yesterday"}.get(ahead, "day")
            return Reply(words.say(line, name=name[:1].upper() + name[1:], **names))
        span = times.say_span(ahead * times.DAY, language)
        if in_weeks and ahead >= 14:
            line, days = "weeks_and_days" if ahead % 7 else "weeks", ahead % 7 * times.DAY
            span = words.say(line, weeks=ahead // 7, span=times.say_span(days, language))
        return Reply(words.say("until" if ahead else "today", span=span, **names))

    year = re.search(words.data["this_year"], said, re.IGNORECASE)
    name = said.replace(year[0], "") if year else said
    first = date(today.year + bool(year["next"]), 1, 1) if year else today
    for pattern, (title, rule) in words.data["holidays"].items():
        if re.fullmatch(pattern, name, re.IGNORECASE):
            return reply(_holiday(rule, first), title)
    when = times.parse(said, language) or times.parse(
        re.sub(words.data["possessive"], "", said), language
    )
    if when and when.hour is not None and intent == "until":
        local = now.replace(tzinfo=None)
        minutes = (
            round((at - local).total_seconds() / 60) if (at := times.moment(when, local)) else 0
        )
        return (
            Reply(words.say("until_time", span=times.say_span(minutes * 60, language)))
            if minutes > 0
            else None
        )
    if when and when.weekday is not None and "last" in words.cues(said):
        return reply(times.days_meant(when, today)[0][0])
    if when:
        return reply(_day(when, now, until=intent == "until")) if when.hour is None else None
    if "yearly" not in words.cues(name) and intent != "until":
        return None

    def remembered(facts: Sequence[Dated]) -> Step:
        fact = dated.named(facts, name, words)
        return reply(dated.next_day(fact, first), said_back(name)) if fact else None

    return Perform(FindDated(dated.yearly_words()), remembered)


def _day(when: times.When, now: datetime, *, until: bool) -> date | None:
    try:
        if when.seconds is not None:
            return (now + timedelta(seconds=when.seconds)).date()
    except OverflowError:
        return None
    if when.lately or when.over or (times.is_vague(when) and not until):
        return None
    days = times.days_ahead(when, now.date())
    return days[0] if days else None


def _holiday(rule: str | list[date], first: date) -> date | None:
    if not isinstance(rule, str):
        return next((day for day in rule if day >= first), None)
    return next(
        iter(rrulestr(f"FREQ=YEARLY;{rule}", dtstart=datetime.combine(first, time())))
    ).date()
