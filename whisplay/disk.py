"""Locking a folder, and replacing a file so that a crash leaves the old or the new."""

import errno
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import lock_descriptor

LOCK_WAIT_SECONDS = 5.0


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock is on the folder itself, so there is no lock file to go stale or be root's."""
    make_folder(folder)
    with _opened(folder) as descriptor:
        deadline = time.monotonic() + LOCK_WAIT_SECONDS
        while not lock_descriptor(descriptor, blocking=False):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, "another program keeps it locked")
            time.sleep(0.002)
        yield


def replace_file(
    path: Path,
    pieces: Iterable[bytes | memoryview],
    before_rename: Callable[[], None] = lambda: None,
) -> os.stat_result:
    """Call under `locked`. Returns the status of what was written."""
    path = path.resolve()  # A link stays a link.
    with _temporary(path) as temporary:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            _hand_over(file.fileno(), path, path.parent)
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
            status = os.fstat(file.fileno())
        before_rename()
        temporary.replace(path)
    sync_folder(path.parent)
    return status


def keep_as(path: Path, copy: Path) -> None:
    """Give a file that is about to be replaced a second name, which writes none of its bytes."""
    with _temporary(copy) as temporary:
        try:
            os.link(path.resolve(), temporary)
        except OSError:  # FAT has no links, and a link cannot cross disks.
            shutil.copyfile(path, temporary)
            _hand_over(temporary, path, copy.parent)
        with suppress(PermissionError):
            temporary.chmod(0o600)
        temporary.replace(copy)


def remove_leftovers(path: Path) -> None:
    """Delete what a killed save of `path` left behind."""
    _temporary_name(path.resolve()).unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    with _opened(folder) as descriptor:
        os.fsync(descriptor)


def _temporary_name(path: Path) -> Path:
    return path.with_name(f".{path.name}.tmp")


@contextmanager
def _temporary(path: Path) -> Iterator[Path]:
    temporary = _temporary_name(path)
    temporary.unlink(missing_ok=True)
    try:
        yield temporary
    finally:
        temporary.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _hand_over(folder, folder.parent)
        sync_folder(folder.parent)


def make_file(path: Path) -> None:
    """An empty, private one for a database, unless it is there.

    Only a new file is opened: closing one drops every lock that this process has on it.
    """
    make_folder(path.parent)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
        _hand_over(path, path.parent)


def owner_under_sudo(*models: Path) -> os.stat_result | None:
    """For root, the status of the first of `models` that is someone else's."""
    owners = (model.stat() for model in models if model.exists())
    return next((status for status in owners if status.st_uid), None) if not os.geteuid() else None


def _hand_over(made: Path | int, *models: Path) -> None:
    """What root makes goes to whoever owns its surroundings, or sudo would lock the service out."""
    if owner := owner_under_sudo(*models):
        with suppress(PermissionError):  # FAT has no owners.
            os.chown(made, owner.st_uid, owner.st_gid)


@contextmanager
def _opened(folder: Path) -> Iterator[int]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
