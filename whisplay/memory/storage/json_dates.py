"""Dates as people and other programs spell them, to ISO 8601."""

import re
import warnings
from datetime import UTC, datetime

from whisplay.language.patterns import Patterns
from whisplay.memory.model.records import stamp, time_of

_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_OWN_FORM = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z")
_EPOCH = re.compile(r"\d{9,13}(?:\.\d+)?")
_words = Patterns("summaries")
_MILLISECONDS_FROM = 10**11
_LONGEST = 80


def as_iso(written: str, *, any_iso: bool = False) -> str:
    """In the file's own form. What could be read two ways, or none, stays as written.

    With `any_iso`, so does any other form of ISO 8601.
    """
    if not written or len(written) > _LONGEST or _OWN_FORM.fullmatch(written):
        return written
    known = time_of(written) if _ISO.match(written) else None
    if known and any_iso:
        return written
    try:
        time = known or _read(written.strip())
        return stamp(time if time.tzinfo else time.replace(tzinfo=UTC))
    except (ValueError, OverflowError, Warning):
        return written


def _read(text: str) -> datetime:
    if _EPOCH.fullmatch(text):
        number = float(text)
        return datetime.fromtimestamp(number / 1000 if number > _MILLISECONDS_FROM else number, UTC)
    from dateutil import parser

    # JavaScript's "GMT+0800 (name)" is ahead of UTC, where dateutil would read it as behind.
    text = re.sub(r"(?:GMT|UTC)(?=[+-])|\(.*?\)", " ", _words.rewritten("written_dates", text))
    with warnings.catch_warnings(action="error"):  # An unknown zone is only a warning to it.
        one = parser.parse(text, default=datetime(2000, 1, 1))
        other = parser.parse(text, default=datetime(2004, 3, 3), dayfirst=not text[:4].isdigit())
    if one != other:
        raise ValueError("a part is missing, or the day and the month could be swapped")
    return one
