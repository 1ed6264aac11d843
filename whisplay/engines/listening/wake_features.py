"""Sound -> the embeddings that openWakeWord's models score: one for every 80 ms."""

import hashlib
import logging
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import EngineError, Samples
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime.onnx import bundled, open_session

log = logging.getLogger(__name__)

STEP = 1280
OVERLAP = 480
EMBEDDING_SIZE = 96
_MEL_FRAMES, _MEL_BANDS = 76, 32
_STEPS_HEARD = 10
"""An embedding depends on no sound older than this."""
_SLOWER = "Listening for the wake word will take more of the processor."


def bundled_model(name: str) -> Path:
    return bundled("openwakeword", f"resources/models/{name}.onnx")


def streaming_model(cache: ModelCache) -> Path | None:
    """The model that `stream_embedding.py` makes; None if the original must do."""
    original = bundled_model("embedding_model")
    mark = hashlib.blake2b(original.read_bytes(), digest_size=4).hexdigest()
    try:
        return cache.derive(f"wake-word-{mark}", "stream_embedding.py", original) / "model.onnx"
    except EngineError as error:
        log.info("%s %s", _SLOWER, error)
        return None


def _opened(streaming: Path | None) -> Any:
    if streaming:
        try:
            return open_session(streaming)
        except EngineError:
            log.warning("%s Delete %s, which is damaged.", _SLOWER, streaming.parent)
    return open_session(bundled_model("embedding_model"))


class Features:
    def __init__(self, streaming: Path | None) -> None:
        self._to_mel = open_session(bundled_model("melspectrogram"))
        self._to_embedding = _opened(streaming)
        inputs = self._to_embedding.get_inputs()
        self._names = [each.name for each in inputs]
        self._streams = len(inputs) > 1
        shapes = [each.shape for each in inputs[1:]] or [(1, _MEL_FRAMES, _MEL_BANDS, 1)]
        self._past = [np.zeros(shape, np.float32) for shape in shapes]
        # What a quiet room leaves behind, worked out once so that forgetting is free.
        hiss = np.random.default_rng(0).normal(0, 1e-3, (_STEPS_HEARD, OVERLAP + STEP))
        *_, self.quiet = map(self.embed, hiss.astype(np.float32))
        self._quiet_past = self._past

    def embed(self, sound: Samples) -> Samples:
        """`sound` is the next STEP samples, after the OVERLAP before them."""
        # The models were trained on 16-bit values, and on a spectrogram scaled like this.
        (mel,) = self._to_mel.run(None, {"input": sound[None] * np.float32(32767)})
        frames = mel.reshape(1, -1, _MEL_BANDS, 1) / 10 + 2
        if self._streams:
            inputs = dict(zip(self._names, [frames, *self._past], strict=True))
            embedding, *self._past = self._to_embedding.run(None, inputs)
        else:
            self._past = [np.concatenate([*self._past, frames], axis=1)[:, -_MEL_FRAMES:]]
            (embedding,) = self._to_embedding.run(None, {self._names[0]: self._past[0]})
        return np.asarray(embedding.reshape(1, EMBEDDING_SIZE), np.float32)

    def forget(self) -> None:
        self._past = self._quiet_past
