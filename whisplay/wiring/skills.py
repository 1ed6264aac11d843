"""Settings -> the skills, in order of precedence, and the tools that are not memory's."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import replace
from functools import partial

from whisplay.assistant.loop import Assistant
from whisplay.assistant.picking import SkillPicker
from whisplay.assistant.router import Router
from whisplay.assistant.starter import declining, quoting
from whisplay.contracts import (
    ChatModel,
    Clock,
    Connector,
    Embedder,
    Heard,
    Skill,
    ToolSource,
    takes_tools,
)
from whisplay.language.classifier import shipped
from whisplay.memory import person_key
from whisplay.settings import Settings
from whisplay.skills import (
    abilities,
    about_me,
    corrections,
    ending,
    forget,
    person,
    remember,
    repeat,
    undo,
    volume,
)
from whisplay.skills import clock as time_of_day
from whisplay.skills.lists import rules as list_rules
from whisplay.skills.lists.household import Lists
from whisplay.skills.lists.tools import list_tools
from whisplay.skills.sums import rules as sums
from whisplay.skills.sums.tools import sum_tools
from whisplay.skills.timers.file import FILE_NAME, TimerFile
from whisplay.skills.timers.lock import RingingLock
from whisplay.skills.timers.ringing import Ringer, tell_unanswered
from whisplay.skills.timers.rules import TimerSkill
from whisplay.skills.timers.tools import TimerTools
from whisplay.skills.voices import rules as voice_rules
from whisplay.tasks import running
from whisplay.tools import Always
from whisplay.wiring import device, world
from whisplay.wiring.model import is_starter


class SkillSet:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings, self._clock = settings, clock
        self.timers = TimerFile(settings.data_dir / FILE_NAME, clock)
        self._ringing_lock = RingingLock(settings.data_dir / "timers.lock")
        self.lists = Lists(settings.data_dir / "lists.json")
        self.connected: dict[str, Connector] = {}
        """By name, for the answer to "What can you do?"."""
        self._model_takes_tools: Callable[[], bool] = lambda: False
        self.tool_sources: list[ToolSource] = [
            Always(ending.ending_tool(follow_ups=settings.wake_word.enabled)),
            TimerTools(self.timers),
            Always(volume.volume_tool(device.volume(settings))),
            Always(*list_tools(self.lists), *sum_tools()),
        ]
        by_voice = partial(person.match_if_voice_does, person_key)
        timers = TimerSkill(self.timers, remembers=settings.memory.enabled)
        self.skills = [
            # Before the ending, which would take "Stop" from an alarm that rings.
            Skill("timers", timers.match, timers.guess),
            Skill("ending", ending.skill(settings.wake_word.end_words)),
            Skill("person", by_voice if settings.conversation.voice_must_match else person.match),
            Skill("voices", voice_rules.match),
            Skill("volume", volume.match, volume.guess),
            Skill("clock", partial(time_of_day.match, clock), partial(time_of_day.guess, clock)),
            *world.skills(settings, clock),
            Skill("repeat", repeat.match, repeat.guess),
            Skill("undo", undo.match),
            Skill("undo", undo.match_nothing),
            Skill("remember", corrections.match),
            Skill(
                "lists",
                partial(list_rules.match, self.lists),
                partial(list_rules.guess, self.lists),
            ),
            Skill("sums", sums.match, sums.guess),
            Skill("help", partial(abilities.match, self._abilities)),
            Skill("forget", forget.match),
            Skill("remember", partial(remember.match, clock)),
            Skill("remember", corrections.match_told),
            Skill("about_me", about_me.match),
        ]

    def router(
        self, model: ChatModel, embedder: Embedder | None, *, live: bool, declines: bool = False
    ) -> Router:
        """`declines` is for the starter itself, not a model that a program gave in its place."""
        picker = SkillPicker(embedder, shipped("skills"), waits=not live) if embedder else None
        self._model_takes_tools = partial(takes_tools, model)
        router = Router(self.skills, picker, (), self._model_takes_tools)
        if not is_starter(self._settings):
            return router
        decline = partial(declining.decline, picker) if declines else None
        return replace(router, last=[Skill("", quoting.match)], decline=decline)

    def _abilities(self, heard: Heard) -> abilities.Abilities:
        """A connector counts while it offers tools, if a skill or the model can call them."""
        settings = self._settings
        own = [skill.name for skill in self.skills]
        own += ["memory"] * (settings.memory.enabled or settings.mempalace.enabled)
        own += ["starter" if is_starter(settings) else "model"]
        connected = [
            name
            for name, each in self.connected.items()
            if each.tools(heard) and (each.skills or each.last_skills or self._model_takes_tools())
        ]
        return abilities.Abilities(own, connected)

    @asynccontextmanager
    async def attached(self, assistant: Assistant, *, live: bool) -> AsyncIterator[None]:
        """For as long as the assistant runs. `live` is true in the daemon, which alone rings."""

        async def announce(text: str, ring_seconds: float) -> bool:
            report = await assistant.announce(text, ring_seconds)
            if assistant.session:
                assistant.session.last_reply = text
            return report.interrupted

        def warn(text: str | None) -> None:
            assistant.status.warn("timers", text)

        def pin(text: str | None) -> None:
            assistant.status.warn("unanswered", text)

        ringer = Ringer(
            self.timers,
            self._ringing_lock,
            self._clock,
            announce,
            lambda shown: assistant.status.update(timers=shown),
            warn,
            pin,
        )
        assistant.postscript = partial(tell_unanswered, self.timers)
        with closing(self._ringing_lock):
            async with running(ringer.run()) if live else nullcontext():
                yield
