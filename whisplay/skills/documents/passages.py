"""Memory's search, over the owner's documents. It shares no index or file with memory."""

import logging
import math
import threading
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import numpy as np

from whisplay.contracts import Embedder
from whisplay.language.searching import cues
from whisplay.memory.model.records import Delta, Fact
from whisplay.memory.recall import query, ranking
from whisplay.memory.recall.index import Index
from whisplay.memory.recall.meaning import Meaning
from whisplay.memory.recall.vector_file import VectorFile
from whisplay.memory.recall.vectors import Vectors

log = logging.getLogger(__name__)

_CLOSE, _FAINT = 0.5, 0.25
_MOST_WORDS, _SOME_WORDS = 0.6, 0.2
_LOAD_SECONDS = 5


class PassageIndex:
    def __init__(self, cache_folder: Path, embedder: Embedder | None) -> None:
        self._index = Index()
        self._vectors = Vectors(self._index)
        self._file = VectorFile(cache_folder, "")
        self._meaning = Meaning(embedder, self._save) if embedder else None
        self._counts: dict[str, int] = {}
        self._changed = True
        self._lock = threading.Lock()
        if self._meaning:
            self._meaning.serve(self._vectors)

    def put(self, document: str, texts: Sequence[str]) -> None:
        keys = [f"{document}/{n}" for n in range(max(len(texts), self._counts.get(document, 0)))]
        facts: dict[str, Fact | None] = dict.fromkeys(keys)
        facts |= {key: Fact(id=key, content=text) for key, text in zip(keys, texts, strict=False)}
        with self._lock:
            self._counts[document], self._changed = len(texts), True
            self._vectors.follow(self._index.update(Delta(facts)))

    def settle(self, *, wait: bool) -> None:
        with self._lock:
            changed, self._changed = self._changed, False
            try:
                if changed:
                    self._file.keep_only(self._index.key)
                    self._vectors.restore(
                        self._file.read(self._meaning.name) if self._meaning else ()
                    )
            except OSError as error:
                log.warning("Cannot use the cache %s: %s.", self._file.path, error.strerror)
        if self._meaning and len(self._index):
            self._meaning.start()
            if wait and self._meaning.model.ready(None):
                self._meaning.wait(lambda: self._vectors.backlog, math.inf)

    def find(self, question: str, limit: int, *, asked: bool) -> list[tuple[str, int]]:
        read = query.read(cues.without_how_much(question), (), datetime.now().astimezone())
        with self._lock:
            if not len(self._index) or (read.small_talk and not asked):
                return []
            words = ranking.match_words(self._index, read)
            closeness = self._meaning.closeness(question, self._vectors) if self._meaning else None
            # One word in common is chance, unless it is all that was asked.
            coverage = words.coverage * ((words.shared >= min(2, len(read.weights))) | asked)
            scores = ranking.evidence(coverage, closeness)
            fits = coverage >= (_SOME_WORDS if asked else _MOST_WORDS)
            if closeness is not None:
                by_meaning = scores >= (_FAINT if asked else _CLOSE)
                fits = by_meaning | (fits & (np.isnan(closeness) | asked))
            slots = np.flatnonzero(fits & self._index.is_fact)
            best = slots[np.argsort(-(scores + 0.01 * words.own)[slots])][:limit]
            owners = [self._index.entry(slot).owner.rpartition("/") for slot in best]
        return [(document, int(number)) for document, _, number in owners]

    def close(self) -> None:
        if self._meaning:
            self._meaning.close(_LOAD_SECONDS)
            self._save()

    def _save(self) -> None:
        keys, rows = self._vectors.take_unsaved()
        try:
            if self._meaning and len(keys):
                self._file.add(self._meaning.name, keys, rows)
        except OSError as error:
            log.warning("Cannot write the cache %s: %s.", self._file.path, error.strerror)
