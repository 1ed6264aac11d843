"""The conversation over the network: the page's socket, and the routes that speak."""

import asyncio
import time
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from aiohttp import WSMsgType, web

from whisplay.assistant.options import MAX_UTTERANCE_CHARS
from whisplay.contracts import Status, TurnReport, UsageError, WhisplayError
from whisplay.sound import from_pcm
from whisplay.tasks import first_of
from whisplay.web.active_tab import ActiveTab
from whisplay.web.backend import Conversation
from whisplay.web.fields import BODY_BYTES, Fields, fields
from whisplay.web.microphone import JoinedMicrophone
from whisplay.web.viewers import Audience, Viewer, event

MOST_VIEWERS = 8
MOST_ANNOUNCEMENTS = 8
_ANNOUNCEMENT_CHARS = 2000
_PATIENCE_SECONDS = 15


def _status_json(status: Status) -> dict[str, Any]:
    names = ("phase", "heard", "reply", "position", "mark", "error", "warnings", "person")
    return {name: getattr(status, name) for name in names}


def _pong() -> str:
    """With the clock that countdowns are due on."""
    return event("pong", {"now": time.monotonic()})


class Talk:
    def __init__(
        self,
        conversation: Conversation,
        active: ActiveTab,
        audience: Audience,
        microphone: JoinedMicrophone,
    ) -> None:
        self._conversation, self._active = conversation, active
        self._audience, self._microphone = audience, microphone
        self._announcements: set[asyncio.Future[TurnReport]] = set()
        conversation.status.watch(self._show)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/socket", self._socket),
            web.get("/api/v1/status", self._status),
            web.post("/api/v1/say", self._say),
            web.post("/api/v1/ask", self._ask),
            web.post("/api/v1/stop", self._stop),
            web.post("/api/v1/session", self._new_session),
        ]

    def _show(self, now: Status) -> None:
        timers = [asdict(countdown) for countdown in now.timers]
        self._audience.show("status", event("status", _status_json(now) | {"timers": timers}))

    async def _status(self, _: web.Request) -> web.Response:
        return web.json_response(_status_json(self._conversation.status.current))

    async def _say(self, request: web.Request) -> web.Response:
        text = (await fields(request)).text("text", _ANNOUNCEMENT_CHARS)
        if len(self._announcements) >= MOST_ANNOUNCEMENTS:
            raise web.HTTPTooManyRequests(text="Too much is waiting to be said. Try again soon.")
        said = self._conversation.announce(text)
        self._announcements.add(said)
        said.add_done_callback(self._announcements.discard)
        return web.json_response({"waiting": len(self._announcements)}, status=202)

    async def _ask(self, request: web.Request) -> web.Response:
        given = await fields(request)
        report = self._active.ask(given.text("text", MAX_UTTERANCE_CHARS), person=given.person())
        return web.json_response(asdict(await asyncio.shield(report)))

    async def _stop(self, _: web.Request) -> web.Response:
        self._active.stop()
        return web.json_response({})

    async def _new_session(self, request: web.Request) -> web.Response:
        person = (await fields(request)).person()
        self._conversation.start_session(person)
        return web.json_response({"person": person})

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if len(self._audience.viewers) >= MOST_VIEWERS:
            raise web.HTTPTooManyRequests(text=f"{MOST_VIEWERS} tabs are open. Close one.")
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=_PATIENCE_SECONDS, max_msg_size=BODY_BYTES, compress=False
        )
        if not socket.can_prepare(request):
            raise UsageError("This is the page's WebSocket.")
        with self._audience.joined() as viewer:
            viewer.send(_pong(), topic="pong")
            try:
                await socket.prepare(request)
                await first_of(self._write(socket, viewer), self._read(socket, viewer))
            finally:
                self._active.lost(viewer)
                # A polite close would wait on a viewer that has stopped reading.
                if request.transport and request.transport.get_write_buffer_size():
                    request.transport.abort()
        return socket

    async def _write(self, socket: web.WebSocketResponse, viewer: Viewer) -> None:
        with suppress(ConnectionError, TimeoutError):
            while (message := await viewer.next()) is not None:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    if isinstance(message, bytes):
                        await socket.send_bytes(message)
                    else:
                        await socket.send_str(message)

    async def _read(self, socket: web.WebSocketResponse, viewer: Viewer) -> None:
        async for message in socket:
            try:
                if message.type is WSMsgType.BINARY:
                    await self._microphone.feed(viewer, from_pcm(message.data))
                elif message.type is WSMsgType.TEXT:
                    self._obey(viewer, Fields(message.data))
            except WhisplayError as error:
                viewer.send(event("problem", {"error": str(error)}), topic="problem")
            # A burst of messages is read without a pause, and must not keep the loop to itself.
            await asyncio.sleep(0)

    def _obey(self, viewer: Viewer, order: Fields) -> None:
        match order.text("type", 20):
            case "press":
                self._active.press(viewer, here=order.flag("here"), person=order.person())
            case "release":
                self._active.release(viewer)
            case "finish":
                self._active.finish(viewer)
            case "ask":
                player = viewer if order.flag("here") else None
                self._active.ask(order.text("text"), viewer=player, person=order.person())
            case "ping":
                viewer.send(_pong(), topic="pong")
                return
            case other:
                raise UsageError(f"There is no message of the type {other!r}.")
        self._audience.used(viewer)
