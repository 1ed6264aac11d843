"""What goes when memory is over its limits, or too old."""

import logging
from dataclasses import dataclass
from datetime import datetime

from whisplay.memory.facts import is_standing
from whisplay.memory.facts.adding import keep_lasting
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.records import Records, time_of

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Retain:
    """The last change of any commit that adds something."""

    options: MemoryOptions
    now: datetime

    def limit_passed(self, records: Records) -> str:
        """The setting that `records` are over already, as a file that was copied in may be."""
        if _excess(len(records.sessions), self.options.max_sessions):
            return "MEMORY_MAX_SESSIONS"
        return "MEMORY_MAX_FACTS" if _excess(len(records.facts), self.options.max_facts) else ""

    def apply(self, records: Records) -> None:
        if excess := _excess(len(records.sessions), self.options.max_sessions):
            sessions = sorted(records.sessions.values(), key=lambda s: (bool(s.exchanges), s.order))
            for session in sessions[:excess]:
                keep_lasting(records, session, self.now, self.options.fact_ttl_seconds)
                del records.sessions[session.id]
        if excess := _excess(len(records.facts), self.options.max_facts):
            # The newest has had no chance to be used, and its owner is being told it is kept.
            older = sorted(records.facts.values(), key=lambda fact: fact.order)[:-1]
            # A standing instruction is in every prompt, which no count records.
            older.sort(key=lambda fact: (fact.is_current(self.now), is_standing(fact), fact.uses))
            for fact in older[:excess]:
                del records.facts[fact.id]
            log.warning("Past MEMORY_MAX_FACTS: dropping the %d least used.", excess)


@dataclass(frozen=True)
class Prune:
    """Drops the sessions last used over `days` ago. One with no clear date stays."""

    days: float
    now: datetime
    lifetime: float

    def apply(self, records: Records) -> None:
        for session in sorted(records.sessions.values(), key=lambda session: session.order):
            used = time_of(session.updated_at or session.started_at)
            if used and (self.now - used).total_seconds() > self.days * 86_400:
                keep_lasting(records, session, self.now, self.lifetime)
                del records.sessions[session.id]


def _excess(count: int, limit: int) -> int:
    return max(0, count - limit) if limit else 0
