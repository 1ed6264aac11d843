"""Setting, listing, cancelling and extending timers."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from whisplay.contracts import Heard, Tool, ToolResult
from whisplay.language import Language, language_of
from whisplay.skills.timers.actions import (
    AboutTimers,
    CancelTimer,
    ExtendTimer,
    ListTimers,
    Outcome,
    SetTimer,
)
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import Instant, Timer, Wanted
from whisplay.tools import tool

_LONGEST = 366 * 86400
_MOST_TIMERS = 50
_LONGEST_NAME = 200
_REFUSALS = {
    "length": "Give seconds, from 1 to a year's worth, or at.",
    "time": "at must be HH:MM or YYYY-MM-DD HH:MM.",
    "past": "That time has passed.",
    "full": f"{_MOST_TIMERS} are set already.",
}


class TimerTools:
    def __init__(self, file: TimerFile) -> None:
        self._file = file
        start = "Start a timer for `seconds`, or a reminder `at` local [YYYY-MM-DD ]HH:MM."
        self._tools = [
            tool(SetTimer, self._set, start),
            tool(ListTimers, self._list, "List timers and reminders."),
            tool(CancelTimer, self._cancel, "Cancel a timer or reminder."),
            tool(ExtendTimer, self._extend),
        ]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    async def _set(self, action: SetTimer, heard: Heard) -> ToolResult[Outcome]:
        now = self._file.now()
        timer = _new(action, now)
        if isinstance(timer, str):
            return _refusal(timer)
        if sum(each.left(now) > 0 for each in self._file.read_whole()) >= _MOST_TIMERS:
            return _refusal("full")
        await self._file.change(lambda timers: [*timers, timer])
        return ToolResult({"set": _described([timer], now)})

    async def _list(self, action: ListTimers, heard: Heard) -> ToolResult[Outcome]:
        found = wanted_by(action, self._file.now()).among(self._file.read_whole())
        return ToolResult({"timers": _described(found, self._file.now())})

    async def _cancel(self, action: CancelTimer, heard: Heard) -> ToolResult[Outcome]:
        now = self._file.now()
        wanted, every = wanted_by(action, now), action.all
        # "Stop the timer", said over its ringing, is not about another that still runs.
        if not every and replace(wanted, kind="").among(self._file.just_rung):
            self._file.last_rung = (0, [])
            return ToolResult({"silenced": True})
        found = wanted.among(self._file.read_whole())
        if not found or (len(found) > 1 and not every):
            return self._unclear(found, wanted)
        ids = {timer.id for timer in found}
        await self._file.change(lambda timers: [each for each in timers if each.id not in ids])
        return ToolResult({"cancelled": _described(found, now)})

    async def _extend(self, action: ExtendTimer, heard: Heard) -> ToolResult[Outcome]:
        now, more = self._file.now(), action.more
        wanted = wanted_by(action, now)
        found = wanted.among(self._file.read_whole())
        if len(found) != 1:
            return self._unclear(found, wanted)
        if not 0 < more <= _LONGEST - found[0].left(now):
            return _refusal("length")
        longer = found[0].extended(more)
        await self._file.change(lambda all_: [longer if t.id == longer.id else t for t in all_])
        return ToolResult({"timers": _described([longer], now)})

    def _unclear(self, found: list[Timer], wanted: Wanted) -> ToolResult[Outcome]:
        shown = found or Wanted(wanted.kind).among(self._file.read_whole())
        data = {"timers": _described(shown, self._file.now()), "several": bool(found)}
        return ToolResult(data | {"error": "Several fit: ask which." if found else "None fits."})


def _new(action: SetTimer, now: Instant) -> Timer | str:
    """The timer, or why not."""
    name, at, seconds = (
        " ".join(action.name.split())[:_LONGEST_NAME],
        action.at.strip(),
        action.seconds,
    )
    language: Language = "zh" if "zh" in (action.language, language_of(name)) else "en"
    kind, key = action.kind, secrets.token_hex(6)
    if at and not seconds:
        if not (due := _local(at, now)):
            return "time"
        if due <= now.local:
            return "past"
        return Timer(key, kind or ("reminder" if name else "alarm"), name, language, due)
    if not seconds or not 1 <= seconds <= _LONGEST:
        return "length"
    due = now.wall + timedelta(seconds=seconds)
    return Timer(key, kind or "timer", name, language, due, seconds, now.monotonic, now.boot)


def _local(at: str, now: Instant) -> datetime | None:
    try:
        if len(at) > len("HH:MM:SS"):
            due = datetime.fromisoformat(at)
            due = due.astimezone(now.wall.tzinfo).replace(tzinfo=None) if due.tzinfo else due
            return due if due.year < now.wall.year + 10 else None
        due = datetime.combine(now.local.date(), time.fromisoformat(at.zfill(5)), None)
    except (ValueError, OverflowError):
        return None
    return due if due > now.local else due + timedelta(days=1)


def wanted_by(action: AboutTimers, now: Instant) -> Wanted:
    return Wanted(action.kind, action.name, action.seconds or 0, _local(action.at, now))


def _refusal(why: str) -> ToolResult[Outcome]:
    return ToolResult({"refused": why, "error": _REFUSALS[why]})


def described(timer: Timer, now: Instant) -> dict[str, Any]:
    left = timer.left(now)
    return {
        "kind": timer.kind,
        "name": timer.name,
        "seconds": timer.length,
        "seconds_left": round(left),
        "at": (now.local + timedelta(seconds=left + 0.5)).isoformat(" ", "minutes"),
    }


def _described(timers: list[Timer], now: Instant) -> list[dict[str, Any]]:
    return [described(timer, now) for timer in timers]
