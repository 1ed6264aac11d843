"""Keeps one server connected, and connects again after it dies, hangs or floods."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any

from whisplay.contracts import EngineError, OutsideError
from whisplay.skills.mcp.config import BAD_CREDENTIALS, ServerEntry
from whisplay.skills.mcp.schema import mended
from whisplay.skills.mcp.tools import Listed
from whisplay.tasks import first_of, stop, wait_at_most

if TYPE_CHECKING:
    from whisplay.skills.mcp.link import Link

log = logging.getLogger(__name__)

_START_SECONDS = 90  # npx and uvx may first have to download it.
_RELIST_SECONDS = 300
_FIRST_RETRY_SECONDS = 2
_BETWEEN_LISTS_SECONDS = 1


class Server:
    def __init__(self, entry: ServerEntry) -> None:
        self.entry = entry
        self.listed: list[Listed] = []
        """As last seen, so that a call to a server that is away can say so."""
        self.left_out: dict[str, str] = {}
        """Why, for each tool that no model can be offered."""
        self.revision = self.fault = ""
        self.settled = asyncio.Event()
        """An attempt to connect has ended, either way."""
        self._link: Link | None = None
        self._broken, self._wanted = asyncio.Event(), asyncio.Event()
        self._keeping: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._keeping = self._keeping or asyncio.create_task(self._keep())

    async def close(self) -> None:
        await stop(self._keeping)

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> str:
        """A call is never sent twice, as the first may have acted."""
        name, seconds, link = self.entry.name, self.entry.seconds, self._link
        try:
            async with asyncio.timeout(seconds):
                if not link:
                    self.settled.clear()
                    self._wanted.set()
                    await self.settled.wait()
                if not (link := self._link):
                    raise EngineError(f"{name}: {self.fault}.", brief=f"I can't reach {name}.")
                ended = await first_of(link.call(tool, arguments), self._broken.wait())
                if isinstance(text := ended.result(), str):
                    return text
        except (OutsideError, EngineError):
            raise
        except Exception as error:
            if link and link is self._link:
                self._lose(_cause(error))
        why = self.fault or "it is still starting"
        raise EngineError(f"{name}: {why}.", brief=f"I got no usable answer from {name}.")

    def _lose(self, why: str) -> None:
        if not self._broken.is_set():
            for secret in (*self.entry.env.values(), *self.entry.headers.values(), self.entry.url):
                why = why.replace(secret, "[hidden]") if len(secret) >= 8 else why
            if why != self.fault:
                log.warning("The MCP server of %s is away: %s.", self.entry.name, why)
            self.fault, self._link = why, None
            self._broken.set()

    async def _keep(self) -> None:
        sdk = await asyncio.to_thread(import_module, "whisplay.skills.mcp.link")
        pause = _FIRST_RETRY_SECONDS
        while True:
            self._broken, changed, connected = asyncio.Event(), asyncio.Event(), False
            try:
                async with (
                    asyncio.timeout(_START_SECONDS) as starting,
                    sdk.opened(self.entry, self._lose, changed) as link,
                ):
                    await self._list(link)
                    starting.reschedule(None)
                    self._link, self.fault, connected = link, "", True
                    self._wanted.clear()
                    self.settled.set()
                    while await self._time_to_list(changed):
                        pause = _FIRST_RETRY_SECONDS
                        await self._list(link)
                        await wait_at_most(_BETWEEN_LISTS_SECONDS, self._broken)
            except Exception as error:  # Whatever a server does must not stop the assistant.
                self._lose(_cause(error))
            if (task := asyncio.current_task()) and task.cancelling():
                return  # A fault while closing has taken the cancellation's place.
            if not connected:
                self._wanted.clear()
                self.settled.set()
            # A server may ban an address that keeps failing to log in, so only a call tries again.
            refused = self.fault.startswith(BAD_CREDENTIALS)
            await wait_at_most(None if refused else pause, self._wanted)
            pause = min(2 * pause, _RELIST_SECONDS)

    async def _time_to_list(self, changed: asyncio.Event) -> bool:
        """False once the connection has broken."""
        await first_of(self._broken.wait(), wait_at_most(_RELIST_SECONDS, changed))
        changed.clear()
        return not self._broken.is_set()

    async def _list(self, link: Link) -> None:
        async with asyncio.timeout(_START_SECONDS):
            self._take([tool for tool in await link.tools() if self.entry.offers(tool.name)])
        self.revision = link.revision

    def _take(self, tools: list[Listed]) -> None:
        listed, left_out = [], {}
        for tool in tools:
            try:
                listed.append(replace(tool, schema=mended(tool.schema)))
            except ValueError as error:
                left_out[tool.name] = str(error)
                if tool.name not in self.left_out:
                    log.warning("%s of %s is left out: %s.", tool.name, self.entry.name, error)
        self.listed, self.left_out = listed, left_out


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    return str(error)[:300].rstrip(".") or type(error).__name__
