"""What every memory tool does around its own work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from whisplay.contracts import Scope, ToolResult, UsageError, WhisplayError
from whisplay.memory.service import MemoryService

log = logging.getLogger(__name__)

Arguments = Mapping[str, Any]


def queued(
    memory: MemoryService,
    work: Callable[[MemoryService, Arguments, Scope], ToolResult],
    *,
    changes: bool = False,
) -> Callable[[Arguments, Scope], Awaitable[ToolResult]]:
    """Run `work` on memory's thread, with a fault as its result."""

    async def run(arguments: Arguments, scope: Scope) -> ToolResult:
        try:
            return await asyncio.wrap_future(memory.submit(lambda: work(memory, arguments, scope)))
        except WhisplayError as error:
            log.warning("%s", error)
            return ToolResult.of_fault(error) if changes else ToolResult(error=error.brief)

    return run


def text_argument(arguments: Arguments, name: str) -> str:
    value = arguments.get(name)
    if not isinstance(value, str) or not value.strip():
        raise UsageError(f'"{name}" must be some text.')
    return value
