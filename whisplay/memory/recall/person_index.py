"""All that recall derives from one person's view, kept level with it in RAM and on disk."""

import logging
from collections.abc import Iterable
from datetime import datetime

import numpy as np

from whisplay.contracts import StoreError
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.records import Delta
from whisplay.memory.recall.entries import fact_entries, key_of, session_entries
from whisplay.memory.recall.index import Index
from whisplay.memory.recall.meaning import Meaning
from whisplay.memory.recall.standing import Standing, standing
from whisplay.memory.recall.vector_file import Keys, VectorFile
from whisplay.memory.recall.vectors import Vectors
from whisplay.memory.recall.withholding import Withheld
from whisplay.memory.storage.snapshot import Snapshot

log = logging.getLogger(__name__)


class PersonIndex:
    def __init__(self, view: Snapshot, file: VectorFile, meaning: Meaning | None) -> None:
        self.view = view
        self.index = Index()
        self.vectors = Vectors(self.index)
        self._file = file
        self._meaning = meaning
        self._standing: tuple[object, Standing] | None = None
        self._withheld: Withheld | None = None
        self._complained = False
        view.follow(self._update)
        self._erase_the_rest()  # The store may have changed while no process was watching.
        if meaning:
            try:
                self.vectors.restore(file.read(meaning.name))
            except OSError as error:
                self._complain(error)
            meaning.serve(self.vectors)

    def standing(self, person: str, options: MemoryOptions, now: datetime) -> Standing:
        """Worked out again only on a new day, or when a fact has changed or expired."""
        state = now.date(), np.count_nonzero(self.index.expiry > now.timestamp())
        if self._standing is None or self._standing[0] != state:
            self._standing = state, standing(self.view.current_facts(now), person, options, now)
        return self._standing[1]

    @property
    def withheld(self) -> Withheld:
        self._withheld = self._withheld or Withheld(self.view.facts)
        return self._withheld

    def save_vectors(self) -> None:
        keys, rows = self.vectors.take_unsaved()
        if self._meaning and len(keys):
            try:
                self._file.add(self._meaning.name, keys, rows)
            except OSError as error:
                self._complain(error)

    def _update(self, delta: Delta) -> None:
        moves = self.index.update(delta)
        if delta.facts:
            self._standing = self._withheld = None
        if self._meaning:
            self.vectors.follow(moves)
            self._meaning.resume()
        if moves.removed:
            self._erase_the_rest()

    def _erase_the_rest(self) -> None:
        try:
            _keep_only(self._file, self.index.key)
        except OSError as error:
            self._complain(error)

    def _complain(self, error: OSError) -> None:
        if not self._complained:
            self._complained = True
            log.warning("Cannot use the cache %s: %s.", self._file.path, error.strerror)


def erase_stale(file: VectorFile, view: Snapshot) -> None:
    """Leave in `file` only the vectors of texts that `view` still has. It needs no model."""
    try:
        if file.path.exists():
            _keep_only(file, np.fromiter(_keys(view), np.uint64))
    except OSError as error:
        raise StoreError(
            f"Cannot clear {file.path}: {error.strerror}. Delete it; it is only a cache.",
            brief="I can't clear my memory's cache.",
        ) from error


def _keys(view: Snapshot) -> Iterable[int]:
    groups = [
        *map(fact_entries, view.facts.values()),
        *map(session_entries, view.sessions.values()),
    ]
    return (key_of(entry.text) for entries in groups for entry in entries)


def _keep_only(file: VectorFile, keys: Keys) -> None:
    try:
        file.keep_only(keys)
    except OSError:
        file.path.unlink(missing_ok=True)
