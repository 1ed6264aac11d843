"""Wake words from microWakeWord's models, which come with their runtime in pymicro-wakeword."""

from collections.abc import Sequence

import numpy as np
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from whisplay.contracts import Samples
from whisplay.sound import to_pcm

_CUTOFFS = {"hey jarvis": 0.7}
"""At its maker's 0.97, it is often missed when a command runs on from it."""
_HIGHEST_CUTOFF = 0.99
"""The models' scores stop just short of 1."""


class MicroWakeWords:
    """A `threshold` of 0.5 is each model's own cutoff."""

    def __init__(self, words: Sequence[str], threshold: float) -> None:
        self._models = {w: MicroWakeWord.from_builtin(Model(w.replace(" ", "_"))) for w in words}
        for word, model in self._models.items():
            cutoffs = [0, _CUTOFFS.get(word, model.probability_cutoff), _HIGHEST_CUTOFF]
            model.probability_cutoff = float(np.interp(threshold, [0, 0.5, 1], cutoffs))
        self._features = MicroWakeWordFeatures()

    def hear(self, samples: Samples) -> str | None:
        heard = None
        for features in self._features.process_streaming(to_pcm(samples)):
            for word, model in self._models.items():
                if model.process_streaming(features):
                    # The score stays high for several steps, and one word is one wake.
                    model.reset()
                    heard = heard or word
        return heard

    def reset(self) -> None:
        self._features = MicroWakeWordFeatures()
        for model in self._models.values():
            model.reset()
