"""Ends follow-up listening: an end word said alone, or the model's `endConversation`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from whisplay.contracts import (
    BY_RULE,
    Action,
    Heard,
    Match,
    Perform,
    Reply,
    Step,
    Tool,
    ToolResult,
)
from whisplay.language import language_of
from whisplay.language.data import languages
from whisplay.language.templates import wording
from whisplay.tools import tool


@dataclass(frozen=True)
class EndConversation(Action[Any]):
    tool = "endConversation"
    writes = False

    by_end_word: Annotated[bool, BY_RULE] = False


def ending_tool(*, follow_ups: bool) -> Tool:
    """The model needs it only where there is follow-up listening to end."""

    async def end(action: EndConversation, heard: Heard) -> ToolResult[Any]:
        return ToolResult({"ended": True}, ends_conversation=True, private=action.by_end_word)

    description = "Stop listening for follow-ups. Call it when the user says goodbye or is done."
    return tool(EndConversation, end, description if follow_ups else "")


def _squeezed(text: str) -> str:
    """Recognition writes "byebye" as "Bye-bye!" or "bye bye"."""
    return re.sub(r"[\W_]", "", text).casefold()


def skill(end_words: Sequence[str]) -> Match:
    tables = [wording("ending", language) for language in languages()]
    ours = (word for table in tables for word in table.data["end_words"])
    ends = "|".join(re.escape(word) for word in map(_squeezed, [*end_words, *ours]) if word)
    polite = "|".join(_squeezed(word) for table in tables for word in table.data["polite"])
    alone = re.compile(f"({polite}){{0,3}}({ends}){{1,3}}({polite}){{0,3}}")

    def match(heard: Heard) -> Step:
        if not alone.fullmatch(said := _squeezed(heard.text)):
            return None
        own = (t for t in tables if any(_squeezed(word) in said for word in t.data["end_words"]))
        farewell = Reply(next(own, wording("ending", language_of(said))).say("farewell"))
        return Perform(EndConversation(by_end_word=True), lambda _: farewell)

    return match
