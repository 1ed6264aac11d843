import asyncio
import threading

import pytest

from whisplay.contracts import EngineError
from whisplay.engines.runtime.worker import Worker, checkpoint


async def test_cancelled_jobs_stop_at_a_checkpoint_or_never_start():
    begun, go_on = threading.Event(), threading.Event()

    def two_stages(done):
        done.append("first stage")
        begun.set()
        go_on.wait()
        checkpoint()
        done.append("second stage")

    worker = Worker("Test", list)
    jobs = [asyncio.create_task(worker.run(two_stages)) for _ in range(2)]
    await asyncio.to_thread(begun.wait)
    for job in jobs:
        job.cancel()
    await asyncio.wait(jobs)
    go_on.set()
    assert await worker.run(list) == ["first stage"]
    await worker.close()


async def test_a_failed_load_is_an_engine_error_and_is_tried_again():
    divisors = [1, 0]
    worker = Worker("Test", lambda: 6 // divisors.pop())
    with pytest.raises(EngineError, match="Test failed"):
        await worker.run(str)
    assert await worker.run(str) == "6"
    await worker.close()
    assert "Test" not in [thread.name for thread in threading.enumerate()]
