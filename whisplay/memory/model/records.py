"""What memory holds: facts, and sessions of exchanges. Every record is immutable.

Times are kept as they were written, so that a save never rewrites them. They date a record but
never order it, as a Pi has no battery for its clock: `order` does, and the highest is newest.
`extra` holds the keys that an owner or another program added.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal, TypeVar, get_args

from whisplay.contracts import Kind

KINDS: tuple[Kind, ...] = get_args(Kind)
Audience = Literal["person", "household", "device"]
AUDIENCES: tuple[Audience, ...] = get_args(Audience)
RETIRED = "retired"
"""Stands in `replaced_by` for a fact with no successor, so every release takes it for history."""


def stamp(time: datetime) -> str:
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def time_of(written: str) -> datetime | None:
    try:
        time = datetime.fromisoformat(written)
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    id: str
    kind: Kind = "fact"
    content: str
    created_at: str = ""
    updated_at: str = ""
    keywords: tuple[str, ...] = ()
    order: int = 0
    tags: tuple[str, ...] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)
    expires_at: str = ""
    uses: int = 0
    last_used_at: str = ""
    replaced_by: str = ""
    """The id of the fact that made this one history, or "retired" if none did."""
    audience: Audience = "person"
    device: str = ""
    """Which device it is about, when that is its audience."""
    given_by: str = ""
    """Who shared it; empty for the default person."""
    session_id: str = ""
    """The session it was learned in, if any."""
    edited_from: tuple[str, ...] = ()
    """Earlier wordings that conversations still hold, so that forgetting can find them."""
    about: str = ""
    """The name of whom it is about; empty for the speaker, or for nobody."""
    quote: str = ""
    """The user's own words that it rests on, where they differ from `content`."""
    source: str = ""
    """How it was learned: "told" ("remember ..."), "overheard", "writer", or empty if added."""
    day: str = ""
    """The ISO date of the event that it tells of, if it does."""
    secret: bool = False
    """It tells a code, a password or the like, and leaves only for a question that asks for it."""
    extra: Mapping[str, Any] = field(default_factory=dict)

    @property
    def is_shared(self) -> bool:
        return self.audience in ("household", "device")

    def is_current(self, now: datetime) -> bool:
        expiry = time_of(self.expires_at) if self.expires_at else None
        return not self.replaced_by and (expiry is None or now < expiry)


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange:
    at: str = ""
    user: str = ""
    assistant: str = ""
    id: str = ""
    """Lets a replayed save be recognised. Exchanges from other programs have none."""
    interrupted: bool = False
    skill: str = ""
    """The skill that took the words, if one did."""
    summarised: bool = False
    """A model has read it, so no fact is drawn from it again."""
    extra: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class Session:
    id: str
    title: str = ""
    summary: str = ""
    started_at: str = ""
    updated_at: str = ""
    exchanges: tuple[Exchange, ...] = ()
    """Oldest first."""
    keywords: tuple[str, ...] = ()
    summary_updated_at: str = ""
    summary_pending: bool = False
    """No model has summarised the exchanges as they now stand."""
    order: int = 0
    state: Mapping[str, str] = field(default_factory=dict)
    extra: Mapping[str, Any] = field(default_factory=dict)


Record = TypeVar("Record", Fact, Session)


def newest_first(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: record.order, reverse=True)


@dataclass(frozen=True)
class Delta:
    """New values by id, with None for a record that is gone."""

    facts: Mapping[str, Fact | None] = field(default_factory=dict)
    sessions: Mapping[str, Session | None] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.facts or self.sessions)


@dataclass
class Records:
    """One person's memory, by id."""

    facts: dict[str, Fact] = field(default_factory=dict)
    sessions: dict[str, Session] = field(default_factory=dict)

    def copy(self) -> "Records":
        return Records(dict(self.facts), dict(self.sessions))

    def update(self, delta: Delta) -> None:
        _update(self.facts, delta.facts)
        _update(self.sessions, delta.sessions)

    def since(self, earlier: "Records") -> Delta:
        return Delta(_since(self.facts, earlier.facts), _since(self.sessions, earlier.sessions))


def _update(records: dict[str, Record], changed: Mapping[str, Record | None]) -> None:
    for key, record in changed.items():
        if record is None:
            records.pop(key, None)
        else:
            records[key] = record


def _since(now: dict[str, Record], earlier: dict[str, Record]) -> dict[str, Record | None]:
    changed: dict[str, Record | None] = dict.fromkeys(earlier.keys() - now.keys())
    for key, record in now.items():
        before = earlier.get(key)
        if before is not record and before != record:
            changed[key] = record
    return changed
