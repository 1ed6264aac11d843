"""A text, Markdown or PDF file as passages of a paragraph or so."""

import re
import textwrap
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import webencodings

from whisplay.contracts import WhisplayError
from whisplay.language.sentences import with_spaces

SUFFIXES = (".txt", ".text", ".md", ".markdown", ".pdf")
MOST_BYTES = 30 * 2**20
MOST_CHARS = 1_000_000
_PASSAGE_CHARS, _HEADING_CHARS = 500, 80
_HEADING = re.compile(r"^ {0,3}#{1,6}[ \t]+(\S.*)$", re.MULTILINE)
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_pdfium = threading.Lock()
"""The library is not safe for threads, even on different files."""


@dataclass(frozen=True)
class Passage:
    document: str
    """Its path within the folder."""
    place: str
    """A heading or a page, if it has one."""
    text: str


def passages(path: Path, name: str) -> list[Passage]:
    """Raises WhisplayError, with a reason that follows the file's name."""
    try:
        if path.suffix.lower() not in SUFFIXES:
            raise WhisplayError("is not a .txt, .md or .pdf file")
        if path.stat().st_size > MOST_BYTES:
            raise WhisplayError(f"is over {MOST_BYTES // 2**20} MB")
        found, length = [], 0
        for place, text in _pages(path) if path.suffix.lower() == ".pdf" else _sections(path):
            if (length := length + len(text)) > MOST_CHARS:
                raise WhisplayError(f"has over {MOST_CHARS:,} characters")
            found += [Passage(name, place, piece) for piece in cut(text)]
    except OSError as error:
        raise WhisplayError(f"cannot be read: {error.strerror}") from None
    if not found:
        raise WhisplayError("has no text; a scan needs text recognition first")
    return found


def cut(text: str) -> Iterator[str]:
    """Between sentences, where it can."""
    piece = ""
    for sentence in chain.from_iterable(map(with_spaces, _PARAGRAPH_BREAK.split(text))):
        for part in textwrap.wrap(" ".join(sentence.split()), _PASSAGE_CHARS):
            if piece and len(piece) + len(part) >= _PASSAGE_CHARS:
                yield piece
                piece = ""
            piece = f"{piece} {part}".lstrip()
    if piece:
        yield piece


def _sections(path: Path) -> Iterator[tuple[str, str]]:
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", "strict")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise WhisplayError("is not UTF-8 text; save it as UTF-8")
    if len(text) > MOST_CHARS:
        raise WhisplayError(f"has over {MOST_CHARS:,} characters")
    parts = ["", *_HEADING.split("\n".join(text.splitlines()))]
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        # A heading with nothing under it may be all that there is, as in "# Gate code 4417".
        yield " ".join(heading.split())[:_HEADING_CHARS], body if body.strip() else heading


def _pages(path: Path) -> Iterator[tuple[str, str]]:
    import pypdfium2

    try:
        with _pdfium, closing(pypdfium2.PdfDocument(path)) as document:
            for number, page in enumerate(document, 1):
                with closing(page), closing(page.get_textpage()) as text:
                    yield f"page {number}", text.get_text_bounded()
    except pypdfium2.PdfiumError:
        raise WhisplayError("is damaged, or needs a password") from None
