"""Sound -> the embeddings that openWakeWord's models score: one for every 80 ms."""

import hashlib
import logging
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import EngineError, Samples
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.models.wheel import Wheel
from whisplay.engines.runtime.onnx import open_session

log = logging.getLogger(__name__)

STEP = 1280
OVERLAP = 480
EMBEDDING_SIZE = 96
_MEL_FRAMES, _MEL_BANDS = 76, 32
_STEPS_HEARD = 10
"""An embedding depends on no sound older than this."""
_SLOWER = "Listening for the wake word will take more of the processor."

# The package itself would bring scipy and scikit-learn. Later releases hold no models.
MODELS = Wheel(
    "openwakeword",
    "0.4.0",
    "resources/models",
    {
        "alexa_v0.1.onnx": "6ff566a01d12670e8d9e3c59da32651db1575d17272a601b7f8a39283dfbae3e",
        "embedding_model.onnx": "ba754db3cd768a524c655ea90655ee5e6055a43b8dfd29366a11e93716ae9e51",
        "hey_jarvis_v0.1.onnx": "94a13cfe60075b132f6a472e7e462e8123ee70861bc3fb58434a73712ee0d2cb",
        "hey_marvin_v0.1.onnx": "b6d4b794ddf2e1d6f29e9f45848e24858e2edd0d810b14e0c1c70dda9a1fcbf0",
        "hey_mycroft_v0.1.onnx": "785bdf5655863ae47553b23793aa108c7b0152d4823f7869b41f2d2d765912fc",
        "melspectrogram.onnx": "ba2b0e0f8b7b875369a2c89cb13360ff53bac436f2895cced9f479fa65eb176f",
    },
)


def streaming_model(cache: ModelCache) -> Path | None:
    """The model that `stream_embedding.py` makes; None if the original must do."""
    original = MODELS.get(cache) / "embedding_model.onnx"
    mark = hashlib.blake2b(original.read_bytes(), digest_size=4).hexdigest()
    try:
        return cache.derive(f"wake-word-{mark}", "stream_embedding.py", original) / "model.onnx"
    except EngineError as error:
        log.info("%s %s", _SLOWER, error)
        return None


def _opened(models: Path, streaming: Path | None) -> Any:
    if streaming:
        try:
            return open_session(streaming)
        except EngineError:
            log.warning("%s Delete %s, which is damaged.", _SLOWER, streaming.parent)
    return open_session(models / "embedding_model.onnx")


class Features:
    def __init__(self, models: Path, streaming: Path | None) -> None:
        self._to_mel = open_session(models / "melspectrogram.onnx")
        self._to_embedding = _opened(models, streaming)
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
