"""What an action would do to the timers, or why it cannot be done. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, get_args

from whisplay.contracts import DeclinedError
from whisplay.language.times import DAY, Repeat
from whisplay.skills.timers.actions import CancelTimer, ChangeTimer, SetTimer, Weekday
from whisplay.skills.timers.choosing import chosen, eve, local_time
from whisplay.skills.timers.timer import Instant, Timer, new_id

_LONGEST = 366 * DAY
_MOST_TIMERS = 50
_LONGEST_NAME = 200
_SNOOZE_SECONDS = 600
_FOR_A_MODEL = {
    "length": "Give seconds, from 1 to a year's worth, or at.",
    "time": "A time must be HH:MM or YYYY-MM-DD HH:MM.",
    "past": "That time has passed.",
    "repeat": "It cannot repeat like that.",
    "full": f"{_MOST_TIMERS} are set already.",
    "how": "Say how to change it.",
    "none": "None fits.",
    "several": "Several fit: ask which.",
    "too_short": "It has less time left than that.",
    "only_next": "Only the next one can be skipped, or moved by itself.",
    "not_ringing": "Nothing has just rung.",
}


class RefusedError(DeclinedError):
    def __init__(self, why: str, timers: Sequence[Timer] = ()) -> None:
        there = "; ".join(f"{t.kind} {t.name!r} at {t.due:%Y-%m-%d %H:%M}" for t in timers[:10])
        # The message is logged, so it holds nobody's words.
        super().__init__(_FOR_A_MODEL[why], brief=f"{_FOR_A_MODEL[why]} {there}".strip())
        self.why, self.timers = why, timers


@dataclass(frozen=True)
class Change:
    did: Any
    """As in `Outcome`."""
    before: Sequence[Timer] = ()
    after: Sequence[Timer] = ()


def change(
    action: SetTimer | CancelTimer | ChangeTimer,
    timers: Sequence[Timer],
    rung: Sequence[Timer],
    now: Instant,
) -> Change:
    if isinstance(action, SetTimer):
        new = [_new(action, at, now) for at in (action.at, *action.also_at)]
        # Said twice, it is still one. Two countdowns of one length may be for two pans.
        again = [old for old in timers if not old.length and any(_same(old, t) for t in new)]
        if sum(each.left(now) > 0 for each in timers) + len(new) - len(again) > _MOST_TIMERS:
            raise RefusedError("full")
        return Change("set", again, new)
    if isinstance(action, CancelTimer):
        found = _meant(action, timers, now)
        # "Cancel tomorrow's alarm" leaves the other days of one that repeats.
        spared = [t for t in found if (action.on or action.next) and t.repeat and not action.every]
        return _skipping(action, found, spared, now)
    if not action.how:
        raise RefusedError("how")
    just_rung = chosen(replace(action, kind=""), rung, now)
    if action.how == "snooze" or (action.how == "extend" and just_rung and not action.kind):
        return _snoozed(just_rung, action.more or _SNOOZE_SECONDS, now)
    if action.how in ("pause", "resume"):
        fitting = [t for t in timers if (t.paused is None) == (action.how == "pause")]
        timers = fitting if chosen(action, fitting, now) else timers
    if action.how == "extend" and just_rung and not chosen(action, timers, now):
        return _snoozed(just_rung, action.more, now)
    found = _meant(action, timers, now)
    if action.how == "skip":
        return _skipping(action, found, [timer for timer in found if timer.repeat], now)
    once = (action.on or action.next) and action.how in ("move", "extend", "shorten")
    series = [timer for timer in found if once and timer.repeat]
    singles = (
        replace(t.missed(), unanswered=False, since=None) if t in series else t for t in found
    )
    changed = [_changed(action, timer, now) for timer in singles]
    return Change(action.how, found, [*changed, *_skipping(action, found, series, now).after])


def _same(one: Timer, other: Timer) -> bool:
    first, second = ((t.kind, t.name.casefold(), t.due, t.repeat) for t in (one, other))
    return first == second


def _meant(action: CancelTimer | ChangeTimer, timers: Sequence[Timer], now: Instant) -> list[Timer]:
    if not (found := chosen(action, timers, now)):
        raise RefusedError("none", [timer for timer in timers if action.kind in ("", timer.kind)])
    if len(found) > 1 and not action.all:
        raise RefusedError("several", found)
    return found


def _new(action: SetTimer, at: str, now: Instant) -> Timer:
    name = " ".join(action.name.split())[:_LONGEST_NAME]
    repeats = action.every or action.weekdays
    kind = action.kind or ("timer" if action.seconds else "reminder" if name else "alarm")
    timer = Timer(new_id(), kind, name, action.language, now.local)
    if action.seconds or not at.strip():
        seconds = _length(action.seconds or 0)
        if not repeats:
            return timer.counting(seconds, now, seconds)
        at = (now.local + timedelta(seconds=seconds)).isoformat()
    if repeats:
        days = tuple(sorted({get_args(Weekday).index(day) for day in action.weekdays}))
        try:
            every = "week" if days and not action.nth else action.every or "day"
            repeat = Repeat(every, action.interval, days, nth=action.nth, until=action.until)
        except ValueError:
            raise RefusedError("repeat") from None
        timer = replace(timer, repeat=repeat)
    return _moved(timer, at, now)


def _moved(timer: Timer, at: str, now: Instant) -> Timer:
    if not (due := local_time(at, now)):
        raise RefusedError("time")
    if repeat := timer.repeat:
        repeat = replace(repeat, day=due.day if repeat.every in ("month", "year") else 0)
        due = next(repeat.times(due, now.local))
    if due <= now.local or (repeat and repeat.is_over(due)):
        raise RefusedError("past")
    kind = "alarm" if timer.kind == "timer" and timer.length else timer.kind
    return Timer(timer.id, kind, timer.name, timer.language, due, repeat=repeat).begun(now)


def _changed(action: ChangeTimer, timer: Timer, now: Instant) -> Timer:
    left = timer.left(now)
    match action.how:
        case "pause":
            return replace(timer, paused=max(left, 0) if timer.length else 0)
        case "resume" if timer.length:
            return timer.counting(left, now)
        case "resume" if left <= 0 and not timer.repeat:
            return _moved(timer, f"{timer.due:%H:%M}", now)
        case "resume":
            resumed = replace(timer.following(now) if left <= 0 else timer, paused=None)
            if resumed.has_ended:
                raise RefusedError("past")
            return resumed
        case "move" if action.to:
            return _moved(timer, action.to, now)
        case "move":
            seconds = _length(action.more or timer.length)
            if timer.repeat:
                raise RefusedError("time")
            return timer.counting(seconds, now, seconds)
    more = _length(action.more) * (1 if action.how == "extend" else -1)
    if left + more <= 0:
        raise RefusedError("too_short", [timer])
    if not timer.length:
        return _moved(timer, (timer.due + timedelta(seconds=more)).isoformat(), now)
    longer = timer.counting(left + more, now, _length(timer.length + more))
    return replace(longer, paused=None if timer.paused is None else left + more)


def _skipping(
    action: CancelTimer | ChangeTimer, found: list[Timer], spared: list[Timer], now: Instant
) -> Change:
    after = [t for timer in spared if not (t := _skipped(action, timer, now)).has_ended]
    return Change("skip" if len(after) == len(found) else "cancel", found, after)


def _skipped(action: CancelTimer | ChangeTimer, timer: Timer, now: Instant) -> Timer:
    if timer.due <= eve(action):
        raise RefusedError("only_next", [timer])
    last = eve(action) + timedelta(action.days) if action.on else max(timer.due, now.local)
    return replace(timer, due=timer.next_after(last), since=None, rang=None)


def _snoozed(rung: Sequence[Timer], seconds: int, now: Instant) -> Change:
    """A copy rings again, so that one which repeats keeps its own time."""
    if not rung:
        raise RefusedError("not_ringing")
    copies = (replace(timer, id=new_id(), repeat=None, unanswered=False) for timer in rung)
    again = [timer.counting(seconds, now, _length(seconds)) for timer in copies]
    return Change("snooze", [timer for timer in rung if timer.unanswered], again)


def _length(seconds: int) -> int:
    if not 1 <= seconds <= _LONGEST:
        raise RefusedError("length")
    return seconds
