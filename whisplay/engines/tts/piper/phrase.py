"""One text's sound, as a Piper voice makes it: trimmed, levelled, and perhaps begun early."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from whisplay.contracts import Audio, OnSound, Samples
from whisplay.engines.tts.pauses import SENTENCE_SECONDS, pause_after, sounding
from whisplay.engines.tts.piper.early_sound import HeadStart
from whisplay.engines.tts.piper.stages import StagedSession
from whisplay.sound import silence

if TYPE_CHECKING:
    from piper import PiperVoice

PEAK = 0.9
"""Leaves room for resampling to overshoot without clipping."""
_RAMP_SECONDS = 0.1


class Phrase:
    def __init__(
        self, voice: PiperVoice, text: str, head_start: HeadStart, early: OnSound | None
    ) -> None:
        self._voice, self._text, self._head_start, self._early = voice, text, head_start, early
        self._rate = voice.config.sample_rate
        self._parts: list[Samples] = []
        self._opening_end = 0
        self._opening_gain = 0.0

    def add(self, phonemes: list[str]) -> None:
        first, began = not self._parts, time.perf_counter()
        voice = self._offering_an_opening() if first else self._voice
        sound = np.asarray(voice.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes)), np.float32)
        self._head_start.learn(sound, self._rate, time.perf_counter() - began)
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
        session, share = self._voice.session, self._head_start.share
        if not (self._early and share and isinstance(session, StagedSession)):
            return self._voice
        # Piper makes the call to `run`, so the extra arguments go in a stand-in for the session.
        run = partial(session.run, first_share=share, on_progress=partial(self._offer, self._early))
        stand_in: Any = SimpleNamespace(run=run)
        return replace(self._voice, session=stand_in)

    def _offer(self, early: OnSound, made: Samples, samples_to_come: int) -> None:
        if self._opening_end:
            return
        if part := self._head_start.opening(made, self._rate, samples_to_come):
            self._opening_end, self._opening_gain = part.stop, _gain(made, self._head_start.peak)
            early(Audio(made[part] * self._opening_gain, self._rate, self._text))


def _gain(samples: Samples, peak: float = 0) -> float:
    return PEAK / float(np.abs(samples).max(initial=max(peak, 0.05)))
