"""The pieces of time in a sentence, and the times that they make together."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from whisplay.language.times.grammar import DAY, SPAN, Fields, When, compiled
from whisplay.language.times.reading import MARK, Marked

_DAY_FIELDS = {"ahead", "weekday", "day", "month", "months_later"}
_KINDS = {
    "repeat": {"every", "but"},
    "time": {"hour"},
    "period": {"lasting", "early", "days_later", "nth"},
    "delay": {"seconds"},
    "day": _DAY_FIELDS,
    "part_of_day": {"around"},
}
_BOUNDS = ("until", "starting", "beside")
"""The last is for "before", "after" and "between"."""
_EARLIEST_MINUTE = 6 * 60
TIME_KINDS = frozenset({"length", *_KINDS})


@dataclass(frozen=True)
class Part:
    """One piece of a time, such as "at five" or "every Friday"."""

    fields: Fields
    words: str = ""
    """As said, with what led up to it."""
    at: int = 0
    """Where it starts, with what led up to it."""
    also: bool = False
    """It follows "and"."""
    slip: bool = False
    """It puts right an earlier one."""
    bound: str = ""
    """One of `_BOUNDS`, if it is the edge of a stretch of time."""
    kind: str = ""

    @property
    def sort(self) -> str:
        if "hour" in self.fields or "seconds" in self.fields:
            return "time"
        if _DAY_FIELDS & self.fields.keys():
            return "day"
        return "every" if "every" in self.fields else min(self.fields, default="")


def find_times(text: str, language: str) -> Iterator[tuple[int, int, str, Part]]:
    """Each piece of a time in a sentence: where it starts and ends, its kind, and its meaning."""
    marked, at, done = Marked(text.rstrip(" .?!。？！"), language, plans=True), 0, 0
    for mark in MARK.finditer(marked.text):
        before, words = marked.text[done : mark.start()], marked.words(mark[0])
        start, done = at + len(before), mark.end()
        at = start + len(words)
        lead = compiled("{lead}$", language).search(before)
        assert lead  # It may be empty.
        also = bool(lead["also"]) or (start > len(before) and before.strip() == ",")
        fields, said = dict(marked.fields(mark[0])), lead.groupdict()
        said["beside"] = said["beside"] or compiled("{beside}", language).match(marked.text, done)
        bound = fields.pop("bound", "") or next((name for name in _BOUNDS if said[name]), "")
        kind = "length" if re.fullmatch(SPAN, mark[0]) else _kind(fields)
        opening, slip = start - len(lead[0]), bool(lead["slip"])
        yield start, at, kind, Part(fields, lead[0] + words, opening, also, slip, bound, kind)


def _kind(fields: Fields) -> str:
    return next((kind for kind, names in _KINDS.items() if names & fields.keys()), "period")


def combined(parts: Sequence[Part]) -> list[When] | None:
    """Each time that they name: two for "at nine and at five daily". None if they clash."""
    groups: list[list[Part]] = [[]]
    for part in _corrected(parts):
        if part.also and any(part.sort == other.sort for other in groups[-1]):
            groups.append([])
        groups[-1].append(part)
    whens = []
    for group in groups:
        has = {part.sort for part in group}
        if any({"pm", "around"} & {*part.fields} for part in group):
            has.add("around")
        for other in groups:
            group = [*group, *(part for part in other if part.sort not in has)]
            has |= {part.sort for part in other}
        if (when := _merged(group)) is None:
            return None
        whens.append(when)
    for n in reversed(range(len(whens) - 1)):
        this, after = whens[n : n + 2]
        # "5 and 5:30 am" are both in the morning, but "9 and 5 pm" need not both be after noon.
        if this.is_bare_hour and (this.hour or 0) % 12 <= (after.hour or 0) % 12:
            whens[n] = replace(this, pm=after.pm)
    return whens if parts else []


def through_the_day(whens: list[When]) -> list[When]:
    """Bare hours that pass noon, as "8, 2 and 8" do, start in the morning."""
    clock = [(when.hour or 0) % 12 * 60 + when.minute for when in whens]
    turns = [n for n in range(1, len(whens)) if clock[n] <= clock[n - 1]]
    one_day = len({replace(when, hour=None, minute=0) for when in whens}) == 1
    bare = all(when.is_bare_hour for when in whens)
    if not (len(turns) == 1 and one_day and bare and clock[0] >= _EARLIEST_MINUTE):
        return whens
    return [replace(when, pm=n >= turns[0]) for n, when in enumerate(whens)]


def _corrected(parts: Sequence[Part]) -> list[Part]:
    kept: list[Part] = []
    for part in parts:
        alike = [each for each in kept if each.sort == part.sort]
        wrong = (alike or kept)[-1] if part.slip and kept else None
        # "In 10 minutes, no, 15" does not mean 3 PM, so the two are left to clash.
        bare_hour = "hour" in part.fields and "pm" not in part.fields
        if wrong and not ("seconds" in wrong.fields and bare_hour):
            kept.remove(wrong)
            half = {k: v for k, v in wrong.fields.items() if k == "pm" and bare_hour}
            kept.append(replace(part, fields=half | part.fields, also=wrong.also))
        else:
            kept.append(part)
    return kept


def _merged(parts: Sequence[Part]) -> When | None:
    fields: Fields = {}
    for part in parts:
        if any(fields.get(k, v) != v for k, v in part.fields.items() if k != "around"):
            return None
        fields |= part.fields
    if but := fields.pop("but", ()):
        daily = fields.get("every") == "day" and "interval" not in fields
        if not (left := set(fields.get("weekdays", range(7 * daily))) - set(but)):
            return None
        fields |= {"every": "week", "weekdays": tuple(sorted(left))}
    if "hour" in fields and fields.get("seconds", 0) % DAY:
        return None
    days = [fields.get("unit") == "day", "seconds" in fields, bool({"weekday", "day"} & {*fields})]
    return When(**fields) if sum(days) < 2 else None
