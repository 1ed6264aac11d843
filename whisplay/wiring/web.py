"""Settings -> the web page, joined to the hardware and the assistant."""

from __future__ import annotations

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from whisplay.assistant.loop import Assistant
from whisplay.assistant.options import Parts
from whisplay.assistant.status import StatusFeed
from whisplay.contracts import Clock, Finding, Status, WhisplayError
from whisplay.device.virtual import VirtualBoard
from whisplay.settings import Settings, shown
from whisplay.skills.base import Skill
from whisplay.skills.finding import skill_of
from whisplay.skills.lists.skill import ListsSkill
from whisplay.skills.timers.skill import TimerSkill
from whisplay.skills.voices.skill import VoicesSkill
from whisplay.tasks import first_of, running
from whisplay.web.access import Access, access_for, address, link
from whisplay.wiring.device import Hardware
from whisplay.wiring.memory import local_memory, person_for

if TYPE_CHECKING:
    from whisplay.web.backend import Backend
    from whisplay.web.page import Page

log = logging.getLogger(__name__)

LINK_SECONDS = 120


def is_on(settings: Settings, *, virtual: bool) -> bool:
    return virtual if settings.web.enabled == "auto" else bool(settings.web.enabled)


def access(settings: Settings) -> Access:
    return access_for(settings.web.host, settings.web.names or (), settings.data_dir / "web-token")


async def _test(part: str, draft: Settings) -> tuple[list[Finding], list[str]]:
    from whisplay.wiring.doctor import examine_model, examine_skill
    from whisplay.wiring.model import is_starter, model_choices

    if part == "home":
        return await examine_skill(draft, "Home Assistant"), []
    findings = await examine_model(draft, in_daemon=True)
    return findings, [] if is_starter(draft) else await model_choices(draft, draft.models.server)


@dataclass(frozen=True)
class _Opened:
    page: Page
    access: Access
    listener: socket.socket


class Web:
    """Run the daemon on `hardware`. It is the given one if the page is off or cannot start."""

    def __init__(self, settings: Settings, hardware: Hardware) -> None:
        self.hardware, self._settings = hardware, settings
        self.restart_wanted = asyncio.Event()
        self._opened: _Opened | None = None
        self._fault: WhisplayError | None = None
        virtual = isinstance(hardware.board, VirtualBoard)
        if is_on(settings, virtual=virtual):
            try:
                self._open(virtual)
            except WhisplayError as error:
                log.warning("%s", error)
                self._fault = error

    @property
    def address(self) -> str | None:
        if not self._opened:
            return None
        return address(self._settings.web.host, self._opened.listener.getsockname()[1])

    def close(self) -> None:
        if self._opened:
            self._opened.listener.close()

    @asynccontextmanager
    async def attached(
        self, assistant: Assistant, parts: Parts, skills: Mapping[str, Skill]
    ) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            if self._fault:
                assistant.status.warn("web", self._fault.brief)
            if opened := self._opened:
                backend = self._backend(assistant, parts, skills)
                await stack.enter_async_context(
                    opened.page.served(opened.listener, opened.access, backend)
                )
                hint = " (`whisplay web` shows its token)" if opened.access.token else ""
                log.info("The web page is at %s%s", self.address, hint)
                if opened.access.token:
                    invitation = self._invite(opened, assistant.status, parts.clock)
                    await stack.enter_async_context(running(invitation))
            yield

    def _backend(self, assistant: Assistant, parts: Parts, skills: Mapping[str, Skill]) -> Backend:
        from whisplay.web.backend import Archive, Backend, Configuration, Household
        from whisplay.wiring.archive import MOST_BYTES
        from whisplay.wiring.backup import backup, restore
        from whisplay.wiring.doctor import examine
        from whisplay.wiring.doctor.engines import starter_fits

        settings, local = self._settings, local_memory(parts.memories)
        files = [settings.data_dir / name for name in ("timers.json", "lists.json")]
        timers, lists = skill_of(TimerSkill, skills).file, skill_of(ListsSkill, skills).lists
        voices = skill_of(VoicesSkill, skills).voices
        own_person = person_for(settings, None)
        return Backend(
            assistant,
            local.library if local else None,
            partial(examine, settings, in_daemon=True),
            shown(settings),
            Configuration(settings, starter_fits(), _test, self.restart_wanted.set),
            Household(timers, lists, files, voices, own_person, self.address or ""),
            Archive(partial(backup, settings), partial(restore, settings), MOST_BYTES),
        )

    def _open(self, virtual: bool) -> None:
        from whisplay.web.page import Page
        from whisplay.web.server import listen

        web, given = self._settings.web, self.hardware
        # On a HAT the volume is its speaker's, and a phone has its own.
        volume = given.volume if virtual else None
        page = Page(given.board, given.microphone, given.speaker, volume, card_optional=virtual)
        self._opened = _Opened(page, access(self._settings), listen(web.host, web.port))
        self.hardware = replace(
            given, board=page.board, microphone=page.microphone, speaker=page.speaker
        )

    async def _invite(self, opened: _Opened, status: StatusFeed, clock: Clock) -> None:
        """Show the QR code once it is ready, until it is used, a turn begins or time is up."""
        ready, over = asyncio.Event(), asyncio.Event()

        def follow(now: Status) -> None:
            if now.phase == "idle":
                ready.set()
            elif ready.is_set():
                over.set()

        status.watch(follow)
        opened.page.audience.on_arrival.append(over.set)
        await ready.wait()
        status.update(link=link(self.address or "", opened.access.token))
        await first_of(over.wait(), clock.sleep(LINK_SECONDS))
        status.update(link="")
