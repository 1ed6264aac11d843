"""What is kept of a forgetting, so that a restore can leave the same things out.

A mark holds only a time. An id will not do: some are digests of the words, from which a short
code could be guessed.
"""

from collections.abc import Collection
from typing import Protocol, runtime_checkable

from whisplay.memory.model.records import Delta, Fact, Records, Session
from whisplay.memory.storage.store import OwnKeys

KEY = "forgottenMarks"
EVERYTHING = "everything until "


@runtime_checkable
class Forgets(Protocol):
    """A change that leaves marks."""

    def marks(self, before: Records, delta: Delta) -> set[str]: ...


def of(record: Fact | Session) -> str:
    if isinstance(record, Fact):
        return f"fact of {record.created_at}"
    return f"session of {record.started_at}"


def of_loss(before: Records, delta: Delta) -> set[str]:
    """For the facts that went, and the sessions that went or changed."""
    facts = {of(before.facts[key]) for key, fact in delta.facts.items() if fact is None}
    return facts | {of(before.sessions[key]) for key in delta.sessions.keys() & before.sessions}


def read(keys: OwnKeys) -> set[str]:
    found = keys.get(KEY)
    return set(map(str, found)) if isinstance(found, list) else set()


def added(new: Collection[str], keys: OwnKeys) -> OwnKeys:
    return keys | {KEY: sorted(read(keys).union(new))} if new else keys
