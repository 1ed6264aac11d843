"""Forgetting in a turn: what is erased at once, and what the user is asked about first."""

from collections.abc import Sequence
from dataclasses import replace

from whisplay.contracts import (
    DeleteSetAside,
    Erased,
    FindToForget,
    Forget,
    Heard,
    ToErase,
    ToolResult,
)
from whisplay.language.searching import asking, secrets
from whisplay.language.sentences import clip
from whisplay.memory.facts.health import is_about_health
from whisplay.memory.facts.traces import Text, subject_of, units
from whisplay.memory.forgetting.forgetting_calls import Forgotten
from whisplay.memory.forgetting.planning import Plan
from whisplay.memory.service import MemoryService
from whisplay.understanding.parser import Reading

_FACT_CHARS = 120
_LIKELY = 0.5
_SET_ASIDE = "Say that a file set aside may hold it too: `whisplay memory check` tells more."


def forget(memory: MemoryService, action: Forget, heard: Heard) -> ToolResult[Erased | ToErase]:
    forgetting, person = memory.forgetting, heard.speaker
    if action.extent == "everything":
        return _done(forgetting.clear(person=person)) if action.confirmed else ToolResult(ToErase())
    if action.extent == "words":
        plan = forgetting.matching(action.query, person=person)
    elif action.extent == "talk":
        plan = forgetting.talk_about(action.query, person=person)
    else:
        whole = action.extent == "session"
        plan = forgetting.last_said(heard.session_id, whole=whole, person=person)
    in_doubt = plan.needs_a_yes or (plan and not _asked_for(action.query, heard.text))
    if in_doubt and not action.confirmed:
        return ToolResult(_doubt(plan))
    return _done(forgetting.carry_out(plan, person=person), plan)


def find(memory: MemoryService, action: FindToForget, heard: Heard) -> ToolResult[ToErase | None]:
    plan = memory.forgetting.matching(action.query, person=heard.speaker)
    # "The wifi is tulip" tells the wifi password without naming it.
    told = [*(fact.content for fact in plan.facts), *(exchange.user for exchange in plan.talk)]
    is_that_secret = secrets.names_one(action.query) and any(
        secrets.values(text) and asking.shares_a_subject(action.query, text) for text in told
    )
    found = plan if action.loosely else (plan.facts and plan.named) or is_that_secret
    return ToolResult(_doubt(plan) if found else None)


def delete_set_aside(
    memory: MemoryService, action: DeleteSetAside, heard: Heard
) -> ToolResult[None]:
    memory.forgetting.delete_damaged(person=heard.speaker)
    return ToolResult(None)


def _asked_for(query: str, said: str) -> bool:
    """Whether the user's own words ask to forget this. A model may call the tool for any."""
    if not said:  # A program asks, outside any turn.
        return True
    odds = Reading(said).odds
    named = Text(said).has_all(units(subject_of(query)) or units(query))
    return named and odds["forget.thing"] + odds["remember.replace"] > _LIKELY


def _doubt(plan: Plan) -> ToErase:
    current = [fact.content for fact in plan.facts if not fact.replaced_by]
    facts = current or [fact.content for fact in plan.facts]
    told = Text("\n".join(facts))
    lines = [e.user for e in plan.talk if not told.has_all(units(e.user))]
    coded = [any(trace.has_code(Text(line)) for trace in plan.change.traces) for line in lines]
    said = ["" if hide else line for line, hide in zip(_sayable(lines), coded, strict=True)]
    said += [""] * (len(plan.facts) - len(facts))
    return ToErase(_sayable(facts), plan.sessions, said, plan.named, len(plan.items))


def _sayable(texts: Sequence[str]) -> list[str]:
    return [clip(secrets.label(text), _FACT_CHARS) for text in texts]


def _done(gone: Forgotten, plan: Plan | None = None) -> ToolResult[Erased | ToErase]:
    forgotten = bool(gone.facts or gone.sessions)
    erased = Erased(forgotten, gone.facts, gone.sessions, _SET_ASIDE if gone.damaged_files else "")
    texts = [fact.content for fact in plan.facts] if plan else []
    texts += [exchange.user for exchange in plan.talk] if plan and plan.is_talk else []
    if any(map(secrets.values, texts)):
        erased = replace(erased, kind="secret")
    elif not plan or not plan.facts or plan.is_talk:
        erased = replace(erased, kind="conversation")
    elif any(map(is_about_health, texts)):
        erased = replace(erased, kind="health")
    elif plan.facts[0].kind == "preference":
        erased = replace(erased, kind="preference")
    return ToolResult(erased, mark="forgotten" if forgotten else None)
