"""A memory file's bytes: read as people save them, and written a record at a time."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from whisplay.memory.model import limits
from whisplay.memory.model.records import Fact, Records, Session, newest_first
from whisplay.memory.storage import json_form
from whisplay.memory.storage.json_form import FormError

Piece = bytes | memoryview
Spans = dict[int, tuple[Fact | Session, int, int]]
"""Where each record's text lies in a file, by the record's identity."""

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_COMMENT = re.compile(rf"({_STRING})|(?://|#|```)[^\n]*|/\*.*?(?:\*/|\Z)|[\xa0\u3000\ufeff]", re.S)
_SPARE_COMMA = re.compile(rf"({_STRING})|,(?=\s*+(?:[\]}},]|\Z))", re.S)
_BRACE = re.compile(rf"{_STRING}|[{{}}]", re.S)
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
    text = _decode(content)
    objects: list[object] = []

    def to_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        # Being Python, this also lets other threads run during a long parse.
        data = dict(pairs)
        objects.append(data)
        if len(data) < len(pairs) and (twice := [k for k, v in pairs if data[k] != v]):
            raise FormError(f'"{twice[0]}" is there twice, with different values', data)
        return data

    try:
        try:
            data = json.loads(text, strict=False, object_pairs_hook=to_object)
        except json.JSONDecodeError:
            objects.clear()
            text = _SPARE_COMMA.sub(_blank, _COMMENT.sub(_blank, text))
            data = (
                json.loads(text, strict=False, object_pairs_hook=to_object) if text.strip() else {}
            )
        if limits.is_too_deep(data):
            raise FormError(_TOO_DEEP)
        if foreign and not json_form.is_memory(data):
            raise FormError('it is not a memory, which has a list "userMemories" or "sessions"')
        return json_form.from_json(data)
    except json.JSONDecodeError as error:
        raise FormError(f"line {error.lineno}, column {error.colno}: {error.msg}") from error
    except RecursionError:
        raise FormError(_TOO_DEEP) from None
    except ValueError as error:
        culprit = error.culprit if isinstance(error, FormError) else None
        place = next((n for n, each in enumerate(objects) if each is culprit), None)
        kind = type(error) if isinstance(error, FormError) else FormError
        raise kind(f"line {_line_of(text, place)}: {error}") from error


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


def _decode(content: bytes) -> str:
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FormError(f"line {line}: it is not UTF-8 or UTF-16; save it as UTF-8") from error
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _blank(found: re.Match[str]) -> str:
    """A string stays; anything else becomes spaces, so that lines and columns hold."""
    return found[1] or re.sub(r"[^\n]", " ", found[0])


def _line_of(text: str, place: int | None) -> int:
    """Where the object starts that was the `place`th to end."""
    starts: list[int] = []
    ended = 0
    for found in _BRACE.finditer(text) if place is not None else ():
        if found[0] == "{":
            starts.append(found.start())
        elif found[0] == "}":
            start = starts.pop()
            if ended == place:
                return text.count("\n", 0, start) + 1
            ended += 1
    return 1
