"""One timer, alarm or reminder, and how long it has left. Pure."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from itertools import takewhile

from whisplay.language.times import Repeat
from whisplay.skills.timers.actions import Shown

KINDS = ("timer", "alarm", "reminder", "stopwatch")
"""A stopwatch is a long countdown, of which the time gone is told."""
_DRIFT_SECONDS = 5
_MINUTE = timedelta(minutes=1)
_SET_BACK = timedelta(hours=3)
"""A clock that goes back by less, as when summer time ends, rings no time of day twice."""


@dataclass(frozen=True)
class Instant:
    """Now, by both clocks. Monotonic time means something only within one boot."""

    wall: datetime
    monotonic: float
    boot: str

    @property
    def local(self) -> datetime:
        return self.wall.replace(tzinfo=None)

    @property
    def offset(self) -> int:
        """Seconds ahead of UTC."""
        return round((self.wall.utcoffset() or timedelta()).total_seconds())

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
    offset: int | None = None
    """For a repeat of minutes or hours that is under way, the offset from UTC that `due` has."""
    since: datetime | None = None
    """The first time of a repeat that has rung. One that is unanswered has it if it repeats."""
    rang: datetime | None = None
    """The zoned time at which a repeat last moved on. It shows up a clock that was ahead."""

    def left(self, now: Instant) -> float:
        if not self.length:
            return (self._rezoned(now).due - now.local).total_seconds()
        if self.paused is not None:
            return self.paused
        if self._same_boot(now):
            return self.started + self.length - now.monotonic
        # A Pi has no clock battery and may wake up in the past, but its uptime has surely gone by.
        return min((self.due - now.wall).total_seconds(), self.length - now.monotonic)

    def times(self, now: Instant, after: datetime = datetime.min) -> Iterator[datetime]:
        """The local times at which it is due."""
        if repeat := self.repeat:
            return takewhile(lambda at: not repeat.is_over(at), repeat.times(self.due, after))
        at = now.local_in(self.left(now) + 0.5) if self.length else self.due
        return iter([at.replace(microsecond=0)] if at > after else [])

    @property
    def has_ended(self) -> bool:
        """It is a repeat that has gone past its last day."""
        return bool(self.repeat and self.repeat.is_over(self.due))

    def next_after(self, after: datetime) -> datetime:
        """Of one that repeats, even if that is past its end."""
        return next(self.repeat.times(self.due, after)) if self.repeat else self.due

    def following(self, now: Instant) -> "Timer":
        """One that repeats, once this time of it is over. It may then have ended."""
        it = self._rezoned(now)
        due = it.next_after(max(it.due, now.local))
        offset = now.offset if self.repeat and self.repeat.gap else None
        return replace(it, due=due, offset=offset, since=it._first(), rang=now.wall)

    def missed(self) -> "Timer":
        """A copy that waits to be told."""
        since = self.due if self.repeat else None
        return replace(self, id=new_id(), repeat=None, unanswered=True, since=since, rang=None)

    def begun(self, now: Instant) -> "Timer":
        """A repeat whose first time is one gap away counts from now, not to a time of day."""
        gap = self.repeat.gap if self.repeat else None
        from_now = gap and abs(self.due - now.local - gap) <= _MINUTE
        return replace(self, offset=now.offset) if from_now else self

    def rang_too_soon(self, now: Instant) -> bool:
        """Of one that has rung: the clock has since been set back to well before its time."""
        return not self.length and self.left(now) > self._set_back.total_seconds()

    def counting(self, left: float, now: Instant, length: int = 0) -> "Timer":
        """As a countdown that has `left` to go."""
        length = length or self.length
        # Summed in another order, it can round to just after now, as if from an earlier boot.
        due, started = now.wall + timedelta(seconds=left), now.monotonic - (length - left)
        return replace(self, due=due, length=length, started=started, boot=now.boot, paused=None)

    def corrected(self, now: Instant) -> "Timer":
        """With `due` made true again after the wall clock has jumped."""
        if self.paused is not None:
            return self
        if self.unanswered:
            return replace(self, unanswered=bool(self.since) or not self.rang_too_soon(now))
        if self.repeat:
            return self._rezoned(now)._rewound(now)
        if not (self.length and self._same_boot(now)):
            return self
        # Or else a reboot would move the countdown.
        due = now.wall + timedelta(seconds=self.left(now))
        drifted = abs((due - self.due).total_seconds()) > _DRIFT_SECONDS
        return replace(self, due=due) if drifted else self

    def shown(self, now: Instant, after: datetime = datetime.min) -> Shown:
        at = next(self._rezoned(now).times(now, after), self.due).isoformat(" ", "minutes")
        left, paused = round(self.left(now)), self.paused is not None
        return Shown(self.id, self.kind, self.name, self.length, left, at, self.repeat, paused)

    @property
    def _set_back(self) -> timedelta:
        return _SET_BACK if self.offset is None else _MINUTE

    def _rezoned(self, now: Instant) -> "Timer":
        """The same moment, as the clock shows it once summer time has begun or ended."""
        if self.offset in (None, now.offset) or not (self.repeat and self.repeat.gap):
            return self
        shift = timedelta(seconds=now.offset - (self.offset or 0))
        since = self.since and self.since + shift
        return replace(self, due=self.due + shift, since=since, offset=now.offset)

    def _rewound(self, now: Instant) -> "Timer":
        """Takes back the times that a clock used up while it was ahead."""
        if not (self.repeat and self.rang):
            return self
        if self.rang - now.wall > self._set_back:
            due = next(self.repeat.times(self._first(), now.local))
            return replace(self, due=min(self.due, due))
        rang = self.rang.astimezone(now.wall.tzinfo) if self.repeat.gap else self.rang
        rang = rang.replace(tzinfo=None)
        if self.rang <= now.wall and self.due <= rang:
            # It was the earlier clock that was wrong, so those times did ring.
            return replace(self, due=self.next_after(rang))
        return self

    def _first(self) -> datetime:
        """`since`, unless an edit has taken `due` out of its series."""
        if not (self.repeat and self.since):
            return self.due
        fits = next(self.repeat.times(self.since, self.due - timedelta(seconds=1))) == self.due
        return self.since if fits else self.due

    def _same_boot(self, now: Instant) -> bool:
        return self.boot == now.boot and self.started <= now.monotonic


def new_id() -> str:
    return secrets.token_hex(6)
