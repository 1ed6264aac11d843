"""A thread that owns one loaded model and runs its jobs in order."""

import asyncio
import queue
import threading
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from whisplay.contracts import EngineError, WhisplayError
from whisplay.engines.runtime import heap

Model = TypeVar("Model")
Result = TypeVar("Result")

CLOSE_SECONDS = 3.0
REST_SECONDS = 3.0

_this_thread = threading.local()


def checkpoint() -> None:
    """Stop the current job here if nobody wants it any more. Does nothing outside a worker."""
    if any(event.is_set() for event in getattr(_this_thread, "stops", ())):
        raise asyncio.CancelledError


@dataclass
class _Job:
    work: Callable[[Any], Any]
    outcome: Future[Any] = field(default_factory=Future)
    unwanted: threading.Event = field(default_factory=threading.Event)


class Worker(Generic[Model]):
    """The first job loads the model. A load that fails is tried again by the next job."""

    def __init__(self, name: str, load: Callable[[], Model]) -> None:
        self._name = name
        self._load = load
        self._model: Model | None = None
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._closing = threading.Event()
        # A daemon, unlike an executor's thread, so that a stalled download cannot hold up exit.
        self._thread = threading.Thread(target=self._serve, name=name, daemon=True)

    async def run(self, work: Callable[[Model], Result]) -> Result:
        """Once cancelled, `work` never starts, or stops at its next `checkpoint()`."""
        if self._closing.is_set():
            raise EngineError(f"{self._name} has been shut down.")
        if self._thread.ident is None:
            self._thread.start()
        job = _Job(work)
        self._jobs.put(job)
        try:
            result: Result = await asyncio.wrap_future(job.outcome)
            return result
        finally:
            job.unwanted.set()

    async def close(self) -> None:
        self._closing.set()
        self._jobs.put(None)
        if self._thread.is_alive():
            await asyncio.to_thread(self._thread.join, CLOSE_SECONDS)

    def _serve(self) -> None:
        while job := self._next_job():
            if not job.outcome.set_running_or_notify_cancel():
                continue
            try:
                job.outcome.set_result(self._do(job))
            except asyncio.CancelledError:
                job.outcome.set_exception(EngineError(f"{self._name} was stopped."))
            except WhisplayError as error:
                job.outcome.set_exception(error)
            except Exception as error:
                failure = EngineError(
                    f"{self._name} failed: {error}", brief=f"{self._name} failed."
                )
                failure.__cause__ = error
                job.outcome.set_exception(failure)
        self._model = None

    def _next_job(self) -> _Job | None:
        try:
            return self._jobs.get(timeout=REST_SECONDS)
        except queue.Empty:
            heap.give_back()
            return self._jobs.get()

    def _do(self, job: _Job) -> Any:
        # Later jobs need the model too, so only closing stops a download.
        _this_thread.stops = (self._closing,)
        checkpoint()
        if self._model is None:
            self._model = self._load()
            heap.give_back()
        _this_thread.stops = (self._closing, job.unwanted)
        checkpoint()
        return job.work(self._model)
