"""The listening socket, the limit on connections, and the routes put together."""

import asyncio
import errno
import logging
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from whisplay.contracts import WhisplayError
from whisplay.web.access import Access
from whisplay.web.guard import Guard, add_headers, errors_as_json

log = logging.getLogger(__name__)

MOST_CONNECTIONS = 64
_FIRST_REQUEST_SECONDS = 10
_KEEP_ALIVE_SECONDS = 15
_STATIC = Path(__file__).parent / "static"
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_TYPES |= {".svg": "image/svg+xml"}


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise WhisplayError(
                f"The web page is off: port {port} is in use. Stop the program that has it, or "
                "set WHISPLAY_WEB_PORT to another.",
                brief="The web page is off: its port is in use.",
            ) from error
        raise WhisplayError(
            f"The web page is off: it cannot listen on {host}, port {port} ({error}). "
            "Check WHISPLAY_WEB_HOST and WHISPLAY_WEB_PORT.",
            brief="The web page is off: its address cannot be used.",
        ) from error


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


class _NoBadRequests(logging.Filter):
    """aiohttp logs a traceback for whatever is not HTTP, such as a browser that tries HTTPS."""

    def filter(self, record: logging.LogRecord) -> bool:
        fault = record.exc_info[1] if record.exc_info else None
        return not isinstance(
            fault, HttpProcessingError | ConnectionError | web.RequestPayloadError
        )


log.addFilter(_NoBadRequests())


@asynccontextmanager
async def serving(
    listener: socket.socket, access: Access, routes: Iterable[web.RouteDef]
) -> AsyncIterator[None]:
    loop, guard = asyncio.get_running_loop(), Guard(access)
    files = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}
    arriving: set[web.RequestHandler] = set()
    strangers: set[web.RequestHandler] = set()

    @web.middleware
    async def admit(request: web.Request, handler: Handler) -> web.StreamResponse:
        if (refusal := guard.refusal(request)) is not None:
            if refusal.status == 401 and request.path == "/" and "token" in request.query:
                # Out of the address bar, as a near miss gives the token away.
                raise web.HTTPSeeOther("/#wrong-token")
            return refusal
        strangers.discard(request.protocol)
        return await handler(request)

    async def file(request: web.Request) -> web.StreamResponse:
        if not (path := files.get(request.match_info.get("name", "index.html"))):
            raise web.HTTPNotFound
        content = await asyncio.to_thread(path.read_bytes)
        return web.Response(body=content, content_type=_TYPES[path.suffix], charset="utf-8")

    def drop_if_stranger(connection: web.RequestHandler) -> None:
        if connection in strangers:
            strangers.remove(connection)
            connection.force_close()

    def accept() -> asyncio.Protocol:
        assert runner.server
        if len(arriving.union(runner.server.connections)) >= MOST_CONNECTIONS:
            return _TurnedAway()
        connection = runner.server()
        # aiohttp lists a connection on the loop's next pass, by when a burst would be in. Counted
        # here for any longer, those that have already closed would use up the limit.
        arriving.add(connection)
        loop.call_soon(loop.call_soon, arriving.discard, connection)
        strangers.add(connection)
        loop.call_later(_FIRST_REQUEST_SECONDS, drop_if_stranger, connection)
        return connection

    app = web.Application(middlewares=[admit, errors_as_json, guard.confine])
    app.on_response_prepare.append(add_headers)
    app.add_routes([web.get("/", file), web.get("/static/{name}", file), *routes])
    runner = web.AppRunner(
        app,
        access_log=None,
        logger=log,
        auto_decompress=False,
        keepalive_timeout=_KEEP_ALIVE_SECONDS,
        shutdown_timeout=0.2,
    )
    await runner.setup()
    server = await loop.create_server(accept, sock=listener)
    try:
        yield
    finally:
        server.close()
        await runner.cleanup()
