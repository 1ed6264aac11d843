"""The files that a command is told to write: never one of the product's own, and never by half."""

import re
from pathlib import Path

from whisplay.contracts import UsageError, WhisplayError
from whisplay.settings import Settings

_BESIDE = re.compile(r"(?:\.bak|\.(?:damaged|whole|replaced)-\w+|-wal|-shm|-journal)$")
"""What lies beside a file, and belongs to it."""


def refuse_own(path: Path, settings: Settings) -> None:
    """By any name: a link to one of them, or a file that is yet to be made, counts too."""
    real = path.resolve()
    main = Path(_BESIDE.sub("", str(real)))
    for own in _own(settings):
        linked = real.exists() and own.exists() and real.samefile(own)
        if linked or main.is_relative_to(own.resolve()) or main == own.parent.resolve() / own.name:
            raise UsageError(f"{path} is one of Whisplay's own files. Name another.")


def write(path: Path, content: bytes) -> None:
    from whisplay.disk import replace_file

    try:
        if path.exists() and not path.is_file():  # A pipe or a terminal cannot be replaced.
            path.write_bytes(content)
        else:
            replace_file(path, [content])
    except OSError as error:
        raise WhisplayError(f"{path} cannot be written: {error.strerror}.") from error


def _own(settings: Settings) -> list[Path]:
    from whisplay.skills.data_files import data_files, key_files

    data, memory, url = settings.data_dir, settings.memory.folder, settings.store.url
    return [
        settings.file,
        settings.model_dir,
        *key_files(settings).values(),
        *(data / file.name for file in data_files()),
        *(memory / name for name in ("memory.json", "people", "cache")),
        *(data / name for name in ("timers.lock", "web-token", "web-links.json", "mempalace")),
        *([Path(url.database)] if url and url.kind == "sqlite" else []),
        *filter(None, [settings.mempalace.palace]),
    ]
