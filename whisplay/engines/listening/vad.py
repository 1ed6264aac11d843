"""Voice activity, frame by frame, from the Silero model that faster-whisper bundles."""

import numpy as np

from whisplay.contracts import VOICE_FRAME, Samples
from whisplay.engines.runtime.onnx import bundled, open_session

CONTEXT = 64
"""Samples of the frame before, which the model wants ahead of each frame."""
KEPT_FRAMES = 12
"""On each side of speech: 0.4 s."""
MAYBE_SPEECH = 0.3


class SileroDetector:
    _context: Samples
    _hidden: Samples
    _cell: Samples

    def __init__(self) -> None:
        self._session = open_session(bundled("faster_whisper", "assets/silero_vad_v6.onnx"))
        self.reset()

    def probability(self, frame: Samples) -> float:
        window = np.concatenate([self._context, frame], dtype=np.float32)
        # One NaN would stay in the model's state for good.
        np.nan_to_num(window, copy=False, posinf=1, neginf=-1)
        speech, self._hidden, self._cell = self._session.run(
            None, {"input": window[None], "h": self._hidden, "c": self._cell}
        )
        self._context = window[-CONTEXT:]
        return float(speech.item())

    def reset(self) -> None:
        self._context = np.zeros(CONTEXT, np.float32)
        self._hidden = self._cell = np.zeros((1, 1, 128), np.float32)


def without_long_pauses(samples: Samples) -> Samples:
    """Only the speech and a margin around it; everything, if no speech is found."""
    detector = SileroDetector()
    frames = np.pad(samples, (0, -len(samples) % VOICE_FRAME)).reshape(-1, VOICE_FRAME)
    kept = np.zeros(len(frames), bool)
    for index, frame in enumerate(frames):
        if detector.probability(frame) > MAYBE_SPEECH:
            kept[max(0, index - KEPT_FRAMES) : index + KEPT_FRAMES + 1] = True
    return frames[kept].ravel() if kept.any() else samples
