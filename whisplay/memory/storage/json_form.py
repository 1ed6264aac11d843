"""Records to and from version 1 of the JSON form. Our additions are optional keys."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from whisplay.language.searching import secrets
from whisplay.memory.model.records import (
    KINDS,
    Exchange,
    Fact,
    Record,
    Records,
    Session,
    newest_first,
)
from whisplay.memory.storage.json_dates import as_iso

VERSION = 1


class FormError(ValueError):
    """Something that is not a memory. `culprit` is the JSON object at fault, if one is."""

    def __init__(self, message: str, culprit: object = None) -> None:
        super().__init__(message)
        self.culprit = culprit


class NewerVersionError(FormError):
    """A file from a later Whisplay, which is not damaged."""


@dataclass(frozen=True)
class _Key:
    name: str
    attribute: str
    type: type
    always: bool = False
    """Part of the original format, so written even when empty."""


_FACT = (
    _Key("id", "id", str, always=True),
    _Key("kind", "kind", str, always=True),
    _Key("content", "content", str, always=True),
    _Key("createdAt", "created_at", str, always=True),
    _Key("updatedAt", "updated_at", str, always=True),
    _Key("keywords", "keywords", list, always=True),
    _Key("order", "order", int),
    _Key("tags", "tags", list),
    _Key("metadata", "metadata", dict),
    _Key("expiresAt", "expires_at", str),
    _Key("uses", "uses", int),
    _Key("lastUsedAt", "last_used_at", str),
    _Key("replacedBy", "replaced_by", str),
    _Key("audience", "audience", str),
    _Key("device", "device", str),
    _Key("givenBy", "given_by", str),
    _Key("sessionId", "session_id", str),
    _Key("editedFrom", "edited_from", list),
    _Key("about", "about", str),
    _Key("quote", "quote", str),
    _Key("source", "source", str),
    _Key("day", "day", str),
    _Key("holdsSecret", "secret", bool),
)
_EXCHANGE = (
    _Key("at", "at", str, always=True),
    _Key("user", "user", str, always=True),
    _Key("assistant", "assistant", str, always=True),
    _Key("id", "id", str),
    _Key("interrupted", "interrupted", bool),
    _Key("skill", "skill", str),
    _Key("summarised", "summarised", bool),
)
_SESSION = (
    _Key("id", "id", str, always=True),
    _Key("title", "title", str, always=True),
    _Key("summary", "summary", str, always=True),
    _Key("startedAt", "started_at", str, always=True),
    _Key("updatedAt", "updated_at", str, always=True),
    _Key("exchanges", "exchanges", list, always=True),
    _Key("keywords", "keywords", list, always=True),
    _Key("summaryUpdatedAt", "summary_updated_at", str),
    _Key("summaryPending", "summary_pending", bool),
    _Key("order", "order", int),
    _Key("state", "state", dict),
)
_BLANKS = ("", "-", "n/a", "na", "nan", "inf", "-inf", "none", "null")
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_TYPE_NAMES = {
    str: "text in quotes",
    list: "a list",
    dict: "an object",
    int: "a whole number",
    bool: "true or false",
}


def fact_to_json(fact: Fact) -> dict[str, Any]:
    data = _write(fact, _FACT)
    if fact.audience == "person":
        del data["audience"]
    return data


def session_to_json(session: Session) -> dict[str, Any]:
    exchanges = [_write(exchange, _EXCHANGE) for exchange in session.exchanges]
    return _write(session, _SESSION) | {"exchanges": exchanges}


def fact_from_json(data: object) -> Fact:
    values = _read({"content": data} if isinstance(data, str) else data, _FACT, "a fact")
    if "content" not in values:
        raise FormError('a fact has no "content"', data)
    letters = filter(str.isalpha, unicodedata.normalize("NFKD", values.get("kind", "")))
    if (kind := "".join(letters).lower().removesuffix("s") or "fact") in KINDS:
        values["kind"] = kind
    values["id"] = values.get("id") or _id_for("memory", data)
    # Earlier releases, other programs and owners write facts without the mark.
    values["secret"] = values.get("secret") or bool(secrets.values(values["content"]))
    return Fact(**values)


def session_from_json(data: object) -> Session:
    values = _read(data, _SESSION, "a session")
    values["exchanges"] = tuple(
        Exchange(**_read(item, _EXCHANGE, "an exchange")) for item in values.get("exchanges", ())
    )
    values["id"] = values.get("id") or _id_for("session", data)
    return Session(**values)


def to_json(records: Records, extra: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "version": VERSION,
        "sessions": [session_to_json(s) for s in newest_first(records.sessions.values())],
        "userMemories": [fact_to_json(fact) for fact in newest_first(records.facts.values())],
        **extra,
    }


def is_memory(data: object) -> bool:
    """Other programs' files have "sessions" too, but theirs hold no conversations."""
    if not isinstance(data, dict):
        return False
    if isinstance(data.get("userMemories"), list):
        return True
    sessions = data.get("sessions")
    if not isinstance(sessions, list):
        return False
    talks = (isinstance(s, dict) and s.keys() & {"exchanges", "summary"} for s in sessions)
    return any(talks) or data.keys() <= {"version", "sessions", "userMemories"}


def from_json(data: object) -> tuple[Records, dict[str, Any]]:
    """A whole document's records, and the keys beside them that are not ours."""
    if not isinstance(data, dict):
        raise FormError("it must be one object, in braces")
    extra = dict(data)
    if (version := extra.pop("version", None)) not in (None, VERSION, "1", "1.0"):
        raise NewerVersionError(
            f"it has version {version!r}, and this Whisplay reads version {VERSION}", data
        )
    facts = _by_id(extra.pop("userMemories", []), "userMemories", fact_from_json)
    sessions = _by_id(extra.pop("sessions", []), "sessions", session_from_json)
    return Records(facts, sessions), extra


def _by_id(items: object, name: str, read: Callable[[object], Record]) -> dict[str, Record]:
    """A record with no order is newer than the one below it: the lists run newest first."""
    items = [] if items is None else items
    if not isinstance(items, list):
        raise FormError(f'"{name}" must be a list', items)
    records: dict[str, Record] = {}
    order = 0
    copies: Counter[str] = Counter()
    for item in reversed([item for item in items if item is not None]):
        record = read(item)
        order = record.order or order + 1
        key = record.id
        while key in records:  # An owner copied an entry and left its id.
            copies[record.id] += 1
            key = f"{record.id}_copy{copies[record.id]}"
        records[key] = replace(record, id=key, order=order)
    return records


def _id_for(prefix: str, data: object) -> str:
    """The same for every process that reads an entry with no id."""
    return f"{prefix}_{hashlib.sha256(ascii(data).encode()).hexdigest()[:12]}"


def _read(data: object, keys: tuple[_Key, ...], what: str) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise FormError(f"{what} must be an object, in braces")
    extra = dict(data)
    values: dict[str, Any] = {"extra": extra}
    for key in keys:
        written = extra.pop(key.name, None)
        if written is None or (key.type is not str and _is_blank(written)):
            continue
        if (value := _meant(written, key)) is None:
            raise FormError(f'"{key.name}" in {what} must be {_TYPE_NAMES[key.type]}', data)
        if key.name in ("tags", "keywords", "editedFrom"):
            value = tuple(map(str, value))
        elif key.attribute == "at" or key.attribute.endswith("_at"):
            # Search gives an exchange's time as it is stored, so callers can match it up.
            value = as_iso(value, any_iso=key.attribute == "at")
        values[key.attribute] = value
    return values


def _is_blank(value: object) -> bool:
    return isinstance(value, str | float) and str(value).lower() in _BLANKS


def _meant(value: object, key: _Key) -> Any:
    """The value in the key's type, or None if what a person meant by it is not plain."""
    if type(value) is key.type:
        return value
    text = str(value).strip().lower()
    if key.type is str and type(value) in (int, float):
        return text
    if key.type is int and text.removesuffix(".0").isdecimal():
        return int(text.removesuffix(".0"))
    if key.type is bool:
        return _TRUTHS.get(text)
    if key.name in ("tags", "keywords") and isinstance(value, str):
        return [word.strip() for word in value.split(",") if word.strip()]
    return [value] if key.name == "exchanges" and isinstance(value, dict) else None


def _write(record: Fact | Session | Exchange, keys: tuple[_Key, ...]) -> dict[str, Any]:
    values = ((key, getattr(record, key.attribute)) for key in keys)
    data = {key.name: key.type(value) for key, value in values if value or key.always}
    return data | dict(record.extra)
