"""The clock, the sound card and the board."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Awaitable, Callable
from datetime import datetime
from typing import TYPE_CHECKING, Protocol

from whisplay.contracts.speech import Audio, Samples

if TYPE_CHECKING:
    from PIL.Image import Image


class Clock(Protocol):
    def now(self) -> datetime:
        """Wall time in the device's zone. It may be wrong, and may jump."""

    def monotonic(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...


class Microphone(Protocol):
    def frames(self) -> AsyncGenerator[Samples, None]:
        """Open the device and yield short runs at LISTENING_RATE, or raise DeviceError."""


class Speaker(Protocol):
    def play(self, audio: Audio) -> Awaitable[None]:
        """Queue `audio` now, to follow earlier sounds with no gap.

        The result completes once it has been heard, or raises DeviceError. It is a future:
        cancelling it silences that sound at once.
        """

    async def warm(self) -> None:
        """Open the device, as sound is likely soon."""

    async def close(self) -> None: ...


class Volume(Protocol):
    """The speaker's, in percent. Both may raise DeviceError."""

    async def get(self) -> int: ...

    async def set(self, percent: int) -> None: ...


class Board(Protocol):
    """Every method may block, and `on_button(pressed)` may be called from any thread."""

    @property
    def watched(self) -> bool:
        """False while nobody can see the screen: no frame is drawn. It must not block."""

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        """Keep `redraw`, and call it from any thread to be shown the present frame."""

    def open(self, on_button: Callable[[bool], None]) -> None: ...

    def show(self, image: Image) -> None: ...

    def set_led(self, colour: tuple[int, int, int]) -> None: ...

    def set_backlight(self, percent: int) -> None: ...

    def close(self) -> None: ...
