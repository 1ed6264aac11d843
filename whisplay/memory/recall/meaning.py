"""The embedder's work: a query at once, and the backlog on a thread that gives way."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from whisplay.contracts import Embedder
from whisplay.memory.recall.index import Scores
from whisplay.memory.recall.optional_model import OptionalModel
from whisplay.memory.recall.vectors import Vectors, has_meaning

_SAVE_EVERY = 256
_NICENESS = 10
_POLL_SECONDS = 0.05


class Meaning:
    def __init__(self, embedder: Embedder, save: Callable[[], None]) -> None:
        """`save` is called from the background thread when there are vectors to write."""
        self.name = embedder.name
        self.model = OptionalModel(
            lambda: embedder.embed(["ready"]), "Memory is searched by words alone"
        )
        self._embedder = embedder
        self._save = save
        self._all: list[Vectors] = []
        self._work = threading.Event()
        self._no_query = threading.Event()
        self._no_query.set()
        self._closed = False
        self._thread: threading.Thread | None = None

    def serve(self, vectors: Vectors) -> None:
        self._all.append(vectors)

    def retire(self, vectors: Vectors) -> None:
        self._all = [each for each in self._all if each is not vectors]

    def resume(self) -> None:
        """Get on with the backlog, if the model is loaded or on its way."""
        self._work.set()

    def start(self) -> None:
        self.model.ready()
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="memory-vectors", daemon=True)
            self._thread.start()
        self.resume()

    def closeness(self, text: str, vectors: Vectors) -> Scores | None:
        """None until the model is loaded: a turn never waits for that."""
        if not self.model.loaded or not has_meaning(text):
            return None
        self._no_query.clear()
        try:
            embedded = self.model.use(lambda: self._embedder.embed([text]))
            return None if embedded is None else vectors.closeness(embedded[0])
        finally:
            self._no_query.set()

    def wait(
        self, left: Callable[[], int], seconds: float, report: Callable[[], None] = lambda: None
    ) -> None:
        """Until the background thread has nothing `left`, gives up, or runs out of time."""
        deadline = time.monotonic() + seconds
        while left() and self.model.loaded and not self._closed and time.monotonic() < deadline:
            report()
            time.sleep(_POLL_SECONDS)

    def close(self, load_seconds: float) -> None:
        """Native code that is still running when Python exits can abort the process."""
        self._closed = True
        self._work.set()
        self.model.settle(load_seconds)
        if self._thread and self.model.loaded:
            self._thread.join()

    def _run(self) -> None:
        if sys.platform == "linux":  # Elsewhere this would slow the whole process.
            with suppress(OSError):
                os.nice(_NICENESS)
        while not self._closed:
            self._work.wait()
            self._work.clear()
            self.model.settle(None)
            done = 0
            while not self._closed and self.model.loaded and self._embed_next():
                done += 1
                if done % _SAVE_EVERY == 0:
                    self._save()
            if done:
                self._save()

    def _embed_next(self) -> bool:
        self._no_query.wait()
        vectors = max(
            self._all, key=lambda each: (each.facts_waiting > 0, each.backlog > 0), default=None
        )
        if vectors is None or not (job := vectors.next()):
            return False
        slot, entry = job
        embedded = self.model.use(lambda: self._embedder.embed([entry.text]))
        if embedded is not None:
            vectors.put(slot, entry, embedded[0])
        return True
