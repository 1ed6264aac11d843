"""The library's calls for forgetting: plan, ask the owner if need be, then carry out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from whisplay.contracts import MemoryChange, StoreError
from whisplay.memory.facts.traces import Trace, trace_of, without_codes
from whisplay.memory.forgetting import planning
from whisplay.memory.forgetting.copies import Copies, joined, removed_by
from whisplay.memory.forgetting.erasing import Clear, Erase
from whisplay.memory.forgetting.planning import Plan
from whisplay.memory.forgetting.restoring import LeftOut, leave_out, secret_codes
from whisplay.memory.model import limits
from whisplay.memory.model.changes import Change
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.model.records import Fact, Records
from whisplay.memory.sessions.summaries import everything_said
from whisplay.memory.storage import marks, set_aside
from whisplay.memory.storage.visible import as_heard_by
from whisplay.memory.storage.worker import Calls, no_such, on_worker


@dataclass(frozen=True)
class Forgotten:
    facts: int
    sessions: int
    """How many were changed or dropped."""
    damaged_files: Sequence[Path]
    """Set aside earlier, and may still hold it. Offer `delete_damaged`."""


@dataclass(eq=False)
class ForgettingCalls(Calls):
    _copies: Copies | None
    _tell: Callable[[MemoryChange], None]

    @on_worker
    def matching(self, text: str, *, person: str = "") -> Plan:
        limits.check_length(text, limits.FACT_CHARS, "The text to forget")
        return self._with_items(planning.for_words(self._everything(person), text, self._now()))

    @on_worker
    def talk_about(self, text: str, *, person: str = "") -> Plan:
        """All that was said about it, with the lines that went on from there."""
        limits.check_length(text, limits.FACT_CHARS, "The text to forget")
        return self._with_items(planning.for_talk(self._everything(person), text, self._now()))

    @on_worker
    def fact(self, fact_id: str, *, person: str = "") -> Plan:
        if (fact := self._cache.view(person).facts.get(fact_id)) is None:
            raise no_such("fact", fact_id)
        return self._with_items(planning.for_fact(self._everything(person), fact, self._now()))

    @on_worker
    def last_said(self, session_id: str | None, *, whole: bool = False, person: str = "") -> Plan:
        """The session's last exchange or, with `whole`, all of them; and the facts they told."""
        records = self._everything(person)
        session = records.sessions.get(session_id or "")
        if not session or not session.exchanges:
            return Plan(Erase())
        talk = everything_said(session)[0 if whole else -1 :]
        return self._with_items(planning.for_exchanges(records, session.id, talk, self._now()))

    @on_worker
    def carry_out(self, plan: Plan, *, person: str = "") -> Forgotten:
        """Worth calling for an empty plan too: a backup may hold what was deleted by hand."""
        seen = self._everything(person).facts
        ids = plan.change.fact_ids & seen.keys()
        shared = [seen[key] for key in ids if seen[key].is_shared]
        self._take_codes_from_items(plan.change.traces, person)
        return self._remove(plan.change, shared, person)

    @on_worker
    def clear(self, *, session_id: str | None = None, person: str = "") -> Forgotten:
        """All that this person said, shared or not; or one session, but not its facts."""
        if session_id is not None:
            self._cache.view(person)
            if session_id not in self._everything(person).sessions:
                raise no_such("session", session_id)
            return self._remove(Clear(session_id, self._now()), [], person)
        seen = self._everything(person).facts.values()
        given = [fact for fact in seen if fact.is_shared and fact.given_by == person]
        own = [fact for fact in seen if not fact.is_shared]
        self._take_codes_from_items(secret_codes([*own, *given]), person)
        gone = self._remove(Clear(None, self._now(), person), given, person)
        self._cache.store.drop_own_keys(person)
        if self._options.on_clear:
            self._options.on_clear(person)
        return gone

    @on_worker
    def delete_damaged(self, *, person: str = "") -> None:
        set_aside.delete(self._options.folder, person)

    @on_worker
    def leave_out(self, backup: Records, *, person: str = "") -> LeftOut:
        """Take out of this person's part of a backup what has been forgotten here."""
        marked = marks.read(self._cache.store.own_keys(person))
        return leave_out(backup, self._cache.view(person).own.records, marked, self._now())

    def _with_items(self, plan: Plan) -> Plan:
        codes, elsewhere = [t for t in plan.change.traces if t.codes], self._options.elsewhere
        texts = elsewhere.texts() if elsewhere and codes else []
        items = (new for old in texts if (new := without_codes(codes, old)) != old)
        return replace(plan, items=tuple(items))

    def _take_codes_from_items(self, traces: Sequence[Trace], person: str) -> None:
        """Before memory loses them, as after a crash nothing could find them again."""
        if not (codes := [trace for trace in traces if trace.codes]):
            return
        reword = partial(without_codes, codes)
        if self._options.elsewhere:
            self._options.elsewhere.reword(reword)
        self._tell(MemoryChange(person, without_codes=reword))

    def _everything(self, person: str) -> Records:
        """All that this person sees: saved, held, live and copied."""
        view = self._cache.view(person, stale_ok=True)
        records = view.of(self._cache.expected(person), self._cache.expected(DEFAULT))
        copies = self._copies.sessions(person) if self._copies else {}
        return Records(records.facts, joined(records.sessions | view.unsaved, copies))

    def _remove(self, change: Change, shared: Sequence[Fact], person: str) -> Forgotten:
        """The counts are of what this person sees, so they tell nothing of anyone else."""
        before = self._everything(person)
        changes: dict[str, list[Change]] = {person: [change]}
        if shared:
            stored = self._cache.expected(DEFAULT).facts
            shared = [stored.get(fact.id, fact) for fact in shared]
            # Others lose the fact and the exchanges that repeat it, but no fact of their own.
            for other in self._everyone():
                heard = (as_heard_by(other, fact) for fact in shared)
                traces = tuple(trace_of(w) for f in heard for w in (f.content, *f.edited_from))
                changes.setdefault(other, [Erase(traces=traces)])
            revived = change.revived if isinstance(change, Erase) else frozenset()
            changes[DEFAULT].append(Erase(frozenset(f.id for f in shared), revived=revived))
        for owner, theirs in changes.items():
            for each in theirs:
                self._remove_outside_store(each, owner)
        # The shared facts go first, so that no cache is purged while they still stand.
        self._cache.commit_each(dict(sorted(changes.items())), scrub=True)
        after = self._everything(person)
        return Forgotten(
            facts=len(before.facts.keys() - after.facts.keys()),
            sessions=sum(after.sessions.get(key) != s for key, s in before.sessions.items()),
            damaged_files=set_aside.listed(self._options.folder, person),
        )

    def _remove_outside_store(self, change: Change, person: str) -> None:
        set_aside.erase_from_whole(self._options.folder, person, change)
        if self._copies:
            self._copies.forget(person, removed_by(change, self._copies.sessions(person)))
        if person in self._cache.loaded:
            change.apply(Records(sessions=self._cache.view(person, stale_ok=True).unsaved))

    def _everyone(self) -> set[str]:
        people = {DEFAULT, *self._cache.loaded}
        with suppress(StoreError):  # The save then fails too, and says why.
            people.update(self._cache.store.people())
        return people
