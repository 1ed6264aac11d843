"""What an answer of the writer's does to memory."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from whisplay.language.facts.sharing import is_about_device
from whisplay.language.facts.tables import wording_of
from whisplay.language.searching import secrets
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.language.times import local
from whisplay.language.times.dating import dated
from whisplay.memory.facts.adding import new_fact
from whisplay.memory.facts.health import is_about_health, names_allergy
from whisplay.memory.facts.keeping import is_standing
from whisplay.memory.facts.replacing import gist, is_denial, subject_of, supersedes
from whisplay.memory.model.changes import next_order
from whisplay.memory.model.records import RETIRED, Exchange, Fact, Records, Session, stamp, time_of
from whisplay.memory.sessions import summaries
from whisplay.memory.writer import allergies
from whisplay.memory.writer.grounding import borne_out, holds, quote_for, share
from whisplay.memory.writer.prompt import SummaryRequest
from whisplay.memory.writer.reply import Claim, Written

MOST_RETIRED = 5
MOST_RETIRED_BY_A_QUOTE = 3
_SAME = 0.7
"""The share of a statement's words by which it is known again."""
_LONGEST_TURN = timedelta(minutes=2)


@dataclass(frozen=True)
class Write:
    """Void if anything that the model was shown has since been edited or forgotten."""

    request: SummaryRequest
    written: Written
    withdrawn: tuple[str, ...]
    """What was kept of this talk at once, and has since been undone, deleted or replaced."""
    now: datetime
    lifetime: float

    def apply(self, records: Records) -> None:
        session = records.sessions.get(self.request.session.id)
        if session is None or not self._still_stands(session, records):
            return
        retired: list[Exchange] = []
        quoted = [(at, c) for c in map(self._quoted, self.written.claims) if (at := self._place(c))]
        for place, claim in sorted(quoted, key=lambda pair: pair[0]):
            self._take(claim, self.request.talk[place - 1], records, retired)
        records.sessions[session.id] = self._summarised(session, records)

    def _still_stands(self, session: Session, records: Records) -> bool:
        basis = self.request.session
        _, lines = summaries.parts_of(basis.summary)
        own = (fact for fact in self.request.known if not fact.is_shared)
        return (
            all(exchange in session.exchanges for exchange in self.request.talk or basis.exchanges)
            and (session.title, summaries.written(session))
            == (basis.title, summaries.written(basis))
            and set(lines) <= set(summaries.parts_of(session.summary)[1])
            and all(f.id in records.facts and records.facts[f.id].content == f.content for f in own)
        )

    def _summarised(self, session: Session, records: Records) -> Session:
        current = (fact.content for fact in records.facts.values() if fact.is_current(self.now))
        gone = set(terms(" ".join(self.withdrawn)))
        gone = gone and gone.difference(*map(terms, current))
        title, paragraph = (_without(gone, t) for t in (self.written.title, self.written.summary))
        before, lines = summaries.parts_of(session.summary)
        waiting = [e for e in summaries.unread(session) if e not in self.request.talk]
        return replace(
            session,
            title=title or session.title,
            summary=summaries.composed(
                paragraph or before or summaries.plain_summary(session.exchanges),
                summaries.not_in(paragraph, lines),
            ),
            exchanges=tuple(replace(e, summarised=e not in waiting) for e in session.exchanges),
            summary_updated_at=stamp(self.now),
            summary_pending=bool(waiting),
        )

    def _quoted(self, claim: Claim) -> Claim:
        if claim.quote is not None:
            return claim
        quote = quote_for(claim.content, self.request.talk)
        return replace(claim, quote=quote if is_denial(quote) == is_denial(claim.content) else "")

    def _place(self, claim: Claim) -> int:
        """Of the last exchange that holds its quote, counted from 1; else 0."""
        talk = enumerate(self.request.talk, 1)
        return max((place for place, e in talk if holds(e.user, claim.quote or "")), default=0)

    def _take(
        self, claim: Claim, said: Exchange, records: Records, retired: list[Exchange]
    ) -> None:
        current = [fact for fact in records.facts.values() if fact.is_current(self.now)]
        named = self._named(claim.replaces, current)
        successor, new = RETIRED, None
        if claim.content:
            if not self._is_sound(claim, said, named, current):
                return
            new = self._fact(claim, said, next_order(records.facts))
            if _is_a_stray_order(new, said):
                return
            twin = next((f for f in current if gist(f.content) == gist(new.content)), None)
            new = twin or new
            if not twin and (new.id in records.facts or self._repeats(new, said, named, current)):
                return
            records.facts[new.id], successor = new, new.id
            named += [
                fact
                for fact in current
                if supersedes(new.content, fact.content)
                or (self._rewords(fact, said) and share(fact.content, new.content) == 1)
            ]
        for old in {fact.id: fact for fact in named if fact.id != successor}.values():
            if not self._may_change(old, new, said):
                continue
            if not (new and self._rewords(old, said)):
                if len(retired) == MOST_RETIRED or retired.count(said) == MOST_RETIRED_BY_A_QUOTE:
                    continue
                retired.append(said)
            records.facts[old.id] = replace(old, replaced_by=successor)

    def _named(self, names: Sequence[str], current: Sequence[Fact]) -> list[Fact]:
        numbered = {str(number): fact.id for number, fact in enumerate(self.request.known, 1)}
        ids = {numbered.get(name.strip("#.[] ")) for name in names}
        wordings = {gist(name.removesuffix(" (overheard)")) for name in names}
        return [fact for fact in current if fact.id in ids or gist(fact.content) in wordings]

    def _is_sound(
        self, claim: Claim, said: Exchange, named: Sequence[Fact], current: Sequence[Fact]
    ) -> bool:
        content, exchanges = claim.content, self.request.session.exchanges
        own = [self.request.speaker, *(e.user for e in exchanges), *(f.content for f in named)]
        assistant = "\n".join(exchange.assistant for exchange in exchanges)
        overtaken = any(f.updated_at > said.at and supersedes(f.content, content) for f in current)
        taken_back = any(
            share(each, said.user) >= _SAME
            and max(share(each, content), share(content, each)) > 0.5
            for each in self.withdrawn
        )
        # What is said of "this device" may have been said at another.
        if overtaken or taken_back or is_about_device(content) or not terms(content):
            return False
        return borne_out(content, said.user, "\n".join(own), assistant)

    def _fact(self, claim: Claim, said: Exchange, order: int) -> Fact:
        """Its id follows from where it was said, so writing it twice adds it once."""
        session_id, about = self.request.session.id, claim.about
        today = local(time_of(said.at) or self.now, self.now).date()
        content, day = dated(claim.content, today)
        digest = hashlib.sha256(ascii((session_id, said.id, content)).encode()).hexdigest()[:12]
        end = self.now + timedelta(seconds=self.lifetime) if self.lifetime else None
        if claim.until and not names_allergy(content):
            end = datetime.combine(claim.until + timedelta(1), time(), self.now.tzinfo)
        hidden = secrets.anywhere(self.request.secrets)
        is_other = holds(f"{content}\n{said.user}".replace("'s", ""), about)
        return replace(
            new_fact(content, claim.kind, self.now, session_id),
            id=f"memory_{digest}",
            order=order,
            created_at=said.at,
            updated_at=said.at,
            expires_at=stamp(end) if end else "",
            about=about if is_other and not holds(self.request.speaker, about) else "",
            quote=claim.quote if claim.quote and claim.quote != content else "",
            source="writer",
            secret=bool(secrets.values(content) or hidden.search(content)),
            day=day or dated(claim.quote or "", today)[1],
        )

    def _repeats(
        self, new: Fact, said: Exchange, named: Sequence[Fact], current: Sequence[Fact]
    ) -> bool:
        """Whether it only says again what was told outright in the same breath."""
        return any(
            fact.source not in ("overheard", "writer")
            and (fact in named or share(new.content, fact.content) >= _SAME)
            and self._origin(fact) == said
            for fact in current
        )

    def _rewords(self, old: Fact, said: Exchange) -> bool:
        return old.source == "overheard" and self._origin(old) == said

    def _may_change(self, old: Fact, new: Fact | None, said: Exchange) -> bool:
        talk, origin = self.request.talk, self._origin(old)
        later = talk.index(said) - talk.index(origin) if origin else 1
        if old.is_shared or later < 0 or (later and old.updated_at > said.at):
            return False
        # The model never saw the value, and its wording may have left it out.
        if old.secret and not (new.secret if new else later):
            return False
        if names_allergy(old.content):
            kept = new and allergies.restates(new.content, old.content)
            if not (kept or (later and allergies.gives_way(old.content, said.user))):
                return False
        if old.source == "overheard" and not later:
            return True
        # What will expire must not take with it what would have lasted.
        if not later or (new and new.expires_at and not old.expires_at and not self.lifetime):
            return False
        if is_about_health(old.content) and not new:
            topic = set(terms(old.content)).difference(terms(subject_of(old.content)))
            if topic.isdisjoint(terms(said.user)) and not is_about_health(said.user):
                return False
        states = any(len(terms(one)) > 1 and not is_question(one) for one in sentences(said.user))
        return states or share(old.content, f"{said.user} {new.content if new else ''}") > 0

    def _origin(self, fact: Fact) -> Exchange | None:
        """The exchange of this talk in which it was said, if any."""
        born, words = time_of(fact.created_at), fact.quote or fact.content
        for exchange in self.request.talk:
            at = time_of(exchange.at)
            if born and at and abs(at - born) <= _LONGEST_TURN:
                said = (one for one in sentences(exchange.user) if share(words, one) >= _SAME)
                if holds(exchange.user, words) or any(
                    is_denial(one) == is_denial(words) and not supersedes(one, words)
                    for one in said
                ):
                    return exchange
        return None


def _is_a_stray_order(new: Fact, said: Exchange) -> bool:
    """An instruction is in every prompt: it is on how to reply, or has a word of the user's."""
    table = wording_of(new.content)
    harmless = table.own.match(new.content) or table.about_replies.search(new.content)
    return is_standing(new) and not (harmless or share(new.content, said.user))


def _without(words: set[str], text: str) -> str:
    kept = " ".join(one for one in sentences(text) if words.isdisjoint(terms(one)))
    return re.sub(r"(?<=[。！？]) ", "", kept)
