"""memory.json for the default person, and a file of the same form for each other."""

import errno
import hashlib
import logging
import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from whisplay import disk
from whisplay.contracts import StoreError
from whisplay.memory.model import limits
from whisplay.memory.model.people import check_command
from whisplay.memory.model.records import Delta, Records
from whisplay.memory.storage import json_text
from whisplay.memory.storage.json_form import FormError, NewerVersionError
from whisplay.memory.storage.set_aside import file_of, saving
from whisplay.memory.storage.store import OwnKeys, Update

log = logging.getLogger(__name__)

_ATTEMPTS = 5


@dataclass(frozen=True)
class _Document:
    version: bytes = b"absent"
    """A digest of the file."""
    status: Hashable = None
    records: Records = field(default_factory=Records)
    extra: dict[str, Any] = field(default_factory=dict)
    spans: json_text.Spans = field(default_factory=dict)
    fault: str = ""
    """Why it cannot be understood. Kept, so that a damaged file is parsed only once."""

    def update(self, since: Hashable | None) -> Update:
        if since == self.version:
            return Update(self.version)
        return Update(self.version, Delta(self.records.facts, self.records.sessions), whole=True)


class _EditedMeanwhileError(OSError):
    """An editor takes no lock, and saved while we were writing."""


class JsonFileStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._documents: dict[Path, _Document] = {}

    def read(self, person: str, since: Hashable | None) -> Update:
        return self._load(person, trust_status=True)[0].update(since)

    def update(
        self,
        person: str,
        since: Hashable | None,
        decide: Callable[[Update], Delta],
        *,
        keep_old: bool = True,
    ) -> Hashable:
        path = self.path(person)
        with _writing(path):
            for _ in range(_ATTEMPTS):
                # Two quick saves can share an inode, a size and a time; a writer must not guess.
                document, content = self._load(person, trust_status=False)
                with suppress(_EditedMeanwhileError):
                    if delta := decide(document.update(since)):
                        document = _save(path, document, content, delta, keep_old=keep_old)
                        self._documents[path] = document
                    return document.version
                since = None
            raise OSError(errno.EBUSY, "another program keeps changing it")

    def people(self) -> list[str]:
        named = sorted(unquote(path.stem) for path in self._folder.glob("people/*.json"))
        return ["", *named] if os.path.lexists(self.path("")) else named

    def close(self) -> None:
        self._documents.clear()

    def release(self, person: str) -> None:
        self._documents.pop(self.path(person), None)

    def path(self, person: str) -> Path:
        return file_of(self._folder, person)

    def own_keys(self, person: str) -> OwnKeys:
        return self._load(person, trust_status=True)[0].extra

    def update_own_keys(self, person: str, decide: Callable[[OwnKeys], OwnKeys]) -> None:
        path = self.path(person)
        with _writing(path):
            document, content = self._load(person, trust_status=False)
            if (keys := decide(document.extra)) != document.extra:
                self._documents[path] = _save(path, replace(document, extra=keys), content, Delta())

    def drop_own_keys(self, person: str) -> None:
        """They stay: they are the owner's notes in the owner's file."""

    def size(self, person: str) -> int | None:
        return self.path(person).stat().st_size if self.path(person).exists() else 0

    def scrub(self, person: str) -> None:
        """Leave no copy that holds more than the file does, except those set aside."""
        path = self.path(person)
        with _writing(path):
            _, content = self._load(person, trust_status=False)
            backup = _backup(path)
            disk.remove_leftovers(path)
            disk.remove_leftovers(backup)
            if not backup.exists() or backup.read_bytes() != content:
                backup.unlink(missing_ok=True)
                if content:
                    with suppress(OSError):  # With no room for a copy, the old one is still gone.
                        disk.replace_file(backup, [content])
            disk.sync_folder(path.parent)

    def repair(self, person: str) -> Path | None:
        path = self.path(person)
        with _writing(path):
            try:
                if path.exists():
                    _parse(path, json_text.read_file(path))
                return None
            except NewerVersionError as error:
                raise _unreadable(path, _explained(error, person)) from error
            except FormError:
                pass
            try:
                good = json_text.read_file(_backup(path))
                json_text.parse(good)
            except (FileNotFoundError, FormError):
                good = b"{}\n"
            aside = path.with_name(f"{path.name}.damaged-{os.urandom(4).hex()}")
            disk.replace_file(path, [good], lambda: disk.keep_as(path, aside))
            return aside

    def _load(self, person: str, *, trust_status: bool) -> tuple[_Document, bytes]:
        """The document and, if they had to be read, its bytes."""
        path = self.path(person)
        document, content = self._documents.get(path, _Document()), b""
        try:
            with path.open("rb") as file:
                status = os.fstat(file.fileno())
                json_text.check_size(status.st_size)
                if not trust_status or _signature(status) != document.status:
                    content = file.read()
                    if (version := _digest([content])) != document.version or document.fault:
                        document = _understand(path, content, version, person)
                    document = self._documents[path] = replace(document, status=_signature(status))
        except FileNotFoundError:
            if self._documents.pop(path, None):
                log.warning("%s has gone, so this memory starts empty.", path)
            return _Document(), b""
        except OSError as error:
            why = f"{error.strerror}. Check MEMORY_DIR and the file's owner"
            raise _unreadable(path, why) from error
        except FormError as error:
            raise _unreadable(path, _explained(error, person)) from error
        if document.fault:
            raise _unreadable(path, document.fault)
        return document, content


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    with saving(path), disk.locked(path.parent):
        yield


def _backup(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _parse(path: Path, content: bytes) -> tuple[Records, dict[str, Any]]:
    # An editor empties a file before it writes, and may die there.
    if not content and _backup(path).exists():
        raise FormError("line 1: it is empty, though it once held memories")
    return json_text.parse(content)


def _understand(path: Path, content: bytes, version: bytes, person: str) -> _Document:
    try:
        return _Document(version, None, *_parse(path, content))
    except FormError as error:
        return _Document(version, fault=_explained(error, person))


def _explained(error: FormError, person: str) -> str:
    check = check_command(person)
    if isinstance(error, NewerVersionError):
        advice = f"Upgrade Whisplay, then run `{check}`"
    else:
        advice = (
            f"Mend it and run `{check}`, or run `{check} --repair` "
            "to set it aside and go back to the last good copy"
        )
    return f"{error}. It has been left as it is. {advice}"


def _save(
    path: Path, document: _Document, old: bytes, delta: Delta, *, keep_old: bool = True
) -> _Document:
    records = document.records.copy()
    records.update(delta)
    pieces, spans = json_text.render(records, document.extra, old, document.spans)
    if sum(map(len, pieces)) > limits.FILE_BYTES:
        raise StoreError(
            f"Cannot save {path}: it would pass the limit of {limits.FILE_BYTES // 2**20} MB. "
            "Lower MEMORY_MAX_SESSIONS, or clear some sessions.",
            brief="My memory is full.",
        )

    def keep_the_old() -> None:
        if (_signature(path.stat()) if path.exists() else None) != document.status:
            raise _EditedMeanwhileError(errno.EBUSY, "another program changed it meanwhile")
        if not keep_old:
            disk.remove_leftovers(_backup(path))
            _backup(path).unlink(missing_ok=True)
        elif old:
            disk.keep_as(path, _backup(path))

    status = disk.replace_file(path, pieces, keep_the_old)
    return _Document(_digest(pieces), _signature(status), records, document.extra, spans)


def _digest(pieces: Iterable[json_text.Piece]) -> bytes:
    digest = hashlib.blake2b(digest_size=16)
    for piece in pieces:
        digest.update(piece)
    return digest.digest()


def _signature(status: os.stat_result) -> Hashable:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _unreadable(path: Path, why: str) -> StoreError:
    return StoreError(f"Cannot read {path}: {why}.", brief="I can't read my memory.")
