"""`memory search` and `memory context`."""

from __future__ import annotations

import argparse
import math
import sys
from dataclasses import asdict
from typing import TYPE_CHECKING

from whisplay.cli.memory.subcommand import Commands, subcommand
from whisplay.cli.output import ProgressBars, emit

if TYPE_CHECKING:
    from whisplay.memory import MemoryService

_VECTORS_AT_ONCE = 200


def declare(commands: Commands) -> None:
    search = subcommand(commands, "search", "run the search that the model's tool runs", _search)
    search.add_argument("query", metavar="QUERY", help="or - for one query per input line")
    search.add_argument("--limit", type=int, metavar="N", help="the most results to show")

    context = subcommand(commands, "context", "show what memory would add to a prompt", _context)
    context.add_argument("text", metavar="TEXT", help="what is said, or - for a line at a time")


def _prepare(memory: MemoryService, person: str, *, by_line: bool, rerank: bool) -> None:
    """One query is answered soon. A batch waits for every vector, so that its results repeat."""
    most = math.inf if by_line else _VECTORS_AT_ONCE
    bars = ProgressBars()
    if left := memory.recall.prepare(person=person, rerank=rerank, most=most, on_progress=bars):
        print(f"{left:,} entries are not indexed yet, and are searched by words.", file=sys.stderr)


def _search(args: argparse.Namespace, memory: MemoryService) -> None:
    by_line = args.query == "-"
    _prepare(memory, args.person, by_line=by_line, rerank=True)
    for query in sys.stdin if by_line else [args.query]:
        hits = memory.recall.search(
            query.strip(), limit=args.limit, rerank=True, person=args.person
        )
        lines = [f"{hit.at[:10]}  {hit.type:<8}  {' '.join(hit.text.split())}" for hit in hits]
        text = (" | " if by_line else "\n").join(lines)
        emit(args, [hit.to_json() for hit in hits], text or "Nothing found.")


def _context(args: argparse.Namespace, memory: MemoryService) -> None:
    by_line = args.text == "-"
    _prepare(memory, args.person, by_line=by_line, rerank=False)
    for said in sys.stdin if by_line else [args.text]:
        recall = memory.recall.context(said.strip(), person=args.person)
        parts = {"standing": recall.standing, "relevant": recall.relevant}
        block = "\n\n".join(filter(None, parts.values()))
        data = {"text": block, **parts, "items": [asdict(item) for item in recall.items]}
        text = " | ".join(filter(None, block.splitlines())) or "Nothing." if by_line else block
        emit(args, data, text)
