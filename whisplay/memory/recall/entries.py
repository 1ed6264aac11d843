"""The texts that can be recalled: facts, summaries and single exchanges."""

import hashlib
from typing import Literal, NamedTuple

from whisplay.language.searching.terms import terms
from whisplay.memory.model.records import Exchange, Fact, Session
from whisplay.memory.sessions.summaries import plain_summary

EntryType = Literal["fact", "exchange", "session"]


class Entry(NamedTuple):
    type: EntryType
    owner: str
    """The id of the fact or the session."""
    at: str
    said: str
    reply: str = ""
    expires_at: str = ""
    about: str = ""

    @property
    def text(self) -> str:
        """Joined when needed, so that the index holds no second copy of what was said."""
        return f"{self.said}\n→ {self.reply}" if self.reply else self.said

    @property
    def terms(self) -> list[str]:
        found = terms(self.text)
        return found + [term for term in terms(self.about) if term not in found]


def fact_entries(fact: Fact | None) -> list[Entry]:
    if fact is None or fact.replaced_by:
        return []
    return [Entry("fact", fact.id, fact.updated_at, fact.content, "", fact.expires_at, fact.about)]


def session_entries(session: Session | None) -> list[Entry]:
    if session is None:
        return []
    entries = [exchange_entry(session, exchange) for exchange in session.exchanges]
    if summary := written_summary(session):
        entries.append(Entry("session", session.id, session.updated_at, summary))
    return entries


def exchange_entry(session: Session, exchange: Exchange) -> Entry:
    at = exchange.at or session.updated_at
    return Entry("exchange", session.id, at, exchange.user, exchange.assistant)


def written_summary(session: Session) -> str:
    """Empty for a plain summary, which only repeats the exchanges."""
    if not session.summary or session.summary == plain_summary(session.exchanges):
        return ""
    titled = session.title and not session.summary.startswith(session.title)
    return f"{session.title}: {session.summary}" if titled else session.summary


def key_of(text: str) -> int:
    """What a text's vector is cached under. Never 0, which marks a free place."""
    digest = hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, "little") or 1
