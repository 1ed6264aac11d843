"""What every `memory` subcommand has: --person, --json and an open library."""

from __future__ import annotations

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from whisplay.cli.output import ProgressBars, add_json

if TYPE_CHECKING:
    from whisplay.memory import MemoryService
    from whisplay.settings import Settings

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def subcommand(
    commands: Commands,
    name: str,
    purpose: str,
    run: Callable[[argparse.Namespace, MemoryService], None],
    *,
    forgets: bool = False,
) -> argparse.ArgumentParser:
    def handler(args: argparse.Namespace, settings: Settings) -> int:
        from whisplay.wiring.memory import open_for_forgetting, open_library, person_for

        args.settings, args.person = settings, person_for(settings, args.person)
        opened = (
            open_for_forgetting(settings) if forgets else open_library(settings, ProgressBars())
        )
        with opened as memory:
            run(args, memory)
        return 0

    parser = commands.add_parser(name, help=purpose, description=purpose)
    parser.add_argument(
        "--person", metavar="P", help="whose memory (default: this device's person)"
    )
    add_json(parser)
    parser.set_defaults(handler=handler)
    return parser
