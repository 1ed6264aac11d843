"""Rings each timer when it is due, and keeps the screen's countdowns true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from whisplay.contracts import Clock, Countdown, OnWarning, StoreError
from whisplay.skills.timers.bell import Bell
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.skills.timers.tools import described
from whisplay.skills.timers.wording import Wording
from whisplay.tasks import stop

log = logging.getLogger(__name__)

RING_SECONDS = 60
_FILE_POLL_SECONDS = 1
_JUMP_POLL_SECONDS = 5
"""While anything is set, how soon a jump of the wall clock, or a free bell, is noticed."""

Announce = Callable[[str, float], Awaitable[object]]
Show = Callable[[tuple[Countdown, ...]], None]


class Ringer:
    def __init__(
        self,
        file: TimerFile,
        bell: Bell,
        clock: Clock,
        announce: Announce,
        show: Show,
        warn: OnWarning,
    ) -> None:
        self._file, self._bell, self._clock = file, bell, clock
        self._announce, self._show, self._warn = announce, show, warn
        self._damaged = False
        self._corrected: list[Timer] = []

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_file())
            while True:
                timers, now = self._file.read(), self._file.now()
                self._file.changed.clear()
                if bool(self._file.damage) != self._damaged:
                    self._damaged = not self._damaged
                    tasks.create_task(self._tell_of_damage(timers, now))
                due = [timer for timer in timers if timer.left(now) <= 0]
                if timers and self._bell.take() and due:
                    self._file.ringing(due)
                    tasks.create_task(self._ring(due, now))
                waiting = timers[len(due) :]
                self._show(tuple(_countdown(timer, now) for timer in waiting))
                drifted = [timer for timer in waiting if timer.corrected(now) != timer]
                if drifted and drifted != self._corrected:  # once, though the disk be full
                    self._corrected = drifted
                    tasks.create_task(self._correct(now))
                pause = min([_JUMP_POLL_SECONDS, *(timer.left(now) for timer in waiting)])
                await self._wait(pause if timers else None)

    async def _wait(self, seconds: float | None) -> None:
        """Until something changes or the time is up."""

        async def alarm(seconds: float) -> None:
            # A floor, as a rounding error's worth of sleep would not move the clock.
            await self._clock.sleep(max(seconds, 0.01))
            self._file.changed.set()

        sleeper = None if seconds is None else asyncio.create_task(alarm(seconds))
        try:
            await self._file.changed.wait()
        finally:
            await stop(sleeper)

    async def _watch_file(self) -> None:
        while True:
            await asyncio.sleep(_FILE_POLL_SECONDS)
            self._file.read()

    async def _tell_of_damage(self, timers: list[Timer], now: Instant) -> None:
        """Unasked, as a reminder may now fail to ring."""
        wording = Wording(timers[0].language if timers else "en", now.local.date())
        line = wording.lines.refusals["damaged"]
        self._warn(line if self._damaged else None)
        if self._damaged:
            await self._announce(line, 0)

    async def _ring(self, due: list[Timer], now: Instant) -> None:
        lines = (Wording(t.language, now.local.date()).ringing(described(t, now)) for t in due)
        await self._announce(" ".join(dict.fromkeys(lines)), RING_SECONDS)
        await _saving(self._file.rung(due))

    async def _correct(self, now: Instant) -> None:
        await _saving(self._file.change(lambda all_: [timer.corrected(now) for timer in all_]))


async def _saving(change: Awaitable[None]) -> None:
    try:
        await change
    except StoreError as error:
        log.warning("%s", error)


def _countdown(timer: Timer, now: Instant) -> Countdown:
    # Rounded, so that the jitter between two clocks does not redraw the screen.
    return Countdown(timer.name.removeprefix("to "), round(now.monotonic + timer.left(now), 1))
