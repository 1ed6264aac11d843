"""The time to come that a `When` stands for."""

from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from whisplay.language.times.grammar import DAY, When
from whisplay.language.times.past import Days, period


def moment(when: When, now: datetime, *, waking: bool = False) -> datetime | None:
    """The first local time to come that fits, or one that has passed; None if there is none."""
    days = _days(when, now.date())
    if abs(when.minute) > 59 or not days:
        return None
    hour = when.hour if when.hour is not None else when.around or 9
    around: float | None = when.around
    if around is None and (waking or when.hour is None):
        around = 8 if hour != 12 else None
    elif around is None and days[0] > now.date():
        around = 12.4  # from seven in the morning to six in the evening
    hours = [hour] if hour > 12 or hour == 0 else [hour % 12, hour % 12 + 12]
    if when.pm is not None and len(hours) == 2:
        small_hours = (when.around or 0) >= 20 and hours[0] < 7  # "tonight at 1 am"
        hours = [hours[1] if when.pm else hours[0] + 24 * small_hours]
    elif when.around is not None and when.around < 12 and hour != 12:
        hours = hours[:1]  # "Two in the morning", though 2 PM is nearer to nine.
    elif around is not None and len(hours) == 2:
        # "One at night" is in the small hours of the next day.
        if around >= 20:
            hours, around = [*hours, hours[0] + 24], 23
        hours = [min(hours, key=lambda each: abs(each - around))]
    candidates = [
        datetime.combine(day, time()) + timedelta(0, -when.early, hours=each, minutes=when.minute)
        for day in days
        for each in hours
    ]
    return next((each for each in candidates if each > now), candidates[-1])


def days_ahead(when: When, today: date) -> Days | None:
    """The day, or the days of a period such as "this weekend", looking forward from today."""
    if not is_vague(when):
        days = _days(when, today)
        return (days[0], days[0] + timedelta(1)) if days else None
    if when.month is None:
        return period(when.unit or "", when.ahead or 0, today)
    return period("month", (when.month - today.month) % 12, today)


def is_vague(when: When) -> bool:
    """It names a period, and no day in it."""
    names_a_period = when.month is not None or when.unit not in (None, "day")
    return names_a_period and when.day is None and when.weekday is None and not when.nth


def _days(when: When, today: date) -> list[date]:
    try:
        later = relativedelta(months=when.months_later, days=when.days_later)
        days = [] if is_vague(when) else [day + later for day in _named_days(when, today)]
    except (ValueError, OverflowError):
        return []
    return days[:1] if later else days


def _nth_days(when: When, today: date) -> list[date]:
    """Of the month that is named, or else of this one and the next two."""
    ahead = when.ahead if when.month is None else (when.month - today.month) % 12
    found = []
    for months in range(3) if ahead is None else [ahead]:
        first, end = period("month", months, today)
        days = (first + timedelta(n) for n in range((end - first).days))
        fitting = [day for day in days if when.weekday in (None, day.weekday())]
        found.append(fitting[when.nth - (when.nth > 0)])
    return [day for day in found if day >= today] or found


def _named_days(when: When, today: date) -> list[date]:
    if when.nth:
        return _nth_days(when, today)
    if when.day is not None:
        if when.month is not None:
            year = when.year or today.year + ((when.month, when.day) < (today.month, today.day))
            day = date(year + (when.unit == "year" and year == today.year), when.month, when.day)
            return [day] if when.weekday in (None, day.weekday()) else []
        if when.unit == "month":
            return [period("month", when.ahead or 0, today)[0].replace(day=when.day)]
        coming = (today + timedelta(ahead) for ahead in range(93))
        return [d for d in coming if d.day == when.day and when.weekday in (None, d.weekday())]
    if when.weekday is not None:
        if when.month is not None or when.unit in ("month", "year"):
            return []
        ahead = when.weekday - today.weekday()
        weeks = when.ahead if when.unit in ("week", "weekend") else when.weeks_ahead
        first = ahead + 7 * weeks if weeks else ahead % 7 or 7 * when.not_today
        return [today + timedelta(first), today + timedelta(first + 7)]
    if when.seconds:  # "in two days at five"
        return [today + timedelta(when.seconds // DAY)]
    if when.unit == "day" and when.ahead is not None:
        return [today + timedelta(when.ahead)]
    return [today, today + timedelta(1)]
