"""forgetLocalMemory for the model, and the tools behind the forget skill.

Every result is private, so that the request, which may name the secret, is never kept.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from whisplay.contracts import Scope, StoreError, Tool, ToolResult
from whisplay.memory.assistant.tools.calls import Arguments, queued, text_argument
from whisplay.memory.forgetting.calls import Forgotten
from whisplay.memory.forgetting.planning import Plan
from whisplay.memory.service import MemoryService
from whisplay.memory.sessions.summaries import clip

_QUERY = {
    "type": "object",
    "properties": {"query": {"type": "string", "description": "What to forget, in a few words."}},
    "required": ["query"],
}
_FACT_CHARS = 120
_SHOWN_TO_MODEL = 5


def tools(memory: MemoryService) -> list[Tool]:
    def tool(
        name: str,
        purpose: str,
        work: Callable[[MemoryService, Arguments, Scope], ToolResult],
        parameters: Mapping[str, Any] | None = None,
    ) -> Tool:
        call = queued(memory, work, changes=True)

        async def run(arguments: Arguments, scope: Scope) -> ToolResult:
            return replace(await call(arguments, scope), private=True)

        return Tool(name, purpose, parameters or {}, run, for_model=parameters is not None)

    return [
        tool("forgetLocalMemory", "Erase something, when the user asks to.", _for_model, _QUERY),
        tool("forgetOnRequest", "Erase, or say what to ask first.", _for_skill),
        tool("deleteDamagedMemory", "Delete the files that were set aside.", _delete_damaged),
    ]


def _for_model(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    """A model cannot confirm for the user: a doubtful match goes back to them."""
    plan = memory.forgetting.matching(text_argument(arguments, "query"), person=scope.person)
    if plan.needs_a_yes:
        advice = 'Nothing was erased. Ask the user to say "forget" and exactly what they mean.'
        matches = _question(plan).data["facts"][:_SHOWN_TO_MODEL]
        return ToolResult({"forgotten": False, "matches": matches, "note": advice})
    result = _done(memory.forgetting.carry_out(plan, person=scope.person))
    if result.data["damaged_files"]:
        note = "Say that a file set aside may hold it too: `whisplay memory check` tells more."
        return replace(result, data={**result.data, "note": note})
    return result


def _for_skill(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    forgetting, person, confirmed = memory.forgetting, scope.person, arguments.get("confirmed")
    if arguments.get("everything"):
        return _done(forgetting.clear(person=person)) if confirmed else ToolResult({"ask": True})
    if arguments.get("last"):
        whole = bool(arguments.get("whole"))
        plan = forgetting.last_said(scope.session_id, whole=whole, person=person)
    else:
        plan = forgetting.matching(text_argument(arguments, "query"), person=person)
    if arguments.get("tentative"):
        return _question(plan) if plan.facts and plan.named else ToolResult()
    if plan.needs_a_yes and not confirmed:
        return _question(plan)
    try:
        return _done(forgetting.carry_out(plan, person=person))
    except StoreError as error:
        return replace(ToolResult.of_fault(error), data={"held": bool(plan)})


def _delete_damaged(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    memory.forgetting.delete_damaged(person=scope.person)
    return ToolResult({"deleted": True})


def _question(plan: Plan) -> ToolResult:
    facts = [clip(fact.content, _FACT_CHARS) for fact in plan.facts]
    return ToolResult({"ask": True, "facts": facts, "sessions": plan.sessions})


def _done(gone: Forgotten) -> ToolResult:
    """Counts only: the result goes into the model's next prompt."""
    forgotten = bool(gone.facts or gone.sessions)
    data = {"forgotten": forgotten, "facts": gone.facts, "sessions": gone.sessions}
    data["damaged_files"] = len(gone.damaged_files)
    return ToolResult(data, mark="forgotten" if forgotten else None)
