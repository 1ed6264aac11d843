"""What the starter's rules need of memory, to answer from the record."""

from dataclasses import replace
from functools import partial

from whisplay.contracts import Heard, KeepTold, LookUp, Notes, Quote, Recalled, ToolResult
from whisplay.language.searching import cues
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip, question_in
from whisplay.memory.facts.keeping import infer, only_tells
from whisplay.memory.facts.replacing import gist
from whisplay.memory.recall.search import substance
from whisplay.memory.recall.standing import without_secret
from whisplay.memory.service import MemoryService

_CANDIDATES = 40
_SAID_CHARS = 160


def look_up(memory: MemoryService, action: LookUp, heard: Heard) -> ToolResult[Notes]:
    said = heard.text.replace("’", "'")
    found = memory.sessions.facts_in(said, session_id=heard.session_id, person=heard.speaker)
    if only_tells(said, found):
        return ToolResult(Notes(only_tells=True))
    facts = memory.facts.list(person=heard.speaker)
    known = {gist(fact.content) for fact in facts}
    told = [fact for fact in found or infer(said) if gist(fact) not in known]
    question = question_in(said)
    search = partial(memory.recall.search, limit=_CANDIDATES, person=heard.speaker)
    hits = search(question) if question and not cues.means_last_time(said) else ()
    offer = memory.recall.offer(said, hits, session_id=heard.session_id, person=heard.speaker)
    sayable = (fact if offer.allows(fact) else without_secret(fact) for fact in facts)
    notes = Notes(False, told, list({gist(f.content): f.content for f in sayable if f}.values()))
    if not question:
        return ToolResult(notes)
    if cues.means_last_time(said):
        lines = offer.texts(_last_time(memory, said, heard))
        earlier = [clip(line, _SAID_CHARS) for line in lines if line]
        found_then = tuple(Recalled("exchange", text, "asked about the past") for text in earlier)
        return ToolResult(replace(notes, last_time=earlier), recalled=found_then)
    closeness = {hit.text: hit.closeness or 0 for hit in hits if hit.text in notes.facts}
    return ToolResult(replace(notes, closeness=closeness))


def keep(memory: MemoryService, action: KeepTold, heard: Heard) -> ToolResult[None]:
    session_id = heard.session_id or ""
    for fact in memory.sessions.facts_in(heard.text):
        memory.facts.add(fact, session_id=session_id, source="overheard", person=heard.speaker)
    return ToolResult(None, mark="remembered")


def count_use(memory: MemoryService, action: Quote, heard: Heard) -> ToolResult[None]:
    used = [f.id for f in memory.facts.list(person=heard.speaker) if f.content in action.facts]
    memory.facts.count_use(used, person=heard.speaker)
    quoted = tuple(Recalled("fact", text, "quoted") for text in action.facts)
    return ToolResult(None, mark="recalled", recalled=quoted)


def _last_time(memory: MemoryService, question: str, heard: Heard) -> list[str]:
    hits = memory.recall.search(question, session_id=heard.session_id, person=heard.speaker)
    first = next((hit for hit in hits if hit.type != "fact"), None)
    session = memory.sessions.get(first.id, person=heard.speaker) if first else None
    exchanges = substance(session) if session else []
    if topic := set(cues.topic(question)):
        exchanges = [e for e in exchanges if topic & set(terms(f"{e.user} {e.assistant}"))]
    return [exchange.user for exchange in exchanges]
