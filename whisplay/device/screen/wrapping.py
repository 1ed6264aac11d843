"""Breaking Latin and Chinese text into lines. Pure."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from whisplay.language import HAN

_WIDE = f"{HAN}\u3040-\u30ff"
_OPENS = "（《〈「『【“‘("
_CLOSES = "，。、！？；：）》〉」』】”’…,.!?;:)%"
# What stays together: a word or one Chinese character, with the punctuation that clings to it.
_PIECE = re.compile(
    rf"\n|[{_OPENS}]*(?:[{_WIDE}]|[^\s{_WIDE}{_OPENS}，。、！？；：—]+)[{_CLOSES}—]*|.", re.S
)
_MARKDOWN = re.compile(
    r"(?m)\*\*|~~|`+|^#{1,6} +|(?<![\w*])\*(?=\w)|(?<=[\w.!?])\*(?![\w*])"
    r"|\[(?=[^\[\]\n]*\]\(https?:[^\s)]*\))|\]\(https?:[^\s)]*\)"  # a link keeps its words
)
_UNSEEN = "\u200b"


@dataclass(frozen=True)
class WrappedLine:
    start: int
    """Where in the whole text it begins."""
    text: str


def without_markdown(text: str) -> str:
    """Marks become characters of no width, so that a position in the text keeps its meaning."""
    return _MARKDOWN.sub(lambda mark: _UNSEEN * len(mark[0]), text)


def wrap(text: str, room: float, width: Callable[[str], float]) -> list[WrappedLine]:
    """Lines no wider than `room`, none of them empty."""
    lines: list[WrappedLine] = []
    start, line, used = 0, "", 0.0
    for place, piece in _pieces(text, room, width):
        needs = width(piece)
        if line and (piece == "\n" or used + needs > room):
            lines.append(WrappedLine(start, line.rstrip()))
            line, used = "", 0.0
        if line or not piece.isspace():
            start = start if line else place
            line, used = line + piece, used + needs
    return [*lines, WrappedLine(start, line.rstrip())] if line else lines


def _pieces(text: str, room: float, width: Callable[[str], float]) -> Iterator[tuple[int, str]]:
    for piece in _PIECE.finditer(text):
        if width(piece[0]) <= room:
            yield piece.start(), piece[0]
        else:
            yield from enumerate(piece[0], piece.start())
