"""`memory stats`, `people`, `export`, `import` and `check`."""

from __future__ import annotations

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from whisplay.cli import files
from whisplay.cli.memory.subcommand import Commands, subcommand
from whisplay.cli.output import emit
from whisplay.contracts import StoreError, WhisplayError
from whisplay.printing import escaped, printable

if TYPE_CHECKING:
    from whisplay.memory import MemoryService


def declare(commands: Commands) -> None:
    subcommand(commands, "stats", "count what is remembered", _stats)
    subcommand(commands, "people", "show who has a memory, and its size", _people)

    export = subcommand(commands, "export", "write a copy, as a memory.json", _export)
    export.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: print it")
    extent = export.add_mutually_exclusive_group()
    extent.add_argument("--session", metavar="ID", help="only this conversation")
    extent.add_argument("--everyone", action="store_true", help="every person's memory")

    merge = subcommand(commands, "import", "merge a memory.json into this one", _import)
    merge.add_argument("file", metavar="FILE", help="or - for standard input")

    check = subcommand(commands, "check", "say whether memory can be read, and why not", _check)
    check.add_argument(
        "--repair", action="store_true", help="set a damaged file aside; use the last good copy"
    )
    check.add_argument("--delete-damaged", action="store_true", help="delete files set aside")


def _stats(args: argparse.Namespace, memory: MemoryService) -> None:
    data = asdict(memory.upkeep.stats(person=args.person))
    kinds = ", ".join(f"{count} {kind}" for kind, count in data["kinds"].items()) or "-"
    lines = (f"{key.replace('_', ' '):<15} {v}" for key, v in (data | {"kinds": kinds}).items())
    emit(args, data, "\n".join(lines))


def _people(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.model.people import shown_name

    rows, lines = [], []
    for key in memory.people():
        row: dict[str, object] = {"person": key, "name": shown_name(key)}
        try:
            stats = memory.upkeep.stats(person=key)
        except WhisplayError as error:
            rows.append(row | {"problem": str(error)})
            lines.append(f"{row['name']:<16} {error}")
        else:
            rows.append(row | asdict(stats))
            lines.append(f"{row['name']:<16} {stats.facts} fact(s), {stats.sessions} session(s)")
    emit(args, rows, "\n".join(lines))


def _export(args: argparse.Namespace, memory: MemoryService) -> None:
    if args.everyone:
        content = memory.upkeep.export_everyone()
    else:
        content = memory.upkeep.export(session_id=args.session, person=args.person)
        if not args.session and len(memory.people()) > 1:
            missing = "other people and shared facts" if args.person else "named people"
            print(f"note: {missing} are left out. --everyone adds them.", file=sys.stderr)
    if args.file == "-":
        print(escaped(content.decode()), end="", flush=True)
        return
    path = Path(args.file)
    files.refuse_own(path, args.settings)
    files.write(path, content)
    emit(args, {"file": args.file, "bytes": len(content)}, f"Wrote {path}.")


def _import(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.model.limits import FILE_BYTES

    try:
        with sys.stdin.buffer if args.file == "-" else Path(args.file).open("rb") as file:
            content = file.read(FILE_BYTES + 1)
    except OSError as error:
        raise WhisplayError(f"Cannot read {args.file}: {error.strerror}.") from error
    done = memory.upkeep.merge(content, name=args.file, person=args.person)
    for note in done.notes:
        print(f"warning: {printable(note)}", file=sys.stderr)
    emit(args, asdict(done), f"Added or updated {done.facts} fact(s), {done.sessions} session(s).")


def _check(args: argparse.Namespace, memory: MemoryService) -> None:
    if args.delete_damaged:
        memory.forgetting.delete_damaged(person=args.person)
    if args.repair:
        memory.upkeep.repair(person=args.person)
    health = memory.upkeep.check(person=args.person)
    damaged = [str(path) for path in health.damaged_files]
    lines = [f"Memory is sound: {health.facts} fact(s), {health.sessions} session(s)."]
    lines = ["Memory cannot be read."] if health.problem else [*lines, *health.notes]
    lines += [f"Set aside: {path}. Import it, or use --delete-damaged." for path in damaged]
    data = asdict(health) | {"ok": not health.problem, "damaged_files": damaged}
    emit(args, data, "\n".join(lines))
    if health.problem:
        raise StoreError(health.problem)
