"""Checks of memory: whether its store opens, and what the settings do to recall."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

from whisplay.clock import SystemClock
from whisplay.contracts import Finding, Heard, StoreError, Tool, WhisplayError
from whisplay.memory.model.people import check_command, shown_name
from whisplay.mempalace.actions import PalaceStatus
from whisplay.settings import Settings
from whisplay.wiring import memory
from whisplay.wiring.doctor.engines import OnDisk
from whisplay.wiring.doctor.visit import Visit

_CHARS_PER_TOKEN = 4
_ROOMY_CHARS = 6000


async def store(visit: Visit) -> list[Finding]:
    if not visit.settings.memory.enabled:
        if visit.settings.mempalace.enabled:
            return []
        remedy = "Set MEMORY_ENABLED=true."
        return [Finding("memory", "warning", "Off: nothing is kept or recalled.", remedy)]
    return await asyncio.to_thread(_read, visit.settings)


def _read(settings: Settings) -> list[Finding]:
    place = settings.store.url or settings.memory.folder
    try:
        with memory.open_library(settings) as library:
            everyone = {person: library.upkeep.check(person=person) for person in library.people()}
    except StoreError as error:
        return [Finding("memory", "failed", f"{place}: {error}", "Run: whisplay memory check")]
    faults: dict[str, Finding] = {}  # One in the shared facts is everyone's, and is told once.
    warnings: list[Finding] = []
    for person, health in everyone.items():
        whose = f"{shown_name(person)}'s memory" if person else place
        remedy = f"Run: {check_command(person)}"
        if problem := health.problem:
            faults.setdefault(problem, Finding("memory", "failed", f"{whose}: {problem}", remedy))
        notes = [*health.notes, *(f"Set aside: {path}" for path in health.damaged_files)]
        warnings += [Finding("memory", "warning", note, remedy) for note in notes]
    facts = sum(health.facts for health in everyone.values())
    sessions = sum(health.sessions for health in everyone.values())
    sound = Finding("memory", "ok", f"{place} opens. Facts: {facts}; conversations: {sessions}.")
    return [*(faults.values() or [sound]), *warnings]


async def palace(visit: Visit) -> list[Finding]:
    settings = visit.settings
    if not settings.mempalace.enabled:
        return []
    if visit.daemon_runs:
        return [Finding("MemPalace", "skipped", "The running daemon holds it.")]
    async with AsyncExitStack() as stack:
        tools: dict[str, Tool] = {}
        for each in memory.memories(
            settings, SystemClock(), OnDisk(settings), None, lambda _: None
        ):
            stack.push_async_callback(each.close)
            tools |= {tool.name: tool for tool in each.tools(Heard(""))}
        try:
            await tools[PalaceStatus.tool].run(PalaceStatus(), Heard(""))
        except WhisplayError as error:
            return [Finding("MemPalace", "failed", str(error), "Check MEMPALACE_PYTHON_PATH.")]
    return [Finding("MemPalace", "ok", f"It answers, run by {settings.mempalace.python}.")]


async def recall(visit: Visit) -> list[Finding]:
    if not visit.settings.memory.enabled:
        return []
    found, cache = _advice(visit.settings), OnDisk(visit.settings)
    models = await cache.survey("recall", partial(memory.fetch, visit.settings, cache))
    return [*found, models] if cache.present or cache.missing else found


def _advice(settings: Settings) -> list[Finding]:
    chars, found = settings.memory.context_max_chars, []
    if not settings.memory.auto_save:
        detail = "Conversations are not saved, so only what is stored on purpose is recalled."
        found.append(Finding("recall", "warning", detail, "Set MEMORY_AUTO_SAVE=true."))
    cost = f"Memory adds up to {chars} characters a turn: about {chars // _CHARS_PER_TOKEN} tokens."
    if not chars:
        remedy = "Raise MEMORY_CONTEXT_MAX_CHARS."
        return [*found, Finding("recall", "warning", "Nothing is recalled into a prompt.", remedy)]
    if chars > _ROOMY_CHARS:
        remedy = "If old talk crowds the answers, lower MEMORY_CONTEXT_MAX_CHARS."
        return [*found, Finding("recall", "warning", cost, remedy)]
    hint = 'For a missing, wrong or stale memory: whisplay memory context "your question"'
    return [*found, Finding("recall", "ok", cost, hint)]
