"""One zip archive of all that a household has stored, for the command line and the page alike."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from whisplay import __version__, disk, lenient_json
from whisplay.contracts import StoreError
from whisplay.memory.facts.traces import GAP, without_codes
from whisplay.memory.forgetting.restoring import LeftOut
from whisplay.memory.model.limits import FILE_BYTES
from whisplay.memory.model.records import Records
from whisplay.settings import Settings
from whisplay.skills.data_files import data_files
from whisplay.skills.mcp.settings import Mcp
from whisplay.store import DataFile, Restoring
from whisplay.wiring.memory import open_for_backup

MOST_BYTES = FILE_BYTES
"""Of an archive, packed or unpacked."""
_MANIFEST, _MEMORY, _FORMAT, _VERSION = "manifest.json", "memory.json", "whisplay-backup", 1
_Merge = Callable[[bytes, bytes], bytes]
"""Joins the file that is here and the archive's, or raises ValueError."""


@dataclass(frozen=True)
class Restored:
    facts: int
    sessions: int
    """How many were added to memory, or changed."""
    files: list[str]
    kept: list[str]
    """Where the files that were replaced now are."""
    notes: list[str]


@dataclass(frozen=True)
class _Part:
    path: Path
    check: Callable[[bytes], object] = lambda _: None
    """Raises ValueError."""
    secret: bool = False


def backup(settings: Settings, *, with_keys: bool = False) -> bytes:
    """It refuses a damaged file, so that what it writes can be restored."""
    with open_for_backup(settings) as memory:
        contents = {_MEMORY: memory.upkeep.export_everyone()}
    for name, part in _parts(settings).items():
        with _explained(f"Cannot back up {part.path}"):
            if part.path.exists() and (with_keys or not part.secret):
                contents[name] = part.path.read_bytes()
                part.check(contents[name])
    manifest = {"format": _FORMAT, "version": _VERSION, "whisplay": __version__}
    contents[_MANIFEST] = json.dumps(manifest | {"files": list(contents)}).encode()
    if sum(map(len, contents.values())) > MOST_BYTES:
        raise StoreError("Cannot back up more than 128 MB. Use `memory export` for each person.")
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return packed.getvalue()


def restore(
    settings: Settings, packed: bytes, *, with_keys: bool = False, with_forgotten: bool = False
) -> Restored:
    """It merges what it can. A file that is replaced instead is kept beside the new one.

    No name in the archive is used as a path: each only picks one of our own files.
    """
    parts = _parts(settings)
    with _explained("Cannot restore this archive", "Nothing was changed."):
        contents = _unpacked(packed, {_MEMORY, *parts})
    for name in contents.keys() & parts.keys():
        with _explained(f"Cannot restore the archive's {name}", "Nothing was changed."):
            parts[name].check(contents[name])
    with open_for_backup(settings) as memory:
        for person in memory.people():
            if problem := memory.upkeep.check(person=person).problem:
                raise StoreError(f"{problem} Nothing was restored.")
        left_out: list[LeftOut] = []

        def sift(person: str, records: Records) -> None:
            if not with_forgotten:
                left_out.append(memory.forgetting.leave_out(records, person=person))

        merged = memory.upkeep.merge(contents.pop(_MEMORY), name="the archive's memory", sift=sift)
    reword = partial(without_codes, [code for each in left_out for code in each.codes])

    def merge(file: DataFile[object], here: bytes, new: bytes) -> bytes:
        return file.merged(here, file.reworded(new, reword), Restoring(with_forgotten, GAP))

    merges = {file.name: partial(merge, file) for file in data_files()}
    wanted = [name for name in contents if with_keys or not parts[name].secret]
    kept = [_put(parts[name].path, contents[name], merges.get(name)) for name in wanted]
    notes = list(merged.notes)
    if any(each.count for each in left_out):
        notes.append(
            "What was forgotten on this device was left out. "
            "`whisplay restore --with-forgotten` brings it back."
        )
    if len(wanted) < len(contents):
        notes.append("The archive also has settings and keys. --with-keys restores them.")
    elif "env" in wanted:
        notes.append("Restart Whisplay. If these settings keep memory elsewhere, restore again.")
    return Restored(merged.facts, merged.sessions, wanted, [*map(str, filter(None, kept))], notes)


def _parts(settings: Settings) -> dict[str, _Part]:
    data = settings.data_dir
    return {
        **{f.name: _Part(data / f.name, f.parse) for f in data_files()},
        "env": _Part(settings.file, secret=True),
        "mcp.json": _Part(settings.of(Mcp).file, secret=True),
        "web-token": _Part(data / "web-token", secret=True),
    }


def _unpacked(packed: bytes, known: set[str]) -> dict[str, bytes]:
    if len(packed) > MOST_BYTES:
        raise ValueError("it is larger than 128 MB")
    if packed.count(b"PK\x01\x02") > 1000:  # Listing a million entries would take the RAM.
        raise ValueError("it is not a Whisplay backup")
    try:
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            entries = archive.infolist()
            if sum(entry.file_size for entry in entries) > MOST_BYTES:
                raise ValueError("it unpacks to more than 128 MB")
            if _MANIFEST not in archive.namelist():
                raise ValueError("it is not a Whisplay backup")
            if any(entry.compress_type not in (0, zipfile.ZIP_DEFLATED) for entry in entries):
                raise ValueError("it was packed again in a way that is not read here")
            contents = {e.filename: archive.open(e).read(e.file_size + 1) for e in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(f"it is damaged, or not a Whisplay backup ({error})") from error
    manifest = lenient_json.parse(contents.pop(_MANIFEST), if_blank=None).data
    if not isinstance(manifest, dict) or manifest.get("format") != _FORMAT:
        raise ValueError("it is not a Whisplay backup")
    if manifest.get("version") != _VERSION:
        raise ValueError("a newer Whisplay wrote it, so upgrade first")
    if strange := contents.keys() - known:
        raise ValueError(f"it holds {min(strange)!r:.80}, which is no part of a backup")
    if manifest.get("files") != list(contents) or _MEMORY not in contents:
        raise ValueError("it does not hold the files that its manifest lists")
    return contents


def _put(path: Path, content: bytes, merge: _Merge | None) -> Path | None:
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
