"""A whole conversation with the connectors that the settings name, and a model on a script."""

import json
import socket
from contextlib import asynccontextmanager

from whisplay import app, settings
from whisplay.clock import SystemClock
from whisplay.contracts import ToolCall
from whisplay.skills.base import Surroundings
from whisplay.testing import ScriptedModel
from whisplay.wiring import device


class Model(ScriptedModel):
    takes_tools = True

    async def stream(self, messages, tools):
        self.requests.append(messages)
        self.offered = [each.name for each in tools]
        yield self.script.pop(0) if self.script else "Owls hoot."

    @property
    def told(self):
        """What the last tool gave it."""
        return json.loads(self.requests[-1][-1].content)


def call(tool, **arguments):
    return ToolCall("1", tool, json.dumps(arguments))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def loaded(folder, **env):
    (folder / ".env").touch()
    return settings.load(folder / ".env", {"MEMORY_SEMANTIC": "false"} | env)


class Conversation:
    def __init__(self, made, model):
        self.app, self.model = made, model

    async def say(self, text, *script):
        self.model.script = list(script)
        self.turn = await self.app.assistant.ask(text)
        await self.app.assistant.saved()
        return self.turn.reply


@asynccontextmanager
async def conversation(folder, *, takes_tools=True, person=None, **env):
    model = Model()
    model.takes_tools = takes_tools
    chosen = loaded(folder, **env)
    async with app.conversation(
        chosen, lambda _: None, chat_model=model, summarise=False, person=person
    ) as made:
        yield Conversation(made, model)


def surroundings(chosen):
    """What a skill is made from, for a single command."""
    return Surroundings(chosen, SystemClock(), device.volume(chosen))
