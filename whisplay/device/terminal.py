"""The terminal: typed lines in, and the state of the virtual board out."""

import asyncio
import codecs
import os
import signal
import sys
import threading
from collections.abc import AsyncGenerator
from contextlib import suppress

from whisplay.contracts import Status
from whisplay.printing import printable
from whisplay.tasks import from_any_thread

_LONGEST_LINE = 1_000_000


async def typed_lines() -> AsyncGenerator[str, None]:
    """Standard input, a line at a time, until it ends."""
    # Reading a terminal from a background job would stop the process; this makes it an error.
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    decoder = codecs.getincrementaldecoder("utf-8-sig")("replace")
    text = ""
    while data := await _read():
        *lines, text = (text + decoder.decode(data)).split("\n")
        text = text[:_LONGEST_LINE]
        for line in lines:
            yield line.strip()
    if text:
        yield text.strip()


def _read() -> asyncio.Future[bytes]:
    """On a daemon thread: a read may never return, and files cannot be polled."""
    on_loop = from_any_thread()
    result = asyncio.Future[bytes]()

    def deliver(data: bytes) -> None:
        if not result.done():
            result.set_result(data)

    def read() -> None:
        data = b""
        with suppress(OSError):
            data = os.read(0, 65536) if sys.stdin else b""
        on_loop(lambda: deliver(data))

    threading.Thread(target=read, name="stdin", daemon=True).start()
    return result


def output_is_the_journal() -> bool:
    """Under systemd, where what was said must not be printed."""
    try:
        out = os.fstat(1)
    except OSError:
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{out.st_dev}:{out.st_ino}"


class TerminalScreen:
    """Prints what changed from one Status to the next."""

    def __init__(self) -> None:
        self._last: Status | None = None
        self._mid_line = False

    def __call__(self, status: Status) -> None:
        last, self._last = self._last or Status(phase="idle"), status
        if status.heard and status.heard != last.heard:
            self._line(f"You: {status.heard}")
        if status.phase != last.phase:
            self._line(f"[{status.phase}]")
        if status.reply and status.reply != last.reply:
            goes_on = self._mid_line and status.reply.startswith(last.reply)
            self._write(status.reply[len(last.reply) :] if goes_on else f"Whisplay: {status.reply}")
            self._mid_line = True
        if status.mark and status.mark != last.mark:
            self._line(f"[{status.mark}]")
        for trouble in (status.error, *status.warnings):
            if trouble and trouble not in (last.error, *last.warnings):
                self._line(f"[trouble] {trouble}")

    def end_line(self) -> None:
        self._write("\n" * self._mid_line)
        self._mid_line = False

    def _line(self, text: str) -> None:
        self.end_line()
        self._write(text + "\n")

    def _write(self, text: str) -> None:
        # A terminal that has gone away must not stop the assistant.
        with suppress(OSError):
            print(printable(text), end="", flush=True)
