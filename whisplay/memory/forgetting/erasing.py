"""The changes that take something out of memory, and out of all that was made from it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from whisplay.language.sentences import sentences
from whisplay.memory.facts.traces import Text, Trace, Unit
from whisplay.memory.model.records import Delta, Exchange, Fact, Records, Session, stamp, time_of
from whisplay.memory.sessions.summaries import (
    composed,
    everything_said,
    parts_of,
    plain_summary,
    with_exchanges,
)
from whisplay.memory.storage import marks


@dataclass(frozen=True)
class Erase:
    """It goes by wording, so it also catches what was said after it was planned."""

    fact_ids: frozenset[str] = frozenset()
    traces: tuple[Trace, ...] = ()
    subject: tuple[Unit, ...] = ()
    """Titles and keywords are cut short, or translated, so naming the subject condemns them."""
    exchanges: frozenset[tuple[str, str]] = frozenset()
    """Those that go whatever they say, each as its time and the user's words."""
    revived: frozenset[str] = frozenset()
    """The facts that are current again, as what replaced them is taken back."""

    def apply(self, records: Records) -> None:
        for fact in list(records.facts.values()):
            if fact.id in self.fact_ids:
                del records.facts[fact.id]
            elif fact.id in self.revived:
                records.facts[fact.id] = self._fact(replace(fact, replaced_by=""))
            else:
                records.facts[fact.id] = self._fact(fact)
        for session in list(records.sessions.values()):
            cleaned = self._session(session)
            if cleaned == session:
                continue
            if cleaned.exchanges or cleaned.summary or cleaned.state or cleaned.extra:
                records.sessions[session.id] = cleaned
            else:
                del records.sessions[session.id]

    def marks(self, before: Records, delta: Delta) -> set[str]:
        return marks.of_loss(before, delta)

    def _shows(self, *texts: str) -> bool:
        text = Text("\n".join(texts))
        return any(trace.shows_in(text) for trace in self.traces)

    def _touches(self, text: str) -> bool:
        return self._shows(text) or Text(text).has_all(self.subject)

    def _without(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {
            key: value
            for key, value in values.items()
            if not self._shows(key, json.dumps(value, ensure_ascii=False))
        }

    def _fact(self, fact: Fact) -> Fact:
        """Another fact keeps its words, but no quote that tells this, or label with a code."""

        def clean(*label: object) -> bool:
            text = Text(json.dumps(label, ensure_ascii=False))
            return not any(trace.has_code(text) for trace in self.traces)

        if fact.quote and (self._touches(fact.quote) or self._has_a_value(fact)):
            fact = replace(fact, quote="")
        if any(map(self._shows, fact.edited_from)):
            wordings = tuple(each for each in fact.edited_from if not self._shows(each))
            fact = replace(fact, edited_from=wordings)
        if clean(fact.keywords, fact.tags, dict(fact.metadata), dict(fact.extra)):
            return fact
        return replace(
            fact,
            keywords=tuple(filter(clean, fact.keywords)),
            tags=tuple(filter(clean, fact.tags)),
            metadata=dict(filter(clean, fact.metadata.items())),
            extra=dict(filter(clean, fact.extra.items())),
        )

    def _has_a_value(self, fact: Fact) -> bool:
        """In "Osk can't have dairy or eggs", the quote for the eggs gives the dairy away."""
        quote, content = Text(fact.quote), Text(fact.content)
        words = (unit for trace in self.traces for unit in trace.value)
        return any(quote.has(unit) and not content.has(unit) for unit in words)

    def _goes(self, exchange: Exchange) -> bool:
        return (exchange.at, exchange.user) in self.exchanges or self._shows(_text_of(exchange))

    def _may_concern(self, session: Session) -> bool:
        """Most sessions have nothing of it, which one look at all their text shows."""
        labels = (session.title, session.summary, *session.keywords)
        notes = json.dumps([dict(session.state), dict(session.extra)], ensure_ascii=False)
        text = Text("\n".join((*labels, notes, *map(_text_of, session.exchanges))))
        return (
            any(trace.may_show_within(text) for trace in self.traces)
            or Text("\n".join(labels)).may_have_all(self.subject)
            or any((e.at, e.user) in self.exchanges for e in everything_said(session))
        )

    def _session(self, session: Session) -> Session:
        if not self._may_concern(session):
            return session
        paragraph, lines = parts_of(session.summary)
        left = [line for line in lines if not self._goes(Exchange(user=line))]
        cleaned = self._cleaned(replace(session, summary=paragraph), afresh=left != lines)
        return replace(cleaned, summary=composed(cleaned.summary, left))

    def _cleaned(self, session: Session, *, afresh: bool) -> Session:
        kept = tuple(exchange for exchange in session.exchanges if not self._goes(exchange))
        cleaned = replace(
            session, state=self._without(session.state), extra=self._without(session.extra)
        )
        if afresh or len(kept) < len(session.exchanges):
            # A model's summary may tell it in other words, or another language: start it afresh.
            blank = replace(
                cleaned, title="", summary="", summary_updated_at="", keywords=(), exchanges=()
            )
            return with_exchanges(blank, kept) if kept else blank
        parts = sentences(session.summary) if session.summary != plain_summary(kept) else []
        safe = [part for part in parts if not self._shows(part)]
        if self._shows(*safe) and not kept:
            safe = [part for part in safe if not self._touches(part)]
        if safe != parts:
            cleaned = replace(cleaned, summary=" ".join(safe) or plain_summary(kept), keywords=())
        # A title that names the subject is innocent if the exchange it was cut from is still here.
        named = any(map(self._touches, (session.title, *cleaned.keywords)))
        innocent = named and any(self._touches(exchange.user) for exchange in kept)
        condemns = self._shows if innocent else self._touches
        if condemns(session.title):
            cleaned = replace(cleaned, title="", keywords=())
            cleaned = with_exchanges(cleaned, kept) if kept else cleaned
        return replace(cleaned, keywords=tuple(k for k in cleaned.keywords if not condemns(k)))


def _text_of(exchange: Exchange) -> str:
    notes = json.dumps(dict(exchange.extra), ensure_ascii=False) if exchange.extra else ""
    return f"{exchange.user}\n{exchange.assistant}\n{notes}"


@dataclass(frozen=True)
class Clear:
    """One session, or with None all sessions and all facts but those that others shared."""

    session_id: str | None
    now: datetime
    person: str = ""

    def marks(self, before: Records, delta: Delta) -> set[str]:
        if self.session_id is not None or not delta:
            return marks.of_loss(before, delta)
        times = [fact.created_at for fact in before.facts.values()]
        times += [session.started_at for session in before.sessions.values()]
        # The clock may have been put back since they were dated.
        return {marks.EVERYTHING + stamp(max([self.now, *filter(None, map(time_of, times))]))}

    def apply(self, records: Records) -> None:
        if self.session_id is None:
            records.facts = {
                key: fact
                for key, fact in records.facts.items()
                if fact.is_shared and fact.given_by and not self.person
            }
            records.sessions.clear()
        else:
            records.sessions.pop(self.session_id, None)
