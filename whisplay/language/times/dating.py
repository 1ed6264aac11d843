"""Puts dates in place of "tomorrow" and "last month", so that a kept sentence stays true."""

import re
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from whisplay.language import language_of, numbers
from whisplay.language.data import expand, load
from whisplay.language.times.grammar import months, weekdays

_YEAR_DAYS, _TWO_MONTHS_DAYS = 366, 62


def dated(text: str, today: date) -> tuple[str, str]:
    """`text` as said on `today`, and the ISO date of the first single day that it names, if any.

    A habit ("on Thursdays") stays as it is, and so does a text that is dated already.
    """
    language = language_of(text)
    table, days = load(language, "dating"), list[tuple[int, date]]()

    def has(name: str, words: str) -> bool:
        return bool(re.search(expand(table[name], {}), words, re.IGNORECASE))

    def put(found: re.Match[str], sets: dict[str, Any]) -> str:
        said = {name: words for name, words in found.groupdict().items() if words}
        fields = {name: _meaning(name, words, language) for name, words in said.items()} | sets
        if "day" in fields:
            fields["way"] = -1 if has("over", text) else 1
        elif "weekday" in fields and "ahead" not in fields:
            if has("habit", text) or not has("once", text):
                return found[0]
            fields["way"] = -1 if has("over", text) else 1
        try:
            day, unit = _day(fields, today)
        except (ValueError, OverflowError):
            return found[0]
        if unit == "day":
            days.append((found.start(), day))
        lead, form = table["said"][unit]
        bare = has("needs_no_lead", found.string[: found.start()]) or found[0].endswith("'s")
        names = {"weekday": weekdays(language)[day.weekday()], "day": day.day, "year": day.year}
        written = str(form).format(month=months(language)[day.month - 1], **names)
        written = f"{'' if bare else lead}{written}{fields.get('part', '')}"
        written += "'s" if found[0].endswith("'s") else ""
        return written if found.start() else written[0].upper() + written[1:]

    calendar = {"weekdays": weekdays(language), "months": months(language)}
    pieces = numbers.pieces(language) | table["pieces"] | calendar
    for form, sets in table["relative"]:
        rule = re.compile(expand(table["around"], pieces | {"form": form}), re.IGNORECASE)
        text = rule.sub(lambda found, sets=sets: put(found, sets), text)  # type: ignore[misc]
    return text, min(days)[1].isoformat() if days else ""


def _meaning(field: str, words: str, language: str) -> Any:
    for form, meaning in load(language, "dating")["meanings"].get(field, {}).items():
        if re.search(form, words, re.IGNORECASE):
            return meaning
    if words.title() in months(language):
        return months(language).index(words.title()) + 1
    return int(numbers.value(words, language))


def _with_that_date(fields: dict[str, Any], today: date) -> date:
    """ValueError if no such date nearby is that weekday, as one of the two is then a slip."""
    for away in range(_YEAR_DAYS if "month" in fields else _TWO_MONTHS_DAYS):
        day = today + timedelta(fields["way"] * away)
        said = fields["weekday"], fields["day"], fields.get("month", day.month)
        if (day.weekday(), day.day, day.month) == said:
            return day
    raise ValueError(fields)


def _day(fields: dict[str, Any], today: date) -> tuple[date, str]:
    """The first day of the period, and its unit."""
    way, unit = fields.get("way", 1), fields.get("unit", "day")
    ahead = fields.get("ahead", 0) + way * fields.get("count", 0)
    monday = today - timedelta(today.weekday())
    if "day" in fields:
        return _with_that_date(fields, today), "day"
    if "weekday" in fields:
        if "way" not in fields:
            return monday + timedelta(7 * ahead + fields["weekday"]), "day"
        gap = way * (fields["weekday"] - today.weekday()) % 7
        return today + timedelta(way * (gap or 7 * abs(ahead))), "day"
    if unit in ("week", "weekend"):
        return monday + timedelta(7 * ahead + (5 if unit == "weekend" else 0)), unit
    return today + relativedelta(**{f"{unit}s": ahead}), unit
