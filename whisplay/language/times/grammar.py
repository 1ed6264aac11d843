"""A language's times.yaml as rules, and what the words that fit a rule mean.

dateutil's parser reads written dates, not "half past six" or "next Friday", so it is not used here.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from whisplay.language import numbers
from whisplay.language.data import expand, load

SPAN = "[\ue000-\ue3ff]"
"""In a pattern, a length of time that `Marked` has marked."""
MOMENT = "[\ue400-\ue7ff]"
"""The same for a time of day, a day or a delay."""

DAY = 86400
SECONDS = {"second": 1, "minute": 60, "quarter": 900, "hour": 3600, "day": DAY, "week": 7 * DAY}
SECONDS |= {"fortnight": 14 * DAY, "month": 2_629_800, "year": 12 * 2_629_800}
"""A month and a year are averages, good only for counting them."""

_NUMBERED = ("hour", "minute", "weekday", "weeks_ahead", "day", "month", "year", "ahead", "unit")
_NUMBERED_IN_PLANS = ("every", "interval", "months_later", "nth")
_DURATIONS = ("{duration}", "{one_amount}")

Fields = dict[str, Any]
"""Some of a `When`, a `Part`'s `bound`, and `but`: the weekdays that a repeat leaves out."""


@dataclass(frozen=True)
class When:
    """As much as was said."""

    seconds: int | None = None
    """A duration or a delay. Negative for "ago", and `unit` is then the finest one said."""
    hour: int | None = None
    minute: int = 0
    """Negative for "ten to five"."""
    pm: bool | None = None
    """Which half of the day `hour` is in, if the hour itself says."""
    around: int | None = None
    """An hour in the part of the day that was named, such as 19 for "evening"."""
    unit: str | None = None
    ahead: int | None = None
    """How many of `unit` from this one: tomorrow is 1 day, and last month is -1 month."""
    weekday: int | None = None
    weeks_ahead: int | None = None
    """The week of `weekday`, if one was named."""
    day: int | None = None
    month: int | None = None
    year: int | None = None
    over: bool = False
    """It has ended: "last March" is not this month."""
    lately: int | None = None
    """Within so many days before today."""
    not_today: bool = False
    """Said on a Tuesday, "next Tuesday" is a week away."""
    days_later: int = 0
    """The week in "a week from tomorrow"."""
    months_later: int = 0
    early: int = 0
    """Seconds, as in "an hour before"."""
    every: str | None = None
    """The unit that it repeats by."""
    interval: int = 1
    weekdays: tuple[int, ...] = ()
    lasting: int = 0
    """Seconds, as in "the next two weeks"."""
    nth: int = 0
    """Which `weekday` of the month, or else which day of it. The last is -1."""
    loosely: bool = False
    """It says when by no clock, as "after lunch" does."""

    @property
    def names_a_day(self) -> bool:
        said = (self.ahead, self.weekday, self.day, self.month)
        return any(each is not None for each in said) or bool(self.months_later or self.nth)

    @property
    def is_length(self) -> bool:
        return self.seconds is not None and self == When(self.seconds)

    @property
    def is_bare_hour(self) -> bool:
        """It could be in either half of the day."""
        return self.pm is self.around is None and 0 < (self.hour or 0) < 13


@dataclass(frozen=True)
class Rule:
    language: str
    pattern: re.Pattern[str]
    sets: Fields
    is_duration: bool

    def read(self, found: re.Match[str]) -> Fields | None:
        """None for a duration to come that has no exact length, such as "a few months"."""
        said = {name: words for name, words in found.groupdict().items() if words}
        if "duration" in said:
            return _duration(said, self.language)
        numbered = (name for name in (*_NUMBERED, *_NUMBERED_IN_PLANS) if name in said)
        fields: Fields = {name: _meaning(name, said[name], self.language) for name in numbered}
        if "weekdays" in said:
            fields |= {"every": "week", "weekdays": _weekdays(said["weekdays"], self.language)}
        if "but" in said:
            fields["but"] = _weekdays(said["but"], self.language)
        if "next" in said:
            fields["not_today"] = True
        if "hour" in said:
            fields["minute"] = fields.get("minute", 0) * (-1 if "before" in said else 1)
            if "am" in said or "pm" in said:
                fields["pm"] = "pm" in said
            elif said["hour"].startswith("0") or _named("hour", said["hour"], self.language):
                fields["pm"] = fields["hour"] >= 12
        return fields | ({"over": True} if "over" in said else {}) | self.sets


def months(language: str) -> list[str]:
    return list(load(language, "times")["months"])


def weekdays(language: str) -> list[str]:
    """From Monday."""
    return list(load(language, "times")["weekdays"])


@cache
def rules(language: str, tense: Literal["coming", "past", "repeats", "plans"]) -> list[Rule]:
    entries = (e if isinstance(e, list) else (e, {}) for e in load(language, "times")[tense])
    return [
        Rule(language, compiled(form, language), _fields(sets), form in _DURATIONS)
        for form, sets in entries
    ]


def _fields(sets: Fields) -> Fields:
    return {name: tuple(it) if isinstance(it, list) else it for name, it in sets.items()}


@cache
def compiled(form: str, language: str) -> re.Pattern[str]:
    return re.compile(expand(form, _pieces(language)), re.IGNORECASE)


@cache
def _pieces(language: str) -> dict[str, Any]:
    pieces: dict[str, Any] = numbers.pieces(language) | load(language, "times")["pieces"]
    pieces |= {"months": months(language), "weekdays": weekdays(language), "length": SPAN}
    pieces["moment"] = MOMENT
    amount = re.sub(r"\?P<\w+>", "?:", expand("{amount}", pieces))
    # The limit keeps a long run of amounts from being tried again at each one.
    duration = f"(?P<duration>{amount}(?:{{between_amounts}}{amount}){{0,6}}){{remainder}}?"
    return pieces | {"duration": duration, "one_amount": f"(?P<duration>{amount})"}


def _duration(said: dict[str, str], language: str) -> Fields | None:
    seconds, units = 0.0, []
    for amount in compiled("{amount}", language).finditer(said["duration"]):
        share, extra = (_named("share", amount[n] or "", language) or 0 for n in ("share", "extra"))
        whole = numbers.value(amount["count"], language) if amount["count"] else not share
        units.append(_named("unit", amount["unit"], language))
        seconds += (whole + share + extra) * SECONDS[units[-1]]
    if not units or len(set(units)) < len(units):  # "2 minutes and 4 minutes" are two.
        return None
    seconds += numbers.value(said.get("rest", "0"), language) * SECONDS[units[-1]] / 60
    if "ago" in said:
        return {"seconds": -round(seconds), "unit": min(units, key=SECONDS.__getitem__)}
    if {"month", "year"} & {*units} or compiled("{vague}", language).search(said["duration"]):
        return None
    return {"seconds": round(seconds)}


def _weekdays(words: str, language: str) -> tuple[int, ...]:
    days: list[int] = []
    for found in compiled("(?P<through>{through})?{day_in_list}", language).finditer(words):
        day = _meaning("weekday", found["weekday"], language)
        steps = (day - days[-1]) % 7 if days and found["through"] else 1
        days += [(day - back) % 7 for back in reversed(range(steps))]
    return tuple(sorted(set(days)))


def _meaning(field: str, words: str, language: str) -> Any:
    if (named := _named(field, words, language)) is not None:
        return named
    for listed, first in ((months(language), 1), (weekdays(language), 0)):
        for number, name in enumerate(listed, first):
            if re.fullmatch(name, words, re.IGNORECASE):
                return number
    return int(numbers.value(words, language))


def _named(field: str, words: str, language: str) -> Any:
    meanings = load(language, "times")["meanings"].get(field, {})
    return next((is_ for form, is_ in meanings.items() if re.search(form, words, re.I)), None)
