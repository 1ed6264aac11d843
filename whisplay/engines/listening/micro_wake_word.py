"""Wake words from microWakeWord's models, which come with their runtime in pymicro-wakeword.

The models know a word as it is said alone: drawn out at its end, and with silence after it. When a
command runs on from it, the score stirs and no more. So what stirs the score may be heard a second
time, with such an ending put on it.
"""

from collections import deque
from collections.abc import Sequence
from typing import Any

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from whisplay.contracts import Samples
from whisplay.sound import to_pcm

_CUTOFFS = {"hey jarvis": 0.9}
"""At its maker's 0.97 it is missed more often, and at 0.8 other talk begins to wake it."""
_HEARD_AGAIN = {"hey jarvis"}
"""With the other words, a second hearing takes ordinary talk for the word every few minutes."""
_HIGHEST_CUTOFF = 0.99
"""The models' scores stop just short of 1."""
_STIRRED = 0.0015
"""Other speech scores this much for less than a hundredth of its time."""
_MOST_EASE_AGAIN = 0.85
"""Other talk, and what is left of an echo, score far higher at a second hearing than at a first."""
# In frames of 10 ms.
_WORD, _ENDING, _SILENCE = 120, 12, 24
_LATE = 12
"""A second hearing stops this far back, since the score stirs only after the word."""
_EVERY = 6


class _Word:
    def __init__(self, word: str, threshold: float) -> None:
        name = Model(word.replace(" ", "_"))
        self._model = MicroWakeWord.from_builtin(name)
        self._again = MicroWakeWord.from_builtin(name) if word in _HEARD_AGAIN else None
        cutoffs = [0, _CUTOFFS.get(word, self._model.probability_cutoff), _HIGHEST_CUTOFF]
        self._cutoff = float(np.interp(threshold, [0, 0.5, 1], cutoffs))
        self._past: deque[Any] = deque(maxlen=_WORD + _LATE)
        self._frames = self._stirred_until = 0

    def ends_with(self, frame: Any, ease: float) -> bool:
        self._past.append(frame)
        self._frames += 1
        score = self._model.process_streaming_prob(frame) or 0
        if score > _STIRRED:
            self._stirred_until = self._frames + _EVERY
        heard = score > ease * self._cutoff
        due = self._frames % _EVERY == 0 and self._frames < self._stirred_until
        if self._again and due and not heard:
            score = self._score_if_said_alone(self._again)
            heard = score > max(ease, _MOST_EASE_AGAIN) * self._cutoff
        if heard:
            self.reset()  # The score stays high for several steps, and one word is one wake.
        return heard

    def reset(self) -> None:
        self._model.reset()
        self._past.clear()
        self._frames = self._stirred_until = 0

    def _score_if_said_alone(self, model: MicroWakeWord) -> float:
        word = list(self._past)[:-_LATE]
        model.reset()
        for frame in word[:-_ENDING]:
            model.process_streaming_prob(frame)
        drawn_out = [frame for frame in word[-_ENDING:] for _ in range(2)]
        ending = drawn_out + [0 * self._past[-1]] * _SILENCE
        return max(model.process_streaming_prob(frame) or 0 for frame in ending)


class MicroWakeWords:
    """A `threshold` of 0.5 is each model's own cutoff."""

    def __init__(self, words: Sequence[str], threshold: float) -> None:
        self._words = {word: _Word(word, threshold) for word in words}
        self._features = MicroWakeWordFeatures()

    def hear(self, samples: Samples, ease: float = 1) -> str | None:
        heard = None
        for frame in self._features.process_streaming(to_pcm(samples)):
            for name, word in self._words.items():
                if word.ends_with(frame, ease):
                    heard = heard or name
        return heard

    def reset(self) -> None:
        self._features = MicroWakeWordFeatures()
        for word in self._words.values():
            word.reset()
