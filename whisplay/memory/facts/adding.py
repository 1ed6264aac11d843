"""Making a fact, and adding it so that nothing is said twice and nothing stale stays current."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from whisplay.contracts import Kind
from whisplay.ids import new_id
from whisplay.language.facts.sharing import is_about_device, speaks_of_self
from whisplay.language.searching import secrets
from whisplay.language.sentences import sentences
from whisplay.language.times import local
from whisplay.language.times.dating import dated
from whisplay.memory.facts.keeping import infer, is_standing, kind_of, may_last
from whisplay.memory.facts.replacing import gist, reworded_change, subject_of, supersedes
from whisplay.memory.model.changes import next_order
from whisplay.memory.model.people import DEFAULT
from whisplay.memory.model.records import Audience, Fact, Records, Session, stamp, time_of


def new_fact(content: str, kind: Kind | None, now: datetime, session_id: str = "") -> Fact:
    return Fact(
        id=new_id("memory", now),
        kind=kind or kind_of(content),
        content=content,
        created_at=stamp(now),
        updated_at=stamp(now),
        session_id=session_id,
        secret=bool(secrets.values(content)),
    )


def said_fact(
    words: str, kind: Kind | None, now: datetime, session_id: str, source: str, quote: str = ""
) -> Fact:
    """As it was said at `now`, so "tomorrow" becomes a date. An instruction is for every day."""
    fact = new_fact(words, kind, now, session_id)
    content, day = (words, "") if is_standing(fact) else dated(words, now.date())
    quote = quote or words
    return replace(
        fact,
        content=content,
        about="" if is_standing(fact) else subject_of(words),
        quote=quote if quote != content else "",
        source=source,
        day=day,
    )


def addressed(fact: Fact, audience: Audience | None, person: str, device: str) -> Fact:
    """With no audience, it is the device's if it is about the device, and else the person's."""
    if audience is None:
        audience = "device" if is_about_device(fact.content) else "person"
    if audience == "person":
        return fact
    device = device if audience == "device" else ""
    # The name of a session is its person's own.
    session_id = fact.session_id if person == DEFAULT else ""
    return replace(fact, audience=audience, device=device, given_by=person, session_id=session_id)


@dataclass(frozen=True)
class AddFact:
    fact: Fact
    now: datetime
    on_purpose: bool = False
    """Said again on purpose, a known fact takes the new kind, tags, metadata and expiry."""
    replaces: str = ""
    """The id or the words of a fact that this one makes history, whatever the rules say."""
    late: bool = False
    """Drawn from what was said at `fact.created_at`, so it gives way to anything said since."""
    lifetime: float = 0
    """In seconds, for a fact with no expiry of its own; 0 for no end."""

    def apply(self, records: Records) -> None:
        new = self.fact
        if self.late and is_about_device(new.content):
            return  # It may have been said at another device.
        if self.lifetime and not new.expires_at:
            new = replace(new, expires_at=stamp(self.now + timedelta(seconds=self.lifetime)))
        if new.id in records.facts or self._is_stale(records):
            return
        known = self.outcome(records)
        if known is None:
            records.facts[new.id] = replace(new, order=next_order(records.facts))
        elif self.on_purpose:
            records.facts[known.id] = replace(
                known,
                kind=new.kind,
                updated_at=new.updated_at,
                order=known.order if _is_newest(known, records) else next_order(records.facts),
                tags=tuple(dict.fromkeys(known.tags + new.tags)),
                metadata={**known.metadata, **new.metadata},
                expires_at=new.expires_at,
            )
        elif not self.late:
            records.facts[known.id] = replace(known, updated_at=new.updated_at)
        holder = (known or new).id
        rivals = [old for old in self._rivals(records) if old.id != holder]
        outdated = [old for old in rivals if self.outdates(old)]
        if not (outdated or known or self.late or self.fact.expires_at):
            changed = reworded_change(new.content, [old.content for old in rivals])
            outdated = [old for old in rivals if old.content == changed]
        for old in outdated:
            records.facts[old.id] = replace(old, replaced_by=holder)

    def outcome(self, records: Records) -> Fact | None:
        """The record that holds this fact: itself, or an earlier one that says the same."""
        if self.fact.id in records.facts:
            return records.facts[self.fact.id]
        return next((fact for fact in self._rivals(records) if self._is_in(fact)), None)

    def _rivals(self, records: Records) -> list[Fact]:
        current = (fact for fact in records.facts.values() if fact.is_current(self.now))
        return [fact for fact in current if same_audience(self.fact, fact)]

    def _is_in(self, known: Fact) -> bool:
        new, whole = gist(self.fact.content), gist(known.content)
        if new == whole:
            return True
        # "Remember ..." stores several sentences as one, and the rules then meet each of them.
        parts = sentences(known.content) if new in whole and not self.on_purpose else []
        return new in map(gist, parts)

    def outdates(self, old: Fact) -> bool:
        if self.replaces and (self.replaces == old.id or gist(self.replaces) == gist(old.content)):
            return True
        # What will expire must not take with it what would have lasted.
        outlives = bool(self.fact.expires_at) and not old.expires_at
        return not outlives and supersedes(self.fact.content, old.content)

    def _is_stale(self, records: Records) -> bool:
        """Whether something said later has already overtaken it."""
        said_at = self.fact.created_at
        for old in records.facts.values():
            if not same_audience(self.fact, old):
                continue
            if old.is_current(self.now):
                if self.late and old.updated_at >= said_at and self._conflicts(old):
                    return True
            elif self._is_in(old):
                successor = records.facts.get(old.replaced_by)
                # A repetition leaves no record but its date, by which its replay is known.
                replayed = successor is not None and (
                    old.created_at <= said_at <= old.updated_at < successor.created_at
                )
                if self.late or replayed:
                    return True
        return False

    def _conflicts(self, other: Fact) -> bool:
        ours, theirs = self.fact.content, other.content
        return supersedes(ours, theirs) or supersedes(theirs, ours)


@dataclass(frozen=True)
class GiveWay:
    """A person's own facts become history when they share one that repeats or changes them."""

    shared: AddFact
    holder: str

    def apply(self, records: Records) -> None:
        new = self.shared.fact
        for old in list(records.facts.values()):
            if old.is_shared or not old.is_current(self.shared.now):
                continue
            repeats = not new.expires_at and gist(old.content) == gist(new.content)
            if repeats or self.shared.outdates(old):
                records.facts[old.id] = replace(old, replaced_by=self.holder)


def same_audience(new: Fact, old: Fact) -> bool:
    """Only then can one repeat or replace the other. Two people's "my birthday" are two facts."""
    if old.audience != new.audience or old.device not in ("", new.device):
        return False
    return old.given_by == new.given_by or not speaks_of_self(f"{old.content} {new.content}")


def late_fact(
    content: str, session: Session, said_at: str, now: datetime, lifetime: float = 0
) -> AddFact:
    """Its id follows from where it was said, so drawing it out twice adds it once."""
    digest = hashlib.sha256(ascii((session.id, content)).encode()).hexdigest()[:12]
    fact = said_fact(content, None, local(time_of(said_at) or now, now), session.id, "overheard")
    fact = replace(fact, id=f"memory_{digest}", created_at=said_at, updated_at=said_at)
    return AddFact(fact, now, late=True, lifetime=lifetime)


def keep_lasting(records: Records, session: Session, now: datetime, lifetime: float = 0) -> None:
    """Call before dropping `session`: what no rule or model has yet drawn out becomes facts."""
    for exchange in session.exchanges:
        # An exchange with no id came from another program, so the rules have never seen it.
        found = [] if exchange.id else infer(exchange.user)
        unread = session.summary_pending and exchange.at > session.summary_updated_at
        if unread and not exchange.skill:
            said = sentences(exchange.user)
            found += [one for one in said if may_last(one) and not infer(one)]
        for content in found:
            late_fact(content, session, exchange.at, now, lifetime).apply(records)


def _is_newest(fact: Fact, records: Records) -> bool:
    return fact.order + 1 == next_order(records.facts)
