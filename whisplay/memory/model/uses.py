"""Counting a fact's uses. The counts wait in RAM for a save that is made for another reason."""

from dataclasses import dataclass, replace

from whisplay.memory.model.records import Records


@dataclass(frozen=True)
class Used:
    fact_id: str
    times: int
    at: str
    before: int
    """The count as it stood, by which a replay is known."""

    def apply(self, records: Records) -> None:
        fact = records.facts.get(self.fact_id)
        if fact and not (fact.last_used_at == self.at and fact.uses >= self.before + self.times):
            records.facts[fact.id] = replace(
                fact, uses=fact.uses + self.times, last_used_at=self.at
            )
