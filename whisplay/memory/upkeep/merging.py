"""Adding another memory's records to this one's, with nothing lost and nothing twice."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from whisplay.language.facts.sharing import speaks_of_self
from whisplay.language.searching.terms import terms
from whisplay.memory.facts.adding import same_audience
from whisplay.memory.facts.replacing import gist, reworded_change, supersedes
from whisplay.memory.model.changes import next_order
from whisplay.memory.model.records import Fact, Record, Records, Session, newest_first, time_of

_NEVER = datetime.min.replace(tzinfo=UTC)
_COMMON = 50


@dataclass(frozen=True)
class Merge:
    """Where both have a record, what is here wins; a session gains the exchanges it lacks.

    Where each has a value for one thing, the later is current and the other is history.
    """

    incoming: Records
    shared: Sequence[Fact] = ()
    """What this person has shared, which may lie among another's records."""

    def apply(self, records: Records) -> None:
        known = {_identity(fact) for fact in records.facts.values() if not fact.replaced_by}
        facts = [
            fact
            for fact in self.incoming.facts.values()
            if fact.id not in records.facts and (fact.replaced_by or _identity(fact) not in known)
        ]
        here = [*records.facts.values(), *self.shared]
        _add(records.facts, facts)
        for later, earlier in _overtaken(here, facts):
            if earlier.id in records.facts:
                records.facts[earlier.id] = replace(records.facts[earlier.id], replaced_by=later.id)
        sessions = []
        for key, session in self.incoming.sessions.items():
            if key in records.sessions:
                records.sessions[key] = _joined(records.sessions[key], session)
            else:
                sessions.append(session)
        _add(records.sessions, sessions)


def _overtaken(here: Sequence[Fact], new: Sequence[Fact]) -> Iterator[tuple[Fact, Fact]]:
    by_term = defaultdict[str, dict[str, Fact]](dict)
    for fact in here if new else ():
        for term in () if fact.replaced_by else terms(fact.content):
            by_term[term][fact.id] = fact
    for fact in (fact for fact in new if not fact.replaced_by):
        # Comparing every pair would take hours, so a word that many facts have finds none.
        groups = (by_term[term] for term in terms(fact.content) if len(by_term[term]) <= _COMMON)
        for other in {key: each for group in groups for key, each in group.items()}.values():
            earlier, later = sorted((fact, other), key=lambda each: _time(each.updated_at))
            if _outdates(later, earlier):
                yield later, earlier


def _outdates(later: Fact, earlier: Fact) -> bool:
    rivals = same_audience(later, earlier) or (
        later.is_shared and not earlier.is_shared and not speaks_of_self(later.content)
    )
    if not rivals or (later.expires_at and not earlier.expires_at):
        return False
    new, old = later.content, earlier.content
    return supersedes(new, old) or reworded_change(new, [old]) is not None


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
