"""Who is speaking, as far as the voice tells."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Protocol

from whisplay.contracts.speech import Audio, Engine, Samples

GUEST = "(guest)"
"""In place of a person's key, for a voice that is nobody's. No name can be said this way."""


@dataclass(frozen=True, eq=False)
class VoiceSample:
    vector: Samples
    """Of length 1, so that the product of two says how alike the voices are."""
    seconds: float
    """Of speech, without the pauses."""


class VoiceEncoder(Engine, Protocol):
    async def encode(self, audio: Audio) -> VoiceSample | None:
        """None if it holds no speech. `audio` is at LISTENING_RATE."""


@dataclass(frozen=True)
class Voice:
    """One utterance, set against everyone's print."""

    person: str | None = None
    """Whose it surely is."""
    likely: tuple[str, ...] = ()
    """Whose it could be, the likeliest first."""
    short: bool = True
    """Too little was said to rule anyone out."""
    sample: VoiceSample | None = None
    nearest: str | None = None
    """The likeliest, if it is near enough to open that person's memory with nothing else known."""
    enrolled: tuple[str, ...] = ()
    """Everyone who has a print. Empty only while the prints cannot be used."""


class VoiceMatcher(Protocol):
    async def identify(self, audio: Audio) -> Voice | None:
        """None until someone enrols. It saves nothing, as it may be called on a guess."""

    async def improve(self, voice: Voice) -> None:
        """Learn from a finished turn, if there is no doubt whose it was."""
