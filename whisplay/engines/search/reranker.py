"""A cross-encoder, ms-marco-MiniLM-L6-v2 on CTranslate2, that reads query and text together."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache, Source
from whisplay.engines.search.embedder import encodable, open_tokenizer

_NAME = "ms-marco-MiniLM-L6-v2"
_SOURCE = Source(
    f"cross-encoder/{_NAME}", ("model.safetensors", "tokenizer.json", "config.json"), "bert"
)
_MAX_TOKENS = 192


class CrossEncoder:
    def __init__(self, cache: ModelCache, threads: int = 1) -> None:
        self._cache = cache
        self._threads = threads
        self._loading = threading.Lock()
        self._loaded: tuple[Any, Any, Any] | None = None

    def fetch(self) -> Path:
        return self._cache.get(_NAME, _SOURCE)

    def relevance(self, query: str, texts: Sequence[str]) -> list[float]:
        with self._loading:
            self._loaded = self._loaded or self._load()
        encoder, tokenizer, head = self._loaded
        scores = []
        for text in texts:
            pair = tokenizer.encode(encodable(query), encodable(text))
            output = encoder.forward_batch([pair.ids], token_type_ids=[pair.type_ids])
            scores.append(float(np.asarray(output.pooler_output)[0] @ head[:-1] + head[-1]))
        return scores

    def _load(self) -> tuple[Any, Any, Any]:
        import ctranslate2

        folder = self.fetch()
        try:
            encoder = ctranslate2.Encoder(
                str(folder), compute_type="int8", intra_threads=self._threads
            )
            head = np.load(folder / "classifier.npy")
        except (RuntimeError, OSError, ValueError, EOFError) as error:
            raise EngineError(
                f"{folder} is damaged; delete it to fetch it again. ({error})",
                brief="A model file is damaged.",
            ) from error
        return encoder, open_tokenizer(folder, _MAX_TOKENS), head
