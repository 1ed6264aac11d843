"""What one person sees at one device: their own records, and the facts that were shared.

Shared facts lie among the default person's records, marked with their audience. This module is the
only place where anything crosses from one person's records to another's view.
"""

import heapq
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from whisplay.language import language_of
from whisplay.language.data import load
from whisplay.language.facts.sharing import speaks_of_self, told_by
from whisplay.memory.model.people import DEFAULT, shown_name
from whisplay.memory.model.records import Delta, Fact, Records, Session
from whisplay.memory.storage.snapshot import Snapshot
from whisplay.memory.storage.store import Update


class Visible(Snapshot):
    def __init__(self, person: str, device: str, own: Snapshot, common: Snapshot) -> None:
        """`own` and `common` are the person's and the default person's records, as stored."""
        super().__init__()
        self.own = own
        self._person, self._device, self._common = person, device, common
        self.refresh([*common.facts, *own.facts], own.sessions)

    def owner_of(self, fact_id: str) -> str:
        """Among whose records a fact lies. One that this person cannot see is nobody else's."""
        shared = fact_id in self.facts and fact_id not in self.own.facts
        return DEFAULT if shared else self._person

    def refresh(self, fact_ids: Iterable[str], sessions: Mapping[str, Session | None]) -> None:
        changed: dict[str, Fact | None] = {}
        for key in fact_ids:
            old, new = self.facts.get(key), self._seen(key, self.own.records, self._common.records)
            if old and new and replace(old, uses=new.uses, last_used_at=new.last_used_at) == new:
                self.facts[key] = new  # Nothing that recall has derived from it is out of date.
            elif old or new:
                changed[key] = new
        self.catch_up(Update(self.own.version, Delta(changed, sessions)))

    def of(self, own: Records, common: Records) -> Records:
        """What would be seen if the stored records were these."""
        seen = (self._seen(key, own, common) for key in common.facts | own.facts)
        return Records({fact.id: fact for fact in seen if fact}, own.sessions)

    def current_facts(self, now: datetime) -> list[Fact]:
        facts = super().current_facts(now)
        shared = [fact for fact in facts if fact.id not in self.own.facts]
        if not shared:
            return facts
        # Each person's records are numbered apart, so only the dates can interleave them.
        own = (fact for fact in facts if fact.id in self.own.facts)
        return list(heapq.merge(own, shared, key=lambda fact: fact.updated_at, reverse=True))

    def _seen(self, key: str, own: Records, common: Records) -> Fact | None:
        fact = own.facts.get(key)
        if fact is None:
            fact = common.facts.get(key)
            if fact is None or not fact.is_shared:
                return None
        if not fact.is_shared:
            return fact
        if fact.audience == "device" and fact.device not in ("", self._device):
            return None
        return as_heard_by(self._person, fact)


def as_heard_by(person: str, shared: Fact) -> Fact:
    """To anyone but its giver, "I" in a shared fact is put in the third person."""
    if shared.given_by == person or not speaks_of_self(shared.content):
        return shared
    giver = shared.given_by
    name = shown_name(giver) if giver else load(language_of(shared.content), "sharing")["unnamed"]
    return replace(shared, content=told_by(name, shared.content))
