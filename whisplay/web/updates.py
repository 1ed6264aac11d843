"""The socket of a person's link. It says only that something changed, and takes no orders.

Its tabs are apart from the owner's, so no turn, status, frame or sound has a way to them.
"""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from whisplay.contracts import MemoryChange, UsageError, WhisplayError
from whisplay.memory import MemoryService
from whisplay.tasks import first_of, from_any_thread, wait_at_most
from whisplay.web.access import Access, Caller
from whisplay.web.rights import caller_of
from whisplay.web.viewers import Audience, Viewer, event

MOST_TABS = 4
"""For each person."""
_LOOK_SECONDS = 1
_PATIENCE_SECONDS = 15


class Updates:
    def __init__(
        self, access: Access, memory: MemoryService | None, owners: Audience, today: Sequence[Path]
    ) -> None:
        """A change to one of the files in `today` is told to the `owners` too."""
        self._access, self._memory, self._owners, self._today = access, memory, owners, today
        self._tabs: dict[Viewer, Caller] = {}
        self._arrived = asyncio.Event()
        owners.on_arrival.append(self._arrived.set)
        if memory:
            on_loop = from_any_thread()
            memory.watch(lambda change: on_loop(partial(self._on_change, change)))

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/v1/me", self._me), web.get("/updates", self._socket)]

    async def run(self) -> None:
        seen = self._stamps()
        while True:
            watched = self._tabs or self._owners.viewers
            await wait_at_most(_LOOK_SECONDS if watched else None, self._arrived)
            self._arrived.clear()
            if seen != (seen := self._stamps()):
                for viewer in (*self._tabs, *self._owners.viewers):
                    viewer.send(event("today", {}), topic="today")
            if self._tabs and self._memory:
                with suppress(WhisplayError):  # The Memory section says what is wrong.
                    await asyncio.wrap_future(self._memory.submit(self._memory.refresh))

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for path in self._today:
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_ino, status.st_mtime_ns)
        return stamps

    def _on_change(self, change: MemoryChange) -> None:
        for viewer, caller in self._tabs.items():
            # The default person's records hold the household's facts.
            if change.person in ("", caller.person):
                viewer.send(event("memory", {}), topic="memory")

    async def _me(self, request: web.Request) -> web.Response:
        person = caller_of(request).person
        return web.json_response({"owner": person is None, "person": person})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        caller, viewer = caller_of(request), Viewer()
        if Counter(self._tabs.values())[caller] >= MOST_TABS:
            raise web.HTTPTooManyRequests(text=f"{MOST_TABS} tabs have this link open. Close one.")
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=_PATIENCE_SECONDS, max_msg_size=1024, compress=False
        )
        if not socket.can_prepare(request):
            raise UsageError("This is the page's WebSocket.")

        async def write() -> None:
            with suppress(ConnectionError):
                while isinstance(message := await viewer.next(), str):
                    await socket.send_str(message)

        async def answer_pings() -> None:
            async for _ in socket:
                viewer.send(event("pong", {}), topic="pong")
                await asyncio.sleep(0)

        async def until_revoked() -> None:
            while self._access.caller(caller.token):  # A command may revoke it.
                await asyncio.sleep(_LOOK_SECONDS)

        self._tabs[viewer] = caller
        self._arrived.set()
        try:
            await socket.prepare(request)
            await first_of(write(), answer_pings(), until_revoked())
        finally:
            del self._tabs[viewer]
        return socket
