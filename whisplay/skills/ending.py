"""Ends follow-up listening: an end word said alone, or the model's `endConversation`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from whisplay.contracts import Intent, Reply, Scope, Skill, Tool, ToolResult
from whisplay.language import language_of
from whisplay.language.phrases.ending import TABLES


async def _end(arguments: Mapping[str, Any], scope: Scope) -> ToolResult:
    return ToolResult({"ended": True}, ends_conversation=True)


async def _end_quietly(arguments: Mapping[str, Any], scope: Scope) -> ToolResult:
    return ToolResult(ends_conversation=True, private=True)


def tools(*, follow_ups: bool) -> list[Tool]:
    """The model needs its tool only where there is follow-up listening to end."""
    no_arguments = {"type": "object", "properties": {}}
    description = "Stop listening for follow-ups. Call it when the user says goodbye or is done."
    return [
        Tool("endConversation", description, no_arguments, _end, for_model=follow_ups),
        Tool("endWord", description, no_arguments, _end_quietly, for_model=False),
    ]


def _squeezed(text: str) -> str:
    """Recognition writes "byebye" as "Bye-bye!" or "bye bye"."""
    return re.sub(r"[\W_]", "", text).casefold()


def skill(end_words: Sequence[str]) -> Skill:
    ours = (word for phrases in TABLES.values() for word in phrases.end_words)
    ends = "|".join(re.escape(word) for word in map(_squeezed, [*end_words, *ours]) if word)
    polite = "|".join(_squeezed(word) for phrases in TABLES.values() for word in phrases.polite)
    alone = re.compile(f"({polite}){{0,3}}({ends}){{1,3}}({polite}){{0,3}}")

    def match(text: str) -> Intent | None:
        if not alone.fullmatch(_squeezed(text)):
            return None
        return Intent("endWord", {}, lambda _: Reply(TABLES[language_of(text)].farewell))

    return match
