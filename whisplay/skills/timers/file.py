"""timers.json, which the daemon and the command line share."""

import asyncio
import json
import logging
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any, get_args

from whisplay import disk, lenient_json
from whisplay.contracts import Clock, StoreError
from whisplay.language import Language
from whisplay.skills.timers.timer import KINDS, Instant, Timer

log = logging.getLogger(__name__)

_JUST_RUNG_SECONDS = 20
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

    def now(self) -> Instant:
        return Instant(self._clock.now(), self._clock.monotonic(), self._boot)

    @property
    def just_rung(self) -> list[Timer]:
        ended, timers = self.last_rung
        return timers if self._clock.monotonic() - ended < _JUST_RUNG_SECONDS else []

    def read(self) -> list[Timer]:
        """Those yet to ring, soonest first. Sets `changed` if another process has written."""
        try:
            if (content := self._bytes()) != self._content:
                self._content = content
                self._take(*_parse(content))
        except OSError as error:
            if self._content is not None:
                self._content = None
                self._take(None, error.strerror or str(error))
        now = self.now()
        waiting = (timer for timer in self._timers if timer.id not in self._rung)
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
        self.last_rung = (float("inf"), timers)

    async def rung(self, timers: list[Timer]) -> None:
        self.last_rung = (self._clock.monotonic(), timers)
        ids = {timer.id for timer in timers}
        await self.change(lambda all_: [timer for timer in all_ if timer.id not in ids])
        self._rung = {key: timer for key, timer in self._rung.items() if key not in ids}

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
            timers, damage = _parse(self._bytes())
            if timers is None or damage:
                raise self._damaged(damage)
            entries = [asdict(timer) | {"due": timer.due.isoformat()} for timer in edit(timers)]
            text = json.dumps({"version": 1, "timers": entries}, indent=1)
            disk.replace_file(self._path, [text.encode()])

    def _bytes(self) -> bytes:
        try:
            return self._path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return b""


def _parse(content: bytes) -> tuple[list[Timer] | None, str]:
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
            timers.append(_timer(entry))
        except ValueError as error:
            damage = damage or f"timer {number} {error}"
    return timers, damage


def _timer(entry: Any) -> Timer:
    def field(key: str, read: Callable[[Any], Any], fits: Callable[[Any], bool]) -> Any:
        with suppress(ValueError, LookupError, TypeError, OverflowError):
            if fits(value := read(entry[key])):
                return value
        raise ValueError(f'has no valid "{key}"')

    def text(key: str) -> Any:
        return field(key, lambda it: "" if it is None else str(it), lambda _: True)

    length = field("length", int, lambda it: 0 <= it < 1e9)
    return Timer(
        id=text("id"),
        kind=field("kind", str, lambda it: it in KINDS),
        name=unicodedata.normalize("NFC", text("name")),
        language=field("language", str, lambda it: it in get_args(Language)),
        due=field(
            "due",
            datetime.fromisoformat,
            lambda it: 1 < it.year < 9000 and bool(it.tzinfo) == bool(length),
        ),
        length=length,
        started=field("started", float, lambda it: 0 <= it < 1e10),
        boot=text("boot"),
    )
