"""Sessions: recording their exchanges, and giving them back as history."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from whisplay.contracts import Message, UsageError
from whisplay.memory.facts.adding import AddFact, addressed, said_fact
from whisplay.memory.facts.keeping import asked_to_keep, infer, is_play
from whisplay.memory.facts.retention import Prune, Retain
from whisplay.memory.model import limits
from whisplay.memory.model.changes import Change, next_order
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.model.records import Exchange, Fact, Records, Session, newest_first, stamp
from whisplay.memory.sessions.state import SetState, check_state
from whisplay.memory.sessions.summaries import with_exchanges
from whisplay.memory.storage.worker import Calls, no_such, on_worker

_PLAY_TURNS = 4
"""A game of pretend that nobody ends is taken to last this many exchanges."""


@dataclass(frozen=True)
class AddExchange:
    """A session comes to be with its first exchange, unless it was given state before."""

    session_id: str
    exchange: Exchange
    keep: int
    """How many of the latest exchanges stay; 0 for all."""

    def apply(self, records: Records) -> None:
        new = self.exchange
        session = records.sessions.get(self.session_id)
        session = session or Session(id=self.session_id, started_at=new.at)
        if all(exchange.id != new.id for exchange in session.exchanges):
            records.sessions[session.id] = replace(
                with_exchanges(session, (*session.exchanges, new)[-self.keep :]),
                updated_at=new.at,
                order=next_order(records.sessions),
            )


class SessionCalls(Calls):
    @on_worker
    def record(
        self,
        session_id: str | None,
        user: str,
        assistant: str,
        *,
        interrupted: bool = False,
        skill: str = "",
        person: str = "",
    ) -> Sequence[Fact]:
        """Save an exchange and the new facts in it, in one write, and return those facts.

        With no session, only the facts are kept. Words that a `skill` took hold none.
        On StoreError it is held, to be saved later.
        """
        if not user.strip():
            return []
        limits.check_length(user, limits.UTTERANCE_CHARS, "The utterance")
        limits.check_length(assistant, limits.REPLY_CHARS, "The reply")
        now = self._now()
        changes: list[Change] = []
        if session_id:
            exchange = Exchange(
                id=secrets.token_hex(4),
                at=stamp(now),
                user=user,
                assistant=assistant,
                interrupted=interrupted,
                skill=skill,
            )
            changes.append(AddExchange(session_id, exchange, self._options.max_session_exchanges))
        if not self._options.auto_save:
            unsaved = Records(sessions=self._cache.view(person, stale_ok=True).unsaved)
            for change in [*changes, Retain(self._options, now)]:
                change.apply(unsaved)
            return []
        return self._save(changes, session_id or "", "" if skill else user, person)

    @on_worker
    def facts_in(
        self, said: str, *, session_id: str | None = None, person: str = ""
    ) -> Sequence[str]:
        """What `record` would keep of an utterance, in the user's words."""
        if not self._options.auto_save:
            return []
        session = self._cache.expected(person).sessions.get(session_id or "")
        lately = [e.user for e in session.exchanges[-_PLAY_TURNS:]] if session else []
        found = asked_to_keep(said) if is_play([*lately, said]) else infer(said)
        return [fact for fact in found if len(fact) <= limits.FACT_CHARS]

    def _save(
        self, changes: Sequence[Change], session_id: str, said: str, person: str
    ) -> Sequence[Fact]:
        now, options, asked = self._now(), self._options, asked_to_keep(said)
        facts = (
            said_fact(text, None, now, session_id, "told" if text in asked else "overheard")
            for text in self.facts_in(said, session_id=session_id, person=person)
        )
        inferred = [addressed(fact, None, person, options.device) for fact in facts]
        by_owner = {person: list(changes)} if changes else {}
        for fact in inferred:
            change = AddFact(fact, now, lifetime=options.fact_ttl_seconds)
            by_owner.setdefault(DEFAULT if fact.is_shared else person, []).append(change)
        saved = self._cache.commit_each(
            {owner: [*each, Retain(options, now)] for owner, each in by_owner.items()}
        )
        return [kept for f in inferred for delta in saved if (kept := delta.facts.get(f.id))]

    @on_worker
    def history(self, session_id: str | None, *, person: str = "") -> tuple[Message, ...]:
        """The session's latest turns, saved or not. It works while the store is down."""
        unsaved = self._cache.view(person, stale_ok=True).unsaved
        saved = self._cache.expected(person).sessions
        key = session_id or ""
        exchanges = [e for kept in (saved, unsaved) if key in kept for e in kept[key].exchanges]
        return tuple(
            message
            for exchange in exchanges[-self._options.max_session_exchanges :]
            for message in (Message("user", exchange.user), Message("assistant", _heard(exchange)))
        )

    @on_worker
    def end(self, session_id: str, *, person: str = "") -> None:
        """Let go of a session that was held only in RAM."""
        self._cache.view(person, stale_ok=True).unsaved.pop(session_id, None)

    @on_worker
    def get(self, session_id: str, *, person: str = "") -> Session | None:
        return self._cache.view(person).sessions.get(session_id)

    @on_worker
    def count(self, session_id: str, *, person: str = "") -> int:
        """How many exchanges it has."""
        session = self.get(session_id, person=person)
        return len(session.exchanges) if session else 0

    @on_worker
    def as_text(self, session_id: str, *, person: str = "") -> str:
        if (session := self.get(session_id, person=person)) is None:
            raise no_such("session", session_id)
        turns = (f"{e.at}\nUser: {e.user}\nAssistant: {e.assistant}" for e in session.exchanges)
        return "\n\n".join(turns)

    @on_worker
    def state(self, session_id: str, *, person: str = "") -> Mapping[str, str]:
        session = self.get(session_id, person=person)
        return dict(session.state) if session else {}

    @on_worker
    def set_state(self, session_id: str, key: str, value: str, *, person: str = "") -> None:
        """The session's prompts carry it from now on. An empty value removes the key."""
        if not session_id:
            raise UsageError("State needs the name of a session.")
        check_state(self.state(session_id, person=person), key, value)
        change = SetState(session_id, key, value, stamp(self._now()))
        self._cache.commit(person, [change])

    @on_worker
    def prune(self, older_than_days: float, *, person: str = "") -> int:
        """Drop idle sessions, once what lasts in them has become facts. Returns how many went."""
        if not older_than_days >= 0:
            raise UsageError(f"The age must be 0 days or more, not {older_than_days}.")
        change = Prune(older_than_days, self._now(), self._options.fact_ttl_seconds)
        return len(self._cache.commit(person, [change], scrub=True).sessions)

    @on_worker
    def list(self, *, person: str = "") -> Sequence[Session]:
        """The most recently used first."""
        return newest_first(self._cache.view(person).sessions.values())


def _heard(exchange: Exchange) -> str:
    # Some providers refuse an empty message, and others two user messages in a row.
    return exchange.assistant or "…"
