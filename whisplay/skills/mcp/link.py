"""One connection to a server, through the official SDK, with a cap on what may come back."""

import asyncio
import json
import logging
from asyncio.subprocess import PIPE
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import anyio
import httpx2
import mcp_types as types
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.exceptions import ConnectionClosedError, MCPError
from mcp.shared.message import SessionMessage

from whisplay import __version__
from whisplay.children import kill_group, last_line
from whisplay.contracts import OutsideError
from whisplay.language.sentences import clip
from whisplay.skills.mcp.config import BAD_CREDENTIALS, ServerEntry
from whisplay.skills.mcp.programs import environment
from whisplay.skills.mcp.tools import Listed
from whisplay.tasks import stop

MOST_BYTES = 2**20
TOO_MUCH = "it sent over 1 MB at once"
_COMPRESSED = "it compressed its answer, though asked not to"
_RESULT_CHARS = 8000
_MOST_PAGES = 50

Lost = Callable[[str], None]

# Its tracebacks quote what a server sent, and its faults reach us as exceptions anyway.
logging.getLogger("mcp").setLevel(logging.CRITICAL)


class Link:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.revision = client.protocol_version

    async def tools(self) -> list[Listed]:
        found, cursor = list[types.Tool](), None
        for _ in range(_MOST_PAGES):
            page = await self._client.list_tools(cursor=cursor)
            found += page.tools
            if not (cursor := page.next_cursor):
                break
        return [
            Listed(
                tool.name,
                tool.description or tool.title or tool.name,
                tool.input_schema,
                bool(tool.annotations and tool.annotations.read_only_hint),
            )
            for tool in found
        ]

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """It raises OutsideError if the server refused, and anything else if it is broken."""
        try:
            result = await self._client.call_tool(tool, dict(arguments))
        except MCPError as error:
            # The second is also how a server says that it has forgotten our session.
            if isinstance(error, ConnectionClosedError) or error.code == types.INVALID_REQUEST:
                raise
            raise OutsideError(f"{tool} was refused.", brief=clip(error.message, 500)) from None
        text = "\n".join(map(_text, result.content))
        text = text or json.dumps(result.structured_content, ensure_ascii=False)
        if result.is_error:
            raise OutsideError(f"{tool} reported a failure.", brief=clip(text, 500))
        return text[:_RESULT_CHARS] + " [the rest is cut]" * (len(text) > _RESULT_CHARS)


def _text(part: types.ContentBlock) -> str:
    text = getattr(getattr(part, "resource", part), "text", None)
    return text if isinstance(text, str) else f"[{part.type}, which cannot be spoken]"


@asynccontextmanager
async def opened(entry: ServerEntry, lost: Lost, changed: asyncio.Event) -> AsyncIterator[Link]:
    """`lost` is told why, if the connection breaks. `changed` is set when the tools have."""
    broken = False

    def lose(why: str) -> None:
        nonlocal broken
        broken = True
        lost(why)

    async def told(message: object) -> None:
        if isinstance(message, types.ToolListChangedNotification):
            changed.set()

    def connection(mode: str) -> Client:
        return Client(
            _over_http(entry, lose) if entry.url else _over_stdio(entry, lose),
            mode=mode,
            message_handler=told,
            client_info=types.Implementation(name="whisplay", version=__version__),
            cache=None,
            validate_tool_results=False,
        )

    async with AsyncExitStack() as stack:
        # The handshake comes first, as the newer revision's probe kills servers on older SDKs.
        try:
            client = await stack.enter_async_context(connection("legacy"))
        except* MCPError:
            if broken:
                raise
            client = await stack.enter_async_context(connection("auto"))
            stack.push_async_callback(stop, asyncio.create_task(_subscribe(client, changed)))
        yield Link(client)


async def _subscribe(client: Client, changed: asyncio.Event) -> None:
    """Without a handshake a server tells only those who ask. One that cannot is still polled."""
    async with client.listen(tools_list_changed=True) as changes:
        async for _ in changes:
            changed.set()


class _Capped(httpx2.AsyncByteStream):
    def __init__(self, stream: Any, lost: Lost) -> None:
        self._stream, self._lost = stream, lost

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MOST_BYTES:
                self._lost(TOO_MUCH)
                raise httpx2.ReadError(TOO_MUCH)
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


@asynccontextmanager
async def _over_http(entry: ServerEntry, lost: Lost) -> AsyncIterator[Any]:
    async def guard(response: httpx2.Response) -> None:
        if response.status_code in (401, 403) and response.request.method == "POST":
            lost(f"{BAD_CREDENTIALS} ({response.status_code})")
        if response.headers.get("Content-Encoding", "identity") != "identity":
            lost(_COMPRESSED)
            raise httpx2.ReadError(_COMPRESSED)  # Unpacked, it could be of any size.
        response.stream = _Capped(response.stream, lost)

    async with (
        httpx2.AsyncClient(
            headers={**entry.headers, "Accept-Encoding": "identity"},
            timeout=httpx2.Timeout(None, connect=3),
            event_hooks={"response": [guard]},
            trust_env=entry.url.startswith("https:"),  # A proxy is not for the house's servers.
        ) as http,
        streamable_http_client(entry.url, http_client=http) as streams,
    ):
        yield streams


@asynccontextmanager
async def _over_stdio(entry: ServerEntry, lost: Lost) -> AsyncIterator[Any]:
    """The SDK's own would hold a line of any length, and pass on more of our environment."""
    process = await asyncio.create_subprocess_exec(
        *entry.command,
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        cwd=entry.cwd,
        env=environment(entry),
        limit=MOST_BYTES,
        start_new_session=True,
    )
    assert process.stdin and process.stdout
    stdin, stdout = process.stdin, process.stdout
    arrivals, incoming = anyio.create_memory_object_stream[SessionMessage](0)
    outgoing, departures = anyio.create_memory_object_stream[SessionMessage](0)
    complaint = asyncio.create_task(last_line(process))

    async def read() -> None:
        with arrivals:
            try:
                async for line in stdout:
                    with suppress(ValueError):  # Many servers print other things too.
                        message = types.jsonrpc_message_adapter.validate_json(line, by_name=False)
                        await arrivals.send(SessionMessage(message))
            except ValueError:
                lost(TOO_MUCH)
            else:
                await asyncio.wait([complaint], timeout=0.5)
                lost(f"it exited: {complaint.result() if complaint.done() else ''}".rstrip(": "))

    async def write() -> None:
        async for each in departures:
            line = each.message.model_dump_json(by_alias=True, exclude_unset=True)
            stdin.write(line.encode() + b"\n")

    pumps = asyncio.create_task(read()), asyncio.create_task(write())
    try:
        yield incoming, outgoing
    finally:
        try:
            await stop(*pumps)
            stdin.close()
            await _drained(process, 1)
        finally:
            kill_group(process)
            for stream in (incoming, outgoing, departures):
                stream.close()
            await stop(complaint)
            await _drained(process, 1)


async def _drained(process: asyncio.subprocess.Process, seconds: float) -> None:
    """A process is not seen to end while its output is unread."""
    assert process.stdout
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while await process.stdout.read(2**16):
                pass
            await process.wait()
