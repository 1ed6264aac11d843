"""What every child process of a connector needs."""

import os
from asyncio.subprocess import Process
from contextlib import suppress


async def last_line(process: Process) -> str:
    """Reads its stderr to the end, so that it never blocks on it."""
    assert process.stderr
    tail = b""
    while chunk := await process.stderr.read(4096):
        tail = (tail + chunk)[-2000:]
    return tail.decode(errors="replace").strip().rpartition("\n")[2][:300]


def kill_group(process: Process) -> None:
    """For one that was started in a session of its own."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, 9)
