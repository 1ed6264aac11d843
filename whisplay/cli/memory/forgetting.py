"""`memory forget` and `memory clear`."""

from __future__ import annotations

import argparse
import sys
from typing import TYPE_CHECKING

from whisplay.cli.memory.subcommand import Commands, subcommand
from whisplay.cli.output import emit
from whisplay.contracts import UsageError, WhisplayError
from whisplay.printing import printable

if TYPE_CHECKING:
    from whisplay.memory import Forgotten, MemoryService


def declare(commands: Commands) -> None:
    forget = subcommand(
        commands, "forget", "erase something wherever it was said", _forget, forgets=True
    )
    which = forget.add_mutually_exclusive_group(required=True)
    which.add_argument("id", nargs="?", metavar="ID", help="a fact's id")
    which.add_argument("--matching", metavar="TEXT", help="what to forget, in words")

    clear = subcommand(commands, "clear", "erase every fact and conversation", _clear, forgets=True)
    clear.add_argument("--session", metavar="ID", help="only this conversation")
    for parser in (forget, clear):
        parser.add_argument("--yes", "-y", action="store_true", help="do not ask first")


def _forget(args: argparse.Namespace, memory: MemoryService) -> None:
    if args.id is not None:
        plan = memory.forgetting.fact(args.id, person=args.person)
    else:
        plan = memory.forgetting.matching(args.matching, person=args.person)
    lines = [f"  {fact.id}  {' '.join(fact.content.split())}" for fact in plan.facts]
    if plan:
        what = f"{len(plan.facts)} fact(s) and {plan.exchanges} exchange(s)"
        what = "\n".join([f"This erases {what}, and changes {plan.sessions} session(s).", *lines])
        what += "".join(f"\n  said: {' '.join(each.user.split())}" for each in plan.talk)
        what += "".join(f"\n  a list item or reminder becomes: {item}" for item in plan.items)
        _confirm(args, printable(what), sure=plan.sure or args.id is not None)
    _report(args, memory, memory.forgetting.carry_out(plan, person=args.person), lines)


def _clear(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.skills.voices.file import VoicesJson

    what = "every fact and conversation" if args.session is None else f"session {args.session}"
    if voice := args.session is None and (args.settings.data_dir / VoicesJson.name).exists():
        what += ", and any voice print"
    _confirm(args, f"This erases {what}.", sure=args.session is not None)
    gone = memory.forgetting.clear(session_id=args.session, person=args.person)
    _report(args, memory, gone, ["No voice print of theirs is left."] if voice else [])


def _confirm(args: argparse.Namespace, what: str, *, sure: bool) -> None:
    """With nobody to ask, only what is beyond doubt goes ahead."""
    if args.yes:
        return
    if sys.stdin.isatty():
        if not _agrees(f"{what}\nGo ahead?"):
            raise WhisplayError("Nothing was erased.")
    elif not sure:
        raise UsageError(f"{what}\nNothing was erased: add --yes to go ahead.")


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _report(
    args: argparse.Namespace, memory: MemoryService, gone: Forgotten, lines: list[str]
) -> None:
    damaged = [str(path) for path in gone.damaged_files]
    text = "\n".join([f"Forgot {gone.facts} fact(s); changed {gone.sessions} session(s).", *lines])
    data = {"facts": gone.facts, "sessions": gone.sessions, "damaged_files": damaged}
    emit(args, data, text if gone.facts or gone.sessions or lines else "Nothing matched.")
    if damaged:
        warning = f"A file that was set aside may still hold it: {', '.join(damaged)}."
        if args.yes or not sys.stdin.isatty():
            from whisplay.memory.model.people import check_command

            advice = f"`{check_command(args.person)} --delete-damaged` deletes it."
            print(f"warning: {warning} {advice}", file=sys.stderr)
        elif _agrees(f"{warning}\nDelete it?"):
            memory.forgetting.delete_damaged(person=args.person)
