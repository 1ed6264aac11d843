"""One person's memory as a whole: its size, its health, and copies out and in."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from whisplay.contracts import StoreError, UsageError
from whisplay.memory.model import limits
from whisplay.memory.model.people import DEFAULT, person_key
from whisplay.memory.model.records import KINDS, Record, Records, time_of
from whisplay.memory.storage import json_text, marks, set_aside
from whisplay.memory.storage.json_form import FormError, from_json, to_json
from whisplay.memory.storage.store import OwnKeys
from whisplay.memory.storage.worker import Calls, no_such, on_worker
from whisplay.memory.upkeep.merging import Merge

_OTHERS = "otherPeople"


@dataclass(frozen=True)
class Stats:
    facts: int
    past_facts: int
    """Replaced or expired."""
    kinds: Mapping[str, int]
    sessions: int
    exchanges: int
    mean_exchanges: float
    bytes: int
    """Of the file or, in another store, of an export."""


@dataclass(frozen=True)
class Health:
    problem: str = ""
    """Why memory cannot be read, and what to do. Empty if it can."""
    notes: Sequence[str] = ()
    facts: int = 0
    sessions: int = 0
    damaged_files: Sequence[Path] = ()


@dataclass(frozen=True)
class Imported:
    facts: int
    sessions: int
    """How many were added or changed."""
    notes: Sequence[str] = ()


class UpkeepCalls(Calls):
    @on_worker
    def stats(self, *, person: str = "") -> Stats:
        view = self._cache.view(person)
        current = view.current_facts(self._now())
        exchanges = sum(len(session.exchanges) for session in view.sessions.values())
        size = self._cache.store.size(person)
        return Stats(
            facts=len(current),
            past_facts=len(view.facts) - len(current),
            kinds=dict(Counter(fact.kind for fact in current)),
            sessions=len(view.sessions),
            exchanges=exchanges,
            mean_exchanges=round(exchanges / max(1, len(view.sessions)), 1),
            bytes=len(self.export(person=person)) if size is None else size,
        )

    @on_worker
    def export(self, *, session_id: str | None = None, person: str = "") -> bytes:
        """A valid memory.json, of one session or of all that is stored under this person."""
        records = self._cache.view(person).own.records
        if session_id is None:
            return b"".join(json_text.render(records, self._own_keys(person))[0])
        if session_id not in records.sessions:
            raise no_such("session", session_id)
        records = Records(sessions={session_id: records.sessions[session_id]})
        return b"".join(json_text.render(records, {})[0])

    @on_worker
    def export_everyone(self) -> bytes:
        """The default person's export, with each other person's inside it."""
        others = {
            person: to_json(self._cache.view(person).own.records, self._own_keys(person))
            for person in self._cache.store.people()
            if person != DEFAULT
        }
        extra = self._own_keys(DEFAULT) | {_OTHERS: others}
        return b"".join(json_text.render(self._cache.view(DEFAULT).own.records, extra)[0])

    @on_worker
    def merge(
        self,
        content: bytes,
        *,
        name: str = "the file",
        person: str = "",
        sift: Callable[[str, Records], object] = lambda whose, records: None,
    ) -> Imported:
        """Import a memory.json; a fault in it changes nothing. Twice is the same as once.

        `sift` may first take records out of each person's part.
        """
        try:
            incoming = _by_person(content, person)
        except FormError as error:
            raise StoreError(f"Cannot import {name}: {error}. Nothing was changed.") from error
        for _, records, _ in incoming:
            _check_lengths(records)
        facts = sessions = 0
        for whose, records, _ in incoming:
            sift(whose, records)
            for owner, part in _by_owner(records, whose, self._options.device):
                before = self._cache.view(owner).own.records.copy()
                seen = self._cache.view(owner).facts.values()
                shared = tuple(f for f in seen if f.is_shared and f.given_by == owner)
                saved = self._cache.commit(owner, [Merge(part, shared)])
                facts += _changed(before.facts, saved.facts)
                sessions += _changed(before.sessions, saved.sessions)
        for whose, _, keys in incoming:
            if keys:
                self._cache.store.update_own_keys(whose, partial(_with_missing, keys))
        return Imported(facts, sessions, self._notes(self._cache.expected(person)))

    @on_worker
    def check(self, *, person: str = "") -> Health:
        """Changes nothing."""
        health = Health(damaged_files=set_aside.listed(self._options.folder, person))
        try:
            records = self._cache.view(person).own.records
        except StoreError as error:
            return replace(health, problem=str(error))
        copies = set_aside.listed(self._options.folder, person, "whole")
        notes = self._notes(records) + [f"{path} holds what was over a limit." for path in copies]
        return replace(
            health, notes=notes, facts=len(records.facts), sessions=len(records.sessions)
        )

    @on_worker
    def repair(self, *, person: str = "") -> Path | None:
        """Set a damaged file aside and go back to the last good copy. Returns where it went."""
        return self._cache.store.repair(person)

    def _own_keys(self, person: str) -> OwnKeys:
        return {k: v for k, v in self._cache.store.own_keys(person).items() if k != _OTHERS}

    def _notes(self, records: Records) -> list[str]:
        facts, sessions, options = records.facts.values(), records.sessions.values(), self._options
        notes = [
            f"{name} is {limit} and memory has {count}: the next save sets the rest aside."
            for name, limit, count in (
                ("MEMORY_MAX_SESSIONS", options.max_sessions, len(sessions)),
                ("MEMORY_MAX_FACTS", options.max_facts, len(facts)),
            )
            if 0 < limit < count
        ]
        notes += [f"{f.id} has an unknown kind, {f.kind!r}." for f in facts if f.kind not in KINDS]
        dates = [(f.id, at) for f in facts for at in (f.created_at, f.updated_at, f.expires_at)]
        for session in sessions:
            times = [session.started_at, session.updated_at, *(e.at for e in session.exchanges)]
            dates += [(session.id, at) for at in times]
        return notes + [
            f"{key} has the date {at!r}, which is unclear and is ignored. Write it as YYYY-MM-DD."
            for key, at in dict.fromkeys(dates)
            if at and time_of(at) is None
        ]


def _by_person(content: bytes, person: str) -> list[tuple[str, Records, OwnKeys]]:
    records, extra = json_text.parse(content, foreign=True)
    others = extra.pop(_OTHERS, None) or {}
    if not isinstance(others, dict):
        raise FormError(f'"{_OTHERS}" must be an object, in braces')
    if others and person != DEFAULT:
        raise UsageError("This export holds several people. Import it without --person.")
    return [(person, records, extra), *((person_key(k), *from_json(v)) for k, v in others.items())]


def _changed(before: Mapping[str, Record], saved: Mapping[str, Record | None]) -> int:
    """Making room for older records renumbers those that were here, which is no change."""
    return sum(
        new is not None
        and (key not in before or replace(new, order=before[key].order) != before[key])
        for key, new in saved.items()
    )


def _with_missing(incoming: OwnKeys, here: OwnKeys) -> OwnKeys:
    missing = {key: value for key, value in incoming.items() if key not in here}
    return marks.added(marks.read(incoming), here | missing)


def _by_owner(records: Records, person: str, device: str) -> list[tuple[str, Records]]:
    """Shared facts go to the default person. One about an unnamed device is about this one."""
    facts = {
        key: replace(fact, device=fact.device or device) if fact.audience == "device" else fact
        for key, fact in records.facts.items()
    }
    shared = {key: fact for key, fact in facts.items() if fact.is_shared and person != DEFAULT}
    own = Records({key: f for key, f in facts.items() if key not in shared}, records.sessions)
    return [(person, own), (DEFAULT, Records(shared))] if shared else [(person, own)]


def _check_lengths(records: Records) -> None:
    for fact in records.facts.values():
        limits.check_length(fact.content, limits.FACT_CHARS, f"The fact {fact.id}")
    for key, session in records.sessions.items():
        for exchange in session.exchanges:
            limits.check_length(exchange.user, limits.UTTERANCE_CHARS, f"An utterance in {key}")
            limits.check_length(exchange.assistant, limits.REPLY_CHARS, f"A reply in {key}")
