"""Sound, and the engines that hear and speak."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol, TypeAlias, runtime_checkable

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


Samples: TypeAlias = "NDArray[np.float32]"
"""Mono, from -1 to 1."""

LISTENING_RATE = 16_000
VOICE_FRAME = 512


@dataclass(frozen=True, eq=False)
class Audio:
    samples: Samples
    rate: int
    text: str = ""
    """The words, where this is the assistant's speech."""
    continues: bool = False
    """It is the rest of the sound before it, and has the same words."""
    opening: str = ""
    """The wake word, where a person's speech is known to begin with it."""
    expected: tuple[tuple[str, float], ...] = ()
    """Words that may well be all that was said, each with a head start in log probability.

    A lone word that sounds like the first is written as whichever of them fits best.
    """

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


OnSound = Callable[[Audio], None]


class Engine(Protocol):
    """Making an engine costs nothing; its first use fetches and loads what `warm` has not."""

    def fetch(self) -> None:
        """Put its model files on disk, without loading them. Blocks."""

    async def warm(self) -> None:
        """Get ready, so that the first use is as quick as the rest."""

    async def close(self) -> None: ...


class Transcriber(Engine, Protocol):
    async def transcribe(self, audio: Audio) -> str:
        """The words in `audio`, which is at LISTENING_RATE and is known to hold speech.

        Raises UnclearSpeechError rather than return nonsense.
        """


@runtime_checkable
class KnowsNames(Protocol):
    """Memory, the lists and any connector may be this too."""

    def spoken_names(self) -> Sequence[str]:
        """What recognition should spell as it is here. Called from any thread."""


class Synthesizer(Engine, Protocol):
    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        """A voice may hand `early` the sound's opening, on the loop, and then returns the rest."""


class VoiceDetector(Protocol):
    def probability(self, frame: Samples) -> float:
        """How likely the next VOICE_FRAME samples are speech. Blocks briefly."""

    def reset(self) -> None: ...


class EchoCanceller(Protocol):
    def cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """(`heard` less the echo, the echo), in whole VOICE_FRAMEs: the rest waits. Blocks."""


class TurnEndDetector(Engine, Protocol):
    async def finished(self, audio: Audio) -> float | None:
        """The odds that the speaker has finished where `audio` ends. None until it is warm."""


class WakeDetector(Protocol):
    def hear(self, samples: Samples, ease: float = 1) -> str | None:
        """Take any amount of sound; return a wake word ("hey jarvis") that ends in it. Blocks.

        The score that a word needs is multiplied by `ease`.
        """

    def reset(self) -> None: ...
