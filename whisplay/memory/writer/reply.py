"""The writer's answer, read without trust: a value of the wrong type counts as left out."""

import json
import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from whisplay.contracts import Kind
from whisplay.memory.model.records import KINDS

_MOST_CLAIMS = 24
_CONTENT_CHARS = 400


@dataclass(frozen=True)
class Claim:
    content: str
    """Empty if it only retires."""
    quote: str | None
    """None for a fact that was a bare string."""
    replaces: tuple[str, ...] = ()
    """Stored facts, each by its words or its number."""
    about: str = ""
    kind: Kind | None = None
    until: date | None = None


@dataclass(frozen=True)
class Written:
    title: str = ""
    summary: str = ""
    claims: tuple[Claim, ...] = ()


def read(answer: str) -> Written | None:
    """None if it is broken. Small models wrap the JSON in talk, or answer with a summary alone."""
    if not (found := re.search(r'\{\s*"', answer)):
        return Written(summary=_text(answer)) if answer.strip() else None
    try:
        fields = json.JSONDecoder(strict=False).raw_decode(answer, found.start())[0]
    except (ValueError, RecursionError):
        return None
    facts = [_fact(item) for item in _list(fields.get("facts"))]
    retired = [
        Claim("", _text(item.get("quote")), _names(item.get("fact")))
        for item in _list(fields.get("retired"))
        if isinstance(item, dict)
    ]
    claims = [*(fact for fact in facts if 0 < len(fact.content) <= _CONTENT_CHARS), *retired]
    return Written(_text(fields.get("title")), _text(fields.get("summary")), tuple(claims))


def _fact(item: object) -> Claim:
    if not isinstance(item, dict):
        return Claim(_text(item), None)
    return Claim(
        _text(item.get("content")),
        _text(item.get("quote")),
        _names(item.get("replaces")),
        _text(item.get("about")),
        next((kind for kind in KINDS if kind == item.get("kind")), None),
        _day(item.get("until")),
    )


def _list(value: object) -> list[Any]:
    return value[:_MOST_CLAIMS] if isinstance(value, list) else []


def _names(value: object) -> tuple[str, ...]:
    items = _list(value if isinstance(value, list) else [value])
    return tuple(filter(None, (str(item) if type(item) is int else _text(item) for item in items)))


def _text(value: object) -> str:
    if not isinstance(value, str):
        return ""
    return "".join(filter(str.isprintable, " ".join(value.split())))


def _day(value: object) -> date | None:
    try:
        day = date.fromisoformat(_text(value)[:10])
    except ValueError:
        return None
    return day if 2000 < day.year < 3000 else None
