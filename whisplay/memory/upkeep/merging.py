"""Adding another memory's records to this one's, with nothing lost and nothing twice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whisplay.memory.facts.replacing import gist
from whisplay.memory.model.changes import next_order
from whisplay.memory.model.records import Fact, Record, Records, Session, newest_first, time_of

_NEVER = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Merge:
    """Where both have a record, what is here wins; a session gains the exchanges it lacks."""

    incoming: Records

    def apply(self, records: Records) -> None:
        known = {_identity(fact) for fact in records.facts.values() if not fact.replaced_by}
        facts = [
            fact
            for fact in self.incoming.facts.values()
            if fact.id not in records.facts and (fact.replaced_by or _identity(fact) not in known)
        ]
        _add(records.facts, facts)
        sessions = []
        for key, session in self.incoming.sessions.items():
            if key in records.sessions:
                records.sessions[key] = _joined(records.sessions[key], session)
            else:
                sessions.append(session)
        _add(records.sessions, sessions)


def _identity(fact: Fact) -> tuple[str, ...]:
    return gist(fact.content), fact.audience, fact.device, fact.given_by


def _add(records: dict[str, Record], new: Sequence[Record]) -> None:
    """An old backup goes below what is here, so that it cannot push out the newest."""
    if not new or not records:
        records.update((record.id, record) for record in new)
        return
    here = newest_first(records.values())
    latest = _time(here[0].updated_at)
    oldest_first = newest_first(new)[::-1]
    older = [record for record in oldest_first if _time(record.updated_at) < latest]
    newer = [record for record in oldest_first if _time(record.updated_at) >= latest]
    if older:
        _number(records, older + here[::-1], 1)
    _number(records, newer, next_order(records))


def _number(records: dict[str, Record], oldest_first: Sequence[Record], start: int) -> None:
    for order, record in enumerate(oldest_first, start):
        records[record.id] = replace(record, order=order)


def _joined(here: Session, other: Session) -> Session:
    here = replace(here, state={**other.state, **here.state})
    known = {(e.at, e.user, e.assistant) for e in here.exchanges}
    new = [e for e in other.exchanges if (e.at, e.user, e.assistant) not in known]
    if not new:
        return here
    start = _time(here.exchanges[0].at) if here.exchanges else _NEVER
    before = [exchange for exchange in new if _time(exchange.at) < start]
    after = [exchange for exchange in new if _time(exchange.at) >= start]
    return replace(
        here,
        exchanges=(*before, *here.exchanges, *after),
        updated_at=max(here.updated_at, other.updated_at, key=_time),
        summary_pending=True,
    )


def _time(written: str) -> datetime:
    return time_of(written) or _NEVER
