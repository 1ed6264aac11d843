"""One timer, alarm or reminder, and how long it has left. Pure."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from whisplay.language.times import Repeat
from whisplay.skills.timers.actions import Shown

KINDS = ("timer", "alarm", "reminder")
_DRIFT_SECONDS = 5


@dataclass(frozen=True)
class Instant:
    """Now, by both clocks. Monotonic time means something only within one boot."""

    wall: datetime
    monotonic: float
    boot: str

    @property
    def local(self) -> datetime:
        return self.wall.replace(tzinfo=None)

    def local_in(self, seconds: float) -> datetime:
        """What the clock will show. The system's zone knows of summer time; an offset does not."""
        ours = self.wall.utcoffset() == self.wall.astimezone().utcoffset()
        then = self.wall.astimezone(UTC) + timedelta(seconds=seconds)
        return then.astimezone(None if ours else self.wall.tzinfo).replace(tzinfo=None)


@dataclass(frozen=True)
class Timer:
    id: str
    kind: str
    name: str
    language: str
    due: datetime
    """With a length, a zoned time for use after a reboot. Without, what the clock will show."""
    length: int = 0
    started: float = 0
    boot: str = ""
    repeat: Repeat | None = None
    paused: float | None = None
    """The seconds that a countdown had left. For a time of day, 0."""
    unanswered: bool = False
    """It has rung, and waits to be told to the next speaker."""

    def left(self, now: Instant) -> float:
        if not self.length:
            return (self.due - now.local).total_seconds()
        if self.paused is not None:
            return self.paused
        if self._same_boot(now):
            return self.started + self.length - now.monotonic
        # A Pi has no clock battery and may wake up in the past, but its uptime has surely gone by.
        return min((self.due - now.wall).total_seconds(), self.length - now.monotonic)

    def times(self, now: Instant, after: datetime = datetime.min) -> Iterator[datetime]:
        """The local times at which it is due."""
        if self.repeat:
            return self.repeat.times(self.due, after)
        at = now.local_in(self.left(now) + 0.5) if self.length else self.due
        return iter([at.replace(microsecond=0)] if at > after else [])

    def following(self, now: Instant) -> "Timer":
        """One that repeats, once this time of it is over."""
        return replace(self, due=next(self.times(now, max(self.due, now.local))))

    def counting(self, left: float, now: Instant, length: int = 0) -> "Timer":
        """As a countdown that has `left` to go."""
        length = length or self.length
        # Summed in another order, it can round to just after now, as if from an earlier boot.
        due, started = now.wall + timedelta(seconds=left), now.monotonic - (length - left)
        return replace(self, due=due, length=length, started=started, boot=now.boot, paused=None)

    def corrected(self, now: Instant) -> "Timer":
        """After the wall clock jumps, `due` must follow, or a reboot would move the timer."""
        if not (self.length and self._same_boot(now)) or self.paused is not None or self.unanswered:
            return self
        due = now.wall + timedelta(seconds=self.left(now))
        drifted = abs((due - self.due).total_seconds()) > _DRIFT_SECONDS
        return replace(self, due=due) if drifted else self

    def shown(self, now: Instant, after: datetime = datetime.min) -> Shown:
        at = next(self.times(now, after), self.due).isoformat(" ", "minutes")
        left, paused = round(self.left(now)), self.paused is not None
        return Shown(self.id, self.kind, self.name, self.length, left, at, self.repeat, paused)

    def _same_boot(self, now: Instant) -> bool:
        return self.boot == now.boot and self.started <= now.monotonic


def new_id() -> str:
    return secrets.token_hex(6)
