"""The library's public face. Each folder's `calls.py` holds one group of its calls."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import datetime
from typing import Self, TypeVar

from whisplay.clock import SystemClock
from whisplay.contracts import MemoryChange, OnWarning
from whisplay.memory.facts.fact_calls import FactCalls
from whisplay.memory.facts.retention import keep_if_over_limits
from whisplay.memory.forgetting.copies import Copies
from whisplay.memory.forgetting.forgetting_calls import ForgettingCalls
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.recall.recall_calls import RecallCalls
from whisplay.memory.sessions.session_calls import SessionCalls
from whisplay.memory.storage.cache import Cache
from whisplay.memory.storage.opening import open_store
from whisplay.memory.storage.snapshot import Snapshot
from whisplay.memory.storage.store import Store
from whisplay.memory.storage.worker import Worker
from whisplay.memory.upkeep.upkeep_calls import UpkeepCalls
from whisplay.memory.writer.summary_calls import SummaryCalls

T = TypeVar("T")

RETRY_SECONDS = 5.0


class MemoryService:
    """Any thread may call it. A call blocks until it is done, which for a write means saved.

    Every call takes `person`; the empty name is the default person.
    """

    def __init__(
        self,
        options: MemoryOptions,
        *,
        store: Store | None = None,
        now: Callable[[], datetime] | None = None,
        on_warning: OnWarning = lambda warning: None,
        copies: Copies | None = None,
    ) -> None:
        self.options = options
        self._closed = False
        self._watchers: list[Callable[[MemoryChange], None]] = []
        self._worker = Worker()
        self._cache = Cache(
            store or open_store(options),
            options.device,
            on_warning,
            before_save=keep_if_over_limits,
            on_change=self._tell,
            on_held=self._retry_later,
            on_scrubbed=self._purge,
            on_unloaded=self._release,
        )
        self.now = now or SystemClock().now
        shared = (self._worker, self._cache, options, self.now)
        self.sessions = SessionCalls(*shared)
        self.recall = RecallCalls(*shared)
        self.facts = FactCalls(*shared, self._purge)
        self.forgetting = ForgettingCalls(*shared, copies, self._tell)
        self.upkeep = UpkeepCalls(*shared)
        self.summaries = SummaryCalls(*shared, self.sessions, self.recall)

    def people(self) -> list[str]:
        """Everyone's key: the default person's, which is empty, and each that has records."""
        return sorted({DEFAULT, *self._worker.call(self._cache.store.people)})

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Queue calls to this service without waiting. Nothing else runs between them."""
        return self._worker.submit(job)

    def watch(self, watcher: Callable[[MemoryChange], None]) -> None:
        """It is called on memory's thread. Another process's change is seen at the next read."""
        self._watchers.append(watcher)

    def refresh(self) -> None:
        """Read what other processes have changed, for everyone who is in RAM."""
        self._worker.call(lambda: [self._cache.view(p, stale_ok=True) for p in self._cache.loaded])

    def flush(self) -> None:
        """Try again to save what was held while the store was down."""
        self._worker.call(self._cache.flush)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            try:
                self._worker.call(self._cache.close)
            finally:
                self.recall.close()
                self._worker.stop()

    def _tell(self, change: MemoryChange) -> None:
        for watcher in self._watchers:
            watcher(change)

    def _purge(self, person: str) -> None:
        self.recall.purge(person=person)

    def _release(self, view: Snapshot) -> None:
        self.recall.release(view)

    def _retry_later(self) -> None:
        self._worker.later(RETRY_SECONDS, self._cache.flush)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
