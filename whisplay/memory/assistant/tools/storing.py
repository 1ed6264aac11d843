"""storeLocalMemory, and the tool behind "remember for everyone" and "remember until"."""

from dataclasses import replace

from whisplay.contracts import Scope, Tool, ToolResult
from whisplay.memory.assistant.tools.calls import Arguments, queued, text_argument
from whisplay.memory.facts import as_sentence
from whisplay.memory.model.limits import LIFETIME_SECONDS
from whisplay.memory.model.records import KINDS, Audience
from whisplay.memory.service import MemoryService


def tools(memory: MemoryService) -> list[Tool]:
    parameters = {
        "type": "object",
        "properties": {
            "content": {"type": "string", "description": "One sentence, in the user's words."},
            "kind": {"type": "string", "enum": list(KINDS)},
            "replaces": {"type": "string", "description": "An earlier fact that no longer holds."},
            "tags": {"type": "array", "items": {"type": "string"}},
            "ttl_seconds": {"type": "number", "description": "Only if the user gave it an end."},
        },
        "required": ["content"],
    }
    description = "Keep a lasting fact or preference that the user stated, for later conversations."
    store, on_terms = (queued(memory, work, changes=True) for work in (_store, _on_terms))
    return [
        Tool("storeLocalMemory", description, parameters, store),
        Tool("storeOnTerms", "Share, or keep for a time.", {}, on_terms, for_model=False),
    ]


def _on_terms(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    """Only the user's own words can share a fact, so no model is given this.

    The exchange is not kept: recalled or summarised, it would outlive the terms.
    """
    audience: Audience | None = "household" if arguments.get("for_everyone") else None
    return replace(_store(memory, arguments, scope, audience), private=True)


def _store(
    memory: MemoryService, arguments: Arguments, scope: Scope, audience: Audience | None = None
) -> ToolResult:
    # A kind, tag or lifetime that a model made up is no reason to lose the fact.
    tags = arguments.get("tags")
    tags = tags if isinstance(tags, list) else [tags]
    fact = memory.facts.add(
        as_sentence(text_argument(arguments, "content")),
        kind=next((kind for kind in KINDS if kind == arguments.get("kind")), None),
        tags=[tag for tag in tags if isinstance(tag, str)],
        ttl_seconds=_lifetime(arguments.get("ttl_seconds")),
        replaces=str(arguments.get("replaces") or ""),
        audience=audience,
        person=scope.person,
    )
    data = {"stored": True, "id": fact.id, "kind": fact.kind, "content": fact.content}
    # Conversations are recalled at every device, where "you are in the kitchen" is not true.
    return ToolResult(data, mark="remembered", private=bool(fact.device))


def _lifetime(given: object) -> float | None:
    try:
        seconds = float(str(given))
    except ValueError:
        return None
    return seconds if 0 < seconds < LIFETIME_SECONDS else None
