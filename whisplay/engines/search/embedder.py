"""Sentence vectors from all-MiniLM-L6-v2, an English model, on ONNX Runtime."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache, Source
from whisplay.engines.runtime.onnx import open_session

_NAME = "all-MiniLM-L6-v2"
_SOURCE = Source(f"Xenova/{_NAME}", ("onnx/model_quantized.onnx", "tokenizer.json"))
_WIDTH = 384
_RECENT = 4
_MAX_TOKENS = 192
_MAX_CHARS = 2000


class MiniLM:
    """Several threads may embed at once, so a query never queues behind background work."""

    name = f"{_NAME}-int8"

    def __init__(self, cache: ModelCache) -> None:
        self._cache = cache
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._recent: OrderedDict[int, NDArray[np.float32]] = OrderedDict()
        """By a text's hash. Skills, recall and fact finding each ask for one turn's words."""

    @property
    def on_disk(self) -> bool:
        return (self._cache.folder / _NAME).is_dir()

    def fetch(self) -> Path:
        return self._cache.get(_NAME, _SOURCE)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        with self._loading:
            if self._loaded is None:
                folder = self.fetch()
                session = open_session(folder / "model_quantized.onnx")
                self._loaded = session, open_tokenizer(folder, _MAX_TOKENS)
        session, tokenizer = self._loaded
        vectors = np.empty((len(texts), _WIDTH), np.float32)
        # One at a time: the model quantises by the batch, so company would change a text's vector.
        for row, text in enumerate(texts):
            if (known := self._recent.get(hash(text))) is not None:
                vectors[row] = known
                continue
            ids = np.array([tokenizer.encode(encodable(text)).ids], np.int64)
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            mean = session.run(None, inputs)[0][0].mean(axis=0)
            vectors[row] = mean / np.linalg.norm(mean)
            self._recent[hash(text)] = vectors[row].copy()
            if len(self._recent) > _RECENT:
                self._recent.popitem(last=False)
        return vectors


def open_tokenizer(folder: Path, max_tokens: int) -> Any:
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    except Exception as error:  # It raises nothing narrower.
        raise EngineError(
            f"{folder} is damaged; delete it to fetch it again. ({error})",
            brief="A model file is damaged.",
        ) from error
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    return tokenizer


def encodable(text: str) -> str:
    """No longer than a model reads, and without the half surrogates that a tokenizer refuses."""
    return text[:_MAX_CHARS].encode(errors="ignore").decode()
