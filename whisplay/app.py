"""Puts the assistant together from its settings, and orders start-up and shutdown."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial

from whisplay.assistant.background import BetweenTurns
from whisplay.assistant.cutting_in import OwnSound
from whisplay.assistant.loop import Assistant
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.status import StatusFeed
from whisplay.clock import SystemClock
from whisplay.contracts import (
    ChatModel,
    Clock,
    Progress,
    Speaker,
    WhisplayError,
    takes_tools,
)
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime import heap
from whisplay.engines.runtime.onnx import leave_cores_to_models
from whisplay.settings import Settings
from whisplay.settings.conversation import Conversation
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.finding import make_skills, skill_of, started
from whisplay.skills.timers.skill import TimerSkill
from whisplay.skills.voices.household import Voices
from whisplay.skills.voices.skill import VoicesSkill, make_voices
from whisplay.tasks import from_any_thread, running
from whisplay.wiring import device, memory, model, speech
from whisplay.wiring.device import Hardware
from whisplay.wiring.skills import ringing, router
from whisplay.wiring.web import Web

log = logging.getLogger(__name__)

OnProgress = Callable[[Progress | None], None]


@dataclass(frozen=True)
class App:
    assistant: Assistant
    parts: Parts
    voices: Voices
    skills: Mapping[str, Skill]
    web_address: str | None = None
    restart_wanted: asyncio.Event = field(default_factory=asyncio.Event)


def pull_models(settings: Settings, on_progress: OnProgress) -> None:
    cache = ModelCache(settings.model_dir, on_progress, retry_refused=True)
    for make in (speech.transcriber, speech.voice, model.chat_model):
        make(settings, cache).fetch()
    if turn_end := speech.turn_end(settings, cache):
        turn_end.fetch()
    speech.prepare_wake_word(settings, cache)
    memory.fetch(settings, cache)
    if (voices := make_voices(settings, cache)).file.path.exists():
        voices.encoder.fetch()


@asynccontextmanager
async def conversation(
    settings: Settings,
    on_progress: OnProgress,
    *,
    speaker: Speaker | None = None,
    clock: Clock | None = None,
    chat_model: ChatModel | None = None,
    person: str | None = None,
    live: bool = False,
    summarise: bool = True,
) -> AsyncIterator[App]:
    """An assistant that takes turns, with no hardware. Engines load when first used."""
    clock = clock or SystemClock()
    status = StatusFeed()
    on_loop = from_any_thread()

    def progress(update: Progress | None) -> None:
        on_progress(update)
        on_loop(partial(status.update, progress=update))

    cache = ModelCache(settings.model_dir, progress)
    if starter := not chat_model and model.is_starter(settings):
        log.info(model.STARTER_NOTICE)
        summarise = False  # It cannot write memory. The sessions wait for a model that can.
    if not settings.memory.enabled:
        log.info("Memory is off. Set MEMORY_ENABLED=true in .env for it to remember.")
    chat_model = chat_model or model.chat_model(settings, cache, live=live)
    between_turns = BetweenTurns(chat_model)
    embedder = memory.embedder(settings, cache)
    memories = memory.memories(
        settings,
        clock,
        cache,
        between_turns.ask if summarise else None,
        lambda text: on_loop(partial(status.warn, "memory", text)),
        person,
        embedder,
    )
    local = memory.local_memory(memories)
    around = Surroundings(
        settings,
        clock,
        device.volume(settings),
        embedder,
        live=live,
        model_takes_tools=takes_tools(chat_model),
        memory=local.library if local else None,
        on_progress=progress,
    )

    def warn(name: str, text: str | None) -> None:
        on_loop(partial(status.warn, name, text))

    skills = make_skills(around, warn)
    voices = skill_of(VoicesSkill, skills).voices
    known_names = partial(speech.names_from, [*memories, *skills.values()])
    parts = Parts(
        voices=voices if person is None else None,
        clock=clock,
        turn_end=speech.turn_end(settings, cache) if live else None,
        voice_detector=speech.voice_detector,
        transcriber=speech.transcriber(settings, cache, known_names),
        model=chat_model,
        voice=speech.voice(settings, cache),
        speaker=speaker,
        memories=memories,
        saved_history=local,
        tool_sources=[*memories, *skills.values()],
        router=router(around, chat_model, declines=starter),
    )
    assistant = Assistant(parts, _options(settings, person, live=live), status, between_turns)
    # Shutdown runs upwards: the turn stops and is kept, memory saves, and then the engines go.
    async with AsyncExitStack() as stack:
        for engine in (parts.transcriber, parts.voice, parts.model):
            stack.push_async_callback(engine.close)
        if parts.turn_end:
            stack.push_async_callback(parts.turn_end.close)
        for each in memories:
            stack.push_async_callback(each.close)
            await each.start()
        await stack.enter_async_context(started(skills.values()))
        await stack.enter_async_context(running(assistant.run()))
        await stack.enter_async_context(ringing(skill_of(TimerSkill, skills), assistant))
        yield App(assistant, parts, voices, skills)


@asynccontextmanager
async def daemon(
    settings: Settings,
    hardware: Hardware,
    on_progress: OnProgress,
    *,
    clock: Clock | None = None,
    chat_model: ChatModel | None = None,
) -> AsyncIterator[App]:
    """The assistant on its hardware. Its phase is "starting" until the engines are warm."""
    heap.share_one_heap()
    leave_cores_to_models()
    async with AsyncExitStack() as stack:
        stack.callback(heap.unsettle)
        web = Web(settings, hardware)
        stack.callback(web.close)
        hardware = web.hardware
        stack.push_async_callback(hardware.speaker.close)
        app = await stack.enter_async_context(
            conversation(
                settings,
                on_progress,
                speaker=hardware.speaker,
                clock=clock,
                chat_model=chat_model,
                live=True,
            )
        )
        assistant = app.assistant
        await stack.enter_async_context(
            device.attached(settings, hardware, assistant, app.parts.clock)
        )
        await stack.enter_async_context(web.attached(assistant, app.parts, app.skills))
        listening = assistant.listener.run(hardware.duplex, assistant.wake)
        await stack.enter_async_context(running(listening))
        await stack.enter_async_context(running(_warm_up(settings, app)))
        yield replace(app, web_address=web.address, restart_wanted=web.restart_wanted)


async def _warm_up(settings: Settings, app: App) -> None:
    """A part that fails is reported and left out, or tried again by the turn that needs it."""
    assistant, parts = app.assistant, app.parts

    async def wake_word() -> None:
        if settings.wake_word.enabled:
            cache = ModelCache(settings.model_dir)
            detector = await asyncio.to_thread(speech.wake_detector, settings, cache)
            assistant.listener.wake_detector = detector
            if settings.wake_word.cut_in:
                assistant.listener.own_sound = OwnSound(speech.echo_canceller())

    steps: dict[str, Callable[[], Awaitable[None]]] = {
        "voice detection": assistant.listener.warm,
        "recognition": parts.transcriber.warm,
        "voice": parts.voice.warm,
        "model": parts.model.warm,
        "voices": app.voices.warm,
        "wake word": wake_word,
    }
    if parts.turn_end:
        steps["end of turn"] = parts.turn_end.warm
    steps["understanding"] = parts.router.warm
    for name, step in steps.items():
        try:
            await step()
        except WhisplayError as error:
            log.warning("%s", error)
            if name == "wake word":
                assistant.status.warn(name, error.brief)
            elif name != "end of turn":  # Silence still ends a turn.
                assistant.status.update(error=error.brief)
    heap.settle()
    assistant.ready()
    log.info("Ready.")


def _options(settings: Settings, person: str | None, *, live: bool) -> Options:
    talk, wake = settings.conversation, settings.wake_word
    return Options(
        system_prompt=talk.system_prompt,
        session_idle_seconds=settings.memory.session_idle_seconds,
        max_messages=talk.max_messages,
        max_exchanges=(settings.memory.enabled and settings.memory.max_session_exchanges) or 500,
        max_tool_rounds=talk.max_tool_rounds,
        pause_seconds=talk.pause_seconds,
        pause_is_fixed=settings.is_set(Conversation.pause_seconds),
        paid_recognition=settings.speech.asr_server == "openai",
        own_recognition=settings.speech.asr_server == "faster-whisper",
        answer_early=talk.answer_early,
        listen_seconds=wake.idle_seconds,
        record_max_seconds=wake.record_max_seconds,
        wake_cooldown_seconds=wake.cooldown_seconds,
        wake_words=speech.wake_words(settings),
        live=live,
        chimes=talk.chimes,
        voice_must_match=talk.voice_must_match,
        default_person=memory.person_for(settings, person),
    )
