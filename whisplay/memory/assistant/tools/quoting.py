"""quoteLocalMemory: what memory can reply by itself, for the skill that stands in for a model."""

from whisplay.assistant.starter.allergies import bearing_on
from whisplay.assistant.starter.answers import best_answer
from whisplay.contracts import Scope, Tool, ToolResult
from whisplay.language import cues
from whisplay.language.terms import terms
from whisplay.memory import facts
from whisplay.memory.assistant.tools.calls import Arguments, queued, text_argument
from whisplay.memory.service import MemoryService
from whisplay.memory.sessions.summaries import clip

_QUERY = {"type": "object", "properties": {"query": {"type": "string"}}, "required": ["query"]}
_CANDIDATES = 40
_SAID_CHARS = 160


def tools(memory: MemoryService) -> list[Tool]:
    description = "Keep a plain statement, or find the record that clearly answers a question."
    return [Tool("quoteLocalMemory", description, _QUERY, queued(memory, _quote), for_model=False)]


def _quote(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    said = text_argument(arguments, "query").replace("’", "'")
    if facts.only_tells(said):
        return _keep(memory, said, scope)
    ids = {fact.content: fact.id for fact in memory.facts.list(person=scope.person)}
    known = list(ids)
    if allergies := bearing_on(said, [*facts.infer(said), *known]):
        memory.facts.count_use([ids[a] for a in allergies if a in ids], person=scope.person)
        once = {facts.gist(allergy): allergy for allergy in allergies}
        return ToolResult({"allergies": list(once.values())}, mark="recalled")
    if not (question := facts.question_in(said)):
        return ToolResult()
    if cues.means_last_time(said):
        return _last_time(memory, said, scope)
    hits = memory.recall.search(question, limit=_CANDIDATES, person=scope.person)
    closeness = {hit.text: hit.closeness or 0 for hit in hits if hit.type == "fact"}
    if not (fact := best_answer(question, known, closeness)):
        return ToolResult()
    memory.facts.count_use([ids[fact]] if fact in ids else [], person=scope.person)
    return ToolResult({"fact": fact}, mark="recalled")


def _keep(memory: MemoryService, said: str, scope: Scope) -> ToolResult:
    """Saved here, before the exchange is, so that the confirmation is true when it is spoken."""
    if not memory.options.auto_save:
        return ToolResult()
    memory.sessions.record(None, said, "", person=scope.person)
    return ToolResult({"kept": True}, mark="remembered")


def _last_time(memory: MemoryService, question: str, scope: Scope) -> ToolResult:
    hits = memory.recall.search(question, session_id=scope.session_id, person=scope.person)
    first = next((hit for hit in hits if hit.type != "fact"), None)
    session = memory.sessions.get(first.id, person=scope.person) if first else None
    exchanges = (
        [e for e in session.exchanges if not cues.means_last_time(e.user)] if session else []
    )
    if topic := set(cues.topic(question)):
        exchanges = [e for e in exchanges if topic & set(terms(f"{e.user} {e.assistant}"))]
    said = [clip(exchange.user, _SAID_CHARS) for exchange in exchanges]
    return ToolResult({"said": said}, mark="recalled") if said else ToolResult()
