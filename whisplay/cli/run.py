"""`whisplay run`: the daemon."""

from __future__ import annotations

import argparse
import logging
import os
import sys
from contextlib import nullcontext
from typing import TYPE_CHECKING, NoReturn

from whisplay.cli.output import ProgressBars
from whisplay.cli.turns import until_stopped
from whisplay.settings import Settings

if TYPE_CHECKING:
    from whisplay.assistant.loop import Assistant

log = logging.getLogger(__name__)


def declare(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(handler=lambda _, settings: until_stopped(_run(settings), if_stopped=0))


async def _run(settings: Settings) -> int:
    from whisplay.app import daemon
    from whisplay.device.systemd import supervised
    from whisplay.device.terminal import output_is_the_journal
    from whisplay.tasks import running
    from whisplay.wiring.device import hardware
    from whisplay.wiring.doctor.presence import announced

    # systemd hears first, as starting may wait on a download or a database.
    async with supervised():
        async with (
            daemon(settings, hardware(settings), ProgressBars()) as app,
            announced(settings, lambda: app.assistant.status.current.warnings),
            nullcontext() if output_is_the_journal() else running(_use_terminal(app.assistant)),
        ):
            await app.restart_wanted.wait()
        _start_again(settings)


def _start_again(settings: Settings) -> NoReturn:
    """In this process, so that it is the same under systemd and in a terminal."""
    log.info("Restarting, as the page asked.")
    sys.stdout.flush()
    # What was exported from the old .env would come before the new one.
    others = {name: value for name, value in os.environ.items() if name not in settings.values}
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], {**others, **settings.environ})


async def _use_terminal(assistant: Assistant) -> None:
    """Returns when input ends, which does not stop the daemon."""
    from whisplay.device.terminal import TerminalScreen, typed_lines

    log.info("Press Enter and speak, or type a line. Enter again silences; Ctrl-C stops.")
    screen = TerminalScreen()
    assistant.status.watch(screen)
    assistant.watch_turns(lambda _: screen.end_line())
    turn = None
    async for line in typed_lines():
        if line:
            # A person's next line cuts in; a script's waits its turn.
            if turn and not os.isatty(0):
                await turn
            turn = assistant.ask(line)
        else:
            assistant.button(True)
            assistant.button(False)
