"""The timer tools. Rules pass a few arguments that the model is not told of, to save tokens."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from whisplay.contracts import Scope, Tool, ToolResult
from whisplay.language import Language, language_of
from whisplay.skills.arguments import number, schema, text
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import KINDS, Instant, Timer, Wanted

_LONGEST = 366 * 86400
_MOST_TIMERS = 50
_JUST_RUNG_SECONDS = 20
_REFUSALS = {
    "length": "Give seconds, from 1 to a year's worth, or at.",
    "time": "at must be HH:MM or YYYY-MM-DD HH:MM.",
    "past": "That time has passed.",
    "full": f"{_MOST_TIMERS} are set already.",
}

Arguments = Mapping[str, Any]


class TimerTools:
    def __init__(self, file: TimerFile) -> None:
        self._file = file
        self.tools = [
            Tool(
                "setTimer",
                "Start a timer for `seconds`, or a reminder `at` local [YYYY-MM-DD ]HH:MM.",
                schema(seconds="integer", at="string", name="string"),
                self._set,
            ),
            Tool("listTimers", "List timers and reminders.", schema(), self._list),
            Tool(
                "cancelTimer",
                "Cancel a timer or reminder.",
                schema(name="string", all="boolean"),
                self._cancel,
            ),
            Tool("extendTimer", "", schema(), self._extend, for_model=False),
        ]

    async def _set(self, arguments: Arguments, scope: Scope) -> ToolResult:
        now = self._file.now()
        timer = _new(arguments, now)
        if isinstance(timer, str):
            return _refusal(timer)
        if sum(each.left(now) > 0 for each in self._file.read_whole()) >= _MOST_TIMERS:
            return _refusal("full")
        await self._file.change(lambda timers: [*timers, timer])
        return ToolResult({"set": _described([timer], now)})

    async def _list(self, arguments: Arguments, scope: Scope) -> ToolResult:
        found = _wanted(arguments, self._file.now()).among(self._file.read_whole())
        return ToolResult({"timers": _described(found, self._file.now())})

    async def _cancel(self, arguments: Arguments, scope: Scope) -> ToolResult:
        now = self._file.now()
        wanted, every = _wanted(arguments, now), arguments.get("all") in (True, "true")
        # "Stop the timer", said over its ringing, is not about another that still runs.
        ended, rung = self._file.last_rung
        just_rung = now.monotonic - ended < _JUST_RUNG_SECONDS
        if just_rung and not every and replace(wanted, kind="").among(rung):
            self._file.last_rung = (ended, [])
            return ToolResult({"silenced": True})
        found = wanted.among(self._file.read_whole())
        if not found or (len(found) > 1 and not every):
            return self._unclear(found, wanted)
        ids = {timer.id for timer in found}
        await self._file.change(lambda timers: [each for each in timers if each.id not in ids])
        return ToolResult({"cancelled": _described(found, now)})

    async def _extend(self, arguments: Arguments, scope: Scope) -> ToolResult:
        now, more = self._file.now(), round(number(arguments, "more") or 0)
        wanted = _wanted(arguments, now)
        found = wanted.among(self._file.read_whole())
        if len(found) != 1:
            return self._unclear(found, wanted)
        if not 0 < more <= _LONGEST - found[0].left(now):
            return _refusal("length")
        longer = found[0].extended(more)
        await self._file.change(lambda all_: [longer if t.id == longer.id else t for t in all_])
        return ToolResult({"timers": _described([longer], now)})

    def _unclear(self, found: list[Timer], wanted: Wanted) -> ToolResult:
        shown = found or Wanted(wanted.kind).among(self._file.read_whole())
        data = {"timers": _described(shown, self._file.now()), "several": bool(found)}
        return ToolResult(data, error="Several fit: ask which." if found else "None fits.")


def _new(arguments: Arguments, now: Instant) -> Timer | str:
    """The timer, or why not."""
    name, at, seconds = text(arguments, "name"), text(arguments, "at"), number(arguments, "seconds")
    language: Language = "zh" if "zh" in (arguments.get("language"), language_of(name)) else "en"
    kind = text(arguments, "kind") if arguments.get("kind") in KINDS else ""
    key = secrets.token_hex(6)
    if at and not seconds:
        if not (due := _local(at, now)):
            return "time"
        if due <= now.local:
            return "past"
        return Timer(key, kind or ("reminder" if name else "alarm"), name, language, due)
    if not seconds or not 1 <= seconds <= _LONGEST:
        return "length"
    length = round(seconds)
    due = now.wall + timedelta(seconds=length)
    return Timer(key, kind or "timer", name, language, due, length, now.monotonic, now.boot)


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


def _wanted(arguments: Arguments, now: Instant) -> Wanted:
    at, length = text(arguments, "at"), round(number(arguments, "seconds") or 0)
    return Wanted(text(arguments, "kind"), text(arguments, "name"), length, _local(at, now))


def _refusal(why: str) -> ToolResult:
    return ToolResult({"refused": why}, error=_REFUSALS[why])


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
