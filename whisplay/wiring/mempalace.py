"""From settings to MemPalace, and from memory's forgetting to what we filed there."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial

from whisplay.contracts import Clock, Memory, OnWarning, Scope
from whisplay.disk import owner_under_sudo
from whisplay.memory import Exchange, MemoryOptions, MemoryService, Session
from whisplay.memory.assistant.tools import forgetting_tools
from whisplay.memory.forgetting.copies import Copies
from whisplay.memory.recall.withholding import ARROW
from whisplay.mempalace.child import Child
from whisplay.mempalace.memory import PalaceMemory, PalaceOptions, sides_of
from whisplay.mempalace.palace import Palace
from whisplay.mempalace.register import Register
from whisplay.mempalace.wings import Wings
from whisplay.settings import Settings
from whisplay.wiring.elsewhere import HouseholdFiles


def memories(
    settings: Settings, clock: Clock, on_warning: OnWarning, local: MemoryService | None = None
) -> list[Memory]:
    """Alone, it brings the tools for forgetting; beside `local` memory, see `copies`."""
    chosen = settings.mempalace
    if not chosen.enabled:
        return []
    options = PalaceOptions(chosen.max_results, chosen.auto_save, settings.memory.context_max_chars)
    library = local or forgetting_library(settings)
    tools = [] if local else forgetting_tools(library)
    screen = partial(_screen, library)
    return [PalaceMemory(_palace(settings), options, clock, on_warning, screen, tools)]


async def _screen(
    library: MemoryService, scope: Scope, said: str, exchanges: Sequence[tuple[str, str]]
) -> Sequence[str]:
    def screen() -> Sequence[str]:
        offer = library.recall.offer(said, session_id=scope.session_id, person=scope.person)
        return offer.texts([ARROW.join(filter(None, sides)) for sides in exchanges])

    return await asyncio.wrap_future(library.submit(screen))


def copies(settings: Settings) -> Copies | None:
    """What makes a library's forgetting reach the palace too, if there is one."""
    return _Filed(_register(settings)) if settings.mempalace.enabled else None


def forgetting_library(settings: Settings) -> MemoryService:
    """With local memory off: an empty library, for forgetting and for withholding."""
    options = MemoryOptions(
        folder=settings.data_dir / "mempalace",
        health_always=settings.memory.health_always,
        on_clear=HouseholdFiles(settings).clear,
        elsewhere=HouseholdFiles(settings),
    )
    return MemoryService(options, copies=copies(settings))


async def settle(settings: Settings) -> None:
    """Carry out now what a command forgot, unless a running assistant holds the palace."""
    palace = _palace(settings)
    try:
        await palace.settle()
    finally:
        await palace.child.close()


def _palace(settings: Settings) -> Palace:
    chosen = settings.mempalace
    owner = owner_under_sudo(*filter(None, [chosen.palace, settings.data_dir, settings.file]))
    child = Child(chosen.python, chosen.palace, owner=owner)
    return Palace(child, _register(settings), Wings(chosen.default_wing))


def _register(settings: Settings) -> Register:
    return Register(settings.data_dir / "mempalace" / "register.sqlite3")


class _Filed:
    """The register, in the form that forgetting plans on."""

    def __init__(self, register: Register) -> None:
        self._register = register

    def sessions(self, person: str) -> Mapping[str, Session]:
        found: defaultdict[str, list[Exchange]] = defaultdict(list)
        for entry in self._register.kept(person):
            user, assistant = sides_of(entry.text)
            exchange = Exchange(id=str(entry.id), user=user, assistant=assistant)
            found[entry.session_id or ""].append(exchange)
        return {key: Session(id=key, exchanges=tuple(each)) for key, each in found.items()}

    def forget(self, person: str, exchange_ids: Collection[str]) -> None:
        self._register.forget(e for e in self._register.kept(person) if str(e.id) in exchange_ids)
