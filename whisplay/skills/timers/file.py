"""timers.json, which the daemon and the command line share."""

import asyncio
import logging
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Any

from whisplay.checking import InvalidError, checked
from whisplay.clock import SystemClock
from whisplay.contracts import Clock, StoreError
from whisplay.language.times import DAY
from whisplay.skills.timers.timer import KINDS, Instant, Timer
from whisplay.store import DataFile, Json, Restoring, Reword, Store, UnreadableError

log = logging.getLogger(__name__)

FILE_NAME = "timers.json"
_JUST_RUNG_SECONDS = 20
_SNOOZABLE_SECONDS = 300
_RANG_OUT_KEPT = 5
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


class TimersJson(DataFile[list[Timer]]):
    name, key, shape = FILE_NAME, "timers", list[Timer]
    said, most_mb = ("name",), 4

    def merge(self, here: list[Timer], backup: list[Timer], restoring: Restoring) -> None:
        """Only those of the backup that are still to come."""
        now = _now(SystemClock())
        coming = filter(None, (_still_to_come(timer, now) for timer in backup))
        here += [timer for timer in coming if not any(_same(timer, each) for each in here)]

    def decode(self, data: Json) -> list[Timer]:
        timers, damage = _readable(data["timers"])
        if damage:
            raise ValueError(damage)
        return timers

    def encode(self, content: list[Timer]) -> Json:
        return {"timers": [to_entry(timer) for timer in content]}


class TimerFile:
    def __init__(self, path: Path, clock: Clock) -> None:
        self.changed = asyncio.Event()
        self._store, self._clock = Store(TimersJson(), path), clock
        self._saved: list[Timer] | None = []
        """What the file gave at the last `read`."""
        self.damage = ""
        """Why the file could not be read whole at the last `read`."""
        self._timers: list[Timer] = []
        self._rung: dict[str, Timer] = {}
        self.last_rung: tuple[float, list[Timer]] = (float("-inf"), [])
        """When the last ringing ended, and what it was for."""
        self.silenced = False
        """Someone has since told it to stop, or to snooze."""
        self.rang_out: list[Timer] = []
        """The latest timers that nobody answered. Alarms and reminders are saved."""

    def now(self) -> Instant:
        return _now(self._clock)

    @property
    def just_rung(self) -> list[Timer]:
        ended, timers = self.last_rung
        recent = self._clock.monotonic() - ended < _JUST_RUNG_SECONDS
        return timers if recent and not self.silenced else []

    @property
    def lately_rung(self) -> list[Timer]:
        """Those that can be snoozed."""
        ended, timers = self.last_rung
        recent = self._clock.monotonic() - ended < _SNOOZABLE_SECONDS
        timers = timers if recent else []
        waiting = [t for t in self.unanswered if t.kind == "reminder" or _among(t, timers)]
        others = [timer for timer in timers if not _among(timer, waiting)]
        return waiting + others

    @property
    def unanswered(self) -> list[Timer]:
        """As of the last `read`."""
        now = self.now()
        return [t for t in self._timers if t.unanswered and not t.rang_too_soon(now)]

    def drifted(self, now: Instant) -> list[Timer]:
        """Those that `correct` should be given, as of the last `read`."""
        return [t for t in self._timers if t.corrected(now) != t and self._rung.get(t.id) != t]

    async def correct(self, timers: list[Timer], now: Instant) -> None:
        await self._change_anyway(
            lambda all_: [timer.corrected(now) if timer in timers else timer for timer in all_]
        )

    def read(self) -> list[Timer]:
        """Those yet to ring, soonest first. Sets `changed` if another process has written."""
        saved: list[Timer] | None
        try:
            saved, damage = self._store.read(), ""
        except UnreadableError as error:
            saved, damage = _readable(error.data["timers"])[0] if error.data else None, str(error)
        if (saved, damage) != (self._saved, self.damage):
            self._take(saved, damage)
        now = self.now()
        waiting = (
            timer
            for timer in self._timers
            if not (timer.unanswered or timer.has_ended) and self._rung.get(timer.id) != timer
        )
        return sorted(waiting, key=lambda timer: timer.left(now))

    def read_whole(self) -> list[Timer]:
        """For an answer, which must not pass part of them off as all."""
        timers = self.read()
        if self.damage:
            self._store.read()  # Raises it.
        return timers

    def ringing(self, timers: list[Timer]) -> None:
        """They stay on disk until they have rung, but never ring twice, even on a full disk."""
        self._rung |= {timer.id: timer for timer in timers}
        self.last_rung, self.silenced = (float("inf"), timers), False

    async def rung(self, timers: list[Timer], *, answered: bool) -> None:
        """One that repeats moves on, and an alarm or reminder that nobody answered is kept."""
        timers = [self._rung.get(timer.id, timer) for timer in timers]  # Perhaps reworded since.
        self.last_rung = (self._clock.monotonic(), timers)
        now = self.now()
        self._release([timer for timer in timers if timer.rang_too_soon(now)])
        timers = [timer for timer in timers if not timer.rang_too_soon(now)]
        unheard = [timer.missed() for timer in timers if not answered]
        missed = [timer for timer in unheard if timer.kind != "timer"]
        self.rang_out = [*self.rang_out, *(t for t in unheard if t not in missed)][-_RANG_OUT_KEPT:]

        def edit(all_: list[Timer]) -> list[Timer]:
            again = [t.following(now) for t in all_ if t in timers and t.repeat]
            stale = [t for t in all_ if t.unanswered and _among(t, timers)]
            kept = [t for t in all_ if t not in timers and t not in stale] + again + missed
            return [timer for timer in kept if not timer.has_ended]

        await self._change_anyway(edit)
        self._release(timers)

    def reword(self, reword: Reword) -> None:
        """Those that ring or have rung are in RAM, from where a snooze would save them again."""

        def reworded(timers: Iterable[Timer]) -> list[Timer]:
            return [replace(timer, name=reword(timer.name)) for timer in timers]

        self._rung = {timer.id: timer for timer in reworded(self._rung.values())}
        self.last_rung = (self.last_rung[0], reworded(self.last_rung[1]))
        self.rang_out = reworded(self.rang_out)

    def _release(self, timers: list[Timer]) -> None:
        for timer in timers:
            self._rung.pop(timer.id, None)
        self.changed.set()

    async def _change_anyway(self, edit: Callable[[list[Timer]], list[Timer]]) -> None:
        """Though it cannot be saved, each must still ring at its next time."""
        try:
            await self.change(edit)
        except StoreError:
            self._timers = edit(self._timers)
            self.changed.set()
            raise

    async def change(self, edit: Callable[[list[Timer]], list[Timer]]) -> None:
        def write() -> None:
            with self._store.editing() as timers:
                timers[:] = edit(timers)

        await asyncio.to_thread(write)
        self.read()

    def _take(self, saved: list[Timer] | None, damage: str) -> None:
        """If the file gives none, those that were known still ring."""
        self._saved, self.damage = saved, damage
        self._timers = self._timers if saved is None else list(saved)
        self.changed.set()
        if damage:
            log.warning("%s", damage)


def _now(clock: Clock) -> Instant:
    return Instant(clock.now(), clock.monotonic(), _boot())


@cache
def _boot() -> str:
    return _BOOT_ID.read_text().strip() if _BOOT_ID.exists() else ""


def _readable(entries: list[Any]) -> tuple[list[Timer], str]:
    """The timers that can be read, and why that is not all of them."""
    timers, damage = [], ""
    for number, entry in enumerate(entries, 1):
        try:
            timers.append(from_entry(entry))
        except ValueError as error:
            damage = damage or f"timer {number} {error}"
    return timers, damage


def _still_to_come(timer: Timer, now: Instant) -> Timer | None:
    if timer.unanswered:
        return None
    if timer.paused is not None:
        return timer
    if timer.length:  # It may have been started on another board.
        left = (timer.due - now.wall).total_seconds()
        return timer.counting(left, now) if 0 < left <= timer.length else None
    if timer.left(now) > 0:
        return timer
    return timer.following(now) if timer.repeat else None


def _same(one: Timer, other: Timer) -> bool:
    setting = attrgetter("kind", "name", "due", "repeat")
    return one.id == other.id or setting(one) == setting(other)


def _among(timer: Timer, others: list[Timer]) -> bool:
    return any((timer.kind, timer.name) == (other.kind, other.name) for other in others)


def to_entry(timer: Timer) -> dict[str, Any]:
    entry = asdict(timer)
    if timer.repeat:
        unused = {key for key in ("nth", "until") if not entry["repeat"][key]}
        entry["repeat"] = {key: it for key, it in entry["repeat"].items() if key not in unused}
    entry |= {key: at.isoformat() for key, at in entry.items() if isinstance(at, datetime)}
    return {key: value for key, value in entry.items() if value is not None and value is not False}


def from_entry(entry: Any) -> Timer:
    try:
        given = checked(entry, Json).items()
        typed = {key: _typed(key, value) for key, value in given if value is not None}
        timer: Timer = checked({"name": ""} | typed, Timer)
    except InvalidError as error:
        raise ValueError(f'has no valid "{error.key or "id"}"') from error
    fits = {
        "kind": timer.kind in KINDS,
        "language": timer.language.isalpha(),
        "length": 0 <= timer.length < 1e9,
        "due": _is_time(timer.due, zoned=bool(timer.length)),
        "started": abs(timer.started) < 1e10,
        "repeat": not (timer.repeat and timer.length),
        "paused": 0 <= (timer.paused or 0) < 1e9,
        "offset": abs(timer.offset or 0) < DAY,
        "since": _is_time(timer.since, zoned=False),
        "rang": _is_time(timer.rang, zoned=True),
    }
    if wrong := next((key for key, is_right in fits.items() if not is_right), None):
        raise ValueError(f'has no valid "{wrong}"')
    if not timer.repeat:
        return timer
    repeat = replace(timer.repeat, weekdays=tuple(sorted(set(timer.repeat.weekdays))))
    # An edit may have left `due` on a day that the repeat no longer has.
    return replace(timer, repeat=repeat, due=next(repeat.times(timer.due)))


def _typed(key: str, value: Any) -> Any:
    """As people type them: a time may lack its seconds, and a name may be a number."""
    if key in ("due", "since", "rang"):
        with suppress(ValueError, TypeError):
            return datetime.fromisoformat(value)
    return unicodedata.normalize("NFC", str(value)) if key in ("id", "name", "boot") else value


def _is_time(at: datetime | None, *, zoned: bool) -> bool:
    return at is None or (1 < at.year < 9000 and bool(at.tzinfo) == zoned)
