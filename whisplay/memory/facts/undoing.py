"""Taking back what was just learned. It becomes history, and what it replaced is current again."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from whisplay.language.searching.terms import terms
from whisplay.language.sentences import question_in
from whisplay.memory.model.records import RETIRED, Exchange, Fact, Records, newest_first


@dataclass(frozen=True)
class TakeBack:
    fact_ids: Collection[str]

    def apply(self, records: Records) -> None:
        for fact in list(records.facts.values()):
            if fact.id in self.fact_ids:
                records.facts[fact.id] = replace(fact, replaced_by=RETIRED)
            elif fact.replaced_by in self.fact_ids:
                records.facts[fact.id] = replace(fact, replaced_by="")


def with_rewordings(fact_ids: Iterable[str], facts: Mapping[str, Fact]) -> set[str]:
    """A fact and the writer's wording of the same turn go together."""
    ids = facts.keys() & fact_ids
    for old in facts.values():
        new = facts.get(old.replaced_by)
        same_turn = new and (new.session_id, new.created_at) == (old.session_id, old.created_at)
        if new and new.source == "writer" and same_turn and ids & {old.id, new.id}:
            ids |= {old.id, new.id}
    return ids


@dataclass(frozen=True)
class NewFacts:
    """What one turn added to memory."""

    facts: Sequence[Fact]
    since: Sequence[Exchange]
    """What has been said after it."""
    asked: bool
    """The turn also asked something, so a "that's wrong" may be about the answer."""


def lessons(facts: Iterable[Fact], exchanges: Sequence[Exchange]) -> list[NewFacts]:
    """Of one session's current facts, the latest first."""
    by_turn: dict[tuple[int, str], list[Fact]] = {}
    for fact in newest_first(facts):
        words = set(terms(fact.quote or fact.content))
        told = [n for n, e in enumerate(exchanges, 1) if words <= set(terms(e.user))]
        # A turn that is off the record leaves no exchange.
        turn = (
            (told[-1], "") if told else (sum(e.at <= fact.created_at for e in exchanges), fact.id)
        )
        by_turn.setdefault(turn, []).append(fact)
    latest = sorted(by_turn, key=lambda turn: (turn[0], bool(turn[1])), reverse=True)
    asking = {(n, "") for n, e in enumerate(exchanges, 1) if question_in(e.user)}
    return [NewFacts(by_turn[turn], exchanges[turn[0] :], turn in asking) for turn in latest]
