"""A sound card's microphone, through PortAudio."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import AsyncGenerator
from functools import partial

import numpy as np

from whisplay.contracts import LISTENING_RATE, VOICE_FRAME, Samples
from whisplay.device.audio_stream import CHECK_SECONDS, Direction, Stream
from whisplay.tasks import from_any_thread, wait_at_most

log = logging.getLogger(__name__)

_IN = Direction("microphone", "input", block=VOICE_FRAME / LISTENING_RATE, latency=0.064)
_BACKLOG_BLOCKS = round(10 / _IN.block)
_REPORT_SECONDS = 60


class SoundCardMicrophone:
    """`device` is a name or an ALSA spelling. None is the HAT if present, else the default."""

    def __init__(self, device: str | None) -> None:
        self.heard_until = 0.0
        self._device = device
        self._blocks: deque[tuple[bytes, float]] = deque(maxlen=_BACKLOG_BLOCKS)
        self._arrived = asyncio.Event()
        self._reported_at = -math.inf

    async def frames(self) -> AsyncGenerator[Samples, None]:
        announce = partial(from_any_thread(), self._arrived.set)

        def on_block(block: bytes) -> None:
            stream.overruns += len(self._blocks) == _BACKLOG_BLOCKS
            self._blocks.append((bytes(block), time.monotonic()))
            announce()

        while True:
            stream = Stream(_IN, self._device, on_block)
            try:
                await stream.open()
                converter = await asyncio.to_thread(_Converter, stream.rate, stream.channels)
                while await self._has_block(stream):
                    self._report_overruns(stream)
                    block, arrived_at = self._blocks.popleft()
                    if len(run := converter.convert(block)):
                        self.heard_until = arrived_at - converter.seconds_held
                        yield run
            finally:
                await stream.close()
                self._blocks.clear()

    async def _has_block(self, stream: Stream) -> bool:
        """Waits for the next. False if the stream must be opened again."""
        while not self._blocks and not stream.displaced:
            if stream.is_lost():
                raise stream.lost()
            self._arrived.clear()
            await wait_at_most(CHECK_SECONDS, self._arrived)
        return not stream.displaced

    def _report_overruns(self, stream: Stream) -> None:
        if stream.overruns and time.monotonic() - self._reported_at >= _REPORT_SECONDS:
            log.warning(
                "The microphone lost sound that was not fetched in time (overruns: %d), so words "
                "may be misheard. Check for a busy processor or for swapping.",
                stream.overruns,
            )
            stream.overruns, self._reported_at = 0, time.monotonic()


class _Converter:
    """A card's interleaved float32 -> mono samples at LISTENING_RATE, with no offset."""

    _SETTLING_SECONDS = 0.6

    def __init__(self, rate: int, channels: int) -> None:
        import soxr

        self._rate, self._channels = rate, channels
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
        self._offset: Samples | None = None
        self._power: Samples = np.zeros(1, np.float32)

    @property
    def seconds_held(self) -> float:
        return float(self._resampler.delay()) / LISTENING_RATE

    def convert(self, sound: bytes) -> Samples:
        frames = np.frombuffer(sound, np.float32).reshape(-1, self._channels)
        share = 1 - math.exp(-len(frames) / self._rate / self._SETTLING_SECONDS)
        channels = np.ascontiguousarray(frames.T)
        mean = channels.mean(axis=1, keepdims=True)
        offset = mean if self._offset is None else self._offset
        self._offset = offset + share * (mean - offset)
        channels = channels - self._offset
        # Each channel counts by its power, so a dead one does not halve the level.
        self._power = (1 - share) * self._power + share * (channels**2).mean(axis=1) + 1e-12
        mono = (self._power / self._power.sum()) @ channels
        return np.asarray(self._resampler.resample_chunk(mono).clip(-1, 1), np.float32)
