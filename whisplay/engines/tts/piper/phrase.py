"""One text's sound, as a Piper voice makes it: trimmed, levelled, and perhaps begun early.

A gap in mid-word is worse than a wait, so the opening must outlast the work that is left. How
long that takes is learnt from each phrase. A board that is too slow gets whole phrases.
"""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from whisplay.contracts import Audio, OnSound, Samples
from whisplay.engines.tts.pauses import SENTENCE_SECONDS, pause_after, sounding
from whisplay.engines.tts.piper.stages import StagedSession
from whisplay.sound import silence

if TYPE_CHECKING:
    from piper import PiperVoice

PEAK = 0.9
"""Leaves room for resampling to overshoot without clipping."""
_RAMP_SECONDS = 0.1
_SAFETY = 2
_JITTER_SECONDS = 0.08
_MOST_SHARE = 0.6
_CUT_WITHIN_SECONDS = 0.01


@dataclass
class Pace:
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


class Phrase:
    def __init__(self, voice: PiperVoice, text: str, pace: Pace, early: OnSound | None) -> None:
        self._voice, self._text, self._pace, self._early = voice, text, pace, early
        self._rate = voice.config.sample_rate
        self._parts: list[Samples] = []
        self._opening_end = 0
        self._opening_gain = 0.0

    def add(self, phonemes: list[str]) -> None:
        first, began = not self._parts, time.perf_counter()
        voice = self._offering_an_opening() if first else self._voice
        sound = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes)), np.float32)
        self._pace.learn(sound, self._rate, time.perf_counter() - began)
        kept = sounding(sound, self._rate)
        start = self._opening_end if first and self._opening_end else kept.start
        self._parts.append(sound[start : kept.stop])

    def end_sentence(self) -> None:
        self._parts.append(silence(SENTENCE_SECONDS, self._rate).samples)

    def finish(self) -> Audio:
        """What `early` was not given. The text's own pause replaces the last sentence's."""
        pause = silence(pause_after(self._text) if self._parts else 0, self._rate)
        samples = np.concatenate([*self._parts[:-1], pause.samples])
        if not self._opening_end:
            return Audio(samples * _gain(samples), self._rate, self._text)
        # If the rest is louder than the opening allowed for, the gain eases down.
        gains = self._opening_gain, min(self._opening_gain, _gain(samples))
        samples *= np.interp(np.arange(len(samples)), (0, _RAMP_SECONDS * self._rate), gains)
        return Audio(samples.clip(-1, 1), self._rate, self._text, continues=True)

    def _offering_an_opening(self) -> PiperVoice:
        session, share = self._voice.session, self._pace.share
        if not (self._early and share and isinstance(session, StagedSession)):
            return self._voice
        # Piper makes the call to `run`, so the extra arguments go in a stand-in for the session.
        run = partial(session.run, first_share=share, on_progress=partial(self._offer, self._early))
        stand_in: Any = SimpleNamespace(run=run)
        return replace(self._voice, session=stand_in)

    def _offer(self, early: OnSound, made: Samples, samples_to_come: int) -> None:
        if self._opening_end:
            return
        if part := self._pace.opening(made, self._rate, samples_to_come):
            self._opening_end, self._opening_gain = part.stop, _gain(made, self._pace.peak)
            early(Audio(made[part] * self._opening_gain, self._rate, self._text))


def _gain(samples: Samples, peak: float = 0) -> float:
    return PEAK / float(np.abs(samples).max(initial=max(peak, 0.05)))
