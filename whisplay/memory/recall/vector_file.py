"""One person's cached vectors on disk. The file may be deleted at any time.

A header names the model and the width. Then come records of one size: the key of a text, a
checksum and the vector in int8. A record is erased by writing zeros over it, and its place is used
again, so a turn writes a few hundred bytes.
"""

import hashlib
import os
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, SupportsInt

import numpy as np
from numpy.typing import NDArray

from whisplay.disk import locked
from whisplay.memory.recall.entries import key_of

Keys = NDArray[np.uint64]

_MAGIC = b"WPVEC001"
_HEADER = struct.Struct("<8sQH")
_CHUNK = 1024


class VectorFile:
    """Every method may raise OSError."""

    def __init__(self, folder: Path, person: str) -> None:
        name = hashlib.blake2b(person.encode(errors="backslashreplace"), digest_size=12).hexdigest()
        self.path = folder / "cache" / f"{name}.vectors"

    def read(self, model: str) -> Iterator[tuple[Keys, NDArray[np.int8]]]:
        """Runs of keys and vectors, less any that a crash or a writer has left half done."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            made_by, width = _header(file)
            if made_by == key_of(model):
                for run in _runs(file, width):
                    whole = run[(run["key"] != 0) & (run["check"] == _checksum(run))]
                    yield whole["key"], whole["vector"]

    def add(self, model: str, keys: Keys, vectors: NDArray[np.int8]) -> None:
        width = vectors.shape[1]
        records = np.zeros(len(keys), _record(width))
        records["key"], records["vector"] = keys, vectors
        records["check"] = _checksum(records)
        with self._changing(os.O_CREAT) as file:
            if _header(file) != (key_of(model), width):
                file.truncate(0)
                os.pwrite(file.fileno(), _HEADER.pack(_MAGIC, key_of(model), width), 0)
            held = _keys(file, width)
            # A key that is there already is written over, which mends a damaged record.
            places = {int(held[at]): int(at) for at in np.flatnonzero(np.isin(held, keys))}
            free = iter([*np.flatnonzero(held == 0), *range(len(held), len(held) + len(keys))])
            for key, record in dict(zip(keys.tolist(), records, strict=True)).items():
                _put(file, places[key] if key in places else next(free), record.tobytes())

    def keep_only(self, keys: Keys) -> None:
        """Erase every other vector, whichever model made it."""
        if not self.path.exists():
            return
        with suppress(FileNotFoundError), self._changing() as file:
            _, width = _header(file)
            held = _keys(file, width)
            kept = (held != 0) & np.isin(held, keys)
            if not kept.any():
                self.path.unlink()
                return
            size = _record(width).itemsize
            end = _HEADER.size + len(held) * size
            if os.fstat(file.fileno()).st_size > end:
                file.truncate(end)
            if len(gone := np.flatnonzero((held != 0) & ~kept)):
                for place in gone:
                    _put(file, place, bytes(size))
                os.fsync(file.fileno())

    @contextmanager
    def _changing(self, flags: int = 0) -> Iterator[BinaryIO]:
        with locked(self.path.parent):
            descriptor = os.open(self.path, os.O_RDWR | os.O_NOFOLLOW | flags, 0o600)
            with os.fdopen(descriptor, "r+b", buffering=0) as file:
                yield file


def _header(file: BinaryIO) -> tuple[int, int]:
    """The model's key and the width, or zeros for a file that is not ours."""
    data = file.read(_HEADER.size)
    if len(data) < _HEADER.size or not data.startswith(_MAGIC):
        return 0, 0
    _, model, width = _HEADER.unpack(data)
    return model, width


def _record(width: int) -> np.dtype[Any]:
    return np.dtype([("key", "<u8"), ("check", "<u4"), ("vector", "i1", (width,))])


def _checksum(records: NDArray[Any]) -> NDArray[np.uint32]:
    vectors = records["vector"].view(np.uint8)
    total = vectors @ np.arange(1, vectors.shape[1] + 1, dtype=np.uint32)
    return np.asarray(total ^ records["key"].astype(np.uint32), np.uint32)


def _runs(file: BinaryIO, width: int) -> Iterator[NDArray[Any]]:
    record = _record(width)
    file.seek(_HEADER.size)
    while width and len(data := file.read(_CHUNK * record.itemsize)) >= record.itemsize:
        yield np.frombuffer(data, record, len(data) // record.itemsize)


def _keys(file: BinaryIO, width: int) -> Keys:
    runs = [run["key"].copy() for run in _runs(file, width)]
    return np.concatenate([np.zeros(0, np.uint64), *runs])


def _put(file: BinaryIO, place: SupportsInt, record: bytes) -> None:
    os.pwrite(file.fileno(), record, _HEADER.size + int(place) * len(record))
