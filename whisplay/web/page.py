"""The page as a whole: stand-ins for the hardware, and then the server."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager

from whisplay.contracts import Board, Microphone, Speaker, Volume
from whisplay.tasks import running
from whisplay.web.access import Access
from whisplay.web.active_tab import ActiveTab
from whisplay.web.backend import Backend
from whisplay.web.backups import Backups
from whisplay.web.changes import Changes
from whisplay.web.health import HealthRoutes
from whisplay.web.memory import MemoryRoutes
from whisplay.web.microphone import JoinedMicrophone
from whisplay.web.mirror import MirroredBoard
from whisplay.web.people import People
from whisplay.web.server import serving
from whisplay.web.setup import Setup
from whisplay.web.speaker import JoinedSpeaker
from whisplay.web.talk import Talk
from whisplay.web.today import Today
from whisplay.web.turns import TurnLog
from whisplay.web.updates import Updates
from whisplay.web.viewers import Audience


class Page:
    """The daemon runs on this `board`, `microphone` and `speaker`, which wrap the given ones."""

    def __init__(
        self,
        board: Board,
        microphone: Microphone,
        speaker: Speaker,
        volume: Volume | None,
        *,
        card_optional: bool,
    ) -> None:
        self.audience = audience = Audience()
        self._active = active = ActiveTab()
        self.board = MirroredBoard(board, audience, active)
        self.microphone = JoinedMicrophone(microphone, active, card_optional=card_optional)
        self.speaker = JoinedSpeaker(speaker, active, audience, volume, card_optional=card_optional)

    @asynccontextmanager
    async def served(
        self, listener: socket.socket, access: Access, backend: Backend
    ) -> AsyncIterator[None]:
        self._active.attach(backend.conversation)
        talk = Talk(backend.conversation, self._active, self.audience, self.microphone)
        turns = TurnLog(backend.conversation, backend.memory, self.audience)
        async with AsyncExitStack() as stack:
            if backend.memory:
                changes = Changes(backend.conversation, backend.memory, self.audience, turns)
                await stack.enter_async_context(running(changes.run()))
            health = await stack.enter_async_context(aclosing(HealthRoutes(backend)))
            routes = [*talk.routes(), *MemoryRoutes(backend.memory).routes(), *health.routes()]
            routes += turns.routes()
            home = backend.household
            updates = Updates(access, backend.memory, self.audience, home.files)
            await stack.enter_async_context(running(updates.run()))
            routes += updates.routes() + Setup(backend.configuration).routes()
            routes += Today(home.timers, home.lists).routes() + Backups(backend.archive).routes()
            routes += People(home, backend.memory, access).routes()
            await stack.enter_async_context(serving(listener, access, routes))
            yield
