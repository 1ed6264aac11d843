"""Durations and moments, said back."""

from datetime import date, datetime

from whisplay.language.data import load
from whisplay.language.times.grammar import months, weekdays


def say_span(seconds: int, language: str) -> str:
    table, parts = load(language, "times")["said"], []
    for size, (one, many) in table["units"].items():
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(one if count == 1 else many.format(count))
    *first, last = parts or [table["units"][1][1].format(0)]
    return f"{table['gap'].join(first)}{table['last_gap']}{last}" if first else str(last)


def say_time(at: datetime, language: str) -> str:
    table = load(language, "times")["said"]
    half = table["halves"][max(hour for hour in table["halves"] if hour <= at.hour)]
    form: str = table["time"] if at.minute else table["on_the_hour"]
    return form.format(hour=at.hour % 12 or 12, minute=at.minute, half=half)


def say_moment(at: datetime, today: date, language: str) -> str:
    table = load(language, "times")["said"]
    form: str = {0: table["today"], 1: table["tomorrow"]}.get(
        (at.date() - today).days, table["later"]
    )
    return form.format(**names(at, language))


def names(at: datetime, language: str) -> dict[str, object]:
    """The fields that a line about `at` may use."""
    return {
        "time": say_time(at, language),
        "weekday": weekdays(language)[at.weekday()],
        "month": months(language)[at.month - 1],
        "day": at.day,
        "year": at.year,
    }
