"""The folder of models. Each is fetched once, and appears whole or not at all."""

import errno
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Literal

from filelock import lock_descriptor

from whisplay.contracts import EngineError, Progress
from whisplay.engines.runtime.worker import checkpoint

POLL_SECONDS = 0.1
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT)


class RefusedError(EngineError):
    """The hub answered that it does not serve a file."""


@dataclass(frozen=True)
class Source:
    """Files of one Hugging Face repository. They are stored under their base names."""

    repo: str
    files: tuple[str, ...]
    convert: Literal["whisper", "llama", "bert"] | None = None
    optional: bool = False
    """We can do without it, so a refusal is remembered instead of asked about at each start."""


class ModelCache:
    def __init__(
        self,
        folder: Path,
        on_progress: Callable[[Progress | None], None] = lambda progress: None,
        *,
        retry_refused: bool = False,
    ) -> None:
        """`on_progress` is called from the fetching thread, in bytes, and last with None."""
        self.folder = folder
        self._on_progress = on_progress
        self._retry_refused = retry_refused

    def get(self, name: str, *sources: Source) -> Path:
        """The folder of model `name`, made from the first source that the hub serves. Blocks."""
        return self._once(name, lambda target: self._build_from_any(target, sources))

    def derive(self, name: str, script: str, origin: Path) -> Path:
        """The folder `name`, which `script ORIGIN TARGET` makes from a file we have. Blocks."""
        return self.make(name, partial(_run_script, name, script, origin))

    def make(self, name: str, fill: Callable[[Path], None]) -> Path:
        """The folder `name`, which `fill` creates at the path that it is given. Blocks."""
        draft = self.folder / f".{name}.partial"
        return self._once(name, lambda target: self._prepare(target, draft, fill))

    def _once(self, name: str, build: Callable[[Path], None]) -> Path:
        target = self.folder / name
        try:
            if not target.is_dir():
                try:
                    with self._lock(name):
                        if not target.is_dir():
                            build(target)
                finally:
                    self._on_progress(None)
        except OSError as error:
            raise self._disk_error(name, error) from error
        return target

    @contextmanager
    def _lock(self, name: str) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / f".{name}.lock").open("a") as file:
            while not lock_descriptor(file.fileno(), blocking=False):
                self._on_progress(Progress(f"Waiting for {name}", 0, 0))
                checkpoint()
                time.sleep(POLL_SECONDS)
            yield

    def _build_from_any(self, target: Path, sources: tuple[Source, ...]) -> None:
        refusal = RefusedError(
            f"The model hub refused {target.name} earlier. `whisplay models pull` asks again.",
            brief="A model that I need is not available.",
        )
        for source in sources:
            stem = f".{target.name}.{source.repo.replace('/', '--')}"
            work, refused = self.folder / f"{stem}.partial", self.folder / f"{stem}.refused"
            if refused.exists() and not self._retry_refused:
                continue
            work.mkdir(exist_ok=True)
            try:
                self._build(target, source, work)
            except RefusedError as error:
                refusal = error
                if source.optional:
                    refused.touch()
                if not any(work.iterdir()):
                    work.rmdir()
            else:
                refused.unlink(missing_ok=True)
                return
        raise refusal

    def _build(self, target: Path, source: Source, work: Path) -> None:
        from whisplay.engines.models.download import download

        for file in source.files:
            path = work / PurePosixPath(file).name
            if not path.exists():
                download(source.repo, file, path, partial(self._report, target.name))
        if source.convert is None:
            work.rename(target)
            return
        convert = partial(_run_script, target.name, "convert.py", source.convert, work)
        self._prepare(target, work / "converted", convert)
        shutil.rmtree(work)

    def _prepare(self, target: Path, draft: Path, fill: Callable[[Path], None]) -> None:
        self._on_progress(Progress(f"Preparing {target.name}", 0, 0))
        shutil.rmtree(draft, ignore_errors=True)
        fill(draft)
        # Its source may be deleted next, so it must survive a power cut.
        for path in draft.iterdir():
            with path.open("rb") as file:
                os.fsync(file.fileno())
        draft.rename(target)

    def _report(self, name: str, done: int, total: int) -> None:
        checkpoint()
        self._on_progress(Progress(f"Downloading {name}", done, total))

    def _disk_error(self, name: str, error: OSError) -> EngineError:
        if error.errno in _DISK_FULL:
            return EngineError(
                f"The disk is too full for {name}. Free some space for {self.folder}.",
                brief="The disk is too full to download a model.",
            )
        return EngineError(
            f"Cannot store {name} in {self.folder}: {error.strerror}. "
            "Set WHISPLAY_MODEL_DIR to a folder that can be written.",
            brief="I cannot write to the model folder.",
        )


def run_python(*arguments: str | Path) -> str:
    """In a child process, whose memory is freed at its end. Returns why it failed, if it did."""
    # -P keeps a stray numpy.py in the working folder from being imported.
    command = [sys.executable, "-P", *map(str, arguments)]
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as child:
        try:
            while True:
                try:
                    _, complaint = child.communicate(timeout=POLL_SECONDS)
                    break
                except subprocess.TimeoutExpired:
                    checkpoint()
        finally:
            child.kill()
    if not child.returncode:
        return ""
    lines = complaint.decode(errors="replace").strip().splitlines()
    why = lines[-1] if lines else "it was killed, probably for want of memory"
    if any(f"[Errno {number}]" in why for number in _DISK_FULL):
        raise OSError(errno.ENOSPC, why)
    return why


def _run_script(model: str, script: str, *arguments: str | Path) -> None:
    if why := run_python(Path(__file__).parent / script, *arguments):
        raise EngineError(
            f"Could not convert {model}: {why}. What was downloaded is kept for the next try.",
            brief="I could not prepare a model.",
        )
