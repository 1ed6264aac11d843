"""The background task that has a model write memory, as a session ends or grows long."""

import asyncio
import contextlib
import functools
import logging
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from whisplay.contracts import Clock, Scope, StoreError, Summariser, WhisplayError
from whisplay.memory.service import MemoryService
from whisplay.memory.writer import reply
from whisplay.memory.writer.summary_calls import EVERY_EXCHANGES
from whisplay.tasks import wait_at_most

log = logging.getLogger(__name__)
T = TypeVar("T")

LOOK_EVERY_SECONDS = 120.0
BACKLOG_PER_LOOK = 3
"""Besides sessions that just ended, so that an imported history does not flood the model."""
PEOPLE_PER_LOOK = 4
GRACE_SECONDS = 4.0
TRIES_FOR_A_READABLE_ANSWER = 3


class BackgroundSummaries:
    def __init__(self, memory: MemoryService, clock: Clock, summariser: Summariser) -> None:
        self._memory = memory
        self._clock = clock
        self._summariser = summariser
        self._ended: set[Scope] = set()
        self._failures: dict[Scope, int] = {}
        self._exchanges: Counter[Scope] = Counter()
        self._looked_at = ""
        self._wake = asyncio.Event()
        self._caught_up = asyncio.Event()
        self._caught_up.set()
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        if not self._tasks:
            self._tasks = [asyncio.create_task(job()) for job in (self._run, self._tick)]

    def exchanged(self, scope: Scope) -> None:
        self._exchanges[scope] += 1
        if self._exchanges[scope] % EVERY_EXCHANGES == 0:
            self._write_now(scope)

    def session_ended(self, scope: Scope) -> None:
        del self._exchanges[scope]
        self._write_now(scope)

    def _write_now(self, scope: Scope) -> None:
        self._ended.add(scope)
        self._caught_up.clear()
        self._wake.set()
        self.start()

    async def close(self) -> None:
        """What is not done in time stays pending in the store, for the next process."""
        try:
            if not self._caught_up.is_set():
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
            ended, self._ended = self._ended, set()
            try:
                await self._look(ended)
            except WhisplayError as error:
                log.info("Summaries will be tried again later: %s", error)
            except Exception:
                log.exception("A summary failed; it will be tried again later.")
            if not self._ended:
                self._caught_up.set()

    async def _look(self, ended: set[Scope]) -> None:
        due = await self._call(lambda: self._due(ended))
        # One session that a model always refuses must not stand in the way of the others.
        due.sort(key=lambda scope: self._failures.get(scope, 0))
        for scope in [scope for scope in due if scope in ended]:
            await self._summarise(scope)
        if not self._ended:
            self._caught_up.set()
        for scope in [scope for scope in due if scope not in ended][:BACKLOG_PER_LOOK]:
            if not self._ended:
                await self._summarise(scope)

    async def _summarise(self, scope: Scope) -> None:
        summaries, key = self._memory.summaries, scope.session_id or ""
        self._failures[scope] = tries = self._failures.get(scope, 0) + 1
        if request := await self._call(lambda: summaries.request(key, person=scope.person)):
            answer = await self._summariser(request.instruction, request.text)
            if reply.read(answer) is None and tries < TRIES_FOR_A_READABLE_ANSWER:
                return
            await self._call(functools.partial(summaries.complete, request, answer))
        del self._failures[scope]

    def _due(self, ended: set[Scope]) -> list[Scope]:
        due: list[Scope] = []
        for person in dict.fromkeys([*(scope.person for scope in ended), *self._next_people()]):
            ids = [s.session_id for s in ended if s.person == person and s.session_id]
            with contextlib.suppress(StoreError):  # One damaged file holds up nobody else.
                waiting = self._memory.summaries.waiting(ended=ids, person=person)
                due += [Scope(person, key) for key in waiting]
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
