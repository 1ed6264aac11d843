"""Scores for every slot of an index. docs/performance.md says how the weights were chosen."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from whisplay.memory.recall.index import Index, Scores, Slots
from whisplay.memory.recall.query import Query

_REACH = np.array([1, 0.7, 0.5, 0.5, 0.35], np.float32)
"""How much a term counts in each of NEIGHBOURS: a subject is named once and then talked about."""
_CONTEXT = np.array([0, 0.2, 0.5, 0.1, 0.2], np.float32)
"""The share of each of NEIGHBOURS in what an entry is about. The line before has most."""
_SHORT_AND_FULL = (12, 24)
"""Mean terms in an exchange: where talk leans wholly on its context, and where it need not."""
_RELATIVE = 0.35
_MISSPELT = 0.5
_UNSEEN_PAIR = 0.25
"""Most Chinese pairs that memory lacks are no words, but halves of two."""
_AFTERMATH_SECONDS = 10 * 86_400
"""What happened in a period is often told soon after it."""


@dataclass(frozen=True)
class Weights:
    nearby: float = 3.4
    own: float = 2.0
    previous: float = 1.4
    session: float = 2.6
    length: float = 0.35
    opening: float = 0.75
    dated: float = 0.3
    """It says when something happened, as news does and small talk does not."""
    when: float = 1.5
    """The same, for a query that asks when."""
    period: float = 4.4
    aftermath: float = 0.8
    meaning: float = 0.0
    meaning_nearby: float = 0.0
    """A short line means little by itself, and leans on those around it."""


WORDS = Weights()
BOTH = Weights(
    nearby=3.2,
    own=0.8,
    previous=1,
    session=2,
    length=0.9,
    opening=0.5,
    meaning=0.72,
    meaning_nearby=0.6,
)
BESIDE_RERANKER = replace(
    BOTH, nearby=2.7, own=-1.7, session=1.3, length=0.7, meaning=0.28, meaning_nearby=0.3
)
"""The reranker sees an entry's own words, and overrates them; it cannot see what lies around."""


@dataclass(frozen=True)
class WordMatch:
    own: Scores
    """BM25."""
    nearby: Scores
    """BM25 with each term taken from the best placed neighbour that has it."""
    session: NDArray[np.float64]
    """BM25 of each group."""
    coverage: Scores
    """The share of the query's weight that the entry holds, from 0 to about 1."""
    coverage_nearby: Scores
    """The same, for the entry together with its neighbours."""
    shared: NDArray[np.int16]
    """How many of the query's terms it holds."""
    weight: float
    """The summed rarity of the query's terms."""


@dataclass(frozen=True)
class Period:
    within: NDArray[np.bool_]
    after: NDArray[np.bool_]


def match_words(index: Index, query: Query) -> WordMatch:
    own, nearby, coverage, covered = np.zeros((4, index.size), np.float32)
    shared = np.zeros(index.size, np.int16)
    session, total = np.zeros(1), 0.0
    related = {other: _RELATIVE for term in query.weights for other in index.relatives(term)}
    related |= {other: _MISSPELT for term in query.weights for other in index.misspellings(term)}
    for term, weight in {**related, **query.hints, **query.weights}.items():
        posting = index.posting(term)
        slots = posting.slots
        if term in query.weights:
            unseen_pair = not len(slots) and len(term) == 2 and not term.isascii()
            total += weight * posting.rarity * (_UNSEEN_PAIR if unseen_pair else 1)
            shared[slots] += 1
        if len(slots):
            scores = weight * posting.scores
            own[slots] += scores
            coverage[slots] += weight * posting.rarity
            best = np.zeros(index.size, np.float32)
            around = index.around.take(slots, axis=0).ravel()
            np.maximum.at(best, around, (scores[:, None] * _REACH).ravel())
            nearby += best
            covered[around] += weight * posting.rarity
            session = session + weight * posting.session_scores
    nearby[0] = 0
    return WordMatch(
        own, nearby, session, coverage / (total or 1), covered / (total or 1), shared, total
    )


def find_period(index: Index, query: Query, talk: NDArray[np.bool_]) -> Period | None:
    """The likeliest reading in which anything was said or, failing that, the likeliest."""
    found = None
    for start, end in query.periods:
        within = talk & (index.time >= start) & (index.time < end)
        if found is None or within.any():
            after = talk & (index.time >= end) & (index.time < end + _AFTERMATH_SECONDS)
            found = Period(within, after)
        if within.any():
            break
    return found


def score_talk(
    index: Index,
    slots: Slots,
    query: Query,
    words: WordMatch,
    period: Period | None,
    closeness: Scores | None,
    weights: Weights,
) -> Scores:
    """Log odds, up to a constant, that each of these exchanges and summaries is the one sought."""
    scores = np.log(index.length[slots] + 3, dtype=np.float32)
    scores *= weights.length
    scores += np.float32(weights.opening) * index.opens[slots]
    own = words.own[slots]
    if top := float(own.max()):
        previous = words.own[index.around[:, 2][slots]]
        matched = weights.nearby * words.nearby[slots] + weights.own * own
        scores += (matched + weights.previous * previous) / top
        session = words.session * (weights.session / (words.session.max() or 1))
        scores += session.astype(np.float32)[index.group[slots]]
    scores += np.float32(weights.dated + weights.when * query.asks_when) * index.tells_when[slots]
    if period:
        scores += np.float32(weights.period) * period.within[slots]
        scores += np.float32(weights.aftermath) * period.after[slots]
    if closeness is not None:
        meaning = _standardised(closeness, index.is_talk)
        scores += weights.meaning * meaning[slots]
        if brevity := np.interp(index.length[index.is_talk].mean(), _SHORT_AND_FULL, (1, 0)):
            context = (meaning[index.around[slots]] * _CONTEXT).sum(axis=1)
            scores += np.float32(weights.meaning_nearby * brevity) * context
    return scores


def evidence(coverage: Scores, closeness: Scores | None) -> Scores:
    """How well entries match, on a scale that holds across queries and types: about 0 to 1."""
    by_words: Scores = np.where(coverage > 0, 0.15 + 0.7 * coverage, 0)
    if closeness is None:
        return by_words
    return np.where(np.isnan(closeness), by_words, closeness + 0.25 * coverage)


def _standardised(closeness: Scores, among: NDArray[np.bool_]) -> Scores:
    """An entry whose vector is still to come counts as average."""
    known = closeness[among & ~np.isnan(closeness)]
    if not len(known):
        return np.zeros_like(closeness)
    # The floor keeps a few texts that are much alike from being spread far apart.
    spread = max(float(known.std()), 0.08)
    return np.asarray(np.nan_to_num((closeness - known.mean()) / spread), np.float32)
