"""`whisplay backup` and `whisplay restore`."""

import argparse
from dataclasses import asdict
from pathlib import Path

from whisplay.cli import files
from whisplay.cli.output import add_json, emit
from whisplay.contracts import WhisplayError
from whisplay.settings import Settings


def declare_backup(parser: argparse.ArgumentParser) -> None:
    _declare(parser)
    parser.set_defaults(handler=_backup)


def declare_restore(parser: argparse.ArgumentParser) -> None:
    _declare(parser)
    parser.add_argument(
        "--with-forgotten", action="store_true", help="also what was forgotten since the backup"
    )
    parser.set_defaults(handler=_restore, writes_settings=True)


def _declare(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a zip archive")
    parser.add_argument(
        "--with-keys", action="store_true", help="also .env, mcp.json and the page's token"
    )
    add_json(parser)


def _backup(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.wiring.backup import backup

    files.refuse_own(args.file, settings)
    content, damaged = backup(settings, with_keys=args.with_keys)
    files.write(args.file, content)
    note = " It holds your keys, so keep it safe." if args.with_keys else ""
    lines = [f"Wrote {args.file}.{note}"]
    lines += [f"{name} is damaged, and is saved as it is: {why}." for name, why in damaged.items()]
    done = {"file": str(args.file), "bytes": len(content), "damaged": damaged}
    emit(args, done, "\n".join(lines))
    return 0


def _restore(args: argparse.Namespace, settings: Settings) -> int:
    from whisplay.wiring.archive import MOST_BYTES
    from whisplay.wiring.backup import restore

    try:
        with args.file.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise WhisplayError(f"Cannot read {args.file}: {error.strerror}.") from error
    done = restore(settings, content, with_keys=args.with_keys, with_forgotten=args.with_forgotten)
    lines = [f"Added or updated {done.facts} fact(s), {done.sessions} session(s)."]
    lines += [f"Restored {name}." for name in done.files]
    lines += [f"What was there is kept as {path}." for path in done.kept]
    emit(args, asdict(done), "\n".join([*lines, *done.notes]))
    return 0
