"""`whisplay lists`: what is on the household's lists."""

import argparse

from whisplay.cli.output import add_json, emit
from whisplay.settings import Settings


def declare(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(handler=_show)


def _show(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.skills.lists.household import Lists

    lists = Lists(settings.data_dir / "lists.json").waiting()
    blocks = ("\n  ".join([name, *(items or ["(empty)"])]) for name, items in lists.items())
    emit(args, lists, "\n".join(blocks) or "There are no lists.")
    return 0
