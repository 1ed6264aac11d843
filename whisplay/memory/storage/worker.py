"""The thread that owns the store, the views and the index, and the calls that run on it."""

import functools
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Concatenate, Literal, ParamSpec, TypeVar

from whisplay.contracts import StoreError, WhisplayError
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.people import person_key
from whisplay.memory.storage.cache import Cache

P = ParamSpec("P")
T = TypeVar("T")


class Worker:
    """Jobs run in order, so a read sees every earlier write."""

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._timer: threading.Timer | None = None
        self._executor = ThreadPoolExecutor(1, "memory", initializer=self._started)

    def submit(self, job: Callable[[], T]) -> Future[T]:
        try:
            return self._executor.submit(job)
        except RuntimeError as error:
            raise StoreError("Memory has been closed.") from error

    def call(self, job: Callable[[], T]) -> T:
        return job() if threading.current_thread() is self._thread else self.submit(job).result()

    def later(self, seconds: float, job: Callable[[], object]) -> None:
        """Run `job` after a while, in place of any that an earlier call left waiting."""
        if self._timer:
            self._timer.cancel()
        self._timer = threading.Timer(seconds, self._submit_unless_closed, [job])
        self._timer.daemon = True
        self._timer.start()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._executor.shutdown(wait=False)

    def _submit_unless_closed(self, job: Callable[[], object]) -> None:
        with suppress(StoreError):
            self.submit(job)

    def _started(self) -> None:
        self._thread = threading.current_thread()


@dataclass(eq=False)
class Calls:
    """One group of MemoryService's calls. Its public methods are `on_worker`."""

    _worker: Worker
    _cache: Cache
    _options: MemoryOptions
    _now: Callable[[], datetime]


def no_such(what: Literal["fact", "session"], key: str) -> WhisplayError:
    listing = "list --all" if what == "fact" else "sessions"
    return WhisplayError(f"There is no {what} {key!r}. `whisplay memory {listing}` shows the ids.")


Self = TypeVar("Self", bound=Calls)


def on_worker(method: Callable[Concatenate[Self, P], T]) -> Callable[Concatenate[Self, P], T]:
    """Run it on the worker, with its `person` folded to a key."""

    @functools.wraps(method)
    def call(self: Self, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if isinstance(person := kwargs.get("person"), str):
            kwargs["person"] = person_key(person)
        return self._worker.call(lambda: method(self, *args, **kwargs))

    return call
