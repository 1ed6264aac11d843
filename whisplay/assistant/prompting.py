"""Talks to the model: what memory recalls, the prompt, and the capped tool loop."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import replace
from datetime import datetime

from whisplay.assistant.consent import NeedsYes, PendingCall
from whisplay.assistant.options import Options
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    ChatModel,
    EngineError,
    Memory,
    Message,
    Recall,
    Recalled,
    Scope,
    ToolCall,
    WhisplayError,
)
from whisplay.language.searching import secrets
from whisplay.skills.base import Skill

log = logging.getLogger(__name__)

_RECALL_SECONDS = 2.0
_MAX_CALLS_A_ROUND = 8
_MEDIUM = "What you write is spoken aloud, so answer in one to three short, plain sentences."


async def recall(memories: Sequence[Memory | Skill], scope: Scope, text: str) -> Recall:
    """What every memory offers in time."""
    found = await asyncio.gather(*(_recall_from(memory, scope, text) for memory in memories))
    return Recall(
        standing=_paragraphs(*(each.standing for each in found)),
        relevant=_paragraphs(*(each.relevant for each in found)),
        items=tuple(item for each in found for item in each.items),
        lines=tuple(line for each in found for line in each.lines or _lines(each)),
        outside=any(each.outside for each in found),
        credit=next((each.credit for each in found if each.credit), None),
        mask=next((each.mask for each in found if each.mask), None),
    )


def _lines(recall: Recall) -> list[Recalled]:
    always = [Recalled("memory", recall.standing, "in every prompt")] if recall.standing else []
    return [*recall.items, *always]


async def _recall_from(memory: Memory | Skill, scope: Scope, text: str) -> Recall:
    try:
        async with asyncio.timeout(_RECALL_SECONDS):
            return await memory.context(scope, text)
    except TimeoutError:
        log.warning("Answering without memory: it took over %g seconds.", _RECALL_SECONDS)
    except WhisplayError as error:
        log.warning("Answering without memory: %s", error)
    return Recall(mask=secrets.masked)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def prompt(
    text: str, history: Sequence[Message], recalled: Recall, now: datetime, options: Options
) -> list[Message]:
    """What changes from turn to turn comes last, so that a server's prompt cache holds."""
    if options.max_messages:
        history = history[max(0, len(history) - options.max_messages // 2 * 2) :]
    # Some servers refuse an empty message, which a reply cut off before its first word leaves.
    mask = recalled.mask or str
    earlier = [replace(message, content=mask(message.content) or "...") for message in history]
    clock = f"[Now: {now:%A} {now.day} {now:%B %Y, %H:%M}]"
    return [
        Message("system", _paragraphs(options.system_prompt, _MEDIUM, recalled.standing)),
        *earlier,
        Message("user", _paragraphs(recalled.relevant, clock, text)),
    ]


async def converse(
    model: ChatModel,
    messages: Sequence[Message],
    toolbox: Toolbox,
    max_rounds: int,
    agreed: Sequence[ToolCall] = (),
) -> AsyncGenerator[str, None]:
    """The reply's text, running the model's tools on the way. It may raise PendingCall."""
    messages, said_anything = list(messages), False
    await _answer_calls(list(agreed), messages, toolbox)
    for rounds_left in range(max_rounds, -1, -1):
        text, calls = "", list[ToolCall]()
        tools = toolbox.for_model if rounds_left else ()
        async with aclosing(model.stream(_briefed(messages, toolbox), tools)) as stream:
            async for item in stream:
                if isinstance(item, ToolCall):
                    calls.append(item)
                else:
                    yield " " + item if said_anything and not text else item
                    text += item
        said_anything |= bool(text.strip())
        if not calls:
            if said_anything:
                return
            raise EngineError("The model sent an empty reply.", brief="I have no answer to that.")
        if rounds_left:
            del calls[_MAX_CALLS_A_ROUND:]
            messages.append(Message("assistant", text, tuple(calls)))
            await _answer_calls(calls, messages, toolbox)
            if said_anything and any(result.ends_conversation for result in toolbox.results):
                return
    raise EngineError(
        f"The model was still calling tools after {max_rounds} rounds (OLLAMA_MAX_TOOL_ROUNDS).",
        brief="Sorry, I could not work that out.",
    )


def _briefed(messages: list[Message], toolbox: Toolbox) -> list[Message]:
    system, *rest = messages
    contexts = dict.fromkeys(tool.context for tool in toolbox.for_model)
    return [replace(system, content=_paragraphs(system.content, *contexts)), *rest]


async def _answer_calls(calls: list[ToolCall], messages: list[Message], toolbox: Toolbox) -> None:
    for at, call in enumerate(calls):
        try:
            messages.append(Message("tool", await toolbox.answer(call), tool_call_id=call.id))
        except NeedsYes as needed:
            raise PendingCall(
                needed, messages, calls[at:], toolbox.outside or toolbox.wary
            ) from None
