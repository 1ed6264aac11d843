"""One search of one person's memory: which facts and which conversations, and how surely."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from whisplay.language.searching import cues
from whisplay.memory.model.records import Exchange, Session, newest_first
from whisplay.memory.recall import ranking, thresholds
from whisplay.memory.recall.entries import Entry, EntryType, exchange_entry, written_summary
from whisplay.memory.recall.index import Index, Scores, Slots
from whisplay.memory.recall.query import Query
from whisplay.memory.recall.vectors import Vectors
from whisplay.memory.storage.snapshot import Snapshot

BY_WORDS = "shares words"
RERANKED = 16
_RERANK_WEIGHT = 0.38
_ODDS_PER_EVIDENCE = 20
_FACT_LEAD = 0.15
"""A fact was kept on purpose and is current, so it goes ahead of talk that matches as well."""
_FAINT_FACT, _FAINT_TALK = 0.1, 0.25
"""Below this closeness, an entry with none of the query's words is no result at all."""
_FITTING_FACT, _FITTING_OWN_FACT = 0.22, 0.15
"""Closeness that puts a fact in the block, and the same where the user speaks of themselves."""
_TIES = 32
"""How many facts past the limit are looked at, so that the newest of equals comes first."""
_TYPICAL = 0.12
_RARE_ENOUGH = 6.0
_OUTLINE_EXCHANGES = 3
_OFTEN = 3
_SCRAP = 5
"""Terms. So short an exchange has no subject of its own."""
_MARGIN = 7.0
"""In log odds: how far behind a sure result another may be, and go into the prompt with it."""
_WELL_WORDED = 0.8


@dataclass(frozen=True)
class Hit:
    type: EntryType
    id: str
    """The fact's, or else the session's."""
    text: str
    at: str
    score: float
    strong: bool = False
    """Close enough to go into a prompt."""
    closeness: float | None = None
    """Cosine similarity to the query. None where meaning played no part."""
    why: str = ""
    sure: bool = False
    """So close that the results around it are worth a place too."""
    related: bool = False
    """Close enough for such a place."""

    def to_json(self) -> dict[str, Any]:
        key = "id" if self.type == "fact" else "session_id"
        score = round(self.score, 4)
        return {"type": self.type, "text": self.text, "score": score, "at": self.at, key: self.id}


class Searchable(Protocol):
    view: Snapshot
    index: Index
    vectors: Vectors


class Search:
    """The `live` session is left out, or just the `in_prompt` exchanges that end it."""

    def __init__(
        self,
        indexed: Searchable,
        query: Query,
        closeness: Scores | None,
        now: datetime,
        live: str | None,
        in_prompt: int = 0,
    ) -> None:
        index = indexed.index
        self._view, self._index, self._vectors = indexed.view, index, indexed.vectors
        self._query = query
        self._closeness, self._now, self._live = closeness, now, live
        self._talk = index.is_talk.copy()
        own = index.slots_of(live)
        exchanges = [slot for slot in own if index.entry(slot).type == "exchange"]
        self._talk[own] = False
        if in_prompt and not query.last_time:
            self._talk[exchanges[:-in_prompt]] = True
        self._words = ranking.match_words(index, query)
        self._period = ranking.find_period(index, query, self._talk)
        self._knows_a_name = any(index.entries_with(name) >= _OFTEN for name in query.names)

    def best(self, limit: int, judge: Callable[[Sequence[str]], list[float]] | None) -> list[Hit]:
        """Facts and conversations together. `judge` gives the reranker's log odds for texts."""
        facts, talk = self.facts(limit), self.conversations(limit, judge)
        if facts and facts[0].strong and len(talk) > 1:
            # However much was said on a subject, the fact that fits it is among the first.
            facts[0] = replace(facts[0], score=max(facts[0].score, talk[1].score))
        return sorted(facts + talk, key=lambda hit: -hit.score)[:limit]

    def facts(self, limit: int) -> list[Hit]:
        index, words = self._index, self._words
        slots = np.flatnonzero(index.is_fact)
        if not len(slots):
            return []
        slots = slots[index.expiry[slots] > self._now.timestamp()]
        # Of two facts with the same words, BM25 prefers the one with fewer others.
        scores = self._evidence(slots) + _FACT_LEAD + 0.002 * words.own[slots]
        if self._closeness is not None:
            # A fact that is like most others is close to any question, so its closeness says less.
            scores -= self._vectors.typicality(slots).clip(-_TYPICAL, _TYPICAL)
        found = (words.own[slots] > 0) | self._closer_than(_FAINT_FACT, slots)
        top, facts = _top(slots[found], scores[found], limit + _TIES), self._view.facts
        top.sort(key=lambda each: (-each[1], -facts[index.entry(each[0]).owner].order))
        return [self._hit(*each) for each in top[:limit]]

    def conversations(
        self, limit: int, judge: Callable[[Sequence[str]], list[float]] | None = None
    ) -> list[Hit]:
        query = self._query
        if query.periods and not query.weights:
            return self._of_the_period(limit)
        hits = self._ranked(limit, judge) if query.weights or not query.last_time else []
        if query.last_time and (session := self._last_session()):
            own = [hit for hit in hits if hit.type == "exchange" and hit.id == session.id]
            top = 1 + (hits[0].score if hits else 0)
            first = [replace(hit, score=top, strong=True) for hit in _outline(session, own)]
            shown = {(hit.id, hit.text) for hit in first}
            hits = first + [hit for hit in hits if (hit.id, hit.text) not in shown]
        return hits[:limit]

    def worth_telling(self, few: int, most: int) -> list[Hit]:
        """Conversations for a prompt: a `few` good ones, or `most` if memory knows the subject.

        An answer often shares little with its question, so once one result is sure, rank decides.
        """
        hits = self.conversations(most)
        if not any(hit.sure for hit in hits[: 2 * few]):
            return [hit for hit in hits[: 2 * few if self._query.cued else few] if hit.strong][:few]
        best = next(hit.score for hit in hits if hit.sure)
        least = best - _MARGIN / _ODDS_PER_EVIDENCE
        return [hit for hit in hits if hit.strong or (hit.related and hit.score >= least)]

    def needs_guesses(self, facts: Sequence[Hit]) -> bool:
        """A question about their own life that words alone have not answered."""
        if self._closeness is not None or not self._query.own_life:
            return False
        return not (facts and facts[0].score >= _WELL_WORDED)

    def _last_session(self) -> Session | None:
        """The latest session on the query's topic or, failing that, the latest of all."""
        slots = np.flatnonzero(self._talk & (self._words.own > 0))
        if self._query.weights and not len(slots):
            slots = np.flatnonzero(self._talk)
            slots = slots[self._closer_than(_FAINT_TALK + 0.1, slots)]
        matches = [
            (entry.owner, evidence)
            for slot, evidence in _top(slots, self._evidence(slots), 500)
            if (entry := self._index.entry(slot)).type == "session"
            or not cues.means_last_time(entry.said)
        ]
        on_topic = {owner for owner, evidence in matches if evidence >= 0.75 * matches[0][1]}
        sessions = self._view.sessions
        earlier = newest_first(sessions[key] for key in on_topic or sessions if key != self._live)
        return next((session for session in earlier if substance(session)), None)

    def _ranked(
        self, limit: int, judge: Callable[[Sequence[str]], list[float]] | None
    ) -> list[Hit]:
        found = self._words.nearby > 0
        if self._closeness is not None:
            found |= self._closeness > _FAINT_TALK
        if self._period:
            found |= self._period.within
        slots = np.flatnonzero(found & self._talk)
        if not len(slots):
            return []
        weights = ranking.WORDS if self._closeness is None else ranking.BOTH
        top = _top(slots, self._scores(slots, weights), max(limit, RERANKED) if judge else limit)
        if judge and (odds := judge([self._index.entry(slot).text for slot, _ in top[:RERANKED]])):
            head = np.array([slot for slot, _ in top[:RERANKED]])
            scores = self._scores(slots, ranking.BESIDE_RERANKER)[slots.searchsorted(head)]
            scores += _RERANK_WEIGHT * np.array(odds, np.float32)
            scores += top[len(head) - 1][1] - scores.min()
            top[:RERANKED] = _top(head, scores, RERANKED)
        # On the scale of the facts, with the best at its own evidence.
        lead = float(self._evidence(np.array([top[0][0]]))[0])
        return [
            self._hit(slot, lead + (score - top[0][1]) / _ODDS_PER_EVIDENCE)
            for slot, score in top[:limit]
        ]

    def _of_the_period(self, limit: int) -> list[Hit]:
        """Something of each conversation, newest first, before more of any."""
        slots = np.flatnonzero(self._period.within).tolist() if self._period else []
        entries = {self._index.entry(slot) for slot in slots}
        outlines = []
        for session in newest_first(self._view.sessions[key] for key in {e.owner for e in entries}):
            then = [e for e in substance(session) if exchange_entry(session, e) in entries]
            if then or not session.exchanges:
                outlines.append(_outline(session, [], then))
            if len(outlines) == limit:
                break
        hits = [
            replace(outline[depth], score=1, strong=True, why="said at that time")
            for depth in range(_OUTLINE_EXCHANGES + 1)
            for outline in outlines
            if depth < len(outline)
        ]
        return hits[:limit]

    def _scores(self, slots: Slots, weights: ranking.Weights) -> Scores:
        parts = self._query, self._words, self._period, self._closeness
        return ranking.score_talk(self._index, slots, *parts, weights)

    def _closer_than(self, bar: float, slots: Slots) -> NDArray[np.bool_]:
        return (
            np.zeros(len(slots), bool) if self._closeness is None else self._closeness[slots] > bar
        )

    def _evidence(self, slots: Slots) -> Scores:
        closeness = None if self._closeness is None else self._closeness[slots]
        return ranking.evidence(self._words.coverage[slots], closeness)

    def _hit(self, slot: int, score: float) -> Hit:
        entry = self._index.entry(slot)
        cosine = math.nan if self._closeness is None else float(self._closeness[slot])
        closeness = None if math.isnan(cosine) else cosine
        coverage, shared = float(self._words.coverage[slot]), int(self._words.shared[slot])
        # Words so common that some entry would hold them by chance prove nothing.
        if coverage * self._words.weight < min(self._index.unique_rarity, _RARE_ENOUGH):
            shared = 0
        why = BY_WORDS if coverage else "close in meaning"
        sure = related = False
        if entry.type == "fact":
            bar = _FITTING_OWN_FACT if self._query.personal else _FITTING_FACT
            # With no subject, as in "what did we say yesterday?", closeness is chance.
            aimless = self._query.cued and not self._query.weights
            strong = coverage > 0 or ((closeness or 0) >= bar and not aimless)
        elif self._period and self._period.within[slot] and self._asks_about_own_past():
            strong, why = True, "said at that time"
        elif self._query.cued:
            strong, why = thresholds.worth_asking(coverage, closeness), "asked about the past"
        else:
            strong = (
                thresholds.worth_raising(coverage, shared, closeness) and not self._query.small_talk
            )
        if entry.type != "fact" and not self._query.small_talk:
            nearby = float(self._words.coverage_nearby[slot])
            named = self._knows_a_name and thresholds.fits_a_known_name(nearby, closeness)
            sure = named or thresholds.beyond_chance(coverage, shared, closeness)
            nearest = self._index.length[slot] <= _SCRAP or cues.follows_on(entry.said)
            related = thresholds.may_go_along(coverage, closeness, nearest)
        found = entry.type, entry.owner, entry.text, entry.at
        return Hit(*found, score, strong, closeness, why, sure, related)

    def _asks_about_own_past(self) -> bool:
        return self._query.cued and self._query.personal


def _top(slots: Slots, scores: Scores, limit: int) -> list[tuple[int, float]]:
    if len(slots) > limit:
        chosen = np.flatnonzero(scores >= np.partition(scores, -limit)[-limit])
        slots, scores = slots[chosen], scores[chosen]
    order = np.lexsort((-slots, -scores))[:limit]
    return list(zip(slots[order].tolist(), scores[order].tolist(), strict=True))


def substance(session: Session) -> list[Exchange]:
    """Asking what was said last time is not itself what was said last time."""
    return [exchange for exchange in session.exchanges if not cues.means_last_time(exchange.user)]


def _outline(session: Session, matching: list[Hit], part: Sequence[Exchange] = ()) -> list[Hit]:
    """A summary, and then the matching exchanges or else the latest of `part` or of all."""
    exchanges = part or substance(session)
    summary = written_summary(session)
    if not summary and len(exchanges) > _OUTLINE_EXCHANGES:
        summary = session.summary
    entries = [Entry("session", session.id, session.updated_at, summary)] if summary else []
    if not matching:
        entries += [exchange_entry(session, e) for e in exchanges[-_OUTLINE_EXCHANGES:]]
    hits = [Hit(e.type, e.owner, e.text, e.at, 0, why="asked about the past") for e in entries]
    return hits + matching[:_OUTLINE_EXCHANGES]
