"""`memory add`, `list`, `get`, `edit` and `tags`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from whisplay.cli.memory.subcommand import Commands, subcommand
from whisplay.cli.output import emit

if TYPE_CHECKING:
    from whisplay.memory import Fact, MemoryService


def declare(commands: Commands) -> None:
    add = subcommand(commands, "add", "store a fact", _add)
    add.add_argument("text", metavar="TEXT")
    add.add_argument("--kind", help="preference, context or fact (default: worked out)")
    add.add_argument("--tag", action="append", default=[], help="may be repeated")
    add.add_argument("--ttl", type=float, metavar="SECONDS", help="how long it holds")
    add.add_argument("--meta", action="append", default=[], type=_pair, metavar="KEY=VALUE")
    add.add_argument(
        "--for",
        dest="audience",
        choices=("person", "household", "device"),
        help="who sees it (default: the person, unless it is about the device)",
    )

    listing = subcommand(commands, "list", "show the current facts, newest first", _list)
    listing.add_argument("--tag", help="only facts with this tag")
    listing.add_argument("--all", action="store_true", help="add replaced and expired facts")

    subcommand(commands, "get", "show one fact", _get).add_argument("id", metavar="ID")

    edit = subcommand(commands, "edit", "reword a fact", _edit)
    edit.add_argument("id", metavar="ID")
    edit.add_argument("text", metavar="TEXT")

    subcommand(commands, "tags", "show the tags in use", _tags)


def _add(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import fact_to_json

    fact = memory.facts.add(
        args.text,
        kind=args.kind,
        tags=args.tag,
        metadata=dict(args.meta),
        ttl_seconds=args.ttl,
        audience=args.audience,
        person=args.person,
    )
    emit(args, fact_to_json(fact), _line(fact))


def _list(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import fact_to_json

    facts = memory.facts.list(tag=args.tag, include_past=args.all, person=args.person)
    emit(args, [fact_to_json(fact) for fact in facts], "\n".join(map(_line, facts)) or "No facts.")


def _get(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import fact_to_json
    from whisplay.memory.storage.worker import no_such

    if (fact := memory.facts.get(args.id, person=args.person)) is None:
        raise no_such("fact", args.id)
    data = fact_to_json(fact)
    emit(args, data, "\n".join(f"{key:<11} {value}" for key, value in data.items() if value))


def _edit(args: argparse.Namespace, memory: MemoryService) -> None:
    from whisplay.memory.storage.json_form import fact_to_json

    fact = memory.facts.edit(args.id, args.text, person=args.person)
    emit(args, fact_to_json(fact), _line(fact))


def _tags(args: argparse.Namespace, memory: MemoryService) -> None:
    tags = memory.facts.tags(person=args.person)
    emit(args, tags, "\n".join(f"{count:>4}  {tag}" for tag, count in tags.items()) or "No tags.")


def _line(fact: Fact) -> str:
    notes = "".join(f" #{tag}" for tag in fact.tags)
    if fact.is_shared:
        notes += f" ({fact.audience})"
    if fact.replaced_by:
        notes += " (replaced)"
    elif fact.expires_at:
        notes += f" (until {fact.expires_at})"
    return f"{fact.id}  {fact.kind:<10}  {' '.join(fact.content.split())}{notes}"


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key, value
