"""Durations and moments, said back. The clock and the order of a date follow the home's country."""

from datetime import date, datetime, time

from whisplay.language.data import load
from whisplay.language.times.grammar import months, weekdays
from whisplay.language.times.repeats import Repeat
from whisplay.settings import machine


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
    if machine.country() in table["hours_24_in"].split():
        return str(table["time_of_24"]).format(hour=at.hour, minute=at.minute)
    half = table["halves"][max(hour for hour in table["halves"] if hour <= at.hour)]
    form: str = table["time"] if at.minute else table["on_the_hour"]
    return form.format(hour=at.hour % 12 or 12, minute=at.minute, half=half)


def say_moment(at: datetime, today: date, language: str) -> str:
    table = load(language, "times")["said"]
    form: str = {0: table["today"], 1: table["tomorrow"]}.get(
        (at.date() - today).days, table["later"]
    )
    return form.format(**names(at, language))


def say_day(day: date, today: date, language: str) -> str:
    """Such as "tomorrow" or "on Friday, March 6"."""
    table, ahead = load(language, "times")["said"], (day - today).days
    form: str = table["days"].get(ahead, table["date" if abs(ahead) < 330 else "far_date"])
    return form.format(**names(datetime.combine(day, time()), language))


def say_repeat(repeat: Repeat, language: str) -> str:
    table = load(language, "times")["said"]
    one, many = table["every"][repeat.every]
    said: str = one if repeat.interval == 1 else many.format(repeat.interval)
    if repeat.nth == -1 and not repeat.weekdays:
        return str(table["last_day_of"]).format(every=said)
    if repeat.nth and repeat.weekdays:
        day = weekdays(language)[repeat.weekdays[0]]
        return str(table["nth_of"]).format(nth=table["nth"][repeat.nth], day=day, every=said)
    if not repeat.weekdays:
        return said
    *first, last = (weekdays(language)[day] for day in repeat.weekdays)
    days = f"{table['list_gap'].join(first)}{table['last_in_list']}{last}" if first else last
    weekly = table["day_sets"].get("".join(map(str, repeat.weekdays)), table["weekly_on"])
    form: str = weekly if repeat.interval == 1 else table["weeks_on"]
    return form.format(every=said, days=days)


def names(at: datetime, language: str) -> dict[str, object]:
    """The fields that a line about `at` may use."""
    table, country = load(language, "times")["said"], machine.country()
    day_first = country and country not in table["month_first_in"].split()
    short, full = table["day_first" if day_first else "month_first"]
    fields: dict[str, object] = {
        "time": say_time(at, language),
        "weekday": weekdays(language)[at.weekday()],
        "month": months(language)[at.month - 1],
        "day": at.day,
        "year": at.year,
    }
    return fields | {"date": short.format(**fields), "full_date": full.format(**fields)}
