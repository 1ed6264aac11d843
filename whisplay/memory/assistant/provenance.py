"""What memory holds about someone, or behind the last reply, and when and how it was told."""

from collections.abc import Sequence

from whisplay.contracts import Heard, Recalled, Recount, Told, ToolResult
from whisplay.language.searching import asking, secrets
from whisplay.language.sentences import clip
from whisplay.language.times import local
from whisplay.memory.facts.traces import Text, subject_of, units
from whisplay.memory.model.records import Fact, time_of
from whisplay.memory.service import MemoryService
from whisplay.memory.writer.grounding import holds, share

_CHARS = 200
_BEHIND_A_REPLY = 2
_MOST = 0.6


def find(memory: MemoryService, action: Recount, heard: Heard) -> ToolResult[Sequence[Told]]:
    facts = memory.facts.list(person=heard.speaker)
    if action.subject:
        named = asking.best_answers(action.subject, [f.content for f in facts if f.secret])
        found = _about(action, [f for f in facts if not f.secret or f.content in named])
    else:
        found = _behind(memory, action, facts, heard)[:_BEHIND_A_REPLY]
    memory.facts.count_use([fact.id for fact in found], person=heard.speaker)
    told = [_told(memory, fact, heard.speaker) for fact in found]
    read_out = tuple(Recalled("fact", each.fact, "read out") for each in told)
    return ToolResult(told, mark="recalled" if told else None, recalled=read_out)


def _about(action: Recount, facts: Sequence[Fact]) -> list[Fact]:
    """Liking a singer's songs does not say who she is, so a mere mention is no answer to "who"."""
    name, wanted = action.subject, units(action.subject)
    found = [fact for fact in facts if Text(f"{fact.content}\n{fact.about}").has_all(wanted)]

    def is_its_subject(fact: Fact) -> bool:
        subject, opening = subject_of(fact.content), units(fact.content)[: len(wanted)]
        defined = units(fact.content.removeprefix(subject))[-len(wanted) :] if subject else ()
        about_me = not units(subject)
        named = Text(f"{subject}\n{fact.about}").has_all(wanted)
        return named or _same(opening, name) or (_same(defined, name) and not about_me)

    if action.asks == "who" and not any(map(is_its_subject, found)):
        return []
    return sorted(found, key=lambda fact: not is_its_subject(fact))


def _same(words: Sequence[tuple[str, ...]], name: str) -> bool:
    return bool(words) and Text(name).has_all(tuple(words))


def _behind(
    memory: MemoryService, action: Recount, facts: Sequence[Fact], heard: Heard
) -> list[Fact]:
    """The reply must draw on a fact: "You live in Ely", or just "Ely" to "Where do I live?"."""
    history = memory.sessions.history(heard.session_id, person=heard.speaker)
    asked, reply = history[-2].content if history else "", heard.last_reply
    facts = [f for f in facts if not f.secret or _is_told_in(reply, f)]
    scored = [(share(fact.content, f"{asked}\n{reply}"), fact) for fact in facts]
    scored.sort(key=lambda pair: -pair[0])
    drawn_on = [fact for score, fact in scored if score >= _MOST and share(fact.content, reply)]
    if drawn_on or not asked:
        return drawn_on
    recalled = memory.recall.context(asked, session_id=heard.session_id, person=heard.speaker)
    return [
        fact
        for _, fact in scored
        if fact.id in recalled.fact_ids and (action.asks == "when" or share(fact.content, reply))
    ]


def _is_told_in(reply: str, secret: Fact) -> bool:
    told = secrets.values(secret.content)
    return bool(told) and all(value in reply for value in told)


def _told(memory: MemoryService, fact: Fact, person: str) -> Told:
    """What another person shared comes without their words, which may hold more than the fact."""
    session = memory.sessions.get(fact.session_id, person=person)
    spoken = fact.source in ("told", "overheard", "writer") or (
        session and any(holds(exchange.user, fact.content) for exchange in session.exchanges)
    )
    own = not fact.is_shared or fact.given_by == person
    words = (fact.quote or fact.content) if spoken and own else ""
    if set(secrets.values(words)) - set(secrets.values(fact.content)):
        words = ""
    at = time_of(fact.created_at)
    at = local(at, memory.now()) if at and 1 < at.year < 9999 else None
    return Told(clip(fact.content, _CHARS), clip(words, _CHARS), at)
