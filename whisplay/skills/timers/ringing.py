"""Rings each timer when it is due, and keeps the screen's countdowns true."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC

from whisplay.contracts import Clock, Countdown, OnWarning, StoreError
from whisplay.language.data import FALLBACK
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.lock import RingingLock
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.skills.timers.wording import Lines
from whisplay.tasks import stop

log = logging.getLogger(__name__)

RING_SECONDS = 60
_MISSED_AFTER_SECONDS = 90
_DOUBT_SECONDS = 30
"""A clock that leaps ahead must stay there this long before anything counts as missed."""
_FILE_POLL_SECONDS = 1
_JUMP_POLL_SECONDS = 5
"""While anything is set, how soon a jump of the wall clock, or a free lock, is noticed."""

Announce = Callable[[str, float], Awaitable[bool]]
"""Says the words, ringing for so many seconds. True if someone cut it short."""
Show = Callable[[tuple[Countdown, ...]], None]


class Ringer:
    def __init__(
        self,
        file: TimerFile,
        lock: RingingLock,
        clock: Clock,
        announce: Announce,
        show: Show,
        warn: OnWarning,
        pin: OnWarning,
    ) -> None:
        self._file, self._lock, self._clock = file, lock, clock
        self._announce, self._show, self._warn, self._pin = announce, show, warn, pin
        self._damaged = False
        self._correcting: list[Timer] = []
        self._doubted_until = float("-inf")

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_file())
            now = self._file.now()
            while True:
                before, timers, now = now, self._file.read(), self._file.now()
                timers = [timer for timer in timers if timer.paused is None]
                self._pin(_missed(self._file.unanswered, now) or None)
                self._file.changed.clear()
                if bool(self._file.damage) != self._damaged:
                    self._damaged = not self._damaged
                    tasks.create_task(self._tell_of_damage(timers, now))
                drifted = self._file.drifted(now)
                if drifted and drifted != self._correcting:
                    tasks.create_task(_saving(self._file.correct(drifted, now)))
                self._correcting = drifted
                due, late = self._due(timers, before, now)
                if timers and self._lock.take() and due:
                    self._file.ringing(due)
                    tasks.create_task(self._ring(due, late, now))
                waiting = [timer for timer in timers if timer.left(now) > 0]
                self._show(tuple(_countdown(t, now) for t in waiting if t.kind != "stopwatch"))
                pause = min([_JUMP_POLL_SECONDS, *(timer.left(now) for timer in waiting)])
                await self._wait(pause if timers or self._file.unanswered else None)

    def _due(
        self, timers: list[Timer], before: Instant, now: Instant
    ) -> tuple[list[Timer], list[Timer]]:
        """Those to ring now, and those of them that were missed."""
        # A repeat that is being corrected may turn out to have rung already.
        due = [t for t in timers if t.left(now) <= 0 and not (t.repeat and t in self._correcting)]
        overdue = _MISSED_AFTER_SECONDS + _put_forward(before, now)
        late = [timer for timer in due if timer.left(now) < -overdue]
        if _leapt(before, now):
            self._doubted_until = now.monotonic + _DOUBT_SECONDS
        if now.monotonic < self._doubted_until:
            return [timer for timer in due if timer not in late], []
        return due, late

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
        line = Lines(timers[0].language if timers else FALLBACK, now.local).say("damaged")
        self._warn(line if self._damaged else None)
        if self._damaged:
            await self._announce(line, 0)

    async def _ring(self, due: list[Timer], late: list[Timer], now: Instant) -> None:
        lines = [Lines(t.language, now.local).ringing(t.shown(now)) for t in due if t not in late]
        text = " ".join(dict.fromkeys([*lines, _missed(late, now)])).strip()
        answered = await self._announce(text, RING_SECONDS)
        await _saving(self._file.rung(due, answered=answered))


async def tell_unanswered(file: TimerFile, say: Callable[[str], Awaitable[None]]) -> None:
    """They are dropped only once they have been said to the end."""
    file.read()
    if (told := file.unanswered) and not file.damage:
        await say(_missed(told, file.now()))
        await _saving(file.change(lambda all_: [timer for timer in all_ if timer not in told]))


def _missed(timers: list[Timer], now: Instant) -> str:
    return " ".join(Lines(t.language, now.local).about("missed", t.shown(now)) for t in timers)


def _leapt(before: Instant, now: Instant) -> bool:
    by_the_wall = now.wall.timestamp() - before.wall.timestamp()
    return by_the_wall - (now.monotonic - before.monotonic) > _MISSED_AFTER_SECONDS


def _put_forward(before: Instant, now: Instant) -> float:
    """What was due in the hour that summer time leaves out has not been missed."""
    shift = (now.local - before.local) - (now.wall.astimezone(UTC) - before.wall.astimezone(UTC))
    return max(0, shift.total_seconds())


async def _saving(change: Awaitable[None]) -> None:
    try:
        await change
    except StoreError as error:
        log.warning("%s", error)


def _countdown(timer: Timer, now: Instant) -> Countdown:
    # Rounded, so that the jitter between two clocks does not redraw the screen.
    label = Lines(timer.language, now.local).label(timer.name)
    return Countdown(label, round(now.monotonic + timer.left(now), 1))
