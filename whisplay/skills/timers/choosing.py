"""Which timers an action is about. Pure."""

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from functools import cache
from itertools import islice

from whisplay.language import HAN
from whisplay.language.data import languages, load
from whisplay.language.wording import wording
from whisplay.skills.timers.actions import AboutTimers, ListTimers
from whisplay.skills.timers.timer import Instant, Timer

_HOURS_AROUND = {0: range(12), 12: range(11, 18), 18: range(17, 24)}


def chosen(wanted: AboutTimers, timers: Sequence[Timer], now: Instant) -> list[Timer]:
    fitting = [timer for timer in timers if _fits(wanted, timer, now)]
    exact = [timer for timer in fitting if _words(timer.name) == _words(wanted.name)]
    fitting = exact if wanted.name and exact else fitting
    of_kind = [timer for timer in fitting if wanted.kind in ("", timer.kind)]
    # A name says more than the kind, which people and models mix up.
    found = of_kind or (fitting if _words(wanted.name) else [])
    return [timer for timer in found if timer.paused is None][:1] if wanted.next else found


def resembling(said: str, timers: Sequence[Timer], language: str) -> list[Timer]:
    """Those to ask about: named by other forms of the words, or by only some of them."""
    wanted = _stems(said, language)
    names = ((timer, _stems(timer.name, language)) for timer in timers)
    return [t for t, name in names if name and wanted and (name <= wanted or wanted <= name)]


def eve(wanted: AboutTimers) -> datetime:
    """The moment before the days that were meant."""
    return datetime.fromisoformat(wanted.on) - timedelta(seconds=1) if wanted.on else datetime.min


def local_time(at: str, now: Instant) -> datetime | None:
    """A time of day alone is its next coming."""
    try:
        if len(at := at.strip()) > len("HH:MM:SS"):
            due = datetime.fromisoformat(at)
            due = due.astimezone(now.wall.tzinfo).replace(tzinfo=None) if due.tzinfo else due
            return due.replace(microsecond=0) if 1 < due.year < now.wall.year + 10 else None
        due = datetime.combine(now.local.date(), time.fromisoformat(at.zfill(5)), None)
    except (ValueError, OverflowError):
        return None
    return due if due > now.local else due + timedelta(days=1)


def _fits(wanted: AboutTimers, timer: Timer, now: Instant) -> bool:
    if wanted.ids:
        return timer.id in wanted.ids
    due = next(timer.times(now, eve(wanted)), None)
    if not due or (wanted.on and due > eve(wanted) + timedelta(wanted.days)):
        return False
    if wanted.at:
        at, hours = local_time(wanted.at, now), 12 if wanted.either_half else 24
        if not at or (at.hour % hours, at.minute) != (due.hour % hours, due.minute):
            return False
    if wanted.around is not None and due.hour not in _part_of_day(wanted.around):
        return False
    repeats = timer.repeat and (timer.repeat.every, timer.repeat.weekdays)
    if isinstance(wanted, ListTimers) and wanted.weekdays:
        if not any(at.weekday() in wanted.weekdays for at in islice(timer.times(now), 7)):
            return False
    elif wanted.every and repeats != (wanted.every, wanted.weekdays):
        return False
    return _words(wanted.name) <= _words(timer.name) and wanted.seconds in (None, timer.length)


def _part_of_day(around: int) -> range:
    return _HOURS_AROUND[max(hour for hour in _HOURS_AROUND if hour <= around)]


def _words(name: str) -> set[str]:
    words = set(re.findall(rf"[{HAN}]|[^\W{HAN}]+", name.casefold())) - _listed("small_words")
    return {min((w.removesuffix(end) for end in _listed("plurals")), key=len) for w in words}


@cache
def _listed(entry: str) -> set[str]:
    return {word for each in languages() for word in wording("timers", each).data[entry]}


def _stems(name: str, language: str) -> set[str]:
    """So that "baking" is "bake"."""
    from Stemmer import Stemmer

    stemmer = load(language, "commands").get("stemmer")
    return set(Stemmer(stemmer).stemWords(_words(name))) if stemmer else _words(name)
