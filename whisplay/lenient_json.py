"""Reads a JSON file of ours as people edit and save it. Every error names its line."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

JSON5_CHARS = 64 * 2**10
# json5 reads about 0.1 MB a second and knows no # comments. So the usual slips are blanked out
# for the strict parser, at any size, and json5 gets only small files that still fail.
_STRING = r""""(?:[^"\\]++|\\.)*+"|(?<![\w\\])'(?:[^'\\\n]++|\\.)*+'"""
_COMMENT = re.compile(rf"({_STRING})|(?://|#|```)[^\n]*|/\*.*?(?:\*/|\Z)|[\xa0\u3000\ufeff]", re.S)
_SPARE_COMMA = re.compile(rf"({_STRING})|,(?=\s*+(?:[\]}},]|\Z))", re.S)
_BRACE = re.compile(rf"{_STRING}|[{{}}]", re.S)


@dataclass
class Parsed:
    text: str
    data: Any = None
    repeated: list[tuple[str, object]] = field(default_factory=list)
    """Each key that has two different values, with its object. The last value is in `data`."""
    _objects: list[object] = field(default_factory=list)

    def line_of(self, part: object) -> int:
        """Where an object in `data` starts; 1 for anything else."""
        starts: list[int] = []
        in_order_of_ending = iter(self._objects)
        for found in _BRACE.finditer(self.text):
            if found[0] == "{":
                starts.append(found.start())
            elif found[0] == "}":
                start = starts.pop()
                if next(in_order_of_ending) is part:
                    return self.text.count("\n", 0, start) + 1
        return 1

    def _to_object(self, pairs: Any) -> dict[str, Any]:
        # Being Python, this also lets other threads run during a long parse.
        data = dict(pairs)
        self._objects.append(data)
        if len(data) < len(pairs):
            self.repeated += [(key, data) for key, value in pairs if data[key] != value]
        return data


def parse(content: bytes, *, if_blank: object) -> Parsed:
    """Raises ValueError, or RecursionError for endless nesting."""

    class Decoder(json.JSONDecoder):
        """`json.loads` turns the bytes into text, and hands that to this."""

        def decode(self, s: str, _w: object = None) -> Parsed:
            return _parse_text(s.replace("\r\n", "\n").replace("\r", "\n"), if_blank)

    try:
        parsed: Parsed = json.loads(content, cls=Decoder)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line}: it is not UTF-8 or UTF-16; save it as UTF-8") from error
    return parsed


def is_blank(content: bytes) -> bool:
    """Whether it is as an editor saves an empty file, or as a power cut leaves one."""
    return not content.strip(b" \t\r\n\0\xef\xbb\xbf\xfe\xff")


def _parse_text(text: str, if_blank: object) -> Parsed:
    with suppress(ValueError):
        return _read_with(json, text)
    text = _SPARE_COMMA.sub(_blank, _COMMENT.sub(_blank, text))
    if not text.strip():
        return Parsed(text, if_blank)
    try:
        return _read_with(json, text)
    except json.JSONDecodeError as error:
        cause = re.sub("( starting)? at$", "", error.msg)
        line, fault = error.lineno, f", column {error.colno}: {cause}"
    except ValueError as error:  # a number with thousands of digits
        raise ValueError(f"line 1: {error}") from error
    if len(text) <= JSON5_CHARS:
        import json5

        try:
            return _read_with(json5, text)
        except ValueError as error:
            # The parser that got further has found the real fault.
            if (found := re.match(r"<string>:(\d+) (.*)", str(error))) and int(found[1]) > line:
                line, fault = int(found[1]), f": {found[2]}"
    raise ValueError(f"line {line}{fault}")


def _read_with(library: Any, text: str) -> Parsed:
    parsed = Parsed(text)
    parsed.data = library.loads(text, strict=False, object_pairs_hook=parsed._to_object)
    return parsed


def _blank(found: re.Match[str]) -> str:
    """A string stays; anything else becomes spaces, so that lines and columns hold."""
    return found[1] or re.sub(r"[^\n]", " ", found[0])
