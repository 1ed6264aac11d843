"""Setting, listing, cancelling and changing timers, each change with the means to undo it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from whisplay.contracts import Heard, Perform, Reply, Tool, ToolResult
from whisplay.skills.timers.actions import (
    CancelTimer,
    ChangeTimer,
    ExtendTimer,
    ListTimers,
    Outcome,
    RestoreTimers,
    SetTimer,
    SilenceTimer,
)
from whisplay.skills.timers.changes import change
from whisplay.skills.timers.choosing import chosen, eve
from whisplay.skills.timers.file import TimerFile, from_entry, to_entry
from whisplay.skills.timers.timer import Timer
from whisplay.skills.timers.wording import Lines
from whisplay.tools import tool

_TIMES_LISTED = 5


class TimerTools:
    def __init__(self, file: TimerFile) -> None:
        self._file = file
        start = (
            "Start a timer for `seconds`, or a reminder `at` local [YYYY-MM-DD ]HH:MM. "
            "To repeat it, give `every` or `weekdays`."
        )
        alter = "Change the timer or reminder with this `name` or `at`: by `more`, or `to` a time."
        self._tools = [
            tool(SetTimer, self._change, start),
            tool(ListTimers, self._list, "List timers and reminders."),
            tool(CancelTimer, self._cancel, "Cancel a timer or reminder."),
            tool(ChangeTimer, self._change, alter),
            tool(ExtendTimer, self._change),
            tool(SilenceTimer, self._silence),
            tool(RestoreTimers, self._restore),
        ]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    async def _list(self, action: ListTimers, heard: Heard) -> ToolResult[Outcome]:
        now = self._file.now()
        found = (t.shown(now, eve(action)) for t in chosen(action, self._file.read_whole(), now))
        return ToolResult(Outcome("list", tuple(sorted(found, key=lambda shown: shown.at))))

    async def _cancel(self, action: CancelTimer, heard: Heard) -> ToolResult[Outcome]:
        if is_about_the_ringing(action, self._file):
            return await self._silence(SilenceTimer(), heard)
        return await self._change(action, heard)

    async def _silence(self, action: SilenceTimer, heard: Heard) -> ToolResult[Outcome]:
        self._file.silenced = True
        return ToolResult(Outcome("silence"), ends_conversation=True)

    async def _change(
        self, action: SetTimer | CancelTimer | ChangeTimer, heard: Heard
    ) -> ToolResult[Outcome]:
        now = self._file.now()
        if isinstance(action, SetTimer):
            action = replace(action, language=heard.language)
        made = change(action, self._file.read_whole(), self._file.lately_rung, now)
        await self._swap({timer.id for timer in made.before}, made.after)
        self._file.silenced |= made.did == "snooze"
        lines = Lines(heard.language, now.local)
        outcome = Outcome(made.did, tuple(timer.shown(now) for timer in made.after))
        if made.did == "cancel":
            left = {timer.id for timer in made.after}
            gone = tuple(timer.shown(now) for timer in made.before if timer.id not in left)
            outcome = Outcome("cancel", gone, outcome.timers)
        back = RestoreTimers(tuple(t.id for t in made.after), tuple(map(to_entry, made.before)))

        def undone(restored: Outcome) -> Reply:
            return Reply(lines.outcome(restored if made.before else replace(outcome, did="cancel")))

        undo = Perform(back, undone, lines.say("failed"))
        return ToolResult(outcome, undo=undo, confirmation=lines.outcome(outcome))

    async def _restore(self, action: RestoreTimers, heard: Heard) -> ToolResult[Outcome]:
        timers = [from_entry(entry) for entry in action.entries]
        await self._swap({*action.remove, *(timer.id for timer in timers)}, timers)
        return ToolResult(Outcome("restore", tuple(t.shown(self._file.now()) for t in timers)))

    async def _swap(self, gone: Collection[str], new: Sequence[Timer]) -> None:
        await self._file.change(lambda all_: [*(t for t in all_ if t.id not in gone), *new])


def is_about_the_ringing(action: CancelTimer, file: TimerFile) -> bool:
    """Said over its ringing, "Cancel the timer" is not about another that still runs.

    People call a timer an alarm, but only if they have no alarm.
    """
    if not chosen(action, file.read(), file.now()):
        action = replace(action, kind="")
    return not action.all and bool(chosen(action, file.just_rung, file.now()))


def listing(file: TimerFile) -> list[dict[str, Any]]:
    """For `whisplay timers` and the test kit."""
    now = file.now()

    def coming(timer: Timer) -> list[str]:
        times = timer.times(now) if timer.paused is None else ()
        return [at.isoformat() for at in islice(times, _TIMES_LISTED)]

    return [
        {
            "id": timer.id,
            "kind": timer.kind,
            "name": timer.name,
            "next": coming(timer),
            "paused": timer.paused is not None,
        }
        for timer in file.read_whole()
    ]
