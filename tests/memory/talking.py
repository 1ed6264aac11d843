"""Talk with memory's skills, over a library that the test holds. No model answers."""

import asyncio
import json
import os
from pathlib import Path

from whisplay import settings
from whisplay.assistant.router import Router
from whisplay.assistant.starter.quoting import Quoting
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import Heard, ToolCall
from whisplay.memory.assistant.tools import all_tools
from whisplay.skills.about_me.skill import AboutMeSkill
from whisplay.skills.base import Surroundings
from whisplay.skills.forget.skill import ForgetSkill
from whisplay.skills.remember.skill import RememberSkill
from whisplay.testing import FakeClock
from whisplay.tools import Always
from whisplay.understanding.parser import language_of_turn

SKILLS = RememberSkill, ForgetSkill, AboutMeSkill


class MemoryTalk:
    def __init__(self, memory, *, skills=SKILLS, quotes=False, clock=None, session_id="now"):
        chosen = settings.load(Path(os.devnull), {"MEMORY_ENABLED": "true"})
        around = Surroundings(chosen, clock or FakeClock(), None, memory=memory)
        made = (kind(around) for kind in (*skills, *[Quoting] * quotes))
        self._router = Router({skill.name: skill for skill in made})
        self._tools, self._session_id, self._last = Always(*all_tools(memory)), session_id, None

    async def say(self, text, last_reply=""):
        """The Reply, or None if the words are for the model. `toolbox` has what was done."""
        heard = self._begin(text, last_reply)
        self._last = await self._router.route(heard, self._last, self.toolbox)
        return self._last and self._last.reply

    async def action(self, text):
        """The last that the words would lead to, short of a change."""
        return (await self._router.explain(self._begin(text), self.toolbox)).action

    async def call(self, name, **arguments):
        """What a model gets back from a tool."""
        self._begin("")
        return json.loads(await self.toolbox.answer(ToolCall("1", name, json.dumps(arguments))))

    def _begin(self, text, last_reply=""):
        go, language = asyncio.Event(), language_of_turn(text)
        heard = Heard(text, "", self._session_id, last_reply=last_reply, language=language)
        go.set()
        self.toolbox = Toolbox(go, StatusFeed())
        self.toolbox.open([self._tools], heard)
        return heard
