"""One PortAudio stream, opened in a format that the card takes.

PortAudio is not thread-safe and has one device list for the whole process, so every call to it
is made, in order, on one thread.
"""

import asyncio
import itertools
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from whisplay.contracts import DeviceError
from whisplay.device.audio_cards import candidates, present_cards

LOST_AFTER = 2.5
"""Seconds without a callback. PortAudio has no other sign of an unplugged card."""
CHECK_SECONDS = 0.25

_OPEN_DEADLINE = 10.0
_CLOSE_DEADLINE = 2.0
# 48 kHz first: the HAT's codec has one clock for both directions, and is set up at that rate.
_RATES = (48_000, 44_100, 16_000, 32_000, 24_000, 22_050, 8_000)


@dataclass(frozen=True)
class Direction:
    part: str
    kind: Literal["input", "output"]
    block: float
    """Seconds of sound in one callback."""
    latency: float


class Stream:
    """`on_block` reads float32 bytes, or fills frames by channels, on PortAudio's thread."""

    _thread: ClassVar = ThreadPoolExecutor(1, "portaudio")
    _running: ClassVar[set["Stream"]] = set()
    _list_is_stale: ClassVar = False

    def __init__(
        self,
        direction: Direction,
        device: str | None,
        on_block: Callable[[Any], None],
        in_use: Callable[[], bool] = lambda: False,
    ) -> None:
        self._direction, self._device = direction, device or None
        self._on_block, self._in_use = on_block, in_use
        self._stream: Any = None
        self._name = device or "default"
        self._returned_at = self._missed_at = 0.0
        self.rate = self.channels = 0
        self.latency = 0.0
        self.overruns = 0
        """How often the card has dropped sound that was not fetched in time."""
        self.displaced = False
        """Closed to refresh the device list for another stream. Its owner opens a new one."""

    async def open(self) -> None:
        try:
            async with asyncio.timeout(_OPEN_DEADLINE):
                await asyncio.wrap_future(self._thread.submit(self._open))
        except TimeoutError:
            raise self._fault("did not open in time") from None

    async def close(self) -> None:
        """Safe after an `open` that failed or was cancelled: it waits its turn behind it."""
        closed = asyncio.wrap_future(self._thread.submit(self._close))
        await asyncio.wait([closed], timeout=_CLOSE_DEADLINE)

    def is_lost(self) -> bool:
        """Never at the first look: the whole process may have been stalled, and not the card."""
        now = time.monotonic()
        if now - self._returned_at <= LOST_AFTER:
            return False
        if self._missed_at < self._returned_at:
            self._missed_at = now
        return now - self._missed_at >= CHECK_SECONDS

    def lost(self) -> DeviceError:
        return self._fault("stopped responding")

    def _fault(self, what: str) -> DeviceError:
        Stream._list_is_stale = True
        part = self._direction.part
        return DeviceError(
            f"The {part} '{self._name}' {what}. Check that it is plugged in, that its driver is "
            "installed and that no other program holds it.",
            brief=f"The {part} ({self._name}) is not working.",
        )

    def _open(self) -> None:
        sd = _sounddevice(self._direction.part)
        why: object = None
        try:
            self._refresh(sd)
            kind = self._direction.kind
            devices = {d["index"]: d for d in sd.query_devices() if d[f"max_{kind}_channels"]}
            names = {index: device["name"] for index, device in devices.items()}
            for index in candidates(self._device, names, sd.default.device[kind], present_cards()):
                self._name = names[index]
                if not (why := self._start(sd, devices[index])):
                    return
        except sd.PortAudioError as error:
            why = error
        if why:
            raise self._fault(f"could not be opened: {why}")
        raise self._fault(f"was not found (found: {', '.join(names.values()) or 'none'})")

    def _refresh(self, sd: Any) -> None:
        """Look for cards again. That ends every stream, so not while one is playing."""
        if Stream._list_is_stale and not any(other._in_use() for other in self._running):
            for other in list(self._running):
                other.displaced = True
                other._close()
            with suppress(sd.PortAudioError):  # the last refresh may have failed halfway
                sd._terminate()
            sd._initialize()
            Stream._list_is_stale = False

    def _start(self, sd: Any, device: dict[str, Any]) -> Exception | None:
        """Try each format in turn; if the card takes none, its last refusal."""
        kind, refusal = self._direction.kind, None
        most = device[f"max_{kind}_channels"]
        rates = dict.fromkeys([_RATES[0], int(device["default_samplerate"]), *_RATES])
        for rate, channels in itertools.product(rates, dict.fromkeys([min(2, most), 1, most])):
            try:
                self._make(sd, device, rate, channels)
                self.rate, self.channels, self.latency = rate, channels, self._stream.latency
                self._stream.start()
                self._returned_at = time.monotonic()
            except sd.PortAudioError as error:
                refusal = error
                self._close()
            else:
                self._running.add(self)
                return None
        return refusal

    def _make(self, sd: Any, device: dict[str, Any], rate: int, channels: int) -> None:
        direction = self._direction
        make = sd.RawInputStream if direction.kind == "input" else sd.OutputStream
        self._stream = make(
            device=device["index"],
            samplerate=rate,
            channels=channels,
            dtype="float32",
            blocksize=round(rate * direction.block),
            latency=direction.latency,
            callback=self._callback,
        )

    def _callback(self, block: Any, _frames: int, _times: object, flags: Any) -> None:
        self.overruns += flags.input_overflow
        self._on_block(block)
        self._returned_at = time.monotonic()

    def _close(self) -> None:
        self._running.discard(self)
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)


def _sounddevice(part: str) -> Any:
    try:
        import sounddevice
    except (ImportError, OSError) as error:
        raise DeviceError(
            f"The {part} needs PortAudio ({error}). Install it: sudo apt install libportaudio2",
            brief=f"The {part} needs PortAudio to be installed.",
        ) from error
    except Exception as error:  # its own error class cannot be named when the import fails
        raise DeviceError(
            f"The {part} cannot be used: {error}. Check the sound server and the card's driver.",
            brief=f"The {part} is not working.",
        ) from error
    return sounddevice
