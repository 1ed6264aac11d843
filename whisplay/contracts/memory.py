"""Memory, as the assistant sees it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from whisplay.contracts.actions import ToolSource
from whisplay.contracts.models import Message
from whisplay.contracts.status import Mark
from whisplay.contracts.turns import Recalled, Scope


@dataclass(frozen=True)
class Recall:
    """What memory adds to one prompt."""

    standing: str = ""
    """Stays the same through a session, so it goes in the system message."""
    relevant: str = ""
    """Bears on what was just said, so it goes ahead of the user's words."""
    items: tuple[Recalled, ...] = ()
    """What bears on this turn, in either part, for an owner who asks why."""
    lines: tuple[Recalled, ...] = field(default=(), compare=False)
    """All of both parts, as the model has it. If empty, `items` and `standing` stand for it."""
    outside: bool = False
    """It holds text that someone else may have written."""
    credit: Callable[[str], str] | None = None
    """From the model's reply to words that name its source, which are said after it."""
    mask: Callable[[str], str] | None = field(default=None, compare=False)
    """Takes out of an earlier turn the secrets that this one does not ask for."""

    @property
    def fact_ids(self) -> tuple[str, ...]:
        """The facts that this turn called up. Standing in every prompt is not enough."""
        return tuple(item.id for item in self.items if item.kind == "fact" and item.id)


class Memory(ToolSource, Protocol):
    async def start(self) -> None:
        """Load what the first turn needs. A store that is down is no error here."""

    async def context(self, scope: Scope, text: str) -> Recall:
        """Saves nothing, as it may be called on a guess and cancelled."""

    def record(
        self, scope: Scope, user: str, assistant: str, *, interrupted: bool = False, skill: str = ""
    ) -> Awaitable[Mark | None]:
        """Queue the exchange now, so that a later `context` sees it; complete once it is kept.

        Words that a `skill` took are no facts.
        """

    def end_session(self, scope: Scope) -> None:
        """Queue the session's summary."""

    async def close(self) -> None:
        """Save what is held or, if the store is down, warn and return within seconds."""


@dataclass(frozen=True)
class MemoryChange:
    """One person's records have changed, by this process or another."""

    person: str
    lost_facts: bool = False
    shrunk_sessions: frozenset[str] = frozenset()
    """Those that lost an exchange. A long one drops its oldest, but never shrinks by itself."""
    without_codes: Callable[[str], str] | None = None
    """If this process is forgetting codes: takes them out of a text that is held in RAM."""


class SavedHistory(Protocol):
    async def history(self, scope: Scope) -> Sequence[Message]:
        """The session so far, less anything forgotten."""

    def watch(self, watcher: Callable[[MemoryChange], None]) -> None:
        """`watcher` is called on the event loop."""
