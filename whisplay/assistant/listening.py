"""The sole reader of the microphone: it feeds the pre-roll, the wake word or an utterance."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from functools import cache

import numpy as np

from whisplay.assistant.cutting_in import EASE_OVER_ECHO, OwnSound, StopListener
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.utterance import Trigger, Utterance
from whisplay.contracts import LISTENING_RATE, DeviceError, Duplex, Frame, Samples, WakeDetector
from whisplay.tasks import first_of, running

log = logging.getLogger(__name__)

_PRE_ROLL = round(1.3 * LISTENING_RATE)
"""Long enough to hold the wake word."""
_WAKE_RUN = round(0.16 * LISTENING_RATE)
"""Two of the detector's steps: waking its thread for each would cost more than it gains."""
_CUT_IN_RUN = round(0.06 * LISTENING_RATE)
_RETRY_SECONDS = 5
_NOTHING: Samples = np.zeros(0, np.float32)


def _level(samples: Samples) -> float:
    """-55 to -15 dB as 0 to 1, in steps that are coarse enough to spare the screen."""
    decibels = 20 * math.log10(float(samples.std()) + 1e-9)
    return round(min(1, max(0, (decibels + 55) / 40)), 1)


class Listener:
    def __init__(self, parts: Parts, options: Options, status: StatusFeed) -> None:
        self.wake_detector: WakeDetector | None = None
        self.own_sound: OwnSound | None = None
        """None if a voice may not cut in."""
        self._clock = parts.clock
        self._transcriber = parts.transcriber
        self._stop_listener: StopListener | None = None
        self._voice_detector = cache(parts.voice_detector)
        self._options = options
        self._status = status
        self._utterance: Utterance | None = None
        self._pre_roll = _NOTHING
        self._for_wake = _NOTHING
        self._resting = False
        self._wake_is_stale = False
        self._woke_at, self._woke_to = -math.inf, ""
        self._to_ignore = 0
        self._retry = asyncio.Event()

    async def warm(self) -> None:
        await asyncio.to_thread(self._voice_detector)

    def listen(self, trigger: Trigger) -> Utterance:
        self._utterance = Utterance(trigger, self._voice_detector(), self._options)
        self._utterance.begin(self._pre_roll, self._woke_to)
        self._retry.set()
        self._wake_is_stale, self._for_wake = True, _NOTHING
        return self._utterance

    def set_resting(self, resting: bool) -> None:
        """During a turn, the wake word is listened for only if a voice may cut in."""
        self._resting = resting
        if not self.own_sound:
            self._wake_is_stale, self._for_wake = True, _NOTHING
        if resting:
            self._utterance = None

    @asynccontextmanager
    async def awaiting_stop(self, on_stop: Callable[[], None]) -> AsyncIterator[None]:
        """Meanwhile a bare "stop" is heard, if a voice may cut in."""
        if not self.own_sound:
            yield
            return
        listener = StopListener(self._voice_detector(), self._transcriber, self._options)

        async def wait() -> None:
            await listener.wait()
            on_stop()

        self._stop_listener = listener
        try:
            async with running(wait()):
                yield
        finally:
            self._stop_listener = None

    def ignore_echo(self, seconds: float, *, sounding: bool = True) -> None:
        """Drop what was just heard, and what the room sends back in the next `seconds`.

        If the speaker was not `sounding`, only what is left of an earlier echo is dropped.
        """
        most = round(seconds * LISTENING_RATE)
        if sounding:
            self._pre_roll = _NOTHING
        self._to_ignore = most if sounding else min(self._to_ignore, most)

    async def run(self, duplex: Duplex, on_wake: Callable[[], None]) -> None:
        while True:
            try:
                async with aclosing(duplex()) as frames:
                    await self._hear(await anext(frames), on_wake)
                    self._status.warn("microphone", None)
                    async for frame in frames:
                        await self._hear(frame, on_wake)
            except DeviceError as error:
                news = self._status.warn("microphone", error.brief)
                if self._utterance and not self._utterance.ended:
                    self._utterance.fail(error)
                elif news:
                    log.warning("%s", error)
            self._pre_roll = _NOTHING
            self._retry.clear()
            await first_of(self._retry.wait(), self._clock.sleep(_RETRY_SECONDS))

    def _take_in(self, samples: Samples) -> Samples:
        """Returns what neither was echo nor went to an utterance."""
        ignored = min(self._to_ignore, len(samples))
        self._to_ignore -= ignored
        samples = samples[ignored:]
        self._pre_roll = np.concatenate([self._pre_roll, samples])[-_PRE_ROLL:]
        if len(samples) and self._utterance and not self._utterance.ended:
            self._status.update(level=_level(samples))
            self._utterance.hear(samples)
            return _NOTHING
        return samples

    async def _hear(self, frame: Frame, on_wake: Callable[[], None]) -> None:
        own, samples, voice = self.own_sound, frame.heard, frame.heard
        free = not self._utterance or self._utterance.ended
        if own and (own.echoing or free):
            samples, voice = own.remove(frame)
        count = len(self._take_in(voice))
        if own and free:
            count = len(voice)  # The echo is cancelled, and a word may span the end of a reply.
        if not (count and self.wake_detector and (self._resting or own)):
            return
        if own and self._stop_listener:
            self._stop_listener.hear(voice[-count:], own.words)
        self._for_wake = np.concatenate([self._for_wake, samples[-count:]])
        if len(self._for_wake) < (_WAKE_RUN if self._resting else _CUT_IN_RUN):
            return
        samples, self._for_wake = self._for_wake, _NOTHING
        if self._wake_is_stale:
            self._wake_is_stale = False
            self.wake_detector.reset()
        ease = EASE_OVER_ECHO if own and own.echoing else 1
        word = await asyncio.to_thread(self.wake_detector.hear, samples, ease)
        if word and own:
            itself = await asyncio.to_thread(own.said, word, self.wake_detector)
            word = None if itself else word
        now = self._clock.monotonic()
        rested = now - self._woke_at >= self._options.wake_cooldown_seconds
        if word and rested and not self._wake_is_stale:
            self._woke_at, self._woke_to = now, word
            on_wake()
            # Let the turn begin, so that sound already waiting goes to its utterance.
            await asyncio.sleep(0)
