"""Wake words from openWakeWord's models, on ONNX Runtime alone.

Every 80 ms of sound becomes one embedding, and each word's own small model scores the last few.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import EngineError, Samples, UsageError
from whisplay.engines.listening.wake_features import (
    EMBEDDING_SIZE,
    MODELS,
    OVERLAP,
    STEP,
    Features,
    streaming_model,
)
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime.onnx import open_session

WORDS = ("alexa", "hey jarvis", "hey marvin", "hey mycroft")


@dataclass(frozen=True)
class _Word:
    name: str
    shape: Sequence[Any]
    """Of the model's input: 1, how many embeddings, EMBEDDING_SIZE."""
    score: Callable[[Samples], Any]


def spoken_name(name: str) -> str:
    """Both "Hey-Jarvis" and "hey_jarvis_v0.1" are "hey jarvis"."""
    return " ".join(re.sub(r"_v\d[\d.]*$|[_-]", " ", name.strip().lower()).split())


def _load(path: Path) -> _Word:
    load = {".onnx": _load_onnx, ".tflite": _load_tflite}.get(path.suffix.lower())
    if not load or not path.is_file():
        raise UsageError(
            f"The wake word model {path} must be an .onnx or .tflite file that exists.",
            brief="My wake word model is missing.",
        )
    word = load(path)
    if len(word.shape) != 3 or word.shape[2] != EMBEDDING_SIZE or isinstance(word.shape[1], str):
        raise UsageError(
            f"{path} is not an openWakeWord model: its input has the shape {list(word.shape)}.",
            brief="My wake word model is of the wrong kind.",
        )
    return word


def _load_onnx(path: Path) -> _Word:
    session = open_session(path)
    entry = session.get_inputs()[0]
    name = entry.name
    return _Word(spoken_name(path.stem), entry.shape, lambda x: session.run(None, {name: x})[0])


def _load_tflite(path: Path) -> _Word:
    try:
        from ai_edge_litert.interpreter import Interpreter
    except ImportError as error:
        raise EngineError(
            f"{path} needs LiteRT: run `pip install 'whisplay[tflite]'`, or use the model's .onnx.",
            brief="My wake word model needs an extra package.",
        ) from error
    try:
        model = Interpreter(str(path), num_threads=1)
        model.allocate_tensors()
    except (ValueError, RuntimeError) as error:
        raise EngineError(
            f"{path} is not a usable .tflite model; replace it. ({error})",
            brief="A model file is damaged.",
        ) from error
    entry, result = model.get_input_details()[0], model.get_output_details()[0]

    def score(embeddings: Samples) -> Any:
        model.set_tensor(entry["index"], embeddings)
        model.invoke()
        return model.get_tensor(result["index"])

    return _Word(spoken_name(path.stem), entry["shape"].tolist(), score)


class WakeWords:
    _sound: Samples
    """Not yet scored, after the OVERLAP that has been."""

    def __init__(
        self, cache: ModelCache, words: Sequence[str], model_paths: Sequence[Path], threshold: float
    ) -> None:
        files = [f"{spoken_name(word).replace(' ', '_')}_v0.1.onnx" for word in words]
        custom = [*map(_load, model_paths)]
        models = MODELS.get(cache)
        self._words = [*(_load(models / file) for file in files), *custom]
        self._threshold = threshold
        self._features = Features(models, streaming_model(cache))
        depth = max(word.shape[1] for word in self._words)
        self._quiet_embeddings = np.repeat(self._features.quiet, depth, axis=0)
        self.reset()

    def hear(self, samples: Samples, ease: float = 1) -> str | None:
        self._sound = np.concatenate([self._sound, samples], dtype=np.float32)
        heard = None
        while len(self._sound) >= OVERLAP + STEP:
            word = self._step(self._sound[: OVERLAP + STEP], ease)
            self._sound = self._sound[STEP:]
            if word:
                # The score stays high for several steps, and one word is one wake.
                self._forget()
                heard = heard or word
        return heard

    def reset(self) -> None:
        self._sound = np.zeros(OVERLAP, np.float32)
        self._forget()

    def _forget(self) -> None:
        self._features.forget()
        self._embeddings = self._quiet_embeddings

    def _step(self, sound: Samples, ease: float) -> str | None:
        self._embeddings = np.concatenate([self._embeddings[1:], self._features.embed(sound)])
        score, name = max(
            (float(word.score(self._embeddings[None, -word.shape[1] :]).max()), word.name)
            for word in self._words
        )
        return name if score >= ease * self._threshold else None
