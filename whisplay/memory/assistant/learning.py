"""Learning in a turn: storing a fact, working out a correction, and taking either back."""

from collections.abc import Sequence
from functools import partial

from whisplay.contracts import (
    FindRevision,
    FindTold,
    FindToUndo,
    Heard,
    Learned,
    Perform,
    Remember,
    Reply,
    Stored,
    ToolResult,
    Unlearn,
)
from whisplay.language.facts.sharing import is_about_device
from whisplay.language.facts.tables import wording_of
from whisplay.language.remembering import closed, listed, wording_for
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import as_sentence, sentences
from whisplay.memory.facts.correcting import corrected, find
from whisplay.memory.facts.keeping import only_tells
from whisplay.memory.facts.replacing import gist, is_allergy, supersedes
from whisplay.memory.facts.undoing import NewFacts, lessons
from whisplay.memory.model.limits import LIFETIME_SECONDS
from whisplay.memory.model.people import person_key
from whisplay.memory.model.records import Fact, newest_first
from whisplay.memory.service import MemoryService
from whisplay.memory.writer.allergies import gives_way
from whisplay.understanding.parser import Reading

_CORRECTABLE_TURNS = 3


def remember(memory: MemoryService, action: Remember, heard: Heard) -> ToolResult[Stored]:
    # A lifetime that a model made up is no reason to lose the fact.
    seconds = action.ttl_seconds if 0 < (action.ttl_seconds or 0) < LIFETIME_SECONDS else None
    person, content = heard.speaker, as_sentence(action.content)
    before = _current(memory, person)
    named = [
        f for f in before if action.replaces == f.id or gist(action.replaces) == gist(f.content)
    ]
    holds = not action.corrects and any(
        is_allergy(f.content) and not (gives_way(f.content, heard.text) or action.for_everyone)
        for f in named
    )
    fact = memory.facts.add(
        content,
        kind=action.kind,
        tags=action.tags,
        ttl_seconds=seconds,
        replaces="" if holds else action.replaces,
        audience="household" if action.for_everyone else None,
        person=person,
        session_id=heard.session_id or "",
        source="told",
        quote=_quote(content, heard.text, whole=action.corrects),
        hold=action.corrects,  # Or what it puts right would be saved later, and stand.
    )
    now = {each.id for each in memory.facts.list(person=person)}
    gone = [f.content for f in before if f.id not in now and not f.secret]
    gone = [old for old in gone if gist(old) != gist(fact.content)]
    offer = not fact.is_shared and _may_share(memory, fact.content, person)
    stored = Stored(fact.id, fact.kind, fact.content, replaced=tuple(gone), shareable=offer)
    is_new = all(fact.id != each.id for each in before)
    # Recalled or summarised, the exchange would outlive the fact's end or cross its audience.
    on_terms = fact.device or action.for_everyone or seconds
    undo = _undoing([fact]) if is_new else None
    return ToolResult(stored, mark="remembered", private=bool(on_terms), undo=undo)


def find_told(memory: MemoryService, action: FindTold, heard: Heard) -> ToolResult[Remember | None]:
    person = heard.speaker
    told = memory.sessions.facts_in(heard.text, session_id=heard.session_id, person=person)
    known = _current(memory, person) if told else ()
    allergies = [fact for fact in known if is_allergy(fact.content)]
    for new in told:
        if old := next((f for f in allergies if supersedes(new, f.content)), None):
            return ToolResult(_in_place_of(old, new))
    if len(told) != 1 or not only_tells(heard.text, told):
        return ToolResult(None)
    is_new = all(gist(fact.content) != gist(told[0]) for fact in known)
    return ToolResult(Remember(told[0]) if is_new and _may_share(memory, told[0], person) else None)


def find_revision(
    memory: MemoryService, action: FindRevision, heard: Heard
) -> ToolResult[Remember | None]:
    for fact in _correctable(memory, action, heard):
        wordings = (corrected(words, action) for words in _wordings(fact, action))
        if (content := next(filter(None, wordings), None)) and gist(content) != gist(fact.content):
            return ToolResult(_in_place_of(fact, content))
    return ToolResult(None)


def find_to_undo(
    memory: MemoryService, action: FindToUndo, heard: Heard
) -> ToolResult[Learned | None]:
    if not (found := _lessons(memory, heard)):
        return ToolResult(None)
    facts, since = found[0].facts, found[0].since
    acted = any(exchange.skill not in ("", "undo") for exchange in since)
    just_now = not (since or found[0].asked)
    return ToolResult(Learned([f.content for f in facts], _undoing(facts), just_now, acted))


def unlearn(memory: MemoryService, action: Unlearn, heard: Heard) -> ToolResult[Sequence[str]]:
    restored = memory.facts.take_back(action.ids, person=heard.speaker)
    return ToolResult([fact.content for fact in restored])


def _current(memory: MemoryService, person: str) -> list[Fact]:
    """With those that wait for a full disk, which can be put right like any other."""
    facts, now = memory.facts.expected(person=person).facts, memory.now()
    return newest_first(fact for fact in facts.values() if fact.is_current(now))


def _undoing(facts: Sequence[Fact]) -> Perform[Sequence[str]]:
    told = [fact.content for fact in facts]
    failed = wording_for(told[0]).say("failed")
    return Perform(Unlearn(tuple(fact.id for fact in facts)), partial(_undone, told), failed)


def _undone(told: Sequence[str], restored: Sequence[str]) -> Reply:
    table = wording_for(told[0])
    again = table.say("restored", facts=listed(restored, table)) if restored else ""
    return Reply(table.say("undone", facts=listed(told, table)) + again)


def _lessons(memory: MemoryService, heard: Heard) -> list[NewFacts]:
    if not heard.session_id:
        return []
    session = memory.facts.expected(person=heard.speaker).sessions.get(heard.session_id)
    facts = (f for f in _current(memory, heard.speaker) if f.session_id == heard.session_id)
    return lessons(facts, session.exchanges if session else ())


def _correctable(memory: MemoryService, asked: FindRevision, heard: Heard) -> list[Fact]:
    """What was just told; or, if the correction names its subject, any fact."""
    recent = [each for each in _lessons(memory, heard) if len(each.since) < _CORRECTABLE_TURNS]
    if not asked.wrong:
        # "No, Milan" may answer the assistant's question.
        answers = not asked.meant and heard.last_reply.endswith(("?", "？"))
        latest = (each for each in recent[:1] if not (each.since or each.asked or answers))
        return [fact for each in latest for fact in each.facts]
    # Said again since, the word that is put right belongs to that later turn.
    open_ = (each for each in recent if not any(find(asked.wrong, e.user) for e in each.since))
    facts = [fact for each in open_ for fact in each.facts]
    named = [
        fact
        for fact in _current(memory, heard.speaker)
        if (new := corrected(fact.content, asked)) and new == asked.right
    ]
    return facts + (named if len(named) == 1 else [])


def _wordings(fact: Fact, asked: FindRevision) -> list[str]:
    """Words such as "not tomorrow" are about what was said, before its date was resolved."""
    in_own_words = asked.wrong and fact.day and fact.quote and not _corrects(fact.quote)
    return [fact.quote, fact.content] if in_own_words else [fact.content]


def _in_place_of(old: Fact, content: str) -> Remember:
    shared = old.audience == "household"
    return Remember(closed(content), replaces=old.id, for_everyone=shared, corrects=True)


def _corrects(said: str) -> bool:
    """Such words may hold what was wrong."""
    likeliest = Reading(said).likeliest
    return likeliest.skill == "forget" or likeliest.name in ("remember.correct", "remember.replace")


def _quote(content: str, said: str, *, whole: bool) -> str:
    """The user's words, where a model or a correction has made others of them."""
    if whole:
        return said
    words = set(terms(content))
    if words <= set(terms(said)) or _corrects(said):
        return ""
    nearest = max(sentences(said), key=lambda one: len(words & set(terms(one))), default="")
    return nearest if words & set(terms(nearest)) else ""


def _may_share(memory: MemoryService, content: str, person: str) -> bool:
    table = wording_of(content)
    of_home = table.about_home.search(content) and not table.others.search(content)
    if not (is_allergy(content) or of_home) or is_about_device(content):
        return False
    return len({*memory.people(), person_key(person)}) > 1
