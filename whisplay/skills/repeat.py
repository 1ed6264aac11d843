"""Says the last reply again, word for word."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

from whisplay.contracts import Intent, Reply, Scope, Tool, ToolResult
from whisplay.language.phrases.commands import command
from whisplay.language.phrases.repeat import TABLES, Repeat
from whisplay.skills.arguments import schema


def tool(last_reply: Callable[[Scope], Awaitable[str]]) -> Tool:
    async def run(arguments: Mapping[str, Any], scope: Scope) -> ToolResult:
        # Private, so that memory holds no second copy of the reply.
        return ToolResult({"reply": await last_reply(scope)}, private=True)

    return Tool("repeatReply", "", schema(), run, for_model=False)


def match(text: str) -> Intent | None:
    words = command(text)
    for table in TABLES.values():
        if table.asked.match(words) is not None:
            return Intent("repeatReply", {}, partial(_reply, table))
    return None


def _reply(table: Repeat, result: ToolResult) -> Reply:
    return Reply(result.data.get("reply") or table.nothing)
