"""The starter has no tools. It says so, where it would invent a forecast or claim a deed."""

import re
from collections.abc import AsyncGenerator, Container, Sequence
from contextlib import aclosing

from whisplay.contracts import ChatModel, Message, Parse, Reply, Tool, ToolCall
from whisplay.language import language_of
from whisplay.language.wording import wording
from whisplay.understanding.files import TALK, UNSUPPORTED


def decline(skills_on: Container[str], parse: Parse) -> Reply | None:
    """For words that no skill took and memory did not answer."""
    if parse.skill == TALK or not parse.sure:
        return None
    general, own = wording(UNSUPPORTED, parse.language), wording(parse.skill, parse.language)
    if parse.skill == UNSUPPORTED:
        return Reply(general.say(parse.intent))
    if parse.intent in own.data.get("left_to_the_model", ()):
        return None
    if parse.skill not in skills_on and "off" in own.data.get("replies", ()):
        return Reply(own.say("off"))
    return Reply(general.say("passed_over"))


class Honest:
    """A model with no tools, cut off where it begins to say that it has done something."""

    takes_tools = False

    def __init__(self, model: ChatModel) -> None:
        self._model = model
        self.fetch, self.warm, self.close = model.fetch, model.warm, model.close

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        table, held = wording(UNSUPPORTED, language_of(messages[-1].content)), ""
        async with aclosing(self._model.stream(messages, ())) as stream:
            async for item in stream:
                held += item.replace("’", "'") if isinstance(item, str) else ""
                # The last word may not be whole yet: "set" may become "settled".
                if re.search(table.data["claim"], re.sub(r"[A-Za-z]+$", "", held)):
                    break
                opening = re.search(table.data["claim_opening"], held)
                if safe := held[: opening.start() if opening else None]:
                    held = held[len(safe) :]
                    yield safe
        if claim := re.search(table.data["claim"], held):
            held = held[: claim.start()] + table.say("claim")
        if held:
            yield held
