"""The days or hours that the times in a question stand for."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from whisplay.language import times
from whisplay.skills.weather.actions import MOST_DAYS, GetWeather

_PARTS = {5: (0, 6), 9: (6, 6), 12: (11, 3), 15: (12, 6), 18: (17, 3), 19: (18, 4), 20: (20, 10)}
"""The first hour and the length of each part of the day, by its `When.around`."""
_HOUR, _WEEK = 3600, 7


def period(parts: Sequence[times.Part], now: datetime) -> GetWeather | None:
    """None if they clash, or name no real day. Several days give all from the first to the last."""
    now = now.replace(tzinfo=None)
    whens = times.combined(parts) or [times.When(**_fields(part)) for part in parts]
    each = [found for when in whens if (found := _period(when, now))]
    if len(each) < len(whens):
        return None
    if len(each) == 1:
        return each[0]
    starts = [(first_day(it, now.date()), it.days) for it in each]
    end = max(start + timedelta(days) for start, days in starts)
    return _from_to(min(starts)[0], end, now.date())


def first_day(asked: GetWeather, today: date) -> date:
    ahead = {"": 0, "today": 0, "tomorrow": 1}.get(asked.day)
    return date.fromisoformat(asked.day) if ahead is None else today + timedelta(ahead)


def _fields(part: times.Part) -> dict[str, Any]:
    return {name: value for name, value in part.fields.items() if name != "but"}


def _period(when: times.When, now: datetime) -> GetWeather | None:
    today = now.date()
    if length := when.lasting or (when.is_length and when.seconds):
        if length < times.DAY:
            return GetWeather(day="today", hour=now.hour, hours=length // _HOUR + 1)
        return GetWeather(day="today", days=length // times.DAY)
    if when.seconds and when.seconds < times.DAY:
        then = now + timedelta(seconds=when.seconds)
        return GetWeather(day=then.date().isoformat(), hour=then.hour)
    if len(when.weekdays) == 1:  # "Fridays forecast", as a recogniser may write it.
        when = replace(when, weekday=when.weekdays[0])
    elif when.every == "week":
        return GetWeather(day="today", days=_WEEK)
    if times.is_vague(when):
        days = times.days_ahead(when, today)
        return _from_to(*days, today) if days else None
    return _moment(when, now)


def _moment(when: times.When, now: datetime) -> GetWeather | None:
    dated = when.names_a_day or bool(when.seconds)
    midnight = datetime.combine(now.date(), datetime.min.time())
    if not (at := times.moment(when, midnight if dated or when.hour is None else now)):
        return None
    # These two stay words, since it may be another day where the place is.
    near = when.unit == "day" and not when.days_later
    day = {0: "today", 1: "tomorrow"}.get(when.ahead or 0) if near else None
    day = day or at.date().isoformat()
    if when.hour is not None:
        return GetWeather(day=day if dated else "", hour=at.hour)
    if when.around is None:
        return GetWeather(day=day)
    hour, hours = _PARTS[min(_PARTS, key=lambda each: abs(each - (when.around or 0)))]
    if not dated:
        day = "tomorrow" if now.hour >= hour + hours else "today"
    return GetWeather(day=day, hour=hour, hours=hours)


def _from_to(first: date, end: date, today: date) -> GetWeather:
    first = max(first, today)
    return GetWeather(day=first.isoformat(), days=min((end - first).days, MOST_DAYS))
