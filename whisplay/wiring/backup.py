"""Backing up and restoring all that a household has stored, for the commands and the page alike."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from whisplay import disk
from whisplay.contracts import StoreError
from whisplay.memory import person_key
from whisplay.memory.facts.traces import GAP, without_codes
from whisplay.memory.forgetting.restoring import LeftOut
from whisplay.memory.model.records import Records
from whisplay.memory.storage import json_text
from whisplay.memory.storage.json_file import JsonFileStore
from whisplay.memory.upkeep.upkeep_calls import Imported
from whisplay.settings import Settings
from whisplay.skills.data_files import data_files, key_files
from whisplay.store import DataFile, Restoring
from whisplay.wiring import archive
from whisplay.wiring.memory import open_for_backup

_EVERYONE = "memory.json"
_ONE_PERSON = "memory/memory"
"""While a file of memory is damaged, each is saved as it is, as this, "-PERSON" and ".json"."""


class Backup(NamedTuple):
    content: bytes
    damaged: dict[str, str]
    """The files that could only be saved as they are, each with its fault."""


@dataclass(frozen=True)
class Restored:
    facts: int
    sessions: int
    """How many were added to memory, or changed."""
    files: list[str]
    kept: list[str]
    """Where the files that were replaced now are."""
    notes: list[str]


def backup(settings: Settings, *, with_keys: bool = False) -> Backup:
    paths = {file.name: settings.data_dir / file.name for file in data_files()}
    paths |= _with_keys(settings) if with_keys else {}
    contents = {}
    try:
        with open_for_backup(settings) as memory:
            contents[_EVERYONE] = memory.upkeep.export_everyone()
    except StoreError:
        if settings.store.url:
            raise
        paths = _memory_files(settings) | paths
    for name, path in paths.items():
        with _explained(f"Cannot back up {path}"):
            if path.exists():
                contents[name] = path.read_bytes()
    damaged = {name: str(fault) for name, fault in _faults(contents).items()}
    with _explained("Cannot back up", "Use `memory export` for each person."):
        return Backup(archive.packed(contents, list(damaged)), damaged)


def restore(
    settings: Settings, packed: bytes, *, with_keys: bool = False, with_forgotten: bool = False
) -> Restored:
    """It merges what it can. A file that is replaced instead is kept beside the new one.

    No name in the archive is used as a path: each only picks one of our own files.
    """
    contents, notes = _usable(packed)
    memories = {name: contents.pop(name) for name in list(contents) if _whose(name) is not None}
    merged, left_out = _restore_memory(settings, memories, with_forgotten=with_forgotten)
    notes += dict.fromkeys(note for each in merged for note in each.notes)
    if any(each.count for each in left_out.values()):
        notes.append(
            "What was forgotten on this device was left out. "
            "`whisplay restore --with-forgotten` brings it back."
        )
    reword = partial(without_codes, [code for each in left_out.values() for code in each.codes])
    cleared = [person for person, each in left_out.items() if each.cleared]
    restoring = Restoring(with_forgotten, GAP, cleared)

    def merge(file: DataFile[Any], here: bytes, new: bytes) -> bytes:
        return file.merged(here, file.reworded(new, reword), restoring)

    kept = {
        file.name: _put(settings.data_dir / file.name, contents[file.name], partial(merge, file))
        for file in data_files()
        if file.name in contents
    }
    keys = {name: path for name, path in _with_keys(settings).items() if name in contents}
    for name in sorted(contents.keys() - kept.keys() - keys.keys()):
        notes.append(f"No skill here keeps {name}, so it was left in the archive.")
    if keys and with_keys:
        kept |= {name: _put(path, contents[name]) for name, path in keys.items()}
        notes.append("Restart Whisplay. If these settings keep memory elsewhere, restore again.")
    elif keys:
        notes.append("The archive also has settings and keys. --with-keys restores them.")
    facts, sessions = sum(each.facts for each in merged), sum(each.sessions for each in merged)
    return Restored(facts, sessions, list(kept), [*map(str, filter(None, kept.values()))], notes)


def _with_keys(settings: Settings) -> dict[str, Path]:
    token = settings.data_dir / "web-token"
    return {"env": settings.file, **key_files(settings), "web-token": token}


def _memory_files(settings: Settings) -> dict[str, Path]:
    store = JsonFileStore(settings.memory.folder)
    return {
        f"{_ONE_PERSON}{person and '-'}{quote(person, safe='')}.json": store.path(person)
        for person in store.people()
    }


def _whose(name: str) -> str | None:
    """The person, if this is the archive's name for a file of memory."""
    if name.startswith(_ONE_PERSON):
        return unquote(name.removeprefix(_ONE_PERSON).removeprefix("-").removesuffix(".json"))
    return "" if name == _EVERYONE else None


def _faults(contents: dict[str, bytes]) -> dict[str, Exception]:
    files, faults = {file.name: file for file in data_files()}, dict[str, Exception]()
    for name, content in contents.items():
        try:
            if file := files.get(name):
                file.decode(file.parse(content))
            elif name.startswith(_ONE_PERSON):
                json_text.parse(content, foreign=True)
        except ValueError as error:
            faults[name] = error
    return faults


def _usable(packed: bytes) -> tuple[dict[str, bytes], list[str]]:
    """A file that was damaged when it was saved stays out: what was forgotten may be in it."""
    with _explained("Cannot restore this archive", "Nothing was changed."):
        contents, damaged = archive.unpacked(packed)
    notes = []
    for name, fault in _faults(contents).items():
        if name not in damaged:
            with _explained(f"Cannot restore the archive's {name}", "Nothing was changed."):
                raise fault
        del contents[name]
        notes.append(
            f"{name} was damaged when it was saved, and is left out: {fault}. "
            "To bring it back, unzip the archive, mend the file, zip it and restore again."
        )
    return contents, notes


def _restore_memory(
    settings: Settings, contents: dict[str, bytes], *, with_forgotten: bool
) -> tuple[list[Imported], dict[str, LeftOut]]:
    left_out: dict[str, LeftOut] = {}
    with open_for_backup(settings) as memory:
        for person in memory.people():
            if problem := memory.upkeep.check(person=person).problem:
                raise StoreError(f"{problem} Nothing was restored.")

        def sift(person: str, records: Records) -> None:
            if not with_forgotten:
                left_out[person] = memory.forgetting.leave_out(records, person=person)

        merge = partial(memory.upkeep.merge, name="the archive's memory", sift=sift)
        whose = {name: person_key(_whose(name) or "") for name in contents}
        return [merge(contents[name], person=whose[name]) for name in contents], left_out


def _put(
    path: Path, content: bytes, merge: Callable[[bytes, bytes], bytes] | None = None
) -> Path | None:
    """The copy is named by its content, so a second restore cannot replace the first one's."""
    failed = f"Memory is restored, but {path} cannot be written"
    with _explained(failed, "Put that right, and restore again."), disk.locked(path.parent):
        old, copy = path.read_bytes() if path.exists() else b"", None
        replaces = merge is None
        if merge:
            try:
                content = merge(old, content)
            except ValueError:
                content, replaces = merge(b"", content), True
        if replaces and old and old != content:
            copy = path.with_name(f"{path.name}.replaced-{hashlib.sha256(old).hexdigest()[:8]}")
            disk.replace_file(copy, [old])
        if content != old:
            disk.replace_file(path, [content])
    return copy


@contextmanager
def _explained(what: str, then: str = "") -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, RecursionError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError(f"{what}: {cause}. {then}".strip()) from error
