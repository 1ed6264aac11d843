"""A model that recall can do without: loaded on the side, and rested if it fails."""

import logging
import math
import threading
import time
from collections.abc import Callable
from typing import TypeVar

from whisplay.contracts import WhisplayError

log = logging.getLogger(__name__)
T = TypeVar("T")

_RETRY_SECONDS = 600


class OptionalModel:
    def __init__(self, first_use: Callable[[], object], consequence: str) -> None:
        """`first_use` makes the model fetch and load itself."""
        self._first_use = first_use
        self._consequence = consequence
        self._loaded = False
        self._failed_at = -math.inf
        self._loading: threading.Thread | None = None
        self._lock = threading.Lock()

    @property
    def loaded(self) -> bool:
        return self._loaded

    def ready(self, wait: float | None = 0) -> bool:
        """Start loading if need be, and wait that many seconds for it; None is for ever."""
        with self._lock:
            busy = self._loading and self._loading.is_alive()
            if not (self._loaded or busy) and time.monotonic() > self._failed_at + _RETRY_SECONDS:
                thread = threading.Thread(target=self._load, name="memory-load", daemon=True)
                thread.start()
                self._loading = thread
        self.settle(wait)
        return self._loaded

    def settle(self, wait: float | None) -> None:
        if self._loading:
            self._loading.join(wait)

    def use(self, call: Callable[[], T]) -> T | None:
        try:
            return call()
        except Exception as error:  # Native libraries raise all sorts, and none may end a turn.
            self._loaded, self._failed_at = False, time.monotonic()
            cause = error if isinstance(error, WhisplayError) else f"{type(error).__name__}."
            log.warning("%s: %s", self._consequence, cause)
            log.debug("The cause:", exc_info=True)
            return None

    def _load(self) -> None:
        self._loaded = self.use(self._first_use) is not None
