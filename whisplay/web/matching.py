"""The page's search. Recall ranks the best few for a model; an owner wants every match."""

import calendar
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from whisplay.language import times
from whisplay.language.searching.terms import terms
from whisplay.language.times.past import Mention
from whisplay.memory import Fact, MemoryService, Session
from whisplay.memory.model.records import time_of
from whisplay.memory.recall.lines import excerpt
from whisplay.memory.recall.search import BY_WORDS

By = Literal["words", "date", "guess"]

_GUESSES = 10
_PASSAGE_CHARS = 240
_SHORTEST_PART = 3
_ACCENTS = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Match:
    id: str
    by: By
    passage: str = ""


def matches(memory: MemoryService, query: str, person: str) -> dict[str, list[Match]]:
    """Those that hold every word, then those of the date that it names, then recall's guesses."""
    wanted = _Wanted(query, memory.now())
    facts = map(wanted.in_fact, memory.facts.list(include_past=True, person=person))
    sessions = map(wanted.in_session, memory.sessions.list(person=person))
    found = {
        name: {m.id: m for m in sorted(filter(None, each), key=lambda m: m.by == "date")}
        for name, each in (("facts", facts), ("sessions", sessions))
    }
    for hit in memory.recall.search(query, limit=_GUESSES, person=person):
        if hit.strong or hit.why == BY_WORDS:
            guess = Match(hit.id, "guess", excerpt(hit.text, query, _PASSAGE_CHARS))
            found["facts" if hit.type == "fact" else "sessions"].setdefault(hit.id, guess)
    return {name: list(each.values()) for name, each in found.items()}


class _Wanted:
    def __init__(self, query: str, now: datetime) -> None:
        self._query, self._words = query, _words(query)
        period = _period(query, now)
        self._spans = period.readings if period else ()
        self._words_beside_date = _words(period.rest) if period else []

    def in_fact(self, fact: Fact) -> Match | None:
        text = " ".join([fact.content, fact.about, *fact.tags])
        dates = [fact.created_at, fact.updated_at, fact.day and f"{fact.day}T12:00"]
        return Match(fact.id, by) if (by := self._by(text, dates)) else None

    def in_session(self, session: Session) -> Match | None:
        parts = [*(f"{e.user}\n→ {e.assistant}" for e in session.exchanges), session.summary]
        dates = [session.started_at, session.updated_at, *(e.at for e in session.exchanges)]
        if not (by := self._by("\n".join([session.title, *parts]), dates)):
            return None
        best = max(parts, key=lambda part: sum(_held(self._words, part)))
        return Match(session.id, by, excerpt(best, self._query, _PASSAGE_CHARS))

    def _by(self, text: str, dates: Iterable[str]) -> By | None:
        if all(_held(self._words, text)):
            return "words"
        moments = [time.timestamp() for time in map(time_of, dates) if time] if self._spans else []
        then = any(start <= moment < end for start, end in self._spans for moment in moments)
        return "date" if then and all(_held(self._words_beside_date, text)) else None


def _folded(text: str) -> str:
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().replace("’", "'")


def _words(query: str) -> list[list[str]]:
    """Each as it was typed, and as its stem: "plumbers" finds "plumber"."""
    typed = [word.strip('.,?!"“”，。？') or word for word in _folded(query).split()]
    return [
        [word, *(stems if len(stems) == 1 and len(stems[0]) >= _SHORTEST_PART else ())]
        for word, stems in zip(typed, map(terms, typed), strict=True)
    ]


def _held(words: Sequence[Sequence[str]], text: str) -> list[bool]:
    folded = _folded(text)
    return [any(form in folded for form in forms) for forms in words]


def _period(query: str, now: datetime) -> Mention | None:
    """A search box gets "Nov" where speech has "in November"."""
    words = [_month(word) or word for word in query.split()]
    if found := times.mention(" ".join(words), now):
        return found
    return times.mention(" ".join(f"in {w}" if _month(w) else w for w in words), now)


def _month(word: str) -> str | None:
    start = word.rstrip(".,").title()
    named = (name for name in calendar.month_name if name.startswith(start))
    return next(named, None) if len(start) >= _SHORTEST_PART else None
