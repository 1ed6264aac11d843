"""Hands over the opening of a phrase's sound while the voice is still making the rest.

A gap in mid-word is worse than a wait, so the opening must outlast the work that is left. How
long that takes is learnt from each phrase. A board that is too slow gets whole phrases.
"""

from dataclasses import dataclass

import numpy as np

from whisplay.contracts import Samples
from whisplay.engines.tts.pauses import sounding

_SAFETY = 2
_JITTER_SECONDS = 0.08
_MOST_SHARE = 0.6
_CUT_WITHIN_SECONDS = 0.01


@dataclass
class HeadStart:
    """What one voice has shown so far."""

    load: float = 0
    """Seconds of work for each second of sound."""
    peak: float = 0
    """Its loudest sample of late. An opening is played before its phrase's own is known."""

    def learn(self, sound: Samples, rate: int, work_seconds: float) -> None:
        load, peak = work_seconds * rate / len(sound), float(np.abs(sound).max())
        self.load = (load + (self.load or load)) / 2
        self.peak = max(peak, (peak + self.peak) / 2)

    @property
    def share(self) -> float:
        """How much of a phrase to make first; 0 if no opening would be worth it."""
        share = 1 - 1 / (1 + _SAFETY * self.load)
        return share if share <= _MOST_SHARE else 0

    def opening(self, made: Samples, rate: int, samples_to_come: int) -> slice | None:
        """The part of `made` that can be played already, if that is long enough."""
        start = sounding(made, rate, self.peak).start
        if (len(made) - start - self.load * samples_to_come) / rate < _JITTER_SECONDS:
            return None
        # The two parts are resampled apart, which clicks unless they meet near zero.
        within = round(_CUT_WITHIN_SECONDS * rate)
        roughness = np.convolve(np.abs(made[-within:]), np.ones(3), "valid")
        return slice(start, len(made) - within + 1 + int(roughness.argmin()))
