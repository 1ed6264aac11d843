"""The days that "yesterday", "last Tuesday", "in March" or 上周 stand for."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

Days = tuple[date, date]
"""The first day, and the day after the last."""


@dataclass(frozen=True)
class Mention:
    readings: tuple[tuple[float, float], ...]
    """Spans in seconds of the epoch, likeliest first: "in March" may be any year's."""
    words: str
    rest: str
    """The text without the words of time."""


_MONTHS = "january february march april may june july august september october november december"
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_COUNTS = "one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {word: n for n, word in enumerate(_COUNTS.split(), 1)} | {"a": 1, "couple": 2, "few": 3}
_DIGITS = {digit: n for n, digit in enumerate("一二三四五六七八九", 1)} | {"两": 2, "几": 3}
_UNITS = {"天": "day", "周": "week", "週": "week", "星期": "week", "礼拜": "week", "月": "month"}
_YEARS_BACK = {"今年": 0, "去年": 1, "前年": 2}
_YEARS_TRIED = 10

_MONTH = f"(?P<month>{_MONTHS.replace(' ', '|')})"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_HAN_NUMBER = r"(?:\d{1,3}|[一二两三四五六七八九十几]{1,3})"
_HAN_WEEK = "(?:周|週|星期|礼拜)"


def mention(text: str, now: datetime) -> Mention | None:
    """The period that `text` names, in the zone of `now`."""
    if not _ANY.search(text):
        return None
    for pattern, read in _RULES:
        if found := pattern.search(text):
            parts = {name: part.lower() for name, part in found.groupdict().items() if part}
            with suppress(ValueError, OverflowError):  # No such day.
                days = read(parts, now.date())
                spans = tuple((_midnight(a, now), _midnight(b, now)) for a, b in days)
                return Mention(spans, found[0], f"{text[: found.start()]} {text[found.end() :]}")
    return None


def local(moment: datetime, now: datetime) -> datetime:
    return moment.astimezone(None if _in_system_zone(now) else now.tzinfo)


def _in_system_zone(now: datetime) -> bool:
    """The system clock gives a bare offset, which is wrong across a change of summer time."""
    return isinstance(now.tzinfo, timezone) and now.tzname() == now.astimezone().tzname()


def _midnight(day: date, now: datetime) -> float:
    return datetime.combine(day, time(), None if _in_system_zone(now) else now.tzinfo).timestamp()


def _number(word: str) -> int:
    if word.isdecimal():
        return int(word)
    if "十" in word:
        tens, _, ones = word.partition("十")
        return 10 * _DIGITS.get(tens, 1) + _DIGITS.get(ones, 0)
    if word in _MONTHS.split():
        return _MONTHS.split().index(word) + 1
    return _NUMBERS.get(word) or _DIGITS.get(word[-1], 0)


def _days(first: date, count: int = 1) -> Days:
    return first, first + timedelta(count)


def _month(year: int, month: int) -> Days:
    first, after = (divmod(year * 12 + month + step, 12) for step in (-1, 0))
    return date(first[0], first[1] + 1, 1), date(after[0], after[1] + 1, 1)


def _back(unit: str, count: int, today: date) -> Days:
    match _UNITS.get(unit, unit):
        case "day":
            return _days(today - timedelta(count))
        case "week":
            return _days(today - timedelta(today.weekday() + 7 * count), 7)
        case "weekend":
            return _days(today - timedelta(today.weekday() + 7 * count - 5), 2)
        case "month":
            return _month(today.year, today.month - count)
    return date(today.year - count, 1, 1), date(today.year - count + 1, 1, 1)


_Parts = dict[str, str]
_Reader = Callable[[_Parts, date], list[Days]]


def _fixed(unit: str, count: int) -> _Reader:
    return lambda parts, today: [_back(parts.get("unit", unit), count, today)]


def _lately(days: int) -> _Reader:
    return lambda _, today: [_days(today - timedelta(days), days + 1)]


def _ago(parts: _Parts, today: date) -> list[Days]:
    """People count loosely, so the neighbouring periods are further readings."""
    count = _number(parts["count"])
    return [_back(parts["unit"], max(n, 0), today) for n in (count, count + 1, count - 1)]


def _hours_ago(_: _Parts, today: date) -> list[Days]:
    """Soon after midnight, that was yesterday."""
    return [_days(today), _back("day", 1, today)]


def _the_weekend(_: _Parts, today: date) -> list[Days]:
    return [_back("weekend", back, today) for back in ((0, 1) if today.weekday() > 4 else (1,))]


def _calendar(parts: _Parts, today: date) -> list[Days]:
    if "year" in parts:
        years = [int(parts["year"])]
    elif "back" in parts:
        years = [today.year - _YEARS_BACK[parts["back"]]]
    else:
        years = [today.year - back for back in range(_YEARS_TRIED)]
    if "month" not in parts:
        return [(date(years[0], 1, 1), date(years[0] + 1, 1, 1))]
    month, readings = _number(parts["month"]), []
    for year in years:
        with suppress(ValueError):  # 29 February is in some years only.
            first = date(year, month, _number(parts.get("day", "1")))
            readings.append(_days(first) if "day" in parts else _month(year, month))
    if "last" in parts:
        return [days for days in readings if days[1] <= today]
    return readings


def _weekday(parts: _Parts, today: date) -> list[Days]:
    name = parts["weekday"]
    number = _WEEKDAYS.split().index(name) if name.isascii() else _DIGITS.get(name, 7) - 1
    if "week" in parts:
        back = parts["week"].count("上") if not parts["week"].isascii() else 1
        return [_days(_back("week", back, today)[0] + timedelta(number))]
    latest = today - timedelta((today.weekday() - number - 1) % 7 + 1)
    return [_days(latest), _days(latest - timedelta(7))]


_WEEKDAY = f"(?P<weekday>{_WEEKDAYS.replace(' ', '|')})"
_PHRASES: list[tuple[str, _Reader]] = [
    (rf"\b{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)\b", _calendar),
    (rf"\b{_DAY} (?:of )?{_MONTH}\b(?:,? ?{_YEAR})?", _calendar),
    (rf"\b{_MONTH} (?:the )?{_DAY}\b(?:,? ?{_YEAR})?", _calendar),
    (rf"\b{_MONTH}(?:,| of)? {_YEAR}\b", _calendar),
    (rf"\b(?:in|during|of|from|this|early|late|mid|(?P<last>last))[ -]{_MONTH}\b", _calendar),
    (
        rf"(?:{_YEAR}年|(?P<back>[今去前]年))?(?P<month>{_HAN_NUMBER})月份?"
        rf"(?:(?P<day>{_HAN_NUMBER})[日号號])?",
        _calendar,
    ),
    (rf"\b(?:in|during|of) {_YEAR}\b", _calendar),
    (rf"{_YEAR}年|(?P<back>[今去前]年)", _calendar),
    ("大前天", _fixed("day", 3)),
    (r"\bday before yesterday\b|前天", _fixed("day", 2)),
    (r"\b(?:yesterday(?: morning| afternoon| evening)?|last night)\b|昨[天晚日]", _fixed("day", 1)),
    (r"\b(?:today|this (?:morning|afternoon|evening))\b|今[天早]", _fixed("day", 0)),
    (
        rf"\b(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)}) (?:of )?"
        r"(?P<unit>day|week|month|year)s? ago\b",
        _ago,
    ),
    (rf"(?P<count>{_HAN_NUMBER})[个個]?(?P<unit>天|{_HAN_WEEK}|月|年)[以之]?前", _ago),
    (rf"\b{_WEEKDAY} (?:of )?(?P<week>last) week\b", _weekday),
    (rf"\b(?:last|on|past|about|from) {_WEEKDAY}\b", _weekday),
    (rf"\b{_WEEKDAY}(?:'s| morning| afternoon| evening| night)\b", _weekday),
    (r"\b(?:an?|\d+|few|couple of|two|three) (?:hour|minute)s? ago\b|个小时[以之]?前", _hours_ago),
    (r"\ba fortnight ago\b", _fixed("week", 2)),
    (r"\b(?:over|at|on|during) the weekend\b", _the_weekend),
    (
        rf"(?<![下每])(?<![下每]个)(?P<week>上上|上|这|這|本)?[个個]?{_HAN_WEEK}(?P<weekday>[一二三四五六日天])",
        _weekday,
    ),
    (rf"\bweek before last\b|上上[个個]?{_HAN_WEEK}", _fixed("week", 2)),
    (r"上[个個]?[周週]末", _fixed("weekend", 1)),
    (r"\blast (?P<unit>weekend|week|month|year)\b", _fixed("", 1)),
    (r"\bthis (?P<unit>week|month|year)\b", _fixed("", 0)),
    (rf"上[个個]?(?P<unit>{_HAN_WEEK}|月)", _fixed("", 1)),
    (rf"[这這本][个個]?(?P<unit>{_HAN_WEEK}|月)", _fixed("", 0)),
    (r"\b(?:the other day|(?:past|last) few days|past week)\b|前几天|这几天", _lately(7)),
]
_RULES = [(re.compile(phrase, re.IGNORECASE), read) for phrase, read in _PHRASES]
_ANY = re.compile(
    rf"\d|ago|day|night|week|month|year|this|{_MONTHS.replace(' ', '|')}|[天晚日早周週期拜月年时]",
    re.IGNORECASE,
)
"""Spares most turns the rules."""
