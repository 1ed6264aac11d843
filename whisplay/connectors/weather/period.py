"""The days or hours that a question about the weather names."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from whisplay.connectors.weather.actions import GetWeather
from whisplay.language import times
from whisplay.language.templates import Wording

_MARK = f"(?:{times.SPAN}|{times.MOMENT})"
_PARTS = {5: (0, 6), 9: (6, 6), 12: (11, 3), 15: (12, 6), 18: (17, 3), 19: (18, 4), 20: (20, 10)}
"""The first hour and the length of each part of the day, by its `When.around`."""
_SATURDAY = 5


def split(text: str, words: Wording, now: datetime) -> tuple[str, GetWeather | None]:
    """The text without its times, and those. None if it names two, or no real one."""
    span, text = "", re.sub(words.data.get("lost_apostrophe", "(?!)"), "", text)
    for name, pattern in words.data["spans"].items():
        text, count = re.subn(_joined(pattern, words), " ", text, flags=re.IGNORECASE)
        span = span or (name if count else "")
    marked = times.Marked(text, words.language)
    marks = " ".join(re.findall(_MARK, marked.text))
    rest = re.sub(_joined(_MARK, words), " ", marked.text, flags=re.IGNORECASE)
    rest = " ".join(rest.split()).strip(" ,，")
    when = marked.when(marks)
    each = [marked.when(mark) for mark in marks.split()]
    if len({(w.ahead, w.weekday) for w in each} - {(None, None)}) > 1:
        return rest, None
    if when.seconds and re.search(times.SPAN, marks):  # "the next three days"
        if when.seconds < times.DAY:
            return rest, GetWeather(day="today", hour=now.hour, hours=when.seconds // 3600 + 1)
        return rest, GetWeather(day="today", days=when.seconds // times.DAY)
    if span == "next_week" and when.weekday is not None:
        when, span = replace(when, weeks_ahead=1), ""
    if marks and not (span.endswith("weekend") and when.weekday is None):
        return rest, _moment(when, now)
    return rest, _span(span, now)


def _joined(pattern: str, words: Wording) -> str:
    return str(words.data["around_a_time"]).replace("TIME", f"(?:{pattern})")


def _moment(when: times.When, now: datetime) -> GetWeather | None:
    if when.seconds and when.seconds < times.DAY:
        then = now + timedelta(seconds=when.seconds)
        return GetWeather(day=then.date().isoformat(), hour=then.hour)
    midnight = now.replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)
    dated = (when.ahead, when.weekday, when.day, when.seconds) != (None,) * 4
    if not (at := times.moment(when, midnight if dated else now.replace(tzinfo=None))):
        return None
    # These two stay words, since it may be another day where the place is.
    day = {0: "today", 1: "tomorrow"}.get(-1 if when.ahead is None else when.ahead)
    day = day or at.date().isoformat()
    if when.hour is not None:
        return GetWeather(day=day if dated else "", hour=at.hour)
    if when.around is None:
        return GetWeather(day=day)
    hour, hours = _PARTS[min(_PARTS, key=lambda each: abs(each - (when.around or 0)))]
    over = now.hour >= hour + hours
    day = day if dated else "tomorrow" if over else "today"
    return GetWeather(day=day, hour=hour, hours=hours)


def _span(name: str, now: datetime) -> GetWeather:
    def from_day(ahead: int, days: int) -> GetWeather:
        return GetWeather(day=(now.date() + timedelta(ahead)).isoformat(), days=days)

    to_saturday = _SATURDAY - now.weekday()
    return {
        "next_weekend": from_day(to_saturday + 7, 2),
        "weekend": from_day(max(to_saturday, 0), 2 if to_saturday >= 0 else 1),
        "next_week": from_day(to_saturday + 2, 7),
        "week": GetWeather(day="today", days=7),
        "later": GetWeather(day="today"),
    }.get(name, GetWeather())
