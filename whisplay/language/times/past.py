"""The days that "yesterday", "last Tuesday" or "in March" stand for."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

from dateutil.relativedelta import relativedelta

from whisplay.language.data import languages
from whisplay.language.times.grammar import DAY, SECONDS, When
from whisplay.language.times.reading import find_past

_YEARS_TRIED = 10

Days = tuple[date, date]
"""The first day, and the day after the last."""


@dataclass(frozen=True)
class Mention:
    readings: tuple[tuple[float, float], ...]
    """Spans in seconds of the epoch, likeliest first: "in March" may be any year's."""
    words: str
    rest: str
    """The text without the words of time."""


def mention(text: str, now: datetime) -> Mention | None:
    """The period that `text` names in any language, in the zone of `now`."""
    for when, found in filter(None, (find_past(text, language) for language in languages())):
        with suppress(ValueError, OverflowError):  # Before the calendar begins.
            days = days_meant(when, now.date())
            spans = tuple((_midnight(a, now), _midnight(b, now)) for a, b in days)
            return Mention(spans, found[0], f"{text[: found.start()]} {text[found.end() :]}")
    return None


def days_meant(when: When, today: date) -> list[Days]:
    """Looking back from today, likeliest first."""
    if when.month is not None or when.year is not None:
        return _calendar(when, today)
    if when.weekday is not None:
        if when.weeks_ahead is not None:
            return [_days(period("week", when.weeks_ahead, today)[0] + timedelta(when.weekday))]
        latest = today - timedelta((today.weekday() - when.weekday - 1) % 7 + 1)
        return [_days(latest), _days(latest - timedelta(7))]
    if when.lately:
        return [_days(today - timedelta(when.lately), when.lately + 1)]
    if when.unit is None:
        return []
    if when.seconds is not None:
        return _ago(-when.seconds, "week" if when.unit == "fortnight" else when.unit, today)
    if when.ahead is not None:
        return [period(when.unit, when.ahead, today)]
    periods = (period(when.unit, ahead, today) for ahead in (0, -1))
    return [days for days in periods if days[0] <= today]


def local(moment: datetime, now: datetime) -> datetime:
    return moment.astimezone(None if _in_system_zone(now) else now.tzinfo)


def _in_system_zone(now: datetime) -> bool:
    """The system clock gives a bare offset, which is wrong across a change of summer time."""
    return isinstance(now.tzinfo, timezone) and now.tzname() == now.astimezone().tzname()


def _midnight(day: date, now: datetime) -> float:
    return datetime.combine(day, time(), None if _in_system_zone(now) else now.tzinfo).timestamp()


def _days(first: date, count: int = 1) -> Days:
    return first, first + timedelta(count)


def _month(first: date) -> Days:
    return first, first + relativedelta(months=1)


def _year(year: int) -> Days:
    return date(year, 1, 1), date(year + 1, 1, 1)


def period(unit: str, ahead: int, today: date) -> Days:
    match unit:
        case "day":
            return _days(today + timedelta(ahead))
        case "week":
            return _days(today + timedelta(7 * ahead - today.weekday()), 7)
        case "weekend":
            return _days(today + timedelta(7 * ahead - today.weekday() + 5), 2)
        case "month":
            return _month(today + relativedelta(months=ahead, day=1))
    return _year(today.year + ahead)


def _ago(seconds: int, unit: str, today: date) -> list[Days]:
    """People count loosely, so the neighbouring periods are further readings."""
    if SECONDS[unit] < DAY:  # Soon after midnight, an hour ago was yesterday.
        return [period("day", -(seconds // DAY) - more, today) for more in (0, 1)]
    count = round(seconds / SECONDS[unit])
    return [period(unit, -max(n, 0), today) for n in (count, count + 1, count - 1)]


def _calendar(when: When, today: date) -> list[Days]:
    if when.year is not None or when.ahead is not None:
        years = [when.year or today.year + (when.ahead or 0)]
    else:
        years = [today.year - back for back in range(_YEARS_TRIED)]
    if when.month is None:
        return [_year(years[0])]
    readings = []
    for year in years:
        with suppress(ValueError):  # 29 February is in some years only.
            first = date(year, when.month, 1 if when.day is None else when.day)
            readings.append(_month(first) if when.day is None else _days(first))
    return [days for days in readings if not when.over or days[1] <= today]
