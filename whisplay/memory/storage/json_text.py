"""A memory file's bytes: read as people save them, and written a record at a time."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from whisplay import lenient_json
from whisplay.memory.model import limits
from whisplay.memory.model.records import Fact, Records, Session, newest_first
from whisplay.memory.storage import json_form
from whisplay.memory.storage.json_form import FormError

Piece = bytes | memoryview
Spans = dict[int, tuple[Fact | Session, int, int]]
"""Where each record's text lies in a file, by the record's identity."""

_TOO_DEEP = f"it nests more than {limits.NESTING} levels deep"


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise FormError(f"it is over the limit of {limits.FILE_BYTES // 2**20} MB")


def read_file(path: Path) -> bytes:
    check_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read(limits.FILE_BYTES + 1)


def parse(content: bytes, *, foreign: bool = False) -> tuple[Records, dict[str, Any]]:
    """The records and the keys beside them, or a FormError that names the line.

    A `foreign` file must show that it is a memory, where our own may be empty.
    """
    check_size(len(content))
    try:
        parsed = lenient_json.parse(content, if_blank={})
    except ValueError as error:
        raise FormError(str(error)) from error
    except RecursionError:
        raise FormError(_TOO_DEEP) from None
    try:
        for key, holder in parsed.repeated:
            raise FormError(f'"{key}" is there twice, with different values', holder)
        if limits.is_too_deep(parsed.data):
            raise FormError(_TOO_DEEP)
        if foreign and not json_form.is_memory(parsed.data):
            raise FormError('it is not a memory, which has a list "userMemories" or "sessions"')
        return json_form.from_json(parsed.data)
    except ValueError as error:
        culprit = error.culprit if isinstance(error, FormError) else None
        kind = type(error) if isinstance(error, FormError) else FormError
        raise kind(
            f"line {parsed.line_of(culprit) if culprit is not None else 1}: {error}"
        ) from error


def render(
    records: Records, extra: Mapping[str, Any], old: bytes = b"", known: Spans | None = None
) -> tuple[list[Piece], Spans]:
    """The file in pieces. An unchanged record is not encoded again, but cut from `old`."""
    pieces: list[Piece] = []
    spans: Spans = {}
    size, source = 0, memoryview(old)
    for part in _layout(records, extra):
        piece: Piece
        if isinstance(part, bytes):
            piece = part
        else:
            span = known.get(id(part)) if known else None
            piece = source[span[1] : span[2]] if span else _encode_record(part)
            spans[id(part)] = (part, size, size + len(piece))
        pieces.append(piece)
        size += len(piece)
    return pieces, spans


def _layout(records: Records, extra: Mapping[str, Any]) -> Iterator[bytes | Fact | Session]:
    yield b'{\n  "version": %d' % json_form.VERSION
    lists: tuple[tuple[bytes, Sequence[Fact | Session]], ...] = (
        (b"sessions", newest_first(records.sessions.values())),
        (b"userMemories", newest_first(records.facts.values())),
    )
    for name, listed in lists:
        yield b',\n  "%s": [' % name
        for position, record in enumerate(listed):
            yield b",\n    " if position else b"\n    "
            yield record
        yield b"\n  ]" if listed else b"]"
    for key, value in extra.items():
        yield b",\n  %s: %s" % (_encode(key, 1), _encode(value, 1))
    yield b"\n}\n"


def _encode_record(record: Fact | Session) -> bytes:
    if isinstance(record, Fact):
        return _encode(json_form.fact_to_json(record), 2)
    return _encode(json_form.session_to_json(record), 2)


def _encode(value: object, depth: int) -> bytes:
    text = json.dumps(value, ensure_ascii=False, indent=2).replace("\n", "\n" + "  " * depth)
    # Half a surrogate pair has no UTF-8 form, and its backslash form is also its JSON form.
    return text.encode(errors="backslashreplace")
