"""Learning and forgetting the speaker's own voice. No model is offered these."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from whisplay.contracts import Action, Heard, Tool, ToolResult, VoiceSample
from whisplay.memory import person_key
from whisplay.skills.voices import prints
from whisplay.skills.voices.household import UnusableSpeechError, Voices
from whisplay.tools import tool

SENTENCES = 4
_DOWNLOAD_SECONDS = 300


@dataclass(frozen=True)
class EnrolmentStep:
    outcome: Literal["next", "again", "unusable", "someone_else", "learned"]
    taken: int = 0
    """How many sentences so far."""
    alike: tuple[str, ...] = ()
    owner_unknown: bool = False
    """The device's own person has no print, and is now a guest."""


@dataclass(frozen=True)
class StartLearningVoice(Action[EnrolmentStep]):
    tool = "startLearningVoice"
    private = True
    while_waiting = "Getting ready"


@dataclass(frozen=True)
class LearnVoice(Action[EnrolmentStep]):
    """From this turn's sound."""

    tool = "learnVoice"
    private = True


@dataclass(frozen=True)
class ForgetVoice(Action[bool]):
    tool = "forgetVoice"
    private = True


class VoiceTools:
    def __init__(self, voices: Voices, owner: str) -> None:
        self._voices, self._owner = voices, owner
        self._samples: list[VoiceSample] = []
        self._tools = [
            replace(tool(StartLearningVoice, self._start), deadline_seconds=_DOWNLOAD_SECONDS),
            tool(LearnVoice, self._learn),
            tool(ForgetVoice, self._forget),
        ]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    async def _start(self, action: StartLearningVoice, heard: Heard) -> ToolResult[EnrolmentStep]:
        self._samples = []
        await self._voices.encoder.warm()
        return ToolResult(EnrolmentStep("next"))

    async def _learn(self, action: LearnVoice, heard: Heard) -> ToolResult[EnrolmentStep]:
        try:
            if heard.audio is None:
                raise UnusableSpeechError("It was typed.")
            self._samples.append(await self._voices.sample(heard.audio))
        except UnusableSpeechError:
            return ToolResult(EnrolmentStep("again", len(self._samples)))
        if len(self._samples) < SENTENCES:
            return ToolResult(EnrolmentStep("next", len(self._samples)))
        samples, self._samples = self._samples, []
        return ToolResult(await self._enrol(heard.speaker, samples))

    async def _enrol(self, person: str, samples: Sequence[VoiceSample]) -> EnrolmentStep:
        saved = await asyncio.to_thread(self._voices.file.read)
        # "Learn my voice" is short, so it may have been put to whoever spoke before.
        old, new = saved.get(person), prints.print_of(samples)
        if old and old.likeness(new.enrolled) < prints.VERY_ALIKE:
            return EnrolmentStep("someone_else")
        try:
            enrolled = await self._voices.enrol(person, samples)
        except UnusableSpeechError:
            return EnrolmentStep("unusable")
        owner_unknown = person_key(self._owner) not in {person, *saved}
        return EnrolmentStep("learned", SENTENCES, enrolled.alike, owner_unknown)

    async def _forget(self, action: ForgetVoice, heard: Heard) -> ToolResult[bool]:
        return ToolResult(await self._voices.remove(heard.speaker))
