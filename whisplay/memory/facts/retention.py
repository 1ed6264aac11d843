"""What goes when memory is over its limits, or too old."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from whisplay.memory.facts.adding import keep_lasting
from whisplay.memory.facts.keeping import is_standing
from whisplay.memory.model.changes import Change
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.records import Records, time_of
from whisplay.memory.storage import json_text, set_aside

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


def keep_if_over_limits(person: str, records: Records, changes: Sequence[Change]) -> None:
    """A save drops the oldest one by one. Before it drops many, all are kept in a copy."""
    retain = next((change for change in changes if isinstance(change, Retain)), None)
    if retain and (limit := retain.limit_passed(records)):
        content = b"".join(json_text.render(records, {})[0])
        copy = set_aside.keep_whole(retain.options.folder, person, content)
        log.warning(
            "Memory holds more than %s allows, so the oldest go. All of it is kept in %s: "
            "to have it back, raise the setting and import that file.",
            limit,
            copy,
        )
