"""The library as the assistant's `contracts.Memory`. Nothing here blocks the event loop."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TypeVar

from whisplay.contracts import (
    GUEST,
    Clock,
    Heard,
    Mark,
    MemoryChange,
    Message,
    Recall,
    Scope,
    Summariser,
    Tool,
    WhisplayError,
)
from whisplay.language.searching import secrets
from whisplay.memory.assistant.background import BackgroundSummaries
from whisplay.memory.assistant.names import names_in
from whisplay.memory.assistant.tools import all_tools
from whisplay.memory.model.people import person_key
from whisplay.memory.service import MemoryService
from whisplay.tasks import from_any_thread

log = logging.getLogger(__name__)
T = TypeVar("T")
_MOST_NAMES = 100


class LocalMemory:
    open_to_guests = True
    """It gives them only the shared facts, and its tools that write are closed."""

    def __init__(
        self, memory: MemoryService, clock: Clock, summariser: Summariser | None, person: str = ""
    ) -> None:
        """`person` is who is expected to speak first."""
        self._first = person
        self.library = memory
        self._tools = all_tools(memory)
        self._summarising = BackgroundSummaries(memory, clock, summariser) if summariser else None
        self._fault = ""
        self._names: dict[str, list[str]] = {}
        self._offered: dict[Scope, tuple[str, Sequence[str]]] = {}
        """The latest words and the facts they called up. A guess is no use until it is kept."""

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    def spoken_names(self) -> Sequence[str]:
        """Of the last few people whose memory has changed."""
        return [name for names in list(self._names.values())[-6:] for name in names]

    def note_names(self, person: str) -> None:
        self._names.pop(person, None)
        with suppress(WhisplayError):  # Recall reports a store that is down.
            facts = self.library.facts.list(person=person)
            self._names[person] = names_in(fact.content for fact in facts)[:_MOST_NAMES]

    def watch(self, watcher: Callable[[MemoryChange], None]) -> None:
        on_loop = from_any_thread()
        self.library.watch(lambda change: on_loop(partial(watcher, change)))

    async def history(self, scope: Scope) -> Sequence[Message]:
        sessions = self.library.sessions
        return await self._queue(
            lambda: sessions.history(scope.session_id, person=scope.person), ()
        )

    async def start(self) -> None:
        await self._queue(lambda: self.library.recall.warm(person=self._first), None)
        await self._queue(partial(self.note_names, person_key(self._first)), None)
        self.library.watch(self._follow_names)
        if self._summarising:
            self._summarising.start()

    async def context(self, scope: Scope, text: str) -> Recall:
        def recall() -> Recall:
            session_id, person = scope.session_id, scope.person
            block = self._despite_faults(
                lambda: self.library.recall.context(text, session_id=session_id, person=person),
                Recall(mask=secrets.masked),
            )
            self._offered[scope] = text, block.fact_ids
            return block

        return await asyncio.wrap_future(self.library.submit(recall))

    def record(
        self, scope: Scope, user: str, assistant: str, *, interrupted: bool = False, skill: str = ""
    ) -> Awaitable[Mark | None]:
        def save() -> Mark | None:
            text, fact_ids = self._offered.pop(scope, ("", ()))
            if text == user:
                self.library.facts.count_use(fact_ids, person=scope.person)
            learned = self.library.sessions.record(
                scope.session_id,
                user,
                assistant,
                interrupted=interrupted,
                skill=skill,
                person=scope.person,
            )
            return "remembered" if learned else None

        saving = self._queue(save, None)
        if self._summarising and scope.session_id:
            self._summarising.exchanged(replace(scope, person=person_key(scope.person)))
        # Cancelling the turn that waits for this must not cancel the save.
        return asyncio.shield(saving)

    def end_session(self, scope: Scope) -> None:
        self.library.submit(lambda: self._offered.pop(scope, None))
        if (session_id := scope.session_id) and scope.person != GUEST:
            self.library.submit(lambda: self.library.sessions.end(session_id, person=scope.person))
            self.library.submit(self.library.flush)
            if self._summarising:
                self._summarising.session_ended(replace(scope, person=person_key(scope.person)))

    async def close(self) -> None:
        try:
            if self._summarising:
                await self._summarising.close()
        finally:
            await asyncio.to_thread(self.library.close)

    def _follow_names(self, change: MemoryChange) -> None:
        with suppress(WhisplayError, RuntimeError):  # Memory is closing.
            self.library.submit(partial(self.note_names, change.person))

    def _queue(self, job: Callable[[], T], fallback: T) -> asyncio.Future[T]:
        return asyncio.wrap_future(self.library.submit(lambda: self._despite_faults(job, fallback)))

    def _despite_faults(self, job: Callable[[], T], fallback: T) -> T:
        """The conversation goes on without the store; the log has the cause, once."""
        try:
            return job()
        except WhisplayError as error:
            if str(error) != self._fault:
                self._fault = str(error)
                log.warning("%s", error)
            return fallback
