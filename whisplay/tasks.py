"""Starting and stopping work on the event loop, so that nothing is left running."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any


async def stop(*tasks: asyncio.Task[Any] | None) -> None:
    """Cancel the tasks and wait for their end. Their results, or failures, are dropped."""
    running = [task for task in tasks if task]
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)


async def first_of(*work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
    """Run them all until one ends, and return that one. In a tie, the earlier argument wins."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task.done())
    finally:
        await stop(*tasks)


async def wait_at_most(seconds: float | None, event: asyncio.Event) -> None:
    """None is no limit."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()


def from_any_thread() -> Callable[[Callable[[], object]], None]:
    loop = asyncio.get_running_loop()

    def post(call: Callable[[], object]) -> None:
        # A worker may outlive the loop by a moment.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(call)

    return post


@asynccontextmanager
async def running(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    """Run `work` beside the block. If it crashes, so does the block, and systemd restarts us."""
    owner, task = asyncio.current_task(), asyncio.create_task(work)

    def failure() -> BaseException | None:
        return task.exception() if task.done() and not task.cancelled() else None

    task.add_done_callback(lambda _: owner and failure() and owner.cancel())
    try:
        yield
    finally:
        await stop(task)
        if error := failure():
            raise error
