"""timers.json, which the daemon and the command line share."""

import asyncio
import json
import logging
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from whisplay import disk, lenient_json
from whisplay.contracts import Clock, StoreError
from whisplay.language.times import DAY, Repeat
from whisplay.skills.timers.timer import KINDS, Instant, Timer

log = logging.getLogger(__name__)

FILE_NAME = "timers.json"
_JUST_RUNG_SECONDS = 20
_SNOOZABLE_SECONDS = 300
_RANG_OUT_KEPT = 5
_BOOT_ID = Path("/proc/sys/kernel/random/boot_id")


class TimerFile:
    def __init__(self, path: Path, clock: Clock) -> None:
        self.changed = asyncio.Event()
        self._path, self._clock = path, clock
        self._boot = _BOOT_ID.read_text().strip() if _BOOT_ID.exists() else ""
        self._content: bytes | None = b""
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
        return Instant(self._clock.now(), self._clock.monotonic(), self._boot)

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
        try:
            if (content := self._bytes()) != self._content:
                self._content = content
                self._take(*parse(content))
        except OSError as error:
            if self._content is not None:
                self._content = None
                self._take(None, error.strerror or str(error))
        now = self.now()
        waiting = (
            timer
            for timer in self._timers
            if not timer.unanswered and self._rung.get(timer.id) != timer
        )
        return sorted(waiting, key=lambda timer: timer.left(now))

    def read_whole(self) -> list[Timer]:
        """For an answer, which must not pass part of them off as all."""
        timers = self.read()
        if self.damage:
            raise self._damaged(self.damage)
        return timers

    def ringing(self, timers: list[Timer]) -> None:
        """They stay on disk until they have rung, but never ring twice, even on a full disk."""
        self._rung |= {timer.id: timer for timer in timers}
        self.last_rung, self.silenced = (float("inf"), timers), False

    async def rung(self, timers: list[Timer], *, answered: bool) -> None:
        """One that repeats moves on, and an alarm or reminder that nobody answered is kept."""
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
            return [t for t in all_ if t not in timers and t not in stale] + again + missed

        await self._change_anyway(edit)
        self._release(timers)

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
        try:
            await asyncio.to_thread(self._write, edit)
        except OSError as error:
            raise StoreError(
                f"{self._path} cannot be written: {error.strerror}. Check the disk's free space "
                "and the folder's owner.",
                brief="I could not save the timers.",
            ) from error
        self.read()

    def _take(self, timers: list[Timer] | None, damage: str) -> None:
        """If the file gives none, those that were known still ring."""
        self._timers, self.damage = self._timers if timers is None else timers, damage
        self.changed.set()
        if damage:
            log.warning("%s", self._damaged(damage))

    def _damaged(self, damage: str) -> StoreError:
        return StoreError(
            f"{self._path} is damaged, and is left as it is: {damage}. Mend it or delete it.",
            brief="The timers file is damaged.",
        )

    def _write(self, edit: Callable[[list[Timer]], list[Timer]]) -> None:
        with disk.locked(self._path.parent):
            timers, damage = parse(self._bytes())
            if timers is None or damage:
                raise self._damaged(damage)
            entries = [to_entry(timer) for timer in edit(timers)]
            text = json.dumps({"version": 1, "timers": entries}, indent=1)
            disk.replace_file(self._path, [text.encode()])

    def _bytes(self) -> bytes:
        try:
            return self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""


def parse(content: bytes) -> tuple[list[Timer] | None, str]:
    """The timers that can be read, and why that is not all of them."""
    try:
        data = lenient_json.parse(content, if_blank={"timers": []}).data
    except (ValueError, RecursionError) as error:
        return None, str(error)
    entries = data.get("timers") if isinstance(data, dict) else None
    if not isinstance(entries, list):
        return None, 'it has no list of "timers"'
    timers, damage = [], ""
    for number, entry in enumerate(entries, 1):
        try:
            timers.append(from_entry(entry))
        except ValueError as error:
            damage = damage or f"timer {number} {error}"
    return timers, damage


def _among(timer: Timer, others: list[Timer]) -> bool:
    return any((timer.kind, timer.name) == (other.kind, other.name) for other in others)


def to_entry(timer: Timer) -> dict[str, Any]:
    entry = asdict(timer)
    entry |= {key: at.isoformat() for key, at in entry.items() if isinstance(at, datetime)}
    return {key: value for key, value in entry.items() if value is not None and value is not False}


def _repeat(entry: Any) -> Repeat:
    days = tuple(sorted({int(day) for day in entry.get("weekdays", ())}))
    return Repeat(entry["every"], int(entry.get("interval", 1)), days, int(entry.get("day", 0)))


def from_entry(entry: Any) -> Timer:
    def field(key: str, read: Callable[[Any], Any], fits: Callable[[Any], bool]) -> Any:
        with suppress(ValueError, LookupError, TypeError, OverflowError, AttributeError):
            if fits(value := read(entry[key])):
                return value
        raise ValueError(f'has no valid "{key}"')

    def text(key: str) -> Any:
        return field(key, lambda it: "" if it is None else str(it), lambda _: True)

    def optional(key: str, read: Callable[[Any], Any], fits: Callable[[Any], bool]) -> Any:
        return None if entry.get(key) is None else field(key, read, fits)

    def time(*, zoned: bool) -> tuple[Callable[[Any], Any], Callable[[Any], bool]]:
        return datetime.fromisoformat, lambda it: 1 < it.year < 9000 and bool(it.tzinfo) == zoned

    length = field("length", int, lambda it: 0 <= it < 1e9)
    timer = Timer(
        id=text("id"),
        kind=field("kind", str, lambda it: it in KINDS),
        name=unicodedata.normalize("NFC", text("name")),
        language=field("language", str, lambda it: it.isalpha()),
        due=field("due", *time(zoned=bool(length))),
        length=length,
        started=field("started", float, lambda it: abs(it) < 1e10),
        boot=text("boot"),
        repeat=optional("repeat", _repeat, lambda _: not length),
        paused=optional(
            "paused", lambda it: it, lambda it: type(it) in (int, float) and 0 <= it < 1e9
        ),
        unanswered=bool(optional("unanswered", lambda it: it, lambda it: isinstance(it, bool))),
        offset=optional("offset", int, lambda it: abs(it) < DAY),
        since=optional("since", *time(zoned=False)),
        rang=optional("rang", *time(zoned=True)),
    )
    # An edit may have left `due` on a day that the repeat no longer has.
    return replace(timer, due=next(timer.repeat.times(timer.due))) if timer.repeat else timer
