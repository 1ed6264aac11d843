"""What stands in for the turns of a long conversation that the prompt no longer holds."""

from collections import Counter
from collections.abc import Sequence

from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.records import Session
from whisplay.memory.recall.lines import excerpt
from whisplay.memory.sessions import summaries

_LINE_CHARS = 200
_JOIN = " / "


def dropped_turns(session: Session | None, options: MemoryOptions) -> list[str]:
    """The summary, then the user's lines that it lacks. Empty while the prompt has every turn."""
    if session is None:
        return []
    dropped = session.exchanges[: -options.prompt_exchanges]
    if not (dropped or 0 < options.max_session_exchanges <= len(session.exchanges)):
        return []
    _, lines = summaries.parts_of(session.summary)
    lines += [clip(exchange.user, _LINE_CHARS) for exchange in dropped if not exchange.summarised]
    return [summaries.written(session), *lines]


def condensed(parts: Sequence[str], said: str, limit: int) -> str:
    """Of `dropped_turns`, the summary and the lines that fit `said` best or else came first."""
    summary, *lines = parts
    lines = list(dict.fromkeys(filter(None, lines)))
    summary = excerpt(summary, said, max(limit - _LINE_CHARS, limit // 2) if lines else limit)
    room, wanted, chosen = limit - len(summary), set(terms(said)), set()
    shared = {line: wanted.intersection(terms(line)) for line in lines}
    spread = Counter(term for found in shared.values() for term in found)
    for line in sorted(lines, key=lambda line: -sum(1 / spread[term] for term in shared[line])):
        if len(_JOIN + line) <= room:
            room -= len(_JOIN + line)
            chosen.add(line)
    return _JOIN.join(filter(None, [summary, *(line for line in lines if line in chosen)]))
