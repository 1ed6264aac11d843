"""Forgetting in a turn: what is erased at once, and what the user is asked about first."""

from whisplay.contracts import (
    DeleteSetAside,
    Doubt,
    Erased,
    FindToForget,
    Forget,
    Heard,
    ToolResult,
)
from whisplay.language.sentences import clip
from whisplay.memory.forgetting.calls import Forgotten
from whisplay.memory.forgetting.planning import Plan
from whisplay.memory.service import MemoryService

_FACT_CHARS = 120
_SET_ASIDE = "Say that a file set aside may hold it too: `whisplay memory check` tells more."


def forget(memory: MemoryService, action: Forget, heard: Heard) -> ToolResult[Erased | Doubt]:
    forgetting, person = memory.forgetting, heard.speaker
    if action.extent == "everything":
        return _done(forgetting.clear(person=person)) if action.confirmed else ToolResult(Doubt())
    if action.extent == "words":
        plan = forgetting.matching(action.query, person=person)
    else:
        whole = action.extent == "session"
        plan = forgetting.last_said(heard.session_id, whole=whole, person=person)
    if plan.needs_a_yes and not action.confirmed:
        return ToolResult(_doubt(plan))
    return _done(forgetting.carry_out(plan, person=person))


def find(memory: MemoryService, action: FindToForget, heard: Heard) -> ToolResult[Doubt | None]:
    plan = memory.forgetting.matching(action.query, person=heard.speaker)
    return ToolResult(_doubt(plan) if plan.facts and plan.named else None)


def delete_set_aside(
    memory: MemoryService, action: DeleteSetAside, heard: Heard
) -> ToolResult[None]:
    memory.forgetting.delete_damaged(person=heard.speaker)
    return ToolResult(None)


def _doubt(plan: Plan) -> Doubt:
    return Doubt([clip(fact.content, _FACT_CHARS) for fact in plan.facts], plan.sessions)


def _done(gone: Forgotten) -> ToolResult[Erased | Doubt]:
    forgotten = bool(gone.facts or gone.sessions)
    erased = Erased(forgotten, gone.facts, gone.sessions, _SET_ASIDE if gone.damaged_files else "")
    return ToolResult(erased, mark="forgotten" if forgotten else None)
