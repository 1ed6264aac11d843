"""A bouncing contact -> clean presses and releases."""

import threading
import time
from collections.abc import Callable

_POLL_SECONDS = 0.02
_SETTLE_SECONDS = 0.015


class Button:
    """It is polled, since lgpio's edge detection wakes every 0.5 ms, which costs far more."""

    def __init__(self, read: Callable[[], object], on_change: Callable[[bool], None]) -> None:
        self._read, self._on_change = read, on_change
        self._stopping = False
        self._thread = threading.Thread(target=self._watch, name="button", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._thread.join(1)

    def _watch(self) -> None:
        """A new level counts if it is still there once the contact has settled."""
        pressed = False
        while not self._stopping:
            if bool(self._read()) != pressed:
                time.sleep(_SETTLE_SECONDS)
                if bool(self._read()) != pressed:
                    pressed = not pressed
                    self._on_change(pressed)
            time.sleep(_POLL_SECONDS)
