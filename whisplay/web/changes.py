"""Tells the open tabs when memory changes, and takes what was forgotten off them and the screen."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from functools import partial

from whisplay.contracts import MemoryChange, TurnReport, WhisplayError
from whisplay.memory.service import MemoryService
from whisplay.tasks import from_any_thread, wait_at_most
from whisplay.web.backend import Conversation
from whisplay.web.turns import KEPT_TURNS, TurnLog
from whisplay.web.viewers import Audience, event

_LOOK_SECONDS = 2
"""How soon another process's change is seen, while a tab is open."""


class Changes:
    def __init__(
        self, conversation: Conversation, memory: MemoryService, audience: Audience, turns: TurnLog
    ) -> None:
        self._status, self._memory, self._audience = conversation.status, memory, audience
        self._shown: deque[tuple[str, str]] = deque(maxlen=KEPT_TURNS)
        """The person and session of each turn that a tab may be showing."""
        self._turns, self._due = turns, False
        self._look = asyncio.Event()
        on_loop = from_any_thread()
        memory.watch(lambda change: on_loop(partial(self._on_change, change)))
        conversation.watch_turns(self._on_turn)
        audience.on_arrival.append(self._look.set)
        self._wipe("restarted")

    async def run(self) -> None:
        while True:
            await wait_at_most(_LOOK_SECONDS if self._audience.viewers else None, self._look)
            self._look.clear()
            with suppress(WhisplayError):  # The turn or the Memory section says what is wrong.
                await asyncio.wrap_future(self._memory.submit(self._memory.refresh))
            # A turn under way would put its words back.
            at_rest = self._status.current.phase in ("idle", "listening")
            if self._due and at_rest and self._audience.viewers:
                self._due = False
                self._shown.clear()
                mark = "forgotten" if self._status.current.mark == "forgotten" else None
                self._status.update(heard="", reply="", position=0, mark=mark)
                self._wipe("forgotten")

    def _on_turn(self, report: TurnReport) -> None:
        self._due |= self._status.current.mark == "forgotten"
        if self._due:
            self._turns.clear()
        if report.session_id and (report.transcript or report.reply):
            self._shown.append((report.person or "", report.session_id))
        self._look.set()

    def _on_change(self, change: MemoryChange) -> None:
        # The default person's records hold the shared facts, which anyone may have been told.
        people = {"", self._status.current.person, *(person for person, _ in self._shown)}
        shrunk = any((change.person, key) in self._shown for key in change.shrunk_sessions)
        if shrunk or (change.lost_facts and change.person in people):
            self._due = True
            self._turns.clear()
            self._look.set()
        self._audience.tell(event("memory", {}))

    def _wipe(self, why: str) -> None:
        """As state, so that a tab that was cut off meanwhile learns of it too."""
        self._audience.show("wiped", event("wiped", {"id": secrets.token_hex(8), "why": why}))
