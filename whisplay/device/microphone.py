"""A sound card's microphone, through PortAudio."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncGenerator, Sequence
from functools import partial

import numpy as np

from whisplay.contracts import LISTENING_RATE, VOICE_FRAME, Samples
from whisplay.device.audio_stream import CHECK_SECONDS, Direction, Stream
from whisplay.sound import silence
from whisplay.tasks import from_any_thread, wait_at_most

_IN = Direction(
    "microphone", "input", block=VOICE_FRAME / LISTENING_RATE, latency=0.064, depths=(16, 8)
)
_BACKLOG_SECONDS = 10
_HELD_RUN_SECONDS = 2


def _in_blocks(seconds: float) -> int:
    return max(1, round(seconds / _IN.block))


class SoundCardMicrophone:
    """`device` is a name or an ALSA spelling. None is the HAT if present, else the default."""

    def __init__(self, device: str | None) -> None:
        self._device = device
        self._blocks: deque[bytes] = deque(maxlen=_in_blocks(_BACKLOG_SECONDS))
        self._run_blocks = 1
        self._held: deque[bytes] | None = None
        self._arrived = asyncio.Event()
        self._stream: Stream | None = None
        self._converter: _Converter | None = None

    def relax(self, seconds: float) -> None:
        self._run_blocks, self._held = _in_blocks(seconds), None

    def hold(self, seconds: float) -> None:
        self.relax(_HELD_RUN_SECONDS)
        self._held = deque(maxlen=_in_blocks(seconds))

    def hurry(self) -> Samples:
        waiting = self._take(len(self._blocks) if self._run_blocks > 1 else 0)
        if self._held is not None:
            self._held.extend(waiting)
            waiting = list(self._held)
        self.relax(0)
        if self._stream:
            self._stream.rouse()
        self._arrived.set()
        return self._converted(waiting)

    async def frames(self) -> AsyncGenerator[Samples, None]:
        announce = partial(from_any_thread(), self._arrived.set)

        def on_block(block: bytes) -> float:
            self._blocks.append(bytes(block))
            size = self._run_blocks
            lacking = size - len(self._blocks) % size
            if lacking == size:
                announce()
            return (lacking - 0.5) * _IN.block if lacking > 1 else 0

        while True:
            self._stream = stream = Stream(_IN, self._device, on_block)
            self.relax(0)
            try:
                await stream.open()
                self._converter = await asyncio.to_thread(_Converter, stream.rate, stream.channels)
                while await self._has_run(stream):
                    blocks = self._take(self._run_blocks)
                    if self._held is not None:
                        self._held.extend(blocks)
                    elif len(run := self._converted(blocks)):
                        yield run
            finally:
                self._converter = None
                await stream.close()
                self._blocks.clear()

    async def _has_run(self, stream: Stream) -> bool:
        """Waits for the next. False if the stream must be opened again."""
        while len(self._blocks) < self._run_blocks and not stream.displaced:
            if stream.is_lost():
                raise stream.lost()
            self._arrived.clear()
            await wait_at_most(self._run_blocks * _IN.block + CHECK_SECONDS, self._arrived)
        return not stream.displaced

    def _take(self, count: int) -> list[bytes]:
        return [self._blocks.popleft() for _ in range(count)]

    def _converted(self, blocks: Sequence[bytes]) -> Samples:
        if blocks and self._converter:
            return self._converter.convert(b"".join(blocks))
        return silence(0).samples


class _Converter:
    """A card's interleaved float32 -> mono samples at LISTENING_RATE, with no offset."""

    _SETTLING_SECONDS = 0.6

    def __init__(self, rate: int, channels: int) -> None:
        import soxr

        self._rate, self._channels = rate, channels
        self._resampler = soxr.ResampleStream(rate, LISTENING_RATE, 1, quality="LQ")
        self._offset: Samples | None = None
        self._power: Samples = np.zeros(1, np.float32)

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
