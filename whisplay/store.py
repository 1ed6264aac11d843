"""A small JSON file that the daemon, the commands and the owner's editor share."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar, get_origin

import msgspec

from whisplay import disk, lenient_json
from whisplay.checking import checked
from whisplay.contracts import StoreError

T = TypeVar("T")
Json = dict[str, Any]
Reword = Callable[[str], str]

VERSION = 1
_TICK_SECONDS = 0.02
"""Two writes this close together can leave the same time on a file."""


@dataclass(frozen=True)
class Restoring:
    with_forgotten: bool = False
    gap: str = "***"
    """What stands in a text where a forgotten code was taken out."""
    cleared: Sequence[str] = ()
    """Those who were cleared after the backup was made."""


class DataFile(Generic[T]):
    """Declares a file, `{"version": 1, KEY: CONTENT}`, and how it is restored and erased.

    Backup, restore and forgetting reach each one that a skill's `file.py` declares.
    """

    name: str
    key: str
    shape: Any
    """The content's type: a list or a dict, of plain values or dataclasses."""
    entry_id = "id"
    """The key that tells an entry of a list from the others, so that it keeps the owner's keys."""
    said: Sequence[str] = ()
    """The keys that hold what someone said. A forgotten code is taken out of them."""
    most_mb = 1
    indent: int | None = 2

    def merge(self, here: T, backup: T, restoring: Restoring) -> None:
        """Adds to `here` what a restore brings back: by default, the entries that it lacks."""
        if isinstance(here, dict) and isinstance(backup, dict):
            here.update({key: entry for key, entry in backup.items() if key not in here})
        elif isinstance(here, list) and isinstance(backup, list):
            here.extend([entry for entry in backup if entry not in here])

    def erase(self, content: T, person: str) -> None:
        """Takes out what belongs to a person who is cleared. The default person is ""."""

    def at(self, folder: Path) -> "Store[T]":
        return Store(self, folder / self.name)

    def decode(self, data: Json) -> T:
        """Raises ValueError with the cause."""
        content: T = checked(data[self.key], self.shape, f'"{self.key}"')
        return content

    def encode(self, content: T) -> Json:
        return {self.key: msgspec.to_builtins(content)}

    def parse(self, written: bytes) -> Json:
        """Raises ValueError with the cause."""
        if len(written) > self.most_mb * 2**20:
            raise ValueError(f"it is larger than {self.most_mb} MB")
        container = get_origin(self.shape)
        try:
            parsed = lenient_json.parse(written, if_blank={self.key: container()})
        except RecursionError:
            raise ValueError("it is nested too deeply") from None
        for key, where in parsed.repeated:
            raise ValueError(f'line {parsed.line_of(where)}: "{key}" is there twice')
        data = parsed.data if isinstance(parsed.data, dict) else {}
        if (version := data.get("version")) not in (None, VERSION, f"{VERSION}", f"{VERSION}.0"):
            raise NewerError(f"its version is {version!r:.20}, and this Whisplay reads {VERSION}")
        if not isinstance(data.get(self.key), container):
            brackets = "square brackets" if container is list else "braces"
            raise ValueError(f'it has no "{self.key}", in {brackets}')
        return data

    def dump(self, data: Json) -> bytes:
        text = json.dumps(data, indent=self.indent, ensure_ascii=False)
        return text.encode(errors="replace") + b"\n"

    def written(self, content: T, *sources: Json) -> bytes:
        """With the keys of `sources` that we do not know. The first one's win."""
        data = {"version": VERSION} | self.encode(content)
        for source in sources:
            _add_own_keys(data, source, self.encode(self.decode(source)), self.entry_id)
        if len(written := self.dump(data)) > self.most_mb * 2**20:
            raise OSError(0, f"it would be larger than {self.most_mb} MB")
        return written

    def reworded(self, written: bytes, reword: Reword) -> bytes:
        def visit(part: Any, was_said: bool) -> Any:
            if isinstance(part, dict):
                return {key: visit(value, key in self.said) for key, value in part.items()}
            if isinstance(part, list):
                return [visit(each, was_said) for each in part]
            return reword(part) if was_said and isinstance(part, str) else part

        data = self.parse(written)
        return written if (new := visit(data, False)) == data else self.dump(new)

    def merged(self, here: bytes, backup: bytes, restoring: Restoring) -> bytes:
        ours, theirs = self.parse(here), self.parse(backup)
        content, incoming = self.decode(ours), self.decode(theirs)
        for person in restoring.cleared:
            self.erase(incoming, person)
        self.merge(content, incoming, restoring)
        new = self.written(content, ours, theirs)
        is_the_same = new == self.written(self.decode(ours), ours)
        return here if is_the_same and not lenient_json.is_blank(here) else new


class NewerError(ValueError):
    """The file is whole, but a later release wrote it."""


class UnreadableError(StoreError):
    data: Json | None = None
    """The JSON, if only its content is at fault."""


class Store(Generic[T]):
    """Every call may wait on the disk, and raises StoreError for the file's faults."""

    def __init__(self, file: DataFile[T], path: Path) -> None:
        self.file, self.path = file, path
        self.backup = path.with_name(f"{path.name}.bak")
        self._last: tuple[object, T | UnreadableError] | None = None

    def read(self) -> T:
        """It costs one stat while the file is unchanged. Change the result only in `editing`."""
        stamp, last = self._stamp(), self._last
        if last is None or stamp is None or stamp != last[0]:
            try:
                last = stamp, self._load()[0]
            except UnreadableError as error:
                # Its cause may pass, or lie outside the file.
                last = stamp if isinstance(error.__cause__, ValueError) else None, error
            self._last = last
        if isinstance(found := last[1], UnreadableError):
            raise found.with_traceback(None)
        return found

    @contextmanager
    def editing(self, *, erasing: bool = False) -> Iterator[T]:
        """What is changed in the block is saved as it ends, unless it raises.

        The file before it is kept as NAME.bak. With `erasing`, no copy is left.
        """
        with self._locked():
            content, data = self._load()
            before = self.file.encode(content)
            yield content
            if erasing:
                self._delete_copies()
            if self.file.encode(content) != before:
                new = self.file.written(content, data)
                disk.replace_file(self.path, [new], lambda: None if erasing else self._keep_last())

    def copies(self) -> list[Path]:
        """The last save's, and those that a restore set aside."""
        aside = self.path.parent.glob(f"{self.path.name}.replaced-*")
        return [*filter(Path.exists, [self.backup]), *aside]

    def erase(self, person: str) -> None:
        """What the file declares as theirs goes, and so does every copy."""
        if type(self.file).erase is DataFile.erase:  # Damage is then no obstacle.
            with self._locked():
                self._delete_copies()
        else:
            with self.editing(erasing=True) as content:
                self.file.erase(content, person)

    def reword(self, reword: Reword) -> None:
        """In the file and in all that is named after it."""
        with self._locked():
            disk.remove_leftovers(self.path)
            for path in self.path.parent.glob(f"{self.path.name}*"):
                old = path.read_bytes()
                try:
                    if (new := self.file.reworded(old, reword)) != old:
                        disk.replace_file(path, [new])
                except ValueError as error:
                    lines = old.decode(errors="replace").splitlines()
                    if any(reword(line) != line for line in lines):
                        raise OSError(0, f"{path.name} holds it, but is damaged") from error

    def _stamp(self) -> object:
        """What any write changes, or None where that cannot be relied on."""
        try:
            status = self.path.stat()
        except OSError as error:
            return "missing" if isinstance(error, FileNotFoundError) else None
        if abs(time.time() - status.st_ctime) < _TICK_SECONDS:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _load(self) -> tuple[T, Json]:
        written, data = b"", None
        try:
            with suppress(FileNotFoundError, NotADirectoryError), self.path.open("rb") as file:
                written = file.read(self.file.most_mb * 2**20 + 1)
                if lenient_json.is_blank(written) and self.backup.exists():
                    raise EOFError("it is empty")
            data = self.file.parse(written)
            return self.file.decode(data), data
        except (OSError, ValueError, EOFError) as cause:
            error = UnreadableError(
                self._explained(cause), brief=f"The {self.path.stem} file is damaged."
            )
            error.data = data
            raise error from cause

    def _explained(self, cause: Exception) -> str:
        if isinstance(cause, OSError):
            return f"{self.path} cannot be read: {cause.strerror}."
        if isinstance(cause, NewerError):
            return f"{self.path} is left as it is: {cause}. Upgrade Whisplay."
        go_back = f", or put {self.backup.name} in its place" if self.backup.exists() else ""
        return (
            f"{self.path} is damaged, and is left as it is: {cause}. "
            f"Mend it{go_back}. Delete it to start afresh."
        )

    def _keep_last(self) -> None:
        if self.path.exists() and not lenient_json.is_blank(self.path.read_bytes()):
            disk.keep_as(self.path, self.backup)

    def _delete_copies(self) -> None:
        for path in (self.path, self.backup):
            disk.remove_leftovers(path)
        for copy in self.copies():
            copy.unlink()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with disk.locked(self.path.parent):
                yield
        except OSError as error:
            raise StoreError(
                f"{self.path} cannot be written: {error.strerror}.",
                brief=f"I could not save the {self.path.stem}.",
            ) from error


def _add_own_keys(new: Any, source: Any, known: Any, entry_id: str) -> None:
    """Gives `new` each key of `source` that `known`, which is how we would write it, lacks."""
    if all(isinstance(each, dict) for each in (new, source, known)):
        for key, value in source.items():
            if key not in known:
                new.setdefault(key, value)
            elif key in new:
                _add_own_keys(new[key], value, known[key], entry_id)
    elif all(isinstance(each, list) for each in (new, source, known)):

        def identity(entry: Json) -> str:
            return repr(entry.get(entry_id, entry))

        olds: dict[str, list[tuple[Json, Json]]] = {}
        for written, understood in zip(source, known, strict=False):
            if isinstance(understood, dict):
                olds.setdefault(identity(understood), []).append((written, understood))
        for entry in new:
            if isinstance(entry, dict) and (alike := olds.get(identity(entry))):
                _add_own_keys(entry, *alike.pop(0), entry_id)
