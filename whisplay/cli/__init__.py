"""The `whisplay` command. Each subcommand's module parses and prints, and no more."""

import argparse
import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from whisplay import __version__, settings
from whisplay.cli import (
    ask,
    backup,
    chat,
    config,
    doctor,
    explain,
    hear,
    lists,
    models,
    run,
    setup,
    timers,
    voices,
    web,
)
from whisplay.cli.memory import declare as declare_memory
from whisplay.cli.output import start_logging
from whisplay.contracts import UsageError, WhisplayError
from whisplay.printing import printable

_COMMANDS = {
    "run": (run.declare, "run the assistant"),
    "ask": (ask.declare, "one turn, typed or from a recording"),
    "chat": (chat.declare, "one turn for each line of standard input"),
    "explain": (explain.declare, "say what would happen to some words, and do nothing"),
    "hear": (hear.declare, "the words in recordings, and whose voice each is"),
    "voices": (voices.declare, "teach it who is speaking"),
    "memory": (declare_memory, "see and change what is remembered"),
    "timers": (timers.declare, "list the timers, alarms and reminders"),
    "lists": (lists.declare, "show the shopping list and the others"),
    "backup": (backup.declare_backup, "write memory, lists and timers to one archive"),
    "restore": (backup.declare_restore, "bring back what a backup holds"),
    "config": (config.declare, "show the settings"),
    "web": (web.declare, "show the web page's address and token"),
    "models": (models.declare, "fetch the models"),
    "doctor": (doctor.declare, "try each part, and say what is wrong"),
    "setup": (setup.declare, "choose the language model, and write .env"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("whisplay", description="A voice assistant that remembers.")
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument("--env-file", type=Path, metavar="FILE", help="settings (default: ./.env)")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (declare, summary) in _COMMANDS.items():
        declare(commands.add_parser(name, help=summary, description=summary))
    return parser


def _as_text(value: object) -> object:
    """Bytes that are not UTF-8 arrive as lone surrogates, which only a file's name can use."""
    if isinstance(value, list):
        return [*map(_as_text, value)]
    return os.fsencode(value).decode("utf-8", "replace") if isinstance(value, str) else value


def main(argv: Sequence[str] | None = None) -> int:
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    # NumPy's threads would spin for a tenth of a second, and so long would a last collection take.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)
    args = _parser().parse_args(argv)
    vars(args).update({name: _as_text(it) for name, it in vars(args).items() if name != "file"})
    start_logging()
    try:
        loaded = settings.load(args.env_file, may_be_new="writes_settings" in args)
        settings.export(loaded)
        logging.getLogger("whisplay").setLevel(loaded.conversation.log_level.upper())
        return int(args.handler(args, loaded))
    except WhisplayError as error:
        print(f"error: {printable(str(error))}", file=sys.stderr)
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left, as `head` does. This keeps the flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
