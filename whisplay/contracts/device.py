"""The clock, the sound card and the board."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass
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


@dataclass(eq=False)
class Played:
    """A sound, and when it was audible on the monotonic clock. A cut brings `end` forward."""

    audio: Audio
    start: float
    end: float

    @property
    def heard(self) -> Audio:
        count = max(0, round((self.end - self.start) * self.audio.rate))
        return Audio(self.audio.samples[:count], self.audio.rate, self.audio.text)


@dataclass(frozen=True, eq=False)
class Frame:
    """One stretch of time in both directions, at LISTENING_RATE."""

    heard: Samples
    played: Callable[[], Samples]
    """What the speaker played meanwhile, as long as `heard`. It is worked out only if called.

    Its echo is in `heard` a little later, by a delay that is steady while the sound lasts.
    """
    sounding: bool = False
    """Whether anything was played."""
    words: str = ""
    """Of the pieces of speech that were being played."""


Duplex = Callable[[], AsyncGenerator[Frame, None]]
"""Opens the microphone and yields short frames, or raises DeviceError."""


class Microphone(Protocol):
    @property
    def heard_until(self) -> float:
        """When the run that was yielded last ended, on the monotonic clock."""

    def frames(self) -> AsyncGenerator[Samples, None]:
        """Open the device and yield short runs at LISTENING_RATE, or raise DeviceError."""


class Speaker(Protocol):
    def play(self, audio: Audio) -> Awaitable[None]:
        """Queue `audio` now, to follow earlier sounds with no gap.

        The result completes once it has been heard, or raises DeviceError. It is a future:
        cancelling it silences that sound at once.
        """

    def played_since(self, moment: float) -> Sequence[Played]:
        """What left for the microphone's room, after gain, and was not over by a recent moment."""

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
