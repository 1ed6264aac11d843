"""How a database tells each reader what changed. Pure: the SQL and Redis stores share it.

Each save of a person's records is a revision, with a number and a random mark. A row carries the
number of the save that last touched it, and a deleted record leaves a row with no body. The head
lists the latest marks. A reader whose mark is among them takes the later rows. Any other was away
too long, or saw a history that a restore or a flush has undone, and takes everything.
"""

import hashlib
import json
import secrets
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from whisplay.memory.model.records import Delta, Fact, Session
from whisplay.memory.storage.json_form import (
    fact_from_json,
    fact_to_json,
    session_from_json,
    session_to_json,
)
from whisplay.memory.storage.store import OwnKeys

SCHEMA_VERSION = 1
TRAIL_LENGTH = 256
_MARK_CHARS = 8
_OWN_KEYS = '["keys", ""]'


@dataclass(frozen=True)
class Head:
    revision: int = 0
    trail: str = ""
    """The latest marks run together, newest first."""

    @property
    def version(self) -> tuple[int, str]:
        return self.revision, self.trail[:_MARK_CHARS]

    def following(self) -> "Head":
        trail = secrets.token_hex(_MARK_CHARS // 2) + self.trail
        return Head(self.revision + 1, trail[: TRAIL_LENGTH * _MARK_CHARS])

    def revision_of(self, version: Hashable | None) -> int | None:
        """The number of `version`, if this head is known to descend from it."""
        match version:
            case (int(revision), str(mark)) if mark and revision <= self.revision:
                start = (self.revision - revision) * _MARK_CHARS
                return revision if self.trail[start : start + _MARK_CHARS] == mark else None
        return None

    @property
    def sweep_up_to(self) -> int:
        """Tombstones up to this revision go with this save; 0 for none.

        They outlast the trail, so that none vanishes between a reader's head and its rows.
        """
        return 0 if self.revision % TRAIL_LENGTH else max(0, self.revision - 2 * TRAIL_LENGTH)


class Row(NamedTuple):
    """ASCII JSON, which holds NUL and any script whatever the server's encoding."""

    label: str
    """["fact", id], ["session", id], or ["keys", ""] for the owner's own."""
    body: str | None
    """The record as memory.json has it; None once it is gone."""

    @property
    def is_session(self) -> bool:
        return self.label.startswith('["session"')


def key_of(text: str) -> str:
    """A name as a key: no length limit, collation or pattern can make two names one."""
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:32]


def rows_of(delta: Delta) -> list[Row]:
    facts = (
        Row(json.dumps(["fact", key]), json.dumps(fact_to_json(fact)) if fact else None)
        for key, fact in delta.facts.items()
    )
    sessions = (
        Row(json.dumps(["session", key]), json.dumps(session_to_json(each)) if each else None)
        for key, each in delta.sessions.items()
    )
    return [*facts, *sessions]


def delta_of(rows: Iterable[Row]) -> Delta:
    """Raises ValueError, naming the row, if one is not a record."""
    facts: dict[str, Fact | None] = {}
    sessions: dict[str, Session | None] = {}
    for row in rows:
        if row.label == _OWN_KEYS:
            continue
        try:
            _, key = json.loads(row.label)
            data = None if row.body is None else json.loads(row.body)
            if row.is_session:
                sessions[key] = None if data is None else session_from_json(data)
            else:
                facts[key] = None if data is None else fact_from_json(data)
        except (ValueError, TypeError, RecursionError) as error:
            raise ValueError(f"the record {row.label:.80} is damaged ({error})") from error
    return Delta(facts, sessions)


def row_of_own_keys(keys: OwnKeys) -> Row:
    return Row(_OWN_KEYS, json.dumps(keys) if keys else None)


def own_keys_of(rows: Iterable[Row]) -> OwnKeys:
    """Raises ValueError if their row is damaged."""
    body = next((row.body for row in rows if row.label == _OWN_KEYS), None)
    try:
        return dict(json.loads(body or "{}"))
    except (ValueError, TypeError, RecursionError) as error:
        raise ValueError(f"the record {_OWN_KEYS} is damaged ({error})") from error
