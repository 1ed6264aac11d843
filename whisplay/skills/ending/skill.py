"""A goodbye, one of the owner's end words said alone, or the model's `endConversation`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from whisplay.contracts import BY_RULE, Action, Heard, Perform, Step, Tool, ToolResult
from whisplay.skills.base import Skill
from whisplay.skills.request import Request
from whisplay.tools import tool


@dataclass(frozen=True)
class EndConversation(Action[Any]):
    tool = "endConversation"
    writes = False

    by_end_word: Annotated[bool, BY_RULE] = False


class EndingSkill(Skill):
    open_to_guests = True

    def tools(self, heard: Heard) -> Sequence[Tool]:
        """The model needs it only where there is follow-up listening to end."""
        description = (
            "Stop listening for follow-ups. Call it when the user says goodbye or is done."
        )
        follow_ups = self.around.settings.wake_word.enabled
        return [tool(EndConversation, _end, description if follow_ups else "")]

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        return {"end_word": self.around.settings.wake_word.end_words}

    def on_end(self, request: Request) -> Step:
        said = request.slots("word")
        if any(_letters(word.text) != _letters(word.value("end_word") or "") for word in said):
            return None  # It only sounds like one.
        if not request.parse.sure:
            return None
        return Perform(EndConversation(by_end_word=True), lambda _: request.reply("farewell"))


async def _end(action: EndConversation, heard: Heard) -> ToolResult[Any]:
    return ToolResult({"ended": True}, ends_conversation=True, private=action.by_end_word)


def _letters(text: str) -> str:
    """Recognition writes "byebye" as "Bye-bye!" or "bye bye"."""
    return "".join(filter(str.isalnum, text)).casefold()
