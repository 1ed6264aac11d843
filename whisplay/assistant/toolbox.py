"""Runs one turn's tool calls, for skills and the model alike, and gathers their effects."""

import asyncio
import json
import logging
from collections.abc import Mapping, Sequence
from typing import Any

from whisplay.assistant.status import StatusFeed
from whisplay.contracts import Scope, Tool, ToolCall, ToolResult, WhisplayError

log = logging.getLogger(__name__)

_DEADLINE_SECONDS = 15


class Toolbox:
    def __init__(
        self, tools: Sequence[Tool], scope: Scope, go: asyncio.Event, status: StatusFeed
    ) -> None:
        self.for_model = [tool for tool in tools if tool.for_model]
        self.called: list[str] = []
        self.results: list[ToolResult] = []
        self._tools = {tool.name: tool for tool in tools}
        self._scope = scope
        self._go = go
        self._status = status

    def __contains__(self, name: str) -> bool:
        return name in self._tools

    @property
    def forgot(self) -> bool:
        return any(result.mark == "forgotten" for result in self.results)

    @property
    def fault(self) -> str:
        """Why something was left undone. A later call of the same tool may have put it right."""
        latest = dict(zip(self.called, self.results, strict=False))
        return next((result.fault for result in latest.values() if result.fault), "")

    @property
    def off_the_record(self) -> bool:
        """A call with no result yet counts, since it may be one that forgets."""
        unfinished = len(self.results) < len(self.called)
        return unfinished or self.forgot or any(result.private for result in self.results)

    async def call(self, name: str, arguments: Mapping[str, Any]) -> ToolResult:
        await self._go.wait()
        self.called.append(name)
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS):
                result = await self._tools[name].run(arguments, self._scope)
        except WhisplayError as error:
            log.warning("%s failed: %s", name, error)
            result = ToolResult.of_fault(error)
        except TimeoutError:
            log.warning("%s gave no answer in %d seconds.", name, _DEADLINE_SECONDS)
            result = ToolResult.of_fault(WhisplayError("That took too long."))
        self.results.append(result)
        if result.mark:
            self._status.update(mark=result.mark)
        return result

    async def answer(self, call: ToolCall) -> str:
        """The text that answers a model's call, however malformed."""
        try:
            arguments = json.loads(call.arguments.strip() or "{}")
        except (ValueError, RecursionError):
            arguments = None
        if all(tool.name != call.name for tool in self.for_model):
            result = ToolResult(error="There is no such tool.")
        elif not isinstance(arguments, dict):
            result = ToolResult(error="The arguments must be one JSON object.")
        else:
            result = await self.call(call.name, arguments)
        data = {**result.data, "error": result.error} if result.error else dict(result.data)
        return json.dumps(data, ensure_ascii=False)
