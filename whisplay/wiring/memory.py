"""From settings to memory."""

import asyncio
import hashlib
import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from whisplay.contracts import (
    Clock,
    Memory,
    OnWarning,
    Progress,
    Summariser,
    UsageError,
    WhisplayError,
)
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime.onnx import cores
from whisplay.engines.search.embedder import MiniLM
from whisplay.engines.search.reranker import CrossEncoder
from whisplay.memory import MemoryOptions, MemoryService, person_key
from whisplay.memory.assistant.adapter import LocalMemory
from whisplay.settings import Settings, machine
from whisplay.wiring import mempalace
from whisplay.wiring.elsewhere import HouseholdFiles
from whisplay.wiring.stores import open_store

log = logging.getLogger(__name__)

_MEANING_RAM_MB = 900
_RERANK_RAM_MB = 1800


def memories(
    settings: Settings,
    clock: Clock,
    cache: ModelCache,
    summariser: Summariser | None,
    on_warning: OnWarning,
    person: str | None = None,
    embedder: MiniLM | None = None,
) -> list[Memory]:
    first = person_for(settings, person)
    warning = _SharedWarning(on_warning)
    palace = partial(mempalace.memories, settings, clock, partial(warning.report, "palace"))
    if not settings.memory.enabled:
        return palace()
    library = MemoryService(
        _with_models(settings, cache, embedder),
        store=open_store(settings),
        now=clock.now,
        on_warning=partial(warning.report, "local"),
        copies=mempalace.copies(settings),
    )
    return [LocalMemory(library, clock, summariser, first), *palace(library)]


def local_memory(memories: Sequence[Memory]) -> LocalMemory | None:
    return next((each for each in memories if isinstance(each, LocalMemory)), None)


class _SharedWarning:
    """The memories have one place on the screen, which is clear only when both work."""

    def __init__(self, on_warning: OnWarning) -> None:
        self._on_warning = on_warning
        self._faults: dict[str, str | None] = {"local": None, "palace": None}
        self._lock = threading.Lock()

    def report(self, source: str, fault: str | None) -> None:
        with self._lock:
            self._faults[source] = fault
            self._on_warning(" ".join(filter(None, self._faults.values())) or None)


def open_library(
    settings: Settings, on_progress: Callable[[Progress | None], None] = lambda progress: None
) -> MemoryService:
    """For the `memory` commands."""
    if not settings.memory.enabled:
        raise UsageError("Memory is off. Set MEMORY_ENABLED=true in .env to turn it on.")
    cache = ModelCache(settings.model_dir, on_progress)
    options = _with_models(settings, cache, embedder(settings, cache))
    return MemoryService(options, store=open_store(settings), copies=mempalace.copies(settings))


def open_for_backup(settings: Settings) -> MemoryService:
    """With no models, and even if memory is off: what it holds is still the owner's."""
    return MemoryService(_options(settings), store=open_store(settings))


@contextmanager
def open_for_forgetting(settings: Settings) -> Iterator[MemoryService]:
    """It reaches MemPalace too, with local memory or without."""
    palace_alone = settings.mempalace.enabled and not settings.memory.enabled
    with (mempalace.forgetting_library if palace_alone else open_library)(settings) as library:
        yield library
    if settings.mempalace.enabled:
        try:
            asyncio.run(mempalace.settle(settings))
        except WhisplayError as error:
            log.warning("MemPalace will delete its copies when it next works. %s", error)


def person_for(settings: Settings, named: str | None) -> str:
    """The key of the person that a command names, or else of this device's own."""
    if named is not None:
        return person_key(named)
    try:
        return person_key(settings.memory.person or "")
    except UsageError as error:
        raise UsageError(f"WHISPLAY_PERSON: {error}") from None


def _device_name(settings: Settings) -> str:
    """A memory.json is one device's, and needs no name: it can move to a new board whole."""
    if name := settings.memory.device:
        return name.strip().casefold()
    if settings.store.url is None:
        return ""
    place = ascii((machine.identity(), str(settings.data_dir.resolve())))
    return f"device-{hashlib.sha256(place.encode()).hexdigest()[:12]}"


def _options(settings: Settings) -> MemoryOptions:
    memory = settings.memory
    return MemoryOptions(
        folder=memory.folder,
        auto_save=memory.auto_save,
        profile_text=memory.profile_text or "",
        session_idle_seconds=memory.session_idle_seconds,
        max_sessions=memory.max_sessions,
        max_session_exchanges=memory.max_session_exchanges,
        max_facts=memory.max_facts,
        fact_ttl_seconds=memory.fact_ttl_seconds,
        device=_device_name(settings),
        max_search_results=memory.max_search_results,
        wakeup_max_items=memory.wakeup_max_items,
        context_max_chars=memory.context_max_chars,
        health_always=memory.health_always,
        prompt_exchanges=settings.conversation.max_messages // 2,
        summary_prompt=memory.summary_prompt or "",
        on_clear=HouseholdFiles(settings).clear,
        elsewhere=HouseholdFiles(settings),
    )


def fetch(settings: Settings, cache: ModelCache) -> None:
    """Put the models that memory needs on disk. Word search needs none."""
    if uses_meaning(settings):
        MiniLM(cache).fetch()
    if settings.memory.enabled and uses_reranker(settings):
        CrossEncoder(cache).fetch()


def uses_meaning(settings: Settings) -> bool:
    choice = settings.memory.semantic
    return machine.ram_mb() >= _MEANING_RAM_MB if choice == "auto" else bool(choice)


def uses_reranker(settings: Settings) -> bool:
    if settings.memory.rerank != "auto":
        return bool(settings.memory.rerank)
    quick = "Pi 5" in (machine.pi_model() or "Pi 5")
    return uses_meaning(settings) and quick and machine.ram_mb() >= _RERANK_RAM_MB


def embedder(settings: Settings, cache: ModelCache) -> MiniLM | None:
    """One serves recall and understanding alike."""
    return MiniLM(cache) if uses_meaning(settings) else None


def _with_models(settings: Settings, cache: ModelCache, embedder: MiniLM | None) -> MemoryOptions:
    """Making a model costs nothing: it is fetched and loaded when recall first needs it."""
    options = _options(settings)
    if embedder:
        # Start-up waits for a load, but never for a download.
        seconds = options.load_seconds if embedder.on_disk else 0
        options = replace(options, embedder=embedder, load_seconds=seconds)
    if uses_reranker(settings):
        options = replace(options, reranker=CrossEncoder(cache, cores()))
    return options
