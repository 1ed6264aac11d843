"""One microphone made of two: the sound card's, and that of the active tab."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from whisplay.contracts import DeviceError, Microphone, Samples
from whisplay.sound import silence
from whisplay.tasks import running
from whisplay.web.active_tab import ActiveTab
from whisplay.web.viewers import Viewer, event

log = logging.getLogger(__name__)

STALL_SECONDS = 3.0
_CHECK_SECONDS = 0.25
_TAIL_SECONDS = 0.5
_RETRY_SECONDS = 5
_STALLED = "Your microphone's sound stopped arriving, so that turn was dropped."


class JoinedMicrophone:
    """With `card_optional`, a missing card is a fault only when somebody tries to talk into it."""

    def __init__(self, card: Microphone, active: ActiveTab, *, card_optional: bool) -> None:
        self._card, self._active, self._card_optional = card, active, card_optional
        self._runs: asyncio.Queue[Samples] = asyncio.Queue()
        self._fault: DeviceError | None = None
        self._told = False

    @property
    def heard_until(self) -> float:
        return time.monotonic() if self._active.microphone else self._card.heard_until

    async def feed(self, viewer: Viewer, samples: Samples) -> None:
        """Returns once they are heard, so that a release cannot overtake the last words."""
        if self._active.microphone is viewer and self._runs.empty():
            with suppress(TimeoutError):
                async with asyncio.timeout(STALL_SECONDS):
                    await self._pass_on(samples)

    async def frames(self) -> AsyncGenerator[Samples, None]:
        self._fault = None
        async with running(self._read_card()):
            if self._card_optional:
                yield silence(0).samples  # ends any warning that a try at the card left
            heard_at, padded = time.monotonic(), False
            while True:
                try:
                    async with asyncio.timeout(_CHECK_SECONDS):
                        samples = await self._runs.get()
                except TimeoutError:
                    if not self._active.listening:
                        heard_at = time.monotonic()
                    quiet = time.monotonic() - heard_at
                    self._check(quiet)
                    if self._fault and self._card_optional and not self._active.listening:
                        # The listener counts time in sound. With none, it would take the next
                        # press's first word for the last reply's echo.
                        yield silence(_CHECK_SECONDS).samples
                    elif self._active.tab_let_go and quiet > _TAIL_SECONDS and not padded:
                        # What was said before a release is whole, even if its tail never comes.
                        padded = True
                        yield silence(_CHECK_SECONDS).samples
                    continue
                try:
                    yield samples
                finally:
                    self._runs.task_done()
                heard_at, padded = time.monotonic(), False

    def _check(self, quiet: float) -> None:
        if viewer := self._active.microphone:
            if quiet > STALL_SECONDS:
                viewer.send(event("problem", {"error": _STALLED}))
                self._active.lost(viewer)
        elif self._fault and (self._active.listening or not self._card_optional):
            raise self._fault

    async def _pass_on(self, samples: Samples) -> None:
        self._runs.put_nowait(samples)
        await self._runs.join()

    async def _read_card(self) -> None:
        while True:
            try:
                async with aclosing(self._card.frames()) as frames:
                    async for samples in frames:
                        self._fault = None
                        if not self._active.microphone:
                            await self._pass_on(samples)
            except DeviceError as error:
                self._fault = error
                if self._card_optional and not self._told:
                    self._told = True
                    log.info("Only the web page can listen. %s", error)
            await asyncio.sleep(_RETRY_SECONDS)
