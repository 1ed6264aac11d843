"""Settings -> the skills, in order of precedence, and the tools that are not memory's."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, nullcontext
from functools import partial

from whisplay import disk
from whisplay.assistant import dialogue
from whisplay.assistant.loop import Assistant
from whisplay.assistant.session import Session
from whisplay.assistant.starter import quoting as quote
from whisplay.contracts import Clock, Memory, Scope, Skill
from whisplay.settings import Settings
from whisplay.skills import about_me, ending, forget, person, remember, repeat, volume
from whisplay.skills import clock as time_of_day
from whisplay.skills.timers import rules as timers
from whisplay.skills.timers.bell import Bell
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.ringing import Ringer
from whisplay.skills.timers.tools import TimerTools
from whisplay.tasks import running
from whisplay.wiring import device
from whisplay.wiring.model import is_starter


class SkillSet:
    def __init__(self, settings: Settings, clock: Clock, memories: Sequence[Memory] = ()) -> None:
        """`memories` hold a conversation that an earlier process began."""
        self._clock, self._memories = clock, memories
        self._assistant: Assistant | None = None
        self._file = TimerFile(settings.data_dir / "timers.json", disk, clock)
        self._bell = Bell(settings.data_dir / "timers.lock")
        self.tools = [
            *ending.tools(follow_ups=settings.wake_word.enabled),
            *TimerTools(self._file).tools,
            volume.tool(device.volume(settings)),
            time_of_day.tool(clock),
            repeat.tool(self._last_reply),
        ]
        self.skills: list[Skill] = [
            ending.skill(settings.wake_word.end_words),
            person.match,
            timers.skill(clock, self._last_exchange),
            volume.match,
            time_of_day.match,
            repeat.match,
            forget.match,
            partial(remember.match, clock=clock),
            about_me.match,
        ]
        # The starter cannot be trusted to use what it is told, so memory answers for it.
        if is_starter(settings):
            self.skills.append(quote.match)

    @asynccontextmanager
    async def attached(self, assistant: Assistant, *, live: bool) -> AsyncIterator[None]:
        """For as long as the assistant runs. `live` is true in the daemon, which alone rings."""
        self._assistant = assistant

        async def announce(text: str, ring_seconds: float) -> None:
            await assistant.announce(text, ring_seconds)
            if self._session:
                self._session.last_reply = text

        def warn(text: str | None) -> None:
            assistant.status.warn("timers", text)

        ringer = Ringer(
            self._file,
            self._bell,
            self._clock,
            announce,
            lambda shown: assistant.status.update(timers=shown),
            warn,
        )
        with closing(self._bell):
            async with running(ringer.run()) if live else nullcontext():
                yield

    @property
    def _session(self) -> Session | None:
        return self._assistant.session if self._assistant else None

    def _last_exchange(self) -> tuple[str, str]:
        session = self._session
        if not (session and len(session.history) >= 2):
            return "", ""
        return session.history[-2].content, session.last_reply

    async def _last_reply(self, scope: Scope) -> str:
        if self._session and self._session.last_reply:
            return self._session.last_reply
        history = (await dialogue.recall(self._memories, scope, "")).history
        return history[-1].content if history else ""
