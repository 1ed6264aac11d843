"""A second voice, which takes over when a server's cannot be had."""

import logging
import time
from collections.abc import Callable
from contextlib import suppress

from whisplay.contracts import (
    Audio,
    EngineError,
    OnSound,
    Synthesizer,
)

log = logging.getLogger(__name__)

REST_SECONDS = 60.0
"""How long a voice that failed is passed over, so that each sentence does not wait for it."""


class VoiceWithStandIn:
    """The first fault of an outage is raised, so that the stand-in tells the owner of it."""

    def __init__(
        self, voice: Synthesizer, stand_in: Synthesizer, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._voice, self._stand_in, self._now = voice, stand_in, now
        self._failed_at: float | None = None

    def fetch(self) -> None:
        self._voice.fetch()

    async def warm(self) -> None:
        await self._voice.warm()

    async def close(self) -> None:
        await self._voice.close()
        await self._stand_in.close()

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        if self._failed_at is not None and self._now() - self._failed_at < REST_SECONDS:
            with suppress(EngineError):
                return await self._stand_in.synthesize(text)
        try:
            audio = await self._voice.synthesize(text, early)
        except EngineError as fault:
            known, self._failed_at = self._failed_at is not None, self._now()
            if known:
                log.warning("%s", fault)
                with suppress(EngineError):
                    return await self._stand_in.synthesize(text)
            raise
        self._failed_at = None
        return audio
