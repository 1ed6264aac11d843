"""`whisplay timers`: the timers, alarms and reminders that are set."""

import argparse

from whisplay.cli.output import add_json, emit
from whisplay.settings.sections import Settings


def declare(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(handler=_timers)


def _timers(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.clock import SystemClock
    from whisplay.skills.timers.file import FILE_NAME, TimerFile
    from whisplay.skills.timers.tools import listing

    timers = listing(TimerFile(settings.data_dir / FILE_NAME, SystemClock()))
    lines = [
        f"{(t['next'] or ['paused'])[0].replace('T', ' '):19}  {t['kind']:8}  {t['name']}".rstrip()
        + (" (repeats)" if len(t["next"]) > 1 else "")
        for t in timers
    ]
    emit(args, timers, "\n".join(lines) or "Nothing is set.")
    return 0
