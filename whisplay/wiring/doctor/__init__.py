"""Tries each part that the settings choose, and says what is wrong and what to do."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

from whisplay.clock import SystemClock
from whisplay.contracts import Finding, WhisplayError
from whisplay.settings import Settings
from whisplay.settings.sections import declared
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.finding import titled
from whisplay.wiring import device
from whisplay.wiring.doctor import echo, engines, hardware, memory, presence, system
from whisplay.wiring.doctor.visit import Visit

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 120
_SHORTEST_KEY = 6

Check = Callable[[Visit], Awaitable[list[Finding]]]


async def _skill(kind: type[Skill], visit: Visit) -> list[Finding]:
    if not kind.is_on(visit.settings):
        switch = next(iter(kind.asks().values()))
        return [Finding(kind.title, "skipped", f"It is off. See {switch.name}.")]
    skill = kind(Surroundings(visit.settings, SystemClock(), device.volume(visit.settings)))
    try:
        return await skill.check()
    finally:
        await skill.close()


_CHECKS: dict[str, Check] = {
    "settings": system.settings_file,
    "service": system.service,
    "SPI": hardware.spi,
    "board": hardware.board,
    "microphone": hardware.microphone,
    "speaker": hardware.speaker,
    "echo": echo.echo,
    "recognition": engines.recognition,
    "voice": engines.voice,
    "wake word": engines.wake_word,
    "model": engines.language_models,
    "memory": memory.store,
    "recall": memory.recall,
    "MemPalace": memory.palace,
    **{kind.title: partial(_skill, kind) for kind in titled()},
    "disk": system.disk,
    "RAM": system.ram,
    "clock": system.clock,
}


async def examine(
    settings: Settings, *, in_daemon: bool = False, tell: Callable[[str], None] | None = None
) -> list[Finding]:
    """`in_daemon` opens no hardware and loads no model. `tell` asks an owner to press and speak.

    Each remote model is sent one short request.
    """
    visit = Visit(settings, in_daemon, await presence.ask(settings), tell)
    # One at a time, so that a small board never holds two models.
    found = [each for part, check in _CHECKS.items() for each in await _try(part, check, visit)]
    return [_without_keys(finding, settings) for finding in found]


async def examine_model(settings: Settings, *, in_daemon: bool = False) -> list[Finding]:
    """Only the language model."""
    found = await _try("model", engines.language_models, Visit(settings, in_daemon))
    return [_without_keys(finding, settings) for finding in found]


async def examine_skill(settings: Settings, title: str) -> list[Finding]:
    found = await _try(title, _CHECKS[title], Visit(settings))
    return [_without_keys(finding, settings) for finding in found]


async def _try(part: str, check: Check, visit: Visit) -> list[Finding]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            return await check(visit)
    except TimeoutError:
        detail, remedy = f"No answer in {_PATIENCE_SECONDS} s.", "Check its server and the load."
    except WhisplayError as error:
        detail, remedy = str(error), "Mend that, then restart Whisplay."
    except Exception as error:  # a broken library is a finding, and must not hide the others
        log.debug("The check of %s crashed.", part, exc_info=True)
        detail = f"{type(error).__name__}: {error}"
        remedy = "A package or a model's files may be damaged: see docs/troubleshooting.md."
    return [Finding(part, "failed", detail, remedy)]


def _without_keys(finding: Finding, settings: Settings) -> Finding:
    """Errors quote libraries and servers, which may quote a key."""
    detail = finding.detail
    for setting in declared():
        key = settings.values[setting.name]
        if setting.secret and isinstance(key, str) and len(key) >= _SHORTEST_KEY:
            detail = detail.replace(key, "[key]")
    return replace(finding, detail=detail)
