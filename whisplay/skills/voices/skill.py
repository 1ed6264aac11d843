"""Leads a person through "Learn my voice", and asks before "Forget my voice"."""

from collections.abc import Sequence
from functools import partial

from whisplay.contracts import Heard, OnWarning, Parse, Perform, Question, Reply, Step, Tool
from whisplay.engines.listening.voice_encoder import Resemblyzer
from whisplay.engines.models.cache import ModelCache
from whisplay.language.answering import agreement
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.request import Request
from whisplay.skills.voices.file import VoiceFile, VoicesJson
from whisplay.skills.voices.household import Voices
from whisplay.skills.voices.tools import (
    EnrolmentStep,
    ForgetVoice,
    LearnVoice,
    StartLearningVoice,
    VoiceTools,
)

_MOST_RETRIES = 2


def make_voices(settings: Settings, cache: ModelCache, warn: OnWarning = lambda _: None) -> Voices:
    """Nothing is fetched or loaded until someone enrols."""
    return Voices(VoiceFile(settings.data_dir / VoicesJson.name), Resemblyzer(cache), warn)


class VoicesSkill(Skill):
    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        settings = around.settings
        cache = ModelCache(settings.model_dir, around.on_progress)
        self.voices = make_voices(settings, cache, around.warn)
        self._tools = VoiceTools(self.voices, settings.memory.person or "")

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools.tools(heard)

    async def close(self) -> None:
        await self.voices.encoder.close()

    def on_learn(self, request: Request) -> Step:
        if request.heard.audio is None:
            return Reply(request.say("aloud"), private=True)
        lead = partial(_lead, request, 0)
        return Perform(
            StartLearningVoice(), lead, request.say("failed"), request.say("shall_learn")
        )

    def on_forget(self, request: Request) -> Step:
        def done(had_one: bool) -> Reply:
            return request.reply("forgotten" if had_one else "none")

        question = request.say("ask_forget", name=_name(request, request.heard.speaker))
        forget = Perform(ForgetVoice(), done, request.say("failed"))
        return Reply(question, if_yes=forget, private=True)


def _lead(request: Request, retries: int, reached: EnrolmentStep) -> Reply:
    name = _name(request, request.heard.speaker)
    if reached.outcome == "learned":
        alike = [request.say("alike", name=_name(request, other)) for other in reached.alike]
        owner = [request.say("owner_unknown")] * reached.owner_unknown
        return Reply(request.words.joined(request.say("learned"), *alike, *owner))
    retries = retries + 1 if reached.outcome == "again" else 0
    if reached.outcome == "someone_else":
        return request.reply("someone_else", name=name)
    if reached.outcome == "unusable" or retries > _MOST_RETRIES:
        return request.reply("unusable")

    def listen(heard: Heard, answer: Parse) -> Step:
        if agreement(heard.text) is False or _has_an_end_word(answer):
            return Reply(request.say("cancelled"), private=True)
        return Perform(LearnVoice(), partial(_lead, request, retries), request.say("failed"))

    lead = "again" if retries else "next" if reached.taken else "start"
    text = request.say(lead, name=name, sentence=request.words.data["to_repeat"][reached.taken])
    return Reply(text, asks=Question("sentence", listen, any_words=True), same_speaker=True)


def _name(request: Request, person: str) -> str:
    return person.title() or request.say("default")


def _has_an_end_word(answer: Parse) -> bool:
    return any(each.kind == "end_word" and each.exact for each in answer.entities)
