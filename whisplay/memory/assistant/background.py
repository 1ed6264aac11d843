"""The background task that gets a model's summary for each session that is over."""

import asyncio
import contextlib
import functools
import logging
from collections.abc import Callable
from typing import TypeVar

from whisplay.contracts import Clock, Scope, StoreError, Summariser, WhisplayError
from whisplay.memory.service import MemoryService
from whisplay.memory.sessions.summaries import SummaryRequest
from whisplay.tasks import wait_at_most

log = logging.getLogger(__name__)
T = TypeVar("T")

LOOK_EVERY_SECONDS = 120.0
BACKLOG_PER_LOOK = 3
"""Besides sessions that just ended, so that an imported history does not flood the model."""
PEOPLE_PER_LOOK = 4
GRACE_SECONDS = 4.0


class BackgroundSummaries:
    def __init__(self, memory: MemoryService, clock: Clock, summariser: Summariser) -> None:
        self._memory = memory
        self._clock = clock
        self._summariser = summariser
        self._ended: set[Scope] = set()
        self._failures: dict[Scope, int] = {}
        self._looked_at = ""
        self._wake = asyncio.Event()
        self._caught_up = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        if not self._tasks:
            self._tasks = [asyncio.create_task(job()) for job in (self._run, self._tick)]

    def session_ended(self, scope: Scope) -> None:
        self._ended.add(scope)
        self._caught_up.clear()
        self._wake.set()
        self.start()

    async def close(self) -> None:
        """What is not done in time stays pending in the store, for the next process."""
        try:
            if self._ended:
                await wait_at_most(GRACE_SECONDS, self._caught_up)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _tick(self) -> None:
        while True:
            self._wake.set()
            await self._clock.sleep(LOOK_EVERY_SECONDS)

    async def _run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            ended = set(self._ended)
            try:
                await self._look(ended)
            except WhisplayError as error:
                log.info("Summaries will be tried again later: %s", error)
            except Exception:
                log.exception("A summary failed; it will be tried again later.")
            self._ended -= ended
            if not self._ended:
                self._caught_up.set()

    async def _look(self, ended: set[Scope]) -> None:
        due = await self._call(lambda: self._due(ended))
        # One session that a model always refuses must not stand in the way of the others.
        due.sort(key=lambda request: self._failures.get(_scope(request), 0))
        for request in [request for request in due if _scope(request) in ended]:
            await self._summarise(request)
            self._ended.discard(_scope(request))
        if not self._ended - ended:
            self._caught_up.set()
        for request in [r for r in due if _scope(r) not in ended][:BACKLOG_PER_LOOK]:
            if not self._ended - ended:
                await self._summarise(request)

    async def _summarise(self, request: SummaryRequest) -> None:
        scope = _scope(request)
        self._failures[scope] = self._failures.get(scope, 0) + 1
        answer = await self._summariser(request.instruction, request.text)
        await self._call(functools.partial(self._memory.summaries.complete, request, answer))
        del self._failures[scope]

    def _due(self, ended: set[Scope]) -> list[SummaryRequest]:
        due: list[SummaryRequest] = []
        for person in dict.fromkeys([*(scope.person for scope in ended), *self._next_people()]):
            ids = [s.session_id for s in ended if s.person == person and s.session_id]
            with contextlib.suppress(StoreError):  # One damaged file holds up nobody else.
                due += self._memory.summaries.due(ended=ids, person=person)
        return due

    def _next_people(self) -> list[str]:
        """A few at each look, in turn, so that looking never loads everyone at once."""
        default, *named = self._memory.people()
        named.sort(key=lambda person: person <= self._looked_at)
        if chosen := named[:PEOPLE_PER_LOOK]:
            self._looked_at = chosen[-1]
        return [default, *chosen]

    async def _call(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._memory.submit(job))


def _scope(request: SummaryRequest) -> Scope:
    return Scope(request.person, request.session.id)
