"""Copies of exchanges that another memory keeps. One plan, and one question, covers both."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Protocol

from whisplay.memory.forgetting.erasing import Erase
from whisplay.memory.model.changes import Change, applied
from whisplay.memory.model.records import Records, Session


class Copies(Protocol):
    def sessions(self, person: str) -> Mapping[str, Session]:
        """Every exchange has an id of its own."""

    def forget(self, person: str, exchange_ids: Collection[str]) -> None: ...


def joined(own: Mapping[str, Session], copies: Mapping[str, Session]) -> dict[str, Session]:
    """`own`, with the exchanges that survive only as copies."""
    sessions = dict(own)
    for key, copy in copies.items():
        session = own.get(key, Session(id=key))
        said = {exchange.user.strip() for exchange in session.exchanges}
        only_copied = (e for e in copy.exchanges if e.user.strip() not in said)
        sessions[key] = replace(session, exchanges=(*only_copied, *session.exchanges))
    return sessions


def removed_by(change: Change, copies: Mapping[str, Session]) -> set[str]:
    """The ids of the copies that go."""
    # A copy has a time of its own, so a chosen exchange is known by its words.
    named = {user.strip() for _, user in change.exchanges} if isinstance(change, Erase) else set()
    left = applied(Records(sessions=dict(copies)), [change]).sessions.values()
    kept = {e.id for session in left for e in session.exchanges if e.user.strip() not in named}
    return {e.id for session in copies.values() for e in session.exchanges} - kept
