"""Taking out of a backup what was forgotten after it was made.

The marks say which of its records those are, and the records then supply the words.
"""

from dataclasses import dataclass
from datetime import datetime

from whisplay.language.searching import secrets
from whisplay.memory.facts.traces import Text, Trace, trace_of
from whisplay.memory.forgetting import planning
from whisplay.memory.model.records import Fact, Records, Session, time_of
from whisplay.memory.sessions.summaries import everything_said
from whisplay.memory.storage import marks


@dataclass(frozen=True)
class LeftOut:
    count: int
    """Of facts and sessions."""
    codes: list[Trace]
    """What must not come back in a list item or a reminder either."""
    cleared: bool
    """The person was cleared after the backup was made."""


def leave_out(backup: Records, here: Records, marked: set[str], now: datetime) -> LeftOut:
    """It changes `backup`."""
    clearings = (m.removeprefix(marks.EVERYTHING) for m in marked if m.startswith(marks.EVERYTHING))
    cleared = max(filter(None, map(time_of, clearings)), default=None)

    def was_cleared(written: str) -> bool:
        return cleared is not None and (time_of(written) or cleared) <= cleared

    before = backup.copy()
    missing = [fact for fact in backup.facts.values() if fact.id not in here.facts]
    # Clearing the default person spares what others shared.
    wiped = [f for f in missing if was_cleared(f.created_at) and not (f.is_shared and f.given_by)]
    for fact in wiped:
        del backup.facts[fact.id]
    codes = secret_codes(wiped)
    for session in before.sessions.values():
        if marks.of(session) in marked:
            codes += _lost_lines(session, here)
        if marks.of(session) in marked or was_cleared(session.started_at):
            del backup.sessions[session.id]
    for fact in missing:
        if fact.id in backup.facts and marks.of(fact) in marked:
            change = planning.for_fact(backup, fact, now).change
            change.apply(backup)
            codes += change.traces
    gone = backup.since(before)
    count = len(before.facts) - len(backup.facts) + len(gone.sessions)
    lost = (session for key, session in before.sessions.items() if key not in here.sessions)
    is_older = bool(wiped) or any(was_cleared(session.started_at) for session in lost)
    return LeftOut(count, [trace for trace in codes if trace.codes], is_older)


def secret_codes(facts: list[Fact]) -> list[Trace]:
    return [trace_of(fact.content) for fact in facts if secrets.values(fact.content)]


def _lost_lines(session: Session, here: Records) -> list[Trace]:
    """The codes that it told and that memory no longer has."""
    told = [trace_of(each.user) for each in everything_said(session) if secrets.values(each.user)]
    kept = everything_said(here.sessions[session.id]) if session.id in here.sessions else []
    still = Text("\n".join([*(e.user for e in kept), *(f.content for f in here.facts.values())]))
    return [trace for trace in told if not trace.has_code(still)]
