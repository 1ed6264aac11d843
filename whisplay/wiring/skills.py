"""Settings -> the skills, in order of precedence, and the tools that are not memory's."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import cast

from whisplay.assistant.loop import Assistant
from whisplay.assistant.router import Router
from whisplay.assistant.starter import declining, quoting
from whisplay.contracts import (
    ChatModel,
    Countdown,
    ToolSource,
    takes_tools,
)
from whisplay.skills.base import Surroundings
from whisplay.skills.finding import make_skills
from whisplay.skills.lists.skill import ListsSkill
from whisplay.skills.timers.skill import TimerSkill
from whisplay.wiring.model import is_starter


class SkillSet:
    def __init__(
        self, around: Surroundings, warn: Callable[[str, str | None], None] = lambda *_: None
    ) -> None:
        self._settings = around.settings
        self.by_name = make_skills(around, warn)
        self._timers = cast(TimerSkill, self.by_name["timers"])
        self.timers = self._timers.file
        self._quoting = quoting.Quoting(around)
        self.lists = cast(ListsSkill, self.by_name["lists"]).lists
        self.tool_sources: list[ToolSource] = [
            *self.by_name.values(),
        ]

    def router(self, model: ChatModel, *, declines: bool = False) -> Router:
        """`declines` is for the starter itself, not a model that a program gave in its place."""
        router = Router(self.by_name, partial(takes_tools, model))
        if not is_starter(self._settings):
            return router
        decline = partial(declining.decline, self.by_name) if declines else None
        return replace(router, skills={**self.by_name, "": self._quoting}, decline=decline)

    @asynccontextmanager
    async def attached(self, assistant: Assistant) -> AsyncIterator[None]:
        """For as long as the assistant runs."""

        async def announce(text: str, ring_seconds: float) -> bool:
            report = await assistant.announce(text, ring_seconds)
            if assistant.session:
                assistant.session.last_reply = text
            return report.interrupted

        def show(shown: tuple[Countdown, ...]) -> None:
            assistant.status.update(timers=shown)

        def pin(text: str | None) -> None:
            assistant.status.warn("unanswered", text)

        assistant.postscript = self._timers.tell_unanswered
        async with self._timers.ringing(announce, show, pin):
            yield
