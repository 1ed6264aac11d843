"""A sound card's speaker, through PortAudio."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass

from whisplay.contracts import Audio, DeviceError, Played, Samples
from whisplay.device.audio_stream import CHECK_SECONDS, Direction, Stream
from whisplay.device.duplex import STEADY_GAP, steady
from whisplay.device.volume import Gain
from whisplay.sound import resample
from whisplay.tasks import wait_at_most

# The card holds this latency and one period. The latency is how long Python may stall unheard; the
# two together are how long a cancelled sound plays on. The vendor's shared device has periods of
# 1024 frames, which a block divides so that PortAudio keeps no part of one back.
_OUT = Direction("speaker", "output", block=512 / 48_000, latency=0.056)
_CHECK_PLAYING = 0.01
_KEPT_BLOCKS = round(10 / _OUT.block)  # as far as the microphone's reader may fall behind


@dataclass(eq=False)
class _Sound:
    audio: Audio
    heard: asyncio.Future[None]
    position: int = 0
    handed_over: float | None = None
    """When the card took its last sample."""


class SoundCardSpeaker:
    """`device` is as for a microphone. The card is let go after `idle_seconds` of quiet."""

    def __init__(
        self, device: str | None, gain: Gain | None = None, *, idle_seconds: float = 30.0
    ) -> None:
        self._gain = gain or Gain()
        self._device, self._idle_seconds = device, idle_seconds
        self._unheard: list[_Sound] = []
        self._new: deque[_Sound] = deque()
        self._ready: deque[_Sound] = deque()  # at the card's rate; only the callback takes from it
        self._driver: asyncio.Task[None] | None = None
        self._woken, self._opened = asyncio.Event(), asyncio.Event()
        self._last_wanted = 0.0
        self._played: deque[Played] = deque(maxlen=_KEPT_BLOCKS)
        self._next_block_at: float | None = None

    def play(self, audio: Audio) -> asyncio.Future[None]:
        sound = _Sound(audio, asyncio.get_running_loop().create_future())
        self._unheard.append(sound)
        self._new.append(sound)
        self._wake()
        return sound.heard

    def played_since(self, moment: float) -> list[Played]:
        if not self._played or self._played[-1].end <= moment:
            return []
        return [block for block in self._played.copy() if block.end > moment]

    async def warm(self) -> None:
        """Open the card ahead of need. A fault is left for `play` to report."""
        self._wake()
        await self._opened.wait()

    async def close(self) -> None:
        for sound in self._unheard:
            sound.heard.cancel()
        if self._driver:
            self._driver.cancel()
            await asyncio.wait([self._driver])
        self._opened.set()

    def _wake(self) -> None:
        self._last_wanted = time.monotonic()
        self._woken.set()
        if self._driver is None or self._driver.done():
            self._opened.clear()
            self._driver = asyncio.create_task(self._drive(), name="speaker")

    async def _drive(self) -> None:
        while self._woken.is_set():  # again, if more was asked for while the card was closing
            self._woken.clear()
            stream = Stream(_OUT, self._device, self._fill, lambda: bool(self._unheard))
            try:
                await stream.open()
                self._opened.set()
                await self._tend(stream)
            except DeviceError as error:
                self._fail(error)
            finally:
                self._opened.set()
                await stream.close()
        self._played.clear()

    async def _tend(self, stream: Stream) -> None:
        """Pass sounds to the callback and see them heard, until the card is no longer needed."""
        while not stream.displaced:
            self._woken.clear()
            while self._new:
                sound = self._new[0]
                sound.audio = await asyncio.to_thread(resample, sound.audio, stream.rate)
                self._ready.append(self._new.popleft())
            now = time.monotonic()
            self._settle(now - stream.latency)
            if stream.is_lost():
                raise stream.lost()
            if self._unheard:
                self._last_wanted = now
            elif now - self._last_wanted > self._idle_seconds:
                return
            await wait_at_most(_CHECK_PLAYING if self._unheard else CHECK_SECONDS, self._woken)
        if self._unheard:
            self._woken.set()

    def _settle(self, heard_until: float) -> None:
        for sound in self._unheard:
            over = sound.handed_over is not None and sound.handed_over <= heard_until
            if over and not sound.heard.done():
                sound.heard.set_result(None)
        self._unheard = [sound for sound in self._unheard if not sound.heard.done()]

    def _fail(self, error: DeviceError) -> None:
        for sound in self._unheard:
            if not sound.heard.done():
                sound.heard.set_exception(error)
                sound.heard.exception()  # a caller stops at the first; the rest need no warning
        self._unheard, self._new, self._ready = [], deque(), deque()
        self._woken.clear()

    def _fill(self, block: Samples) -> None:
        """PortAudio's callback."""
        now = time.monotonic()
        block.fill(0)
        ready, filled, rate, text = self._ready, 0, 0, ""
        while ready and filled < len(block):
            sound = ready[0]
            if not sound.heard.done():
                run = sound.audio.samples[sound.position : sound.position + len(block) - filled]
                block[filled : filled + len(run)] = run[:, None] * self._gain.factor
                filled, rate, text = filled + len(run), sound.audio.rate, sound.audio.text
                sound.position += len(run)
                if sound.position < len(sound.audio.samples):
                    break
                sound.handed_over = now + filled / sound.audio.rate
            ready.popleft()
        due, self._next_block_at = self._next_block_at, None
        if filled:
            # Halfway through the card's buffer: ahead of the microphone's reader, and of the echo.
            # After a stall `due` may be past, and that reader would have missed the block.
            start = steady(now + _OUT.latency / 2, due if due and due >= now else None)
            self._next_block_at = end = start + len(block) / rate
            self._played.append(Played(Audio(block[:, 0].copy(), rate, text), start, end))
        elif due is not None and self._played and due - self._played[-1].end < STEADY_GAP:
            self._next_block_at = due + self._played[-1].audio.seconds
