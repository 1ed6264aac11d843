"""Whether a speaker sounds finished, by Pipecat's smart-turn model."""

import runpy
from pathlib import Path

import numpy as np

from whisplay.contracts import LISTENING_RATE, Audio, Samples
from whisplay.engines.models.cache import ModelCache, RefusedError, Source
from whisplay.engines.models.wheel import Wheel
from whisplay.engines.runtime.onnx import bundled, open_session
from whisplay.engines.runtime.worker import Worker

FILE = "smart-turn-v3.2-cpu.onnx"
_ON_THE_HUB = Source("pipecat-ai/smart-turn-v3", (FILE,), optional=True)
_IN_A_WHEEL = Wheel(
    "pipecat",
    "1.19.0",
    "audio/turn/smart_turn/data",
    {FILE: "2bb026316b14a660486a75b1733cd3fbab8c2fd0314dc9af7be49f8cca967e4f"},
    distribution="pipecat-ai",
)
WINDOW = 8 * LISTENING_RATE
_BOOST = 2.2
"""The shortened model's odds are this many times too low, beside the original's."""


def _shortened(cache: ModelCache) -> Path:
    folder = cache.folder / "smart-turn-v3.2-4s"
    if not folder.is_dir():
        cache.derive(folder.name, "shorten_turn_model.py", _original(cache) / FILE)
    return folder / "model.onnx"


def _original(cache: ModelCache) -> Path:
    try:
        return cache.get("smart-turn-v3.2", _ON_THE_HUB)
    except RefusedError:  # A mirror need not have it.
        return _IN_A_WHEEL.get(cache)


class _Model:
    def __init__(self, cache: ModelCache) -> None:
        self._session = open_session(_shortened(cache))
        # Importing it would load all of CTranslate2, which remote recognition does not need.
        module = runpy.run_path(str(bundled("faster_whisper", "feature_extractor.py")))
        self._features = module["FeatureExtractor"]()

    def odds(self, samples: Samples) -> float:
        last = np.pad(samples[-WINDOW:], (max(0, WINDOW - len(samples)), 0))
        scaled = (last - last.mean()) / np.sqrt(last.var() + 1e-7)
        features = self._features(scaled[WINDOW // 2 :], padding=0)[None].astype(np.float32)
        likely = float(self._session.run(None, {"input_features": features})[0].item())
        return _BOOST * likely / (_BOOST * likely + 1 - likely)


class SmartTurn:
    def __init__(self, cache: ModelCache) -> None:
        self._cache = cache
        self._worker = Worker("End-of-turn detection", lambda: _Model(cache))
        self._ready = False

    def fetch(self) -> None:
        _shortened(self._cache)

    async def warm(self) -> None:
        await self._worker.run(lambda model: model.odds(np.zeros(1, np.float32)))
        self._ready = True

    async def finished(self, audio: Audio) -> float | None:
        if not self._ready:  # No turn waits for a download.
            return None
        return await self._worker.run(lambda model: model.odds(audio.samples))

    async def close(self) -> None:
        await self._worker.close()
