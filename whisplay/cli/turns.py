"""What `run`, `ask` and `chat` share: stopping on a signal, and printing a turn."""

import argparse
from collections.abc import Coroutine
from dataclasses import asdict
from typing import Any

from whisplay.cli.output import emit
from whisplay.contracts import TurnReport


def until_stopped(work: Coroutine[Any, Any, int], *, if_stopped: int) -> int:
    """Run `work`. SIGTERM, Ctrl-C or a hang-up cancels it, so that its clean-up runs."""
    import asyncio
    import signal

    async def main() -> int:
        task = asyncio.create_task(work)

        def cancel_once() -> None:
            if not task.cancelling():
                task.cancel()

        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(number, cancel_once)
        try:
            return await task
        except asyncio.CancelledError:
            return if_stopped

    return asyncio.run(main())


def print_turn(args: argparse.Namespace, report: TurnReport) -> None:
    data = {
        "transcript": report.transcript,
        "reply": report.reply,
        "spoken": report.spoken,
        "session_id": report.session_id,
        "error": report.error,
        "timings_ms": report.timings_ms,
        "skill": report.skill,
        "actions": [asdict(action) for action in report.actions],
        "person": report.person,
    }
    emit(args, data, report.reply)
