"""Files kept beside a person's memory, and never read again: damaged, or over the limits."""

import hashlib
import re
from pathlib import Path

from whisplay import disk


def file_of(folder: Path, person: str) -> Path:
    """Where the JSON store has this person. What is set aside is named after it."""
    if not person:
        return folder / "memory.json"
    name = re.sub(r"\W", lambda found: "%" + found[0].encode().hex("%"), person)
    return folder / "people" / f"{name}.json"


def listed(folder: Path, person: str) -> list[Path]:
    path = file_of(folder, person)
    kinds = ("damaged", "whole")
    return sorted(found for kind in kinds for found in path.parent.glob(f"{path.name}.{kind}-*"))


def keep_whole(folder: Path, person: str, content: bytes) -> Path:
    """It is named by its content, so it needs no lock, and twice is the same as once."""
    path = file_of(folder, person)
    copy = path.with_name(f"{path.name}.whole-{hashlib.sha256(content).hexdigest()[:8]}")
    with disk.saving(copy):
        disk.make_folder(copy.parent)
        disk.replace_file(copy, [content])
    return copy


def delete(folder: Path, person: str) -> None:
    for path in listed(folder, person):
        with disk.saving(path):
            path.unlink(missing_ok=True)
            disk.sync_folder(path.parent)
