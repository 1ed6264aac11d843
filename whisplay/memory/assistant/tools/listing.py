"""listLocalMemory, for the skill that says what is remembered."""

from whisplay.contracts import Scope, Tool, ToolResult
from whisplay.memory.assistant.tools.calls import Arguments, queued
from whisplay.memory.service import MemoryService
from whisplay.memory.sessions.summaries import clip

_READ_OUT = 10
_FACT_CHARS = 200


def tools(memory: MemoryService) -> list[Tool]:
    return [
        Tool("listLocalMemory", "The newest facts.", {}, queued(memory, _list), for_model=False)
    ]


def _list(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    facts = sorted(memory.facts.list(person=scope.person), key=lambda fact: fact.kind == "context")
    newest = [clip(fact.content, _FACT_CHARS) for fact in facts[:_READ_OUT]]
    # Saved, the answer would tie all these facts into one exchange, and outlive their edits.
    data = {"facts": newest, "more": len(facts) - len(newest)}
    return ToolResult(data, mark="recalled" if facts else None, private=True)
