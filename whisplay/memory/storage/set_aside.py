"""Files kept beside a person's memory: one that was damaged, or all of one over the limits."""

import errno
import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from whisplay import disk
from whisplay.contracts import StoreError
from whisplay.memory.model.changes import Change, applied
from whisplay.memory.storage import json_text
from whisplay.memory.storage.json_form import FormError

_BRIEFS: dict[int | None, str] = {
    errno.ENOSPC: "I can't save to my memory: the disk is full.",
    errno.EROFS: "I can't save to my memory: the disk is read-only.",
}


@contextmanager
def saving(path: Path) -> Iterator[None]:
    """A fault of the disk, as memory reports it."""
    try:
        yield
    except OSError as error:
        raise StoreError(
            f"Cannot save {path}: {error.strerror}. "
            "Check MEMORY_DIR, its permissions and the free space.",
            brief=_BRIEFS.get(error.errno, "I can't save to my memory."),
        ) from error


def file_of(folder: Path, person: str) -> Path:
    """Where the JSON store has this person. What is set aside is named after it."""
    if not person:
        return folder / "memory.json"
    name = re.sub(r"\W", lambda found: "%" + found[0].encode().hex("%"), person)
    return folder / "people" / f"{name}.json"


def listed(folder: Path, person: str, kind: Literal["damaged", "whole"] = "damaged") -> list[Path]:
    path = file_of(folder, person)
    return sorted(path.parent.glob(f"{path.name}.{kind}-*"))


def keep_whole(folder: Path, person: str, content: bytes) -> Path:
    """It is named by its content, so it needs no lock, and twice is the same as once."""
    path = file_of(folder, person)
    copy = path.with_name(f"{path.name}.whole-{hashlib.sha256(content).hexdigest()[:8]}")
    with saving(copy):
        disk.make_folder(copy.parent)
        disk.replace_file(copy, [content])
    return copy


def erase_from_whole(folder: Path, person: str, change: Change) -> None:
    """A copy may be the only one of the rest, so it loses what is forgotten and no more."""
    for path in listed(folder, person, "whole"):
        # One that an owner has edited out of shape is theirs to mend or delete.
        with saving(path), suppress(FormError), disk.locked(path.parent):
            records, extra = json_text.parse(json_text.read_file(path))
            left = applied(records, [change])
            if not (left.facts or left.sessions):
                path.unlink()
            elif left.since(records):
                disk.replace_file(path, json_text.render(left, extra)[0])


def delete(folder: Path, person: str) -> None:
    for path in listed(folder, person):
        with saving(path):
            path.unlink(missing_ok=True)
            disk.sync_folder(path.parent)
