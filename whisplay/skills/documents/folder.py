"""Keeps a search index level with the files in a folder."""

import logging
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from stat import S_ISREG
from typing import Protocol

from whisplay.contracts import WhisplayError
from whisplay.skills.documents.reading import Passage, passages

log = logging.getLogger(__name__)

MOST_FILES = 1000
MOST_PASSAGES = 5000


class FolderIndex(Protocol):
    """Any thread may call it."""

    def put(self, document: str, texts: Sequence[str]) -> None:
        """In place of what the document had before."""

    def find(self, question: str, limit: int, *, asked: bool) -> list[tuple[str, int]]:
        """Each match's document and its number there. Unless `asked`, only close ones."""

    def settle(self, *, wait: bool) -> None:
        """Every document has been put. With `wait`, return once all can be found by meaning."""

    def close(self) -> None: ...


class Folder:
    def __init__(self, path: Path, index: FolderIndex) -> None:
        self.path, self.index = path, index
        self.read: dict[str, list[Passage]] = {}
        self.skipped: dict[str, str] = {}
        """Why, by name."""
        self.closed = False
        self._seen: dict[str, tuple[int, int]] = {}
        self._no_room: set[str] = set()

    def refresh(self) -> None:
        """Reads only what has changed. It blocks, and one thread at a time may call it."""
        files = dict(islice(self._files(), MOST_FILES + 1))
        if stale := [name for name, seen in self._seen.items() if files.get(name) != seen]:
            for name in {*stale, *self._no_room}:
                del self._seen[name]
                self.skipped.pop(name, None)
                self.read.pop(name, None)
                self.index.put(name, ())
            self._no_room.clear()
        for number, (name, state) in enumerate(files.items()):
            if self.closed:
                return
            if name not in self._seen:
                self._seen[name] = state
                try:
                    self._add(name, number)
                except WhisplayError as error:
                    self.skipped[name] = str(error)
                    log.warning("The document %s is skipped: it %s.", name, error)
        self.index.settle(wait=False)

    def find(self, question: str, limit: int, *, asked: bool) -> list[Passage]:
        found = self.index.find(question, limit, asked=asked)
        return [each for name, at in found for each in self.read.get(name, [])[at : at + 1]]

    def _add(self, name: str, number: int) -> None:
        if number >= MOST_FILES:
            self._no_room.add(name)
            raise WhisplayError(f"comes after the first {MOST_FILES:,} files, as may others")
        found = passages(self.path / name, name.encode(errors="replace").decode())
        if len(found) + sum(map(len, self.read.values())) > MOST_PASSAGES:
            self._no_room.add(name)
            raise WhisplayError(f"would take the documents past {MOST_PASSAGES:,} passages")
        self.read[name] = found
        self.index.put(name, [f"{title_of(p.document)}, {p.place}: {p.text}" for p in found])

    def _files(self) -> Iterator[tuple[str, tuple[int, int]]]:
        """Less hidden ones and editors' copies. The time of change also moves with `chmod`."""
        for parent, folders, names in os.walk(self.path):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for path in (Path(parent, name) for name in sorted(names)):
                with suppress(OSError):
                    status, hidden = path.stat(), path.name.startswith((".", "~"))
                    if S_ISREG(status.st_mode) and not (hidden or path.name.endswith("~")):
                        name = str(path.relative_to(self.path))
                        yield name, (status.st_ctime_ns, status.st_size)


def title_of(document: str) -> str:
    """A file's name as it is said: "boiler manual"."""
    return " ".join(Path(document).stem.replace("_", " ").replace("-", " ").split())
