"""Does one turn's actions, for skills and the model alike, and gathers their effects."""

import asyncio
import json
import logging
from collections.abc import Sequence
from dataclasses import asdict, is_dataclass
from typing import Any, TypeVar

from whisplay.assistant.status import StatusFeed
from whisplay.contracts import (
    Action,
    ActionReport,
    Heard,
    Tool,
    ToolCall,
    ToolResult,
    ToolSource,
    UsageError,
    WhisplayError,
)

log = logging.getLogger(__name__)
R = TypeVar("R")

_DEADLINE_SECONDS = 15


class Toolbox:
    def __init__(self, go: asyncio.Event, status: StatusFeed) -> None:
        self.actions: list[ActionReport] = []
        self.results: list[ToolResult[Any]] = []
        self.faults: dict[str, WhisplayError] = {}
        """By tool, as a model's later call may put an earlier one right."""
        self.last_change: ToolResult[Any] | None = None
        self._heard = Heard("")
        self._tools: dict[str, Tool] = {}
        self._private = self._busy = False
        self._go = go
        self._status = status

    def open(self, sources: Sequence[ToolSource], heard: Heard) -> None:
        self._heard = heard
        self._tools = {tool.name: tool for source in sources for tool in source.tools(heard)}

    def __contains__(self, action: Action[Any]) -> bool:
        return action.tool in self._tools

    @property
    def for_model(self) -> list[Tool]:
        return [tool for tool in self._tools.values() if tool.description]

    @property
    def forgot(self) -> bool:
        return any(result.mark == "forgotten" for result in self.results)

    @property
    def off_the_record(self) -> bool:
        """An action with no result yet counts, since it may be one that forgets."""
        return self._busy or self._private or any(result.private for result in self.results)

    async def do(self, action: Action[R]) -> R:
        """Once the turn is no longer a guess. It raises WhisplayError if it was not done."""
        await self._go.wait()
        self._private |= action.private
        self._busy = True
        try:
            result: ToolResult[R] = await self._in_time(action)
        except WhisplayError as error:
            log.warning("%s failed: %s", action.tool, error)
            self._finished(action, ok=False)
            if action.writes:
                # Kept, the turn would later teach memory what was reported as not done.
                self._private, self.faults[action.tool] = True, error
            raise
        self._finished(action, ok=True)
        self.results.append(result)
        if result.mark:
            self._status.update(mark=result.mark)
        if result.card:
            self._status.update(card=result.card)
        if action.writes:
            self.last_change = result
        return result.value

    async def answer(self, call: ToolCall) -> str:
        """The text that answers a model's call, however malformed."""
        value: Any
        try:
            value = await self.do(self._action(call))
        except WhisplayError as error:
            value = {"error": error.brief}
        plain = asdict(value) if is_dataclass(value) and not isinstance(value, type) else value
        return json.dumps(plain, ensure_ascii=False)

    def _action(self, call: ToolCall) -> Action[Any]:
        if not ((tool := self._tools.get(call.name)) and tool.description):
            raise UsageError("There is no such tool.")
        self._private |= tool.private
        try:
            arguments = json.loads(call.arguments.strip() or "{}")
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            raise UsageError("The arguments must be one JSON object.")
        return tool.read(arguments)

    async def _in_time(self, action: Action[R]) -> ToolResult[R]:
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS):
                return await self._tools[action.tool].run(action, self._heard)
        except TimeoutError:
            message = f"{action.tool} gave no answer in {_DEADLINE_SECONDS} seconds."
            raise WhisplayError(message, brief="That took too long.") from None

    def _finished(self, action: Action[Any], *, ok: bool) -> None:
        self._busy = False
        self.faults.pop(action.tool, None)
        self.actions.append(ActionReport(action.tool, action.arguments(), ok))
