"""Vectors for the fact classifier. Unlike a search, it waits for the embedder to load."""

import numpy as np
from numpy.typing import NDArray

from whisplay.language.classifier import shipped
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.recall.optional_model import OptionalModel

_LEAST_SECONDS = 0.5


class ClauseVectors:
    def __init__(self, options: MemoryOptions) -> None:
        self._embedder = embedder = options.embedder
        self._seconds = self._wait = max(options.load_seconds, _LEAST_SECONDS)
        self._model = OptionalModel(
            lambda: embedder and embedder.embed(["ready"]), "Facts are found by rules alone"
        )

    def of(self, text: str) -> NDArray[np.float32] | None:
        embedder = self._embedder
        if not embedder or embedder.name != shipped("facts").embedder:
            return None
        # A download may take minutes, and holds up only the first save.
        wait, self._wait = self._wait, 0
        ready = self._model.ready(wait)
        return self._model.use(lambda: embedder.embed([text])[0]) if ready else None

    def close(self) -> None:
        self._model.settle(self._seconds)
