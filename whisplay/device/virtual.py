"""A board, a microphone and speakers that need no hardware."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Callable
from typing import TYPE_CHECKING

from whisplay.clock import SystemClock
from whisplay.contracts import Audio, Clock, DeviceError, Played, Samples

if TYPE_CHECKING:
    from PIL.Image import Image


class VirtualBoard:
    def __init__(self, *, watched: bool = True) -> None:
        self.watched = watched
        self.redraw: Callable[[], None] = lambda: None
        self.image: Image | None = None
        self.led = (0, 0, 0)
        self.backlight = 0
        self._on_button: Callable[[bool], None] | None = None

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        self.redraw = redraw

    def open(self, on_button: Callable[[bool], None]) -> None:
        self._on_button = on_button

    def set_button(self, pressed: bool) -> None:
        if self._on_button:
            self._on_button(pressed)

    def show(self, image: Image) -> None:
        self.image = image

    def set_led(self, colour: tuple[int, int, int]) -> None:
        self.led = colour

    def set_backlight(self, percent: int) -> None:
        self.backlight = percent

    def close(self) -> None:
        self._on_button = None


class VirtualMicrophone:
    """Hears only what it is fed."""

    def __init__(self, clock: Clock | None = None) -> None:
        self.heard_until = 0.0
        self.fault: DeviceError | None = None
        """While set, the microphone fails with it."""
        self._clock = clock or SystemClock()
        self._runs: asyncio.Queue[tuple[Samples, float]] = asyncio.Queue()
        self._is_open = False

    async def feed(self, samples: Samples) -> None:
        """Return once the listener has dealt with `samples`, or at once if nobody listens."""
        if self._is_open:
            self._runs.put_nowait((samples, self._clock.monotonic()))
            await self._runs.join()

    async def frames(self) -> AsyncGenerator[Samples, None]:
        self._is_open = True
        try:
            while not self.fault:
                samples, self.heard_until = await self._runs.get()
                try:
                    yield samples
                finally:
                    self._runs.task_done()
            raise self.fault
        finally:
            self._is_open = False


class _NoDevice:
    async def warm(self) -> None:
        """There is no device to open."""

    async def close(self) -> None:
        """There is no device to let go of."""


class VirtualSpeaker(_NoDevice):
    """Takes as long over each sound as a real one, by `clock`."""

    def __init__(self, clock: Clock) -> None:
        self.played: list[Played] = []
        self._clock = clock

    def play(self, audio: Audio) -> asyncio.Future[None]:
        now = self._clock.monotonic()
        start = max([now, *(played.end for played in self.played[-8:])])
        played = Played(audio, start, start + audio.seconds)
        self.played.append(played)

        async def last() -> None:
            await self._clock.sleep(played.end - self._clock.monotonic())

        def cut_short(playing: asyncio.Future[None]) -> None:
            if playing.cancelled():
                played.end = min(played.end, self._clock.monotonic())
                if played.end <= played.start:
                    self.played.remove(played)

        playing = asyncio.create_task(last())
        playing.add_done_callback(cut_short)
        return playing

    def played_since(self, moment: float) -> list[Played]:
        return [played for played in self.played if played.end > moment]


class Tape(_NoDevice):
    """A speaker that keeps what it is given, and takes no time over it."""

    def __init__(self) -> None:
        self.sounds: list[Audio] = []

    def play(self, audio: Audio) -> asyncio.Future[None]:
        self.sounds.append(audio)
        played = asyncio.Future[None]()
        played.set_result(None)
        return played

    def played_since(self, moment: float) -> list[Played]:
        return []
