"""The owner's MCP servers, as tools for the model."""

import asyncio
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from whisplay.contracts import (
    Finding,
    Heard,
    Tool,
    ToolResult,
    UsageError,
)
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.mcp import config
from whisplay.skills.mcp.programs import hidden_from_service
from whisplay.skills.mcp.server import Server
from whisplay.skills.mcp.settings import Mcp
from whisplay.skills.mcp.tools import Call, Listed, as_tool
from whisplay.tasks import wait_at_most

log = logging.getLogger(__name__)

_COMMAND_WAITS_SECONDS = 10


class McpServers(Skill):
    title = "MCP"

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.is_set(Mcp.file) or settings.of(Mcp).file.exists()

    @classmethod
    def key_files(cls, settings: Settings) -> dict[str, Path]:
        return {"mcp.json": settings.of(Mcp).file}

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        try:
            entries, self._faults = config.read(around.settings.of(Mcp).file)
        except UsageError as error:
            entries, self._faults = [], [str(error)]
        self._servers = [Server(entry) for entry in entries]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return [_tool(server, listed) for server in self._servers for listed in server.listed]

    async def start(self) -> None:
        for fault in self._faults:
            log.warning("%s", fault)
            self.around.warn("The MCP file has a mistake.")
        if self.around.model_takes_tools:
            await self._connect(0 if self.around.live else _COMMAND_WAITS_SECONDS)

    async def close(self) -> None:
        await asyncio.gather(*(server.close() for server in self._servers))

    async def check(self) -> list[Finding]:
        await self._connect(None)
        faults = [Finding("MCP", "failed", fault, "Mend the file.") for fault in self._faults]
        found = [*faults, *map(_finding, self._servers)]
        return found or [Finding("MCP", "skipped", "The file names no server.")]

    async def _connect(self, seconds: float | None) -> None:
        for server in self._servers:
            server.start()
        await asyncio.gather(*(wait_at_most(seconds, each.settled) for each in self._servers))


def _tool(server: Server, listed: Listed) -> Tool:
    async def run(call: Call, heard: Heard) -> ToolResult[Any]:
        return ToolResult(await server.call(listed.name, call.given), outside=True)

    entry = server.entry
    asks = not (listed.read_only or entry.approved & {listed.name, "*"})
    return as_tool(f"{entry.name}__{listed.name}", listed, run, lambda _: asks, entry.seconds)


def _finding(server: Server) -> Finding:
    name, listed = server.entry.name, server.listed
    if server.fault:
        return Finding("MCP", "failed", f"{name}: {server.fault}.", "Check its command or url.")
    names = ", ".join(tool.name for tool in listed) or "no tools"
    detail = f"{name} (revision {server.revision}) offers {names}."
    if program := hidden_from_service(server.entry):
        remedy = f'The service will not find its program: set its "command" to {program}.'
        return Finding("MCP", "warning", detail, remedy)
    if server.left_out:
        why = " ".join(f"{tool} is left out: {cause}." for tool, cause in server.left_out.items())
        return Finding("MCP", "warning", f"{detail} {why}", 'List it under "excludeTools".')
    if missing := (server.entry.allowed or frozenset()) - {tool.name for tool in listed}:
        remedy = f'It has no {", ".join(sorted(missing))}: mend its "tools".'
        return Finding("MCP", "warning", detail, remedy)
    return Finding("MCP", "ok", detail)
