"""Times that come round again. They are what the clock shows, with no zone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from typing import Any, Literal, get_args

from dateutil import rrule

from whisplay.language.times.coming import moment
from whisplay.language.times.grammar import SECONDS, When

Every = Literal["minute", "hour", "day", "week", "month", "year"]

_LONGEST_INTERVAL = 366
_SHORTEST_MONTH = 28


@dataclass(frozen=True)
class Repeat:
    every: Every
    interval: int = 1
    weekdays: tuple[int, ...] = ()
    """From Monday, which is 0."""
    day: int = 0
    """Of the month. A month that is too short uses its last day."""
    nth: int = 0
    """Which of the month's `weekdays`, or else of its days. The last is -1."""
    until: str = ""
    """Its last day, as YYYY-MM-DD. `times` goes on past it."""

    def __post_init__(self) -> None:
        fits = (
            self.every in get_args(Every)
            and 1 <= self.interval <= (9 if self.every == "year" else _LONGEST_INTERVAL)
            and set(self.weekdays) <= set(range(7 if self.every == "week" or self.nth else 0))
            and (not self.nth or (self.every == "month" and -1 <= self.nth <= 4))
            and (not self.until or date.fromisoformat(self.until).isoformat() == self.until)
            and 0 <= self.day <= 31
        )
        if not fits:
            raise ValueError("There is no such repeat.")

    @property
    def gap(self) -> timedelta | None:
        """Minutes and hours are time that passes. Days and longer go by the calendar."""
        counted = self.every in ("minute", "hour")
        return timedelta(seconds=SECONDS[self.every] * self.interval) if counted else None

    def is_over(self, at: datetime) -> bool:
        return bool(self.until) and at.date().isoformat() > self.until

    def times(self, start: datetime, after: datetime = datetime.min) -> Iterator[datetime]:
        """Each one from `start` on that is later than `after`."""
        on: dict[str, Any] = {"byweekday": self.weekdays or None}
        if self.nth:
            on = {"byweekday": self.weekdays or range(7), "bysetpos": self.nth}
        elif self.every in ("month", "year"):
            day = self.day or start.day
            on = {"bymonthday": range(min(day, _SHORTEST_MONTH), day + 1), "bysetpos": -1}
            on["bymonth"] = start.month if self.every == "year" else None
        elif after > start:  # rrule would count through every one that has gone by.
            step = timedelta(seconds=SECONDS[self.every] * self.interval)
            start += (after - start) // step * step
        frequency = getattr(rrule, f"{self.every.upper().replace('DAY', 'DAI')}LY")
        return (at for at in rrule.rrule(frequency, start, self.interval, **on) if at > after)


def schedule(
    when: When, now: datetime, *, waking: bool = False
) -> tuple[datetime, Repeat | None] | None:
    """The first time and how it repeats. None if there is no such time."""
    if not when.every:
        return (at, None) if (at := moment(when, now, waking=waking)) else None
    try:
        repeat = repeat_of(when)
    except ValueError:
        return None
    if step := repeat.gap:
        untimed = when == When(every=when.every, interval=when.interval)
        at = (now + step).replace(second=0, microsecond=0) if untimed else moment(when, now)
        return (at, repeat) if at else None
    # A bare hour that repeats is in the daytime, whenever it is said.
    around = when.around if when.around is not None or waking else 12
    once = replace(when, around=around, early=0, hour=9 if _untimed(when) else when.hour)
    if not (at := moment(once, now + timedelta(seconds=when.early), waking=waking)):
        return None
    at = next(replace(repeat, interval=1).times(at)) if repeat.weekdays else at
    first = at - timedelta(seconds=when.early)
    shift = (at.date() - first.date()).days
    if shift and repeat.nth:
        return None
    days = tuple(sorted((day - shift) % 7 for day in repeat.weekdays))
    day = first.day if repeat.every in ("month", "year") else 0
    return first, replace(repeat, weekdays=days, day=day)


def repeat_of(when: When) -> Repeat:
    """ValueError for one that cannot be kept, such as every Monday of every year."""
    days = tuple(when.weekdays) or (() if when.weekday is None else (when.weekday,))
    every: Any = when.every
    if every == "fortnight":
        return Repeat("week", 2 * when.interval, days)
    return Repeat(every, when.interval, days, nth=when.nth)


def _untimed(when: When) -> bool:
    return when.hour is None and when.around is None
