"""The day that some words name: a date, a holiday, or a birthday that is remembered."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from pathlib import Path

from dateutil.rrule import rrulestr

from whisplay.contracts import Dated, FindDated, Perform, Slot, Step
from whisplay.language import times
from whisplay.language.answering import said_back
from whisplay.language.data import read
from whisplay.settings import machine
from whisplay.skills.clock import dated
from whisplay.skills.request import Request
from whisplay.understanding.tokens import folded

_YEARS = range(1900, 2200)


def with_day(
    request: Request, slot: Slot, now: datetime, then: Callable[[date, str], Step]
) -> Step:
    """`then` gets the day, and its name if it has one."""
    first, name = _from_when(request, slot, now.date())
    holiday = next((each for each in slot.entities if each.kind == "holiday"), None)
    if holiday and name.endswith(holiday.text):  # Not "the Christmas party".
        table = read(Path(__file__).with_name("holidays.yaml"))
        key = table["at_home"].get(machine.country(), {}).get(holiday.value, holiday.value)
        day = _next_by(table["days"][key], first)
        return then(day, request.words.data["holidays"].get(key, holiday.text)) if day else None
    if when := when_of(request, slot):
        if when.weekday is not None and _has_passed(slot.text, request.language):
            return then(times.days_meant(when, now.date())[0][0], "")
        day = _day(when, now, counting=request.intent == "until")
        return then(day, "") if day else None
    if request.intent != "until" and not any(word in name.lower() for word in dated.yearly_words()):
        return None

    def remembered(facts: Sequence[Dated]) -> Step:
        fact = dated.named(facts, name, request.language)
        day = dated.next_day(fact, first) if fact else None
        return then(day, said_back(name)) if day else None

    return Perform(FindDated(dated.yearly_words()), remembered)


def when_of(request: Request, slot: Slot) -> times.When | None:
    if when := times.parse(folded(slot.text, request.language), request.language):
        return when
    parts = [
        each
        for each in request.entities(*times.TIME_KINDS)
        if each.start < slot.end and slot.start < each.end
    ]
    covered = parts and parts[0].start <= slot.start and slot.end <= parts[-1].end
    whens = times.combined([each.value for each in parts]) if covered else None
    return whens[0] if whens and len(whens) == 1 else None


def _has_passed(words: str, language: str) -> bool:
    """Only the grammar of the past reads it, as it does "last Friday"."""
    words = folded(words, language)
    return bool(times.find_past(words, language)) and not times.Marked(words, language).whole()


def _from_when(request: Request, slot: Slot, today: date) -> tuple[date, str]:
    """The first day of the year that was named, or else today; and the slot without that year."""
    for each in request.entities("year", "number"):
        if (year := int(each.value) + today.year * (each.kind == "year")) in _YEARS:
            return date(year, 1, 1), slot.text.replace(each.text, "").strip()
    return today, slot.text


def _day(when: times.When, now: datetime, *, counting: bool) -> date | None:
    try:
        if when.seconds is not None:
            return (now + timedelta(seconds=when.seconds)).date()
    except OverflowError:
        return None
    if when.lately or when.over or when.hour is not None or (times.is_vague(when) and not counting):
        return None
    days = times.days_ahead(when, now.date())
    return days[0] if days else None


def _next_by(rule: str | list[date], first: date) -> date | None:
    if not isinstance(rule, str):
        return next((day for day in rule if 0 <= (day - first).days < 385), None)
    days = rrulestr(f"FREQ=YEARLY;{rule}", dtstart=datetime.combine(first, time()))
    return next(iter(days)).date()
