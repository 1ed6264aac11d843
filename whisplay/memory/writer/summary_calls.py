"""The library's calls for the writer. The caller asks the model, so memory never waits on one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from whisplay.language.searching import secrets
from whisplay.language.sentences import clip, sentences
from whisplay.language.times import local
from whisplay.memory.facts.naming import own_name
from whisplay.memory.facts.replacing import gist
from whisplay.memory.facts.retention import Retain
from whisplay.memory.model.people import shown_name
from whisplay.memory.model.records import Exchange, Fact, Session, newest_first, time_of
from whisplay.memory.recall.recall_calls import RecallCalls
from whisplay.memory.recall.withholding import Withheld
from whisplay.memory.sessions.session_calls import SessionCalls
from whisplay.memory.sessions.summaries import TITLE_CHARS, unread
from whisplay.memory.storage.worker import Calls, on_worker
from whisplay.memory.writer import hiding, prompt, reply
from whisplay.memory.writer.changes import Write
from whisplay.memory.writer.grounding import share, supported
from whisplay.memory.writer.prompt import SummaryRequest

EVERY_EXCHANGES = 10
_MOST_EXCHANGES = 30
_MOST_SHOWN = 40
_SUMMARY_CHARS = 700


@dataclass(eq=False)
class SummaryCalls(Calls):
    _sessions: SessionCalls
    _recall: RecallCalls

    @on_worker
    def waiting(self, *, ended: Sequence[str] = (), person: str = "") -> Sequence[str]:
        """The sessions that a model should read now: idle, `ended` or long. Newest first."""
        if not self._options.auto_save:
            return []
        now, idle = self._now(), self._options.session_idle_seconds
        return [
            session.id
            for session in newest_first(self._cache.view(person).own.sessions.values())
            if session.exchanges and (session.summary_pending or not session.summary)
            if session.id in ended
            or _is_idle(session, now, idle)
            or len(unread(session)) >= EVERY_EXCHANGES
        ]

    @on_worker
    def request(self, session_id: str, *, person: str = "") -> SummaryRequest | None:
        """None if the session has gone."""
        view, now = self._cache.view(person), self._now()
        if not (session := view.own.sessions.get(session_id)) or not session.exchanges:
            return None
        talk = tuple(unread(session)[:_MOST_EXCHANGES])
        facts = view.current_facts(now)
        known = self._bearing(talk, facts, person)
        speaker = shown_name(person) if person else own_name(facts)
        day = local(time_of((talk or session.exchanges)[0].at) or now, now).date()
        instruction = f"{self._options.summary_prompt or prompt.SUMMARISE}\n{prompt.FORM}"
        hidden = _secrets_in(session, view.facts)
        text = prompt.text_for(session, talk or session.exchanges, known, speaker, day, hidden)
        return SummaryRequest(person, session, instruction, text, known, talk, speaker, hidden)

    @on_worker
    def complete(self, request: SummaryRequest, answer: str) -> None:
        """Keep what holds up in the model's answer. If nothing does, the plain summary stays."""
        now, written = self._now(), reply.read(answer) or reply.Written()
        written = hiding.restored(written, request.secrets)
        title, summary = written.title, written.summary
        # An owner's own instruction may ask for another language or form, which words cannot check.
        if not self._options.summary_prompt:
            said = (f"{e.user}\n{e.assistant}" for e in request.session.exchanges)
            talk = "\n".join([request.speaker, request.session.summary, *said])
            title, summary = (" ".join(supported(text, talk)) for text in (title, summary))
        written = replace(
            written, title=clip(title, TITLE_CHARS), summary=clip(summary, _SUMMARY_CHARS)
        )
        withdrawn = self._withdrawn(request, now)
        change = Write(request, written, withdrawn, now, self._options.fact_ttl_seconds)
        self._cache.commit(request.person, [change, Retain(self._options, now)], hold=True)

    def _bearing(
        self, talk: Sequence[Exchange], facts: Sequence[Fact], person: str
    ) -> tuple[Fact, ...]:
        """Oldest first. A change may share no word with what it changes, so the newest fill up."""
        said = "\n".join(exchange.user for exchange in talk)
        offer = self._recall.offer(said, person=person)
        shown = [
            fact
            for fact in facts
            if (_is_named(fact.content, said) if fact.secret else offer.bears_on(fact.content))
        ]
        if len(shown) > _MOST_SHOWN:
            ranks: dict[str, int] = {}
            for exchange in talk:
                hits = self._recall.search(clip(exchange.user, 500), limit=20, person=person)
                for rank, hit in enumerate(hit for hit in hits if hit.type == "fact"):
                    ranks[hit.id] = min(rank, ranks.get(hit.id, rank))
            best = sorted(shown, key=lambda fact: ranks.get(fact.id, _MOST_SHOWN))[:_MOST_SHOWN]
            shown = [fact for fact in shown if fact in best]
        return tuple(reversed(shown))

    def _withdrawn(self, request: SummaryRequest, now: datetime) -> tuple[str, ...]:
        view = self._cache.view(request.person)
        current = view.current_facts(now)
        held = [f"{fact.content}\n{fact.quote}" for fact in current]
        said = [e.user for e in request.talk if e.id and e.skill in ("", "remember")]
        once = [found for words in said for found in self._sessions.facts_in(words)]
        ids = {fact.id for fact in current}
        once += [fact.content for fact in request.known if fact.id not in ids]
        gone = [each for each in once if all(share(each, text) < 0.9 for text in held)]
        for old in view.facts.values():
            heir = view.facts.get(old.replaced_by)
            reworded = heir and heir.source == "writer"
            if old.session_id == request.session.id and old.replaced_by and not reworded:
                gone.append(old.content)
        stands = {gist(fact.content) for fact in current}
        return tuple(each for each in gone if gist(each) not in stands)


def _is_named(secret: str, said: str) -> bool:
    """One whose value cannot be told from the rest, as an owner marked it, is never shown."""
    return bool(secrets.values(secret)) and share(secrets.label(secret), said) > 0.5


def _secrets_in(session: Session, facts: Mapping[str, Fact]) -> tuple[str, ...]:
    said = [session.summary, *(side for e in session.exchanges for side in (e.user, e.assistant))]
    told = {value for text in said for one in sentences(text) for value in secrets.values(one)}
    return tuple(sorted(told | Withheld(facts).values))


def _is_idle(session: Session, now: datetime, seconds: float) -> bool:
    # A time far ahead was written by a wrong clock, and is not a conversation in progress.
    updated = time_of(session.updated_at)
    return updated is None or abs((now - updated).total_seconds()) >= seconds
