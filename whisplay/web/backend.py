"""What the page needs from the rest of the daemon. Wiring provides it."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from whisplay.contracts import Finding, Origin, Status, TurnReport
from whisplay.memory import MemoryService
from whisplay.settings import Settings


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
class Backend:
    conversation: Conversation
    memory: MemoryService | None
    examine: Callable[[], Awaitable[Sequence[Finding]]]
    settings: Mapping[str, Mapping[str, object]]
    """With secrets masked."""
    configuration: Configuration
