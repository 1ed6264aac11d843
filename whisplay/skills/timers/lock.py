"""Which of the daemons on one folder rings its timers."""

import os
from pathlib import Path

from filelock import lock_descriptor


class RingingLock:
    """A lock on a file, so that it passes on when its holder stops or is killed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def take(self) -> bool:
        """False only while another holds it: to ring twice is better than never."""
        try:
            if self._descriptor is None:
                self._descriptor = os.open(self._path, os.O_RDONLY | os.O_CREAT, 0o644)
            return lock_descriptor(self._descriptor, blocking=False)
        except OSError:
            return True

    def close(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
