"""The time to come that a `When` stands for."""

from datetime import date, datetime, time, timedelta

from whisplay.language.times.grammar import When


def moment(when: When, now: datetime, *, waking: bool = False) -> datetime | None:
    """The first local time to come that fits, or one that has passed; None if there is none."""
    days = _days(when, now.date())
    if abs(when.minute) > 59 or not days:
        return None
    hour = when.hour if when.hour is not None else when.around or 9
    around: float | None = when.around
    if around is None and waking:
        around = 8 if hour != 12 else None
    elif around is None and days[0] > now.date():
        around = 12.4  # from seven in the morning to six in the evening
    hours = [hour] if hour > 12 or hour == 0 else [hour % 12, hour % 12 + 12]
    if around is not None and len(hours) == 2:
        # "One at night" is in the small hours of the next day.
        if around >= 20:
            hours, around = [*hours, hours[0] + 24], 23
        hours = [min(hours, key=lambda each: abs(each - around))]
    candidates = [
        datetime.combine(day, time()) + timedelta(hours=each, minutes=when.minute)
        for day in days
        for each in hours
    ]
    return next((each for each in candidates if each > now), candidates[-1])


def _days(when: When, today: date) -> list[date]:
    if when.month is not None and when.day is not None:
        year = today.year + ((when.month, when.day) < (today.month, today.day))
        try:
            return [date(year, when.month, when.day)]
        except ValueError:
            return []
    if when.day is not None:
        coming = (today + timedelta(ahead) for ahead in range(93))
        return [day for day in coming if day.day == when.day]
    if when.weekday is not None:
        ahead = when.weekday - today.weekday()
        first = ahead + 7 * when.weeks_ahead if when.weeks_ahead else ahead % 7
        return [today + timedelta(first), today + timedelta(first + 7)]
    if when.seconds:  # "in two days at five"
        return [today + timedelta(when.seconds // 86400)]
    if when.unit == "day" and when.ahead is not None:
        return [today + timedelta(when.ahead)]
    return [today, today + timedelta(1)]
