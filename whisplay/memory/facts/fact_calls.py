"""Storing facts on purpose, and looking them up."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from whisplay.contracts import Kind, StoreError, UsageError
from whisplay.language import times
from whisplay.language.facts.tables import wording_of
from whisplay.language.searching import secrets
from whisplay.memory.facts.adding import AddFact, GiveWay, addressed, said_fact
from whisplay.memory.facts.keeping import kind_of
from whisplay.memory.facts.retention import Retain
from whisplay.memory.facts.traces import Text, trace_of
from whisplay.memory.facts.undoing import TakeBack, with_rewordings
from whisplay.memory.model import limits
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.model.records import (
    AUDIENCES,
    KINDS,
    Audience,
    Fact,
    Records,
    Session,
    newest_first,
    stamp,
)
from whisplay.memory.storage.worker import Calls, no_such, on_worker


@dataclass(frozen=True)
class EditFact:
    fact_id: str
    values: Mapping[str, Any]
    at: str

    def apply(self, records: Records) -> None:
        fact = records.facts.get(self.fact_id)
        if fact and (edited := replace(fact, **self.values)) != fact:
            keywords = fact.keywords if edited.content == fact.content else ()
            records.facts[fact.id] = replace(edited, updated_at=self.at, keywords=keywords)


@dataclass(eq=False)
class FactCalls(Calls):
    """A person's facts are their own, the household's and this device's."""

    _purge: Callable[[str], None]
    """Drops what search made of a person's old wording."""

    @on_worker
    def add(
        self,
        content: str,
        *,
        kind: Kind | None = None,
        tags: Sequence[str] = (),
        metadata: Mapping[str, Any] | None = None,
        ttl_seconds: float | None = None,
        replaces: str = "",
        audience: Audience | None = None,
        session_id: str = "",
        source: str = "",
        quote: str = "",
        hold: bool = False,
        person: str = "",
    ) -> Fact:
        """Store a fact, working out its kind and audience if need be. Twice is the same as once.

        `replaces` is the id or the words of a fact that this one makes history.
        `session_id`, `source` and `quote` say where it came from, as in `Fact`.
        With `hold`, one that raises StoreError is saved once the store is back.
        """
        now, options = self._now(), self._options
        fact = replace(
            said_fact(_content(content), kind and _kind(kind), now, session_id, source, quote),
            tags=_tags(tags),
            metadata=_metadata(metadata or {}),
            expires_at="" if ttl_seconds is None else _expiry(now, ttl_seconds),
        )
        if audience not in (None, *AUDIENCES):
            raise UsageError(f"The audience must be one of {', '.join(AUDIENCES)}.")
        fact = addressed(fact, audience, person, options.device)
        owner = DEFAULT if fact.is_shared else person
        change = AddFact(
            fact, now, on_purpose=True, replaces=replaces, lifetime=options.fact_ttl_seconds
        )
        self._cache.commit(owner, [change, Retain(options, now)], hold=hold)
        kept = change.outcome(self._cache.expected(owner)) or fact
        if fact.is_shared:
            with suppress(StoreError):  # The fact is stored, and this is held.
                self._cache.commit(person, [GiveWay(change, kept.id)], hold=True)
        return kept

    @on_worker
    def take_back(self, fact_ids: Sequence[str], *, person: str = "") -> Sequence[Fact]:
        """Make these history, and return the facts that they had replaced, now current again."""
        view, facts = self._cache.view(person, stale_ok=True), self.expected(person=person).facts
        if not (ids := with_rewordings(fact_ids, facts)):
            self._cache.view(person)  # A store that is down is the likelier cause.
            raise no_such("fact", ", ".join(fact_ids))
        older = [f for f in facts.values() if f.replaced_by in ids and f.id not in ids]
        owners = sorted({person, *map(view.owner_of, ids)})
        self._cache.commit_each({owner: [TakeBack(ids)] for owner in owners})
        return older

    @on_worker
    def expected(self, *, person: str = "") -> Records:
        """What the person will have once all that is held is saved. The store may be down."""
        view = self._cache.view(person, stale_ok=True)
        return view.of(self._cache.expected(person), self._cache.expected(DEFAULT))

    @on_worker
    def get(self, fact_id: str, *, person: str = "") -> Fact | None:
        return self._cache.view(person).facts.get(fact_id)

    @on_worker
    def edit(
        self,
        fact_id: str,
        content: str | None = None,
        *,
        kind: Kind | None = None,
        tags: Sequence[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        ttl_seconds: float | None = None,
        person: str = "",
    ) -> Fact:
        """Set what is given; `ttl_seconds=0` removes the expiry. Sessions keep old words."""
        view, now = self._cache.view(person), self._now()
        if (seen := view.facts.get(fact_id)) is None:
            raise no_such("fact", fact_id)
        values: dict[str, Any] = {}
        if content is not None and _content(content) != seen.content:
            values |= _reworded(seen, _content(content), now)
            values["given_by"] = person if seen.is_shared else ""  # "I" is now the editor.
            if seen.is_shared or _was_said(seen.content, view.sessions.values()):
                values["edited_from"] = tuple(dict.fromkeys((*seen.edited_from, seen.content)))
        if kind is not None:
            values["kind"] = _kind(kind)
        if tags is not None:
            values["tags"] = _tags(tags)
        if metadata is not None:
            values["metadata"] = _metadata(metadata)
        if ttl_seconds is not None:
            values["expires_at"] = _expiry(now, ttl_seconds) if ttl_seconds else ""
        self._cache.commit(view.owner_of(fact_id), [EditFact(fact_id, values, stamp(now))])
        if (fact := view.facts.get(fact_id)) is None:
            raise no_such("fact", fact_id)
        self._purge(person)
        return fact

    @on_worker
    def count_use(self, fact_ids: Iterable[str], *, person: str = "") -> None:
        """Note that a reply drew on these facts. The counts go out with the next save."""
        self._cache.count_use(person, fact_ids, stamp(self._now()))

    @on_worker
    def tags(self, *, person: str = "") -> Mapping[str, int]:
        """How many current facts have each tag."""
        used = Counter(tag for fact in self.list(person=person) for tag in fact.tags)
        return dict(sorted(used.items()))

    @on_worker
    def list(
        self, *, tag: str | None = None, include_past: bool = False, person: str = ""
    ) -> Sequence[Fact]:
        """Newest first. `include_past` adds the replaced and the expired."""
        view = self._cache.view(person)
        if include_past:
            found = newest_first(view.facts.values())
        else:
            found = view.current_facts(self._now())
        return [fact for fact in found if tag is None or tag in fact.tags]


def _reworded(old: Fact, words: str, now: datetime) -> dict[str, Any]:
    """All that follows from a fact's words. Nobody said the new ones, so they have no quote."""
    kind = None if old.kind == kind_of(old.content) else old.kind
    new = said_fact(words, kind, now, "", "")
    still_about = old.about if old.about.casefold() in words.casefold() else ""
    marked = old.secret and not secrets.values(old.content)  # No shape shows it, so it stays.
    return {
        "content": new.content,
        "kind": new.kind,
        "about": new.about or still_about,
        "day": new.day or (_day_written(words, now) if old.day else ""),
        "secret": new.secret or marked,
        "quote": "",
        "source": "",
    }


def _day_written(words: str, now: datetime) -> str:
    """An event is stored with its date written out, which an edit may keep or change."""
    written = wording_of(words).kinds["date"].search(words)
    found = written and times.mention(written[0], now)
    if not found or not found.readings:
        return ""
    first, last = (datetime.fromtimestamp(at, now.tzinfo).date() for at in found.readings[0])
    return first.isoformat() if last - first == timedelta(1) else ""


def _was_said(content: str, sessions: Iterable[Session]) -> bool:
    trace = trace_of(content)
    return any(
        trace.shows_in(Text(text))
        for session in sessions
        for text in (session.summary, *(f"{e.user}\n{e.assistant}" for e in session.exchanges))
    )


def _content(content: str) -> str:
    if not content.strip():
        raise UsageError("There is nothing to remember: the text is empty.")
    limits.check_length(content, limits.FACT_CHARS, "The fact")
    return content.strip()


def _kind(kind: Kind) -> Kind:
    if kind not in KINDS:
        raise UsageError(f"The kind must be one of {', '.join(KINDS)}, not {kind!r}.")
    return kind


def _tags(tags: Sequence[str]) -> tuple[str, ...]:
    listed = [tags] if isinstance(tags, str) else tags
    return tuple(dict.fromkeys(tag.strip() for tag in listed if tag.strip()))


def _metadata(metadata: Mapping[str, Any]) -> dict[str, Any]:
    """A copy, as any store will give it back."""
    if limits.is_too_deep([[[dict(metadata)]]]):  # As deep as it lies in the file.
        raise UsageError("The metadata is nested too deeply to be stored.")
    try:
        return dict(json.loads(json.dumps(dict(metadata), allow_nan=False)))
    except (TypeError, ValueError) as error:
        raise UsageError(f"The metadata must be what JSON can hold: {error}.") from error


def _expiry(now: datetime, seconds: float) -> str:
    if not 0 < seconds < limits.LIFETIME_SECONDS:
        raise UsageError("A fact's lifetime must be above 0 seconds and under 100 years.")
    return stamp(now + timedelta(seconds=seconds))
