"""Finds lengths of time and moments in what was said, and says them back. Pure.

Each one found is replaced by a single private-use character, so that a command's form needs only
SPAN or MOMENT where one may stand.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from functools import partial
from typing import TypeVar

from whisplay.language import Language
from whisplay.language.phrases.numbers import value
from whisplay.language.phrases.when import HEARD, SAID, SPAN

T = TypeVar("T")
Facts = dict[str, int]

_FIRST_SPAN, _FIRST_MOMENT = 0xE000, 0xE400
_MARK = "[\ue000-\ue7ff]"


@dataclass(frozen=True)
class When:
    """As much as was said."""

    seconds: int | None = None
    hour: int | None = None
    minute: int = 0
    """Negative for "ten to five"."""
    around: int | None = None
    """An hour in the part of the day that was named."""
    days_ahead: int | None = None
    weekday: int | None = None
    next_week: int = 0
    month: int | None = None
    day: int | None = None


class Marked:
    def __init__(self, text: str, language: Language) -> None:
        self.text = re.sub(_MARK, "", text)
        self._table = table = HEARD[language]
        self._months = SAID[language].months
        self._found: dict[str, tuple[str, Facts]] = {}
        for form in table.date:
            self._mark(form, self._date)
        self._mark(table.weekday, self._weekday)
        for form in table.times:
            self._mark(form, self._time)
        amount = re.sub(r"\?P<\w+>", "?:", table.amount)
        span = f"{amount}(?:{table.between_amounts}{amount})*(?:{table.remainder})?"
        self._mark(span, self._span, _FIRST_SPAN)
        self._mark(table.delay.format(span=SPAN), lambda found: self._facts(found[0]))
        self._mark(table.bare_time, self._time)
        for name, meanings in (("days_ahead", table.days), ("around", table.parts)):
            for form, meaning in meanings.items():
                self._mark(form, partial(_always, {name: meaning}))

    def words(self, marked: str) -> str:
        """As they were said."""
        return re.sub(_MARK, lambda mark: self._found[mark[0]][0], marked)

    def when(self, marked: str) -> When:
        return When(**self._facts(marked))

    def _facts(self, marked: str) -> Facts:
        marks = re.findall(_MARK, marked)
        return {name: fact for mark in marks for name, fact in self._found[mark][1].items()}

    def _mark(
        self, form: str, read: Callable[[re.Match[str]], Facts], first: int = _FIRST_MOMENT
    ) -> None:
        def replace(found: re.Match[str]) -> str:
            mark = chr(first + len(self._found))
            self._found[mark] = (self.words(found[0]), read(found))
            return mark

        self.text = re.sub(form, replace, self.text, flags=re.IGNORECASE)

    def _span(self, found: re.Match[str]) -> Facts:
        table, seconds, unit = self._table, 0.0, 0
        for amount in re.finditer(table.amount, found[0], re.IGNORECASE):
            count, share = amount["count"] or "", amount["share"] or ""
            whole = (0 if share else 1) if count.lower() in ("", "a", "an") else value(count)
            shares = (_meaning(table.shares, part or "") or 0 for part in (share, amount["extra"]))
            unit = _meaning(table.units, amount["unit"], re.match) or 0
            seconds += (whole + sum(shares)) * unit
        return {"seconds": round(seconds + value(found["rest"] or "0") * unit / 60)}

    def _time(self, found: re.Match[str]) -> Facts:
        said = {name: text for name, text in found.groupdict().items() if text}
        hour, minute = (self._number(said.get(name, "0")) for name in ("hour", "minute"))
        facts = {"hour": hour, "minute": -minute if "before" in said else minute}
        if "am" in said or "pm" in said:
            return facts | {"around": 17 if "pm" in said else 5}
        settled = said["hour"].startswith("0") or _meaning(self._table.named_numbers, said["hour"])
        return facts | ({"around": hour} if settled else {})

    def _date(self, found: re.Match[str]) -> Facts:
        ordinals = {form: day for day, form in enumerate(self._table.ordinals, 1)}
        day = _meaning(ordinals, found["day"], re.fullmatch) or self._number(found["day"])
        if not (name := found.groupdict().get("month", "").capitalize()):
            return {"day": day}
        month = self._months.index(name) + 1 if name in self._months else self._number(name)
        return {"month": month, "day": day}

    def _weekday(self, found: re.Match[str]) -> Facts:
        days = {form: index for index, form in enumerate(self._table.weekdays)}
        weekday = _meaning(days, found["weekday"]) or 0
        return {"weekday": weekday, "next_week": bool(found.groupdict().get("next"))}

    def _number(self, words: str) -> int:
        return _meaning(self._table.named_numbers, words) or int(value(words))


def _always(facts: Facts, _: re.Match[str]) -> Facts:
    return facts


def _meaning(
    meanings: Mapping[str, T], words: str, find: Callable[..., object] = re.search
) -> T | None:
    return next((meaning for form, meaning in meanings.items() if find(form, words, re.I)), None)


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
        first = ahead + 7 if when.next_week else ahead % 7
        return [today + timedelta(first), today + timedelta(first + 7)]
    if when.seconds:  # "in two days at five"
        return [today + timedelta(when.seconds // 86400)]
    if when.days_ahead is not None:
        return [today + timedelta(when.days_ahead)]
    return [today, today + timedelta(1)]


def say_span(seconds: int, language: Language) -> str:
    table, parts = SAID[language], []
    for size, (one, many) in table.units.items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(one if count == 1 else many.format(count))
    *first, last = parts or [table.units[1][1].format(0)]
    return table.gap.join(first) + table.last_gap + last if first else last


def say_time(at: datetime, language: Language) -> str:
    table = SAID[language]
    half = table.halves[max(hour for hour in table.halves if hour <= at.hour)]
    form = table.time if at.minute else table.on_the_hour
    return form.format(hour=at.hour % 12 or 12, minute=at.minute, half=half)


def say_moment(at: datetime, today: date, language: Language) -> str:
    table = SAID[language]
    form = {0: table.today, 1: table.tomorrow}.get((at.date() - today).days, table.later)
    return form.format(**names(at, language))


def names(at: datetime, language: Language) -> dict[str, object]:
    """The fields that a line about `at` may use."""
    table = SAID[language]
    return {
        "time": say_time(at, language),
        "weekday": table.weekdays[at.weekday()],
        "month": table.months[at.month - 1],
        "day": at.day,
        "year": at.year,
    }
