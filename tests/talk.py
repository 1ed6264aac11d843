"""Typed talk with the real assistant, with no sound. Its model only shows that it was asked."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from whisplay import settings
from whisplay.app import conversation
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import Heard, ToolCall
from whisplay.testing import FakeClock, ScriptedModel
from whisplay.understanding.parser import language_of_turn

MODEL = "The model was asked."
WEDNESDAY_AT_TEN = datetime(2026, 3, 4, 10, tzinfo=UTC)
_ENV = {"MEMORY_ENABLED": "true", "MEMORY_SEMANTIC": "false", "WEATHER_ENABLED": "false"}


@asynccontextmanager
async def kitchen(folder, env=None, *, now=WEDNESDAY_AT_TEN, takes_tools=False, person=None):
    """A fresh start in `folder`. The weather is off unless `env` stands in for it."""
    (folder / ".env").touch()
    chosen = settings.load(folder / ".env", _ENV | (env or {}))
    clock, model = FakeClock(now), ScriptedModel(MODEL)
    model.takes_tools = takes_tools
    async with conversation(
        chosen, lambda _: None, clock=clock, chat_model=model, person=person, summarise=False
    ) as app:
        yield Kitchen(app, clock, model)


class Kitchen:
    def __init__(self, app, clock, model):
        self.app, self.clock, self.model = app, clock, model
        self.turn = None
        """The report of the last one."""

    async def say(self, text):
        """The reply, which is MODEL if no skill took the words."""
        self.turn = await self.app.assistant.ask(text)
        return self.turn.reply

    async def explain(self, text):
        """The skill and the action that the words would get in a new conversation."""
        return await self.app.parts.router.explain(*self._turn(text))

    async def call(self, name, said="", **arguments):
        """What a model gets back from a tool."""
        _, toolbox = self._turn(said)
        return json.loads(await toolbox.answer(ToolCall("1", name, json.dumps(arguments))))

    def _turn(self, text):
        go, heard = asyncio.Event(), Heard(text, language=language_of_turn(text))
        go.set()
        toolbox = Toolbox(go, StatusFeed())
        toolbox.open(self.app.parts.tool_sources, heard)
        return heard, toolbox
