"""Takes the conversation off the screen and the open tabs when something is forgotten.

Another process may do the forgetting, so it is noticed by what memory no longer holds.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from whisplay.contracts import TurnReport, WhisplayError
from whisplay.memory import MemoryService
from whisplay.tasks import wait_at_most
from whisplay.web.backend import Conversation
from whisplay.web.viewers import Audience, event

_LOOK_SECONDS = 2
_SHOWN_TURNS = 100  # as KEPT_TURNS in talk.js


@dataclass(frozen=True)
class _Held:
    fact_ids: frozenset[str]
    exchanges: Mapping[str, int]
    """How many each session has. A long one drops its oldest, but never shrinks by itself."""

    def lacks_some_of(self, before: "_Held") -> bool:
        shrunk = any(has < before.exchanges.get(key, 0) for key, has in self.exchanges.items())
        return shrunk or not self.fact_ids >= before.fact_ids


class Wiper:
    def __init__(
        self, conversation: Conversation, memory: MemoryService, audience: Audience
    ) -> None:
        self._status, self._memory, self._audience = conversation.status, memory, audience
        self._shown: deque[tuple[str, str]] = deque(maxlen=_SHOWN_TURNS)
        """The person and session of each turn that a tab may be showing."""
        self._held: dict[str, _Held] = {}
        self._due = False
        self._look = asyncio.Event()
        conversation.watch_turns(self._on_turn)
        audience.on_arrival.append(self._look.set)
        self._tell("restarted")

    async def run(self) -> None:
        while True:
            await wait_at_most(_LOOK_SECONDS if self._audience.viewers else None, self._look)
            self._look.clear()
            await self._compare()
            # A turn under way would put its words back.
            at_rest = self._status.current.phase in ("idle", "listening")
            if self._due and at_rest and self._audience.viewers:
                self._due = False
                self._shown.clear()
                self._held.clear()
                mark = "forgotten" if self._status.current.mark == "forgotten" else None
                self._status.update(heard="", reply="", position=0, mark=mark)
                self._tell("forgotten")

    def _on_turn(self, report: TurnReport) -> None:
        now = self._status.current
        self._due |= now.mark == "forgotten"
        if report.session_id and (report.transcript or report.reply):
            self._shown.append((now.person, report.session_id))
        self._look.set()

    async def _compare(self) -> None:
        for person in {self._status.current.person, *(who for who, _ in self._shown)}:
            sessions = {key for who, key in self._shown if who == person}
            with suppress(WhisplayError):  # The turn or the Memory section says what is wrong.
                job = partial(_held_by, self._memory, person, sessions)
                held = await asyncio.wrap_future(self._memory.submit(job))
                self._due |= held.lacks_some_of(self._held.get(person, held))
                self._held[person] = held

    def _tell(self, why: str) -> None:
        """As state, so that a tab that was cut off meanwhile learns of it too."""
        self._audience.show("wiped", event("wiped", {"id": secrets.token_hex(8), "why": why}))


def _held_by(memory: MemoryService, person: str, sessions: Collection[str]) -> _Held:
    return _Held(
        frozenset(fact.id for fact in memory.facts.list(include_past=True, person=person)),
        {key: memory.sessions.count(key, person=person) for key in sessions},
    )
