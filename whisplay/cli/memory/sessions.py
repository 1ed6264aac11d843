"""`memory sessions`, `history`, `state` and `prune`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from whisplay.cli.memory.subcommand import Commands, subcommand
from whisplay.cli.output import emit
from whisplay.contracts import WhisplayError

if TYPE_CHECKING:
    from whisplay.memory import MemoryService, Session


def declare(commands: Commands) -> None:
    subcommand(commands, "sessions", "show the conversations, newest first", _sessions)
    history = subcommand(commands, "history", "show one conversation", _history)
    history.add_argument("session", metavar="SESSION")

    state = subcommand(commands, "state", "show or set what a conversation's prompts carry", _state)
    state.add_argument("session", metavar="SESSION")
    state.add_argument("key", nargs="?", metavar="KEY")
    state.add_argument("value", nargs="?", metavar="VALUE", help='"" removes the key')

    prune = subcommand(commands, "prune", "remove old conversations, keeping their facts", _prune)
    prune.add_argument("--older-than", type=float, required=True, metavar="DAYS")
    prune.add_argument("--everyone", action="store_true", help="every person's")


def _sessions(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import session_to_json

    sessions = memory.sessions.list(person=args.person)
    text = "\n".join(map(_line, sessions)) or "No sessions."
    emit(args, [session_to_json(session) for session in sessions], text)


def _history(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import session_to_json

    exchanges = session_to_json(_session(args, memory))["exchanges"]
    text = memory.sessions.as_text(args.session, person=args.person)
    emit(args, exchanges, text or "No exchanges.")


def _state(args: argparse.Namespace, memory: MemoryService) -> None:
    if args.value is not None:
        memory.sessions.set_state(args.session, args.key, args.value, person=args.person)
        state = memory.sessions.state(args.session, person=args.person)
    else:
        state = _session(args, memory).state
    if args.key is None or args.value is not None:
        emit(args, state, "\n".join(f"{key}: {v}" for key, v in state.items()) or "No state.")
    elif args.key in state:
        emit(args, state[args.key], str(state[args.key]))
    else:
        raise WhisplayError(f"Session {args.session!r} has no state under {args.key!r}.")


def _prune(args: argparse.Namespace, memory: MemoryService) -> None:
    people = memory.people() if args.everyone else [args.person]
    count = sum(memory.sessions.prune(args.older_than, person=person) for person in people)
    emit(args, {"sessions": count}, f"Removed {count} session(s).")


def _session(args: argparse.Namespace, memory: MemoryService) -> Session:
    from whisplay.memory.storage.worker import no_such

    if (session := memory.sessions.get(args.session, person=args.person)) is None:
        raise no_such("session", args.session)
    return session


def _line(session: Session) -> str:
    count = len(session.exchanges)
    size = f"{count} exchange{'' if count == 1 else 's'}"
    return f"{session.id}  {session.updated_at[:10]}  {size:<12}  {session.title}"
