"""Checks of the recogniser, the voice, the wake word and the language model."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from whisplay.contracts import (
    Action,
    ChatModel,
    Engine,
    EngineError,
    Finding,
    Heard,
    Message,
    ToolCall,
    ToolResult,
    WhisplayError,
)
from whisplay.engines.models.cache import ModelCache, RefusedError, Source
from whisplay.engines.remote.provider import Provider
from whisplay.settings import Settings, machine
from whisplay.settings.declaration import Setting
from whisplay.settings.masking import masked
from whisplay.settings.models import SERVICES
from whisplay.settings.speech import Speech
from whisplay.sound import silence
from whisplay.tools import tool
from whisplay.wiring import model, speech
from whisplay.wiring.doctor.visit import Visit

E = TypeVar("E", bound=Engine)

_ASR: dict[str, Setting[Any]] = {"openai": Speech.openai_asr_url, "wyoming": Speech.wyoming_asr}
_TTS: dict[str, Setting[Any]] = {"openai": Speech.openai_tts_url, "wyoming": Speech.wyoming_tts}
_ROOMY_WINDOW = 8192
_PULL = "Run: whisplay models pull"
_RESTART = "Mend the server or the setting, then restart Whisplay."


class OnDisk(ModelCache):
    """Never downloads or writes: it notes what it was asked for, and what of that is missing."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.model_dir)
        self.present: list[str] = []
        self.missing: list[str] = []

    def get(self, name: str, *sources: Source) -> Path:
        if not (self.folder / name).is_dir():
            self.missing.append(name)
            raise RefusedError(f"{name} is not in {self.folder}.")
        self.present.append(name)
        return self.folder / name

    def make(self, name: str, fill: Callable[[Path], None]) -> Path:
        if not (self.folder / name).is_dir():
            raise RefusedError(f"{name} has yet to be prepared, which its first use does.")
        return self.folder / name

    async def survey(self, part: str, fetch: Callable[[], None]) -> Finding:
        try:
            await asyncio.to_thread(fetch)
        except RefusedError as error:
            return Finding(part, "failed", str(error), _PULL)
        detail = f"On disk: {', '.join(self.present) or 'all that it needs'}."
        if self.missing:
            return Finding(part, "warning", f"{detail} Missing: {', '.join(self.missing)}.", _PULL)
        return Finding(part, "ok", detail)


async def recognition(visit: Visit) -> list[Finding]:
    settings, cache = visit.settings, OnDisk(visit.settings)
    async with _closing(speech.transcriber(settings, cache)) as engine:
        if address := _ASR.get(settings.speech.asr_server):
            request = engine.transcribe(silence(1))
            found = await _answers("recognition", _shown(settings, address), request)
            if settings.speech.asr_server == "openai":
                found = await _unless_ending(found, speech.asr_provider(settings))
            return [found]
        found = await _loads(visit, "recognition", engine, cache)
    if listed := settings.speech.whisper_languages:
        note = f"It listens for: {', '.join(listed)}."
    else:
        note = f"It expects English; for another language set {Speech.whisper_languages.name}."
    return [replace(found, detail=f"{found.detail} {note}")]


async def voice(visit: Visit) -> list[Finding]:
    settings, cache = visit.settings, OnDisk(visit.settings)
    if address := _TTS.get(settings.speech.tts_server):
        async with _closing(speech.remote_voice(settings)) as engine:
            found = await _answers("voice", _shown(settings, address), engine.synthesize("OK."))
        if settings.speech.tts_server == "openai":
            found = await _unless_ending(found, speech.tts_provider(settings))
        return [found]
    async with _closing(speech.voice(settings, cache)) as engine:
        return [await _loads(visit, "voice", engine, cache)]


def _shown(settings: Settings, address: Setting[Any]) -> str:
    return str(masked(address, settings.values[address.name]))


async def _answers(part: str, address: str, request: Awaitable[object]) -> Finding:
    try:
        await request
    except WhisplayError as error:
        return Finding(part, "failed", f"{address}: {error}", _RESTART)
    return Finding(part, "ok", f"{address} answers.")


async def _unless_ending(finding: Finding, provider: Provider) -> Finding:
    """A warning in place of "ok", if the service's list gives the model a last day."""
    from whisplay.engines.remote.service import alternatives, last_day, listed_models

    listed = await listed_models(provider) if finding.state == "ok" else {}
    if not (ends := last_day(provider.model, listed)):
        return finding
    others = ", ".join(alternatives(provider, listed)[:8]) or "nothing in its place"
    detail = f"{finding.detail} {provider.model} shuts down on {ends}."
    remedy = f"Change {provider.model_setting}. The service offers {others}."
    return Finding(finding.part, "warning", detail, remedy)


async def _loads(visit: Visit, part: str, engine: Engine, cache: OnDisk) -> Finding:
    finding = await cache.survey(part, engine.fetch)
    if finding.state == "failed" or visit.daemon_runs:
        return finding
    await engine.warm()
    return replace(finding, detail=f"It loads. {finding.detail}")


async def wake_word(visit: Visit) -> list[Finding]:
    if not (words := speech.wake_words(visit.settings)):
        return [Finding("wake word", "skipped", "Off.", "WAKE_WORD_ENABLED=true turns it on.")]
    if not visit.daemon_runs:
        try:
            await asyncio.to_thread(speech.wake_detector, visit.settings, OnDisk(visit.settings))
        except RefusedError as error:
            return [Finding("wake word", "failed", str(error), _PULL)]
    return [Finding("wake word", "ok", f"Set to {', '.join(words)}.")]


async def language_models(visit: Visit) -> list[Finding]:
    models, found = visit.settings.models, []
    for name in dict.fromkeys(filter(None, [models.server, models.fallback])):
        part = "model" if name == models.server else "fallback model"
        if name == "local":
            found.append(await _starter(visit, part))
        else:
            found += await _server(visit, name, part)
    return found


def starter_fits() -> bool:
    """It takes about 540 MB, beside the speech engines and the system."""
    return machine.ram_mb() >= 1500


async def _starter(visit: Visit, part: str) -> Finding:
    from whisplay.engines.llm.starter import Starter

    if not starter_fits():
        detail = f"The starter model does not fit in {machine.ram_mb()} MB."
        return Finding(part, "failed", detail, "Choose a server with: whisplay setup")
    cache = OnDisk(visit.settings)
    async with _closing(Starter(cache, visit.settings.models.starter)) as engine:
        finding = await _loads(visit, part, engine, cache)
    if finding.state != "ok":
        return finding
    detail = f"The starter: often wrong, and takes no tools. {finding.detail}"
    return Finding(part, "warning", detail, "Choose a better one with: whisplay setup")


async def _server(visit: Visit, name: str, part: str) -> list[Finding]:
    provider, service = model.provider(visit.settings, name), SERVICES[name]
    where = f"{provider.model} at {masked(service.url, provider.base_url)}"
    async with _closing(model.served_model(visit.settings, name)) as engine:
        try:
            called = await _calls_a_tool(engine)
        except EngineError as error:
            return [Finding(part, "failed", f"{where}: {error}", _RESTART)]
    answers = await _unless_ending(Finding(part, "ok", f"{where} answers."), provider)
    tools = Finding(f"{part} tools", "ok", "It calls tools.")
    if not provider.tools:
        tools = Finding(tools.part, "skipped", f"{service.tools.name} is false.")
    elif not called:
        detail = "It refused or ignored a tool. Remembering, forgetting and recall work without."
        tools = Finding(tools.part, "warning", detail, f"For more, change {service.model.name}.")
    return [answers, tools, *_window(engine, f"{part} window")]


def _window(engine: ChatModel, part: str) -> list[Finding]:
    from whisplay.engines.llm.ollama import Ollama
    from whisplay.engines.llm.window import HOW_TO_WIDEN

    if not (isinstance(engine, Ollama) and engine.window):
        return []
    if engine.window >= _ROOMY_WINDOW:
        return [Finding(part, "ok", f"{engine.window} tokens.")]
    detail = f"Only {engine.window} tokens: older turns and some tools may be left out to fit."
    return [Finding(part, "warning", detail, HOW_TO_WIDEN)]


@dataclass(frozen=True)
class _ReportHealth(Action[None]):
    tool = "reportHealth"

    word: str


async def _calls_a_tool(engine: ChatModel) -> bool:
    async def never_run(action: _ReportHealth, heard: Heard) -> ToolResult[None]:
        return ToolResult(None)

    offered = tool(_ReportHealth, never_run, "Reports that you work.")
    request = Message("user", "Call reportHealth with the word ok. If you cannot, say only: ok")
    async with aclosing(engine.stream([request], [offered])) as stream:
        parts = [part async for part in stream]
    if not parts:
        raise EngineError("Its answer was empty. Check the model's name.")
    return any(isinstance(part, ToolCall) for part in parts)


@asynccontextmanager
async def _closing(engine: E) -> AsyncIterator[E]:
    try:
        yield engine
    finally:
        await engine.close()
