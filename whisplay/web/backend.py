"""What the page needs from the rest of the daemon. Wiring provides it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from whisplay.contracts import Finding, Origin, Status, TurnReport
from whisplay.memory import MemoryService
from whisplay.settings import Settings
from whisplay.skills.lists.household import Lists
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.voices.household import Voices


class StatusSource(Protocol):
    current: Status

    def watch(self, watcher: Callable[[Status], None]) -> None: ...

    def update(self, **changes: Any) -> None: ...


class Conversation(Protocol):
    @property
    def status(self) -> StatusSource: ...

    def button(self, pressed: bool) -> None: ...

    def end_utterance(self) -> None: ...

    def ask(self, words: str, origin: Origin) -> asyncio.Future[TurnReport]: ...

    def announce(self, text: str) -> asyncio.Future[TurnReport]: ...

    def start_session(self, person: str | None = None) -> None: ...

    def watch_turns(self, watcher: Callable[[TurnReport], None]) -> None: ...


@dataclass(frozen=True)
class Configuration:
    settings: Settings
    """As the daemon started with them."""
    starter_fits: bool
    test: Callable[[str, Settings], Awaitable[tuple[Sequence[Finding], Sequence[str]]]]
    """Tries "model" or "home". A model's service also gives the names that it offers."""
    restart: Callable[[], None]


@dataclass(frozen=True)
class Household:
    timers: TimerFile
    lists: Lists
    files: Sequence[Path]
    """Those of the timers and the lists."""
    voices: Voices
    own_person: str
    """Who the device takes a speaker to be, until it is told."""
    address: str
    """Of the page, from another device."""


@dataclass(frozen=True)
class Archive:
    """Never with keys: the page shows none, and a restored .env could name a program."""

    backup: Callable[[], tuple[bytes, dict[str, str]]]
    """Gives the archive, and the files in it that are damaged."""
    restore: Callable[[bytes], Any]
    """Gives a dataclass that says what was restored."""
    most_bytes: int


@dataclass(frozen=True)
class Backend:
    conversation: Conversation
    memory: MemoryService | None
    examine: Callable[[], Awaitable[Sequence[Finding]]]
    settings: Mapping[str, Mapping[str, object]]
    """With secrets masked."""
    configuration: Configuration
    household: Household
    archive: Archive
