"""A backup's zip archive and its manifest. Its faults are ValueErrors."""

import io
import json
import re
import zipfile
import zlib
from dataclasses import dataclass

from whisplay import __version__, lenient_json
from whisplay.checking import checked
from whisplay.memory.model.limits import FILE_BYTES

MOST_BYTES = FILE_BYTES
"""Of an archive, packed or unpacked."""
_MANIFEST, _FORMAT, _VERSION = "manifest.json", "whisplay-backup", 1
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)|/$")
"""What a desktop adds to a folder that it zips."""


@dataclass(frozen=True)
class _Manifest:
    files: list[str]
    damaged: list[str] | None = None


def packed(contents: dict[str, bytes], damaged: list[str]) -> bytes:
    manifest = {"format": _FORMAT, "version": _VERSION, "whisplay": __version__}
    listed = json.dumps(manifest | {"files": list(contents), "damaged": damaged}).encode()
    if sum(map(len, [listed, *contents.values()])) > MOST_BYTES:
        raise ValueError("it would be larger than 128 MB")
    with zipfile.ZipFile(result := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (contents | {_MANIFEST: listed}).items():
            archive.writestr(name, content)
    return result.getvalue()


def unpacked(content: bytes) -> tuple[dict[str, bytes], list[str]]:
    """Its files, and those of them that may have been damaged when it was made."""
    contents = _entries(content)
    data = lenient_json.parse(contents.pop(_MANIFEST), if_blank=None).data
    if not isinstance(data, dict) or data.get("format") != _FORMAT:
        raise ValueError("it is not a Whisplay backup")
    if data.get("version") != _VERSION:
        raise ValueError("a newer Whisplay wrote it, so upgrade first")
    manifest = checked(data, _Manifest, "its manifest")
    if strange := contents.keys() - manifest.files:
        raise ValueError(f"it holds {min(strange)!r:.80}, which is no part of a backup")
    if missing := manifest.files - contents.keys():
        raise ValueError(f"it lacks {min(missing)!r:.80}, which its manifest lists")
    # A manifest that does not say comes from a release that checked less.
    damaged = manifest.files if manifest.damaged is None else manifest.damaged
    return {name: contents[name] for name in manifest.files}, damaged


def _entries(content: bytes) -> dict[str, bytes]:
    """By name from the manifest's folder, as an owner may have unzipped it and zipped that."""
    if len(content) > MOST_BYTES:
        raise ValueError("it is larger than 128 MB")
    if content.count(b"PK\x01\x02") > 1000:  # Listing a million entries would take the RAM.
        raise ValueError("it is not a Whisplay backup")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            named = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
            entries = {name: entry for name, entry in named.items() if not _LITTER.search(name)}
            if sum(entry.file_size for entry in entries.values()) > MOST_BYTES:
                raise ValueError("it unpacks to more than 128 MB")
            manifests = [name for name in entries if name.rpartition("/")[2] == _MANIFEST]
            if not manifests:
                raise ValueError("it is not a Whisplay backup")
            if any(e.compress_type not in (0, zipfile.ZIP_DEFLATED) for e in entries.values()):
                raise ValueError("it was packed again with a method other than Deflate")
            folder = min(manifests, key=len).removesuffix(_MANIFEST)
            return {
                name.removeprefix(folder): archive.open(entry).read(entry.file_size + 1)
                for name, entry in entries.items()
            }
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise ValueError(f"it is damaged, or not a Whisplay backup ({error})") from error
