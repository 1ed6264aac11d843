"""Search and the hidden block, over an index that follows each person's view."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from whisplay.contracts import Progress, Recall, StoreError, UsageError
from whisplay.language.searching import cues
from whisplay.language.searching.terms import forget_words, terms
from whisplay.memory.model.people import person_key
from whisplay.memory.recall import block, query
from whisplay.memory.recall.meaning import Meaning
from whisplay.memory.recall.optional_model import OptionalModel
from whisplay.memory.recall.person_index import PersonIndex, erase_stale
from whisplay.memory.recall.search import Hit, Search
from whisplay.memory.recall.so_far import dropped_turns
from whisplay.memory.recall.vector_file import VectorFile
from whisplay.memory.recall.vectors import has_meaning
from whisplay.memory.recall.withholding import Offer
from whisplay.memory.storage.snapshot import Snapshot
from whisplay.memory.storage.worker import Calls, on_worker

_WARM_FACT_SECONDS = 0.5
_RERANKER_LOAD_SECONDS = 2
_CLOSE_SECONDS = 1


@dataclass(eq=False)
class RecallCalls(Calls):
    """`session_id` names the conversation in progress, whose turns the prompt holds already."""

    def __post_init__(self) -> None:
        embedder, reranker = self._options.embedder, self._options.reranker
        self._indexes: dict[Snapshot, tuple[str, PersonIndex]] = {}
        self._meaning = Meaning(embedder, self._save_soon) if embedder else None
        self._reranking = reranker and OptionalModel(
            partial(reranker.relevance, "ready", ["ready"]), "Searches are not reranked"
        )

    @on_worker
    def warm(self, *, person: str = "") -> None:
        """Read, index and load now, so that the first turn need not. The backlog can wait."""
        indexed = self._open(person)
        if self._meaning and len(indexed.index):
            self._meaning.model.ready(self._options.load_seconds)
            self._meaning.wait(lambda: indexed.vectors.facts_waiting, _WARM_FACT_SECONDS)

    def prepare(
        self,
        *,
        person: str = "",
        rerank: bool = False,
        most: float = math.inf,
        on_progress: Callable[[Progress | None], None] = lambda progress: None,
    ) -> int:
        """Wait for the models and for `most` vectors. Returns how many entries still lack one."""
        indexed, left = self._worker.call(partial(self._open, person_key(person))), 0
        if self._meaning and len(indexed.index) and self._meaning.model.ready(None):
            vectors, total = indexed.vectors, indexed.vectors.backlog

            def report() -> None:
                on_progress(Progress("Indexing memory", max(total - vectors.backlog, 0), total))

            self._meaning.wait(lambda: vectors.backlog > max(total - most, 0), math.inf, report)
            on_progress(None)
            left = vectors.backlog
        if rerank and self._reranking and indexed.view.sessions:
            self._reranking.ready(None)
        return left

    @on_worker
    def search(
        self,
        query: str,
        *,
        limit: int | None = None,
        rerank: bool = False,
        session_id: str | None = None,
        person: str = "",
    ) -> Sequence[Hit]:
        """Facts, summaries and single exchanges, best first. `rerank` is slower and surer."""
        if limit is not None and limit < 1:
            raise UsageError(f"The limit must be 1 or more, not {limit}.")
        search, asked = self._search(self._open(person), query, session_id, self._now())
        judge = partial(self._judge, asked.text) if rerank and self._reranking else None
        return search.best(limit or self._options.max_search_results, judge)

    @on_worker
    def context(self, said: str, *, session_id: str | None = None, person: str = "") -> Recall:
        """The hidden block for a turn in which the user says `said`."""
        indexed, options, now = self._open(person), self._options, self._now()
        search, asked = self._search(indexed, said, session_id, now, options.prompt_exchanges)
        view, standing = indexed.view, indexed.standing(person, options, now)
        session, limit = view.sessions.get(session_id or ""), options.context_max_chars
        few = options.max_search_results
        spare = 2 * block.FACT_DEPTH * few  # Some will turn out weak, withheld, or to be repeats.
        facts = search.facts(spare + len(standing.shown))
        offer = self._offer(indexed, said, asked.before, facts)
        # "What have I got on tomorrow?" bears on an operation.
        diary = asked.own_life and cues.tells_when(terms(said))
        found = block.Found(
            offer.facts([hit for hit in facts if hit.strong]),
            offer.talk(search.worth_telling(few, block.TALK_DEPTH * few)),
            offer.texts(dropped_turns(session, options)),
            [f for f in standing.held_back if (diary and f.day) or offer.bears_on(f.content)],
            standing.others if search.needs_guesses(facts) else (),
        )
        standing = standing.told(session.state if session else {}, limit)
        recall = block.build(standing, found, view.facts, asked.text, options, now)
        live = view.unsaved.get(session_id or "") or session
        in_prompt = live.exchanges[-options.prompt_exchanges :] if live else ()
        return replace(recall, mask=offer.mask([exchange.user for exchange in in_prompt]))

    @on_worker
    def offer(
        self,
        said: str,
        hits: Sequence[Hit] = (),
        *,
        session_id: str | None = None,
        person: str = "",
    ) -> Offer:
        """What may leave memory when the user says `said`. It works while the store is down."""
        indexed = self._open(person, stale_ok=True)
        asked = _read(indexed.view, said, session_id, self._now())
        return self._offer(indexed, said, asked.before, hits)

    @on_worker
    def purge(self, *, person: str = "") -> None:
        """Call after forgetting: nothing made from text that is gone stays in RAM or on disk."""
        erase_stale(VectorFile(self._options.folder, person), self._cache.view(person))
        forget_words()

    @on_worker
    def release(self, view: Snapshot) -> None:
        """Free the index of a view that has left RAM. Vectors not yet saved are made again."""
        _, indexed = self._indexes.pop(view, ("", None))
        if indexed and self._meaning:
            self._meaning.retire(indexed.vectors)

    @on_worker
    def close(self) -> None:
        """Stop background work and save what it made. Call before the store is closed."""
        wait = max(self._options.load_seconds, _CLOSE_SECONDS)
        if self._meaning:
            self._meaning.close(wait)
        if self._reranking:
            self._reranking.settle(wait)
        self._save_vectors()
        self._indexes.clear()

    def _open(self, person: str, *, stale_ok: bool = False) -> PersonIndex:
        view = self._cache.view(person, stale_ok=stale_ok)
        if view not in self._indexes:
            file = VectorFile(self._options.folder, person)
            self._indexes[view] = person, PersonIndex(view, file, self._meaning)
        _, indexed = self._indexes[view]
        if self._meaning and len(indexed.index):
            self._meaning.start()
        return indexed

    def _search(
        self, indexed: PersonIndex, said: str, live: str | None, now: datetime, in_prompt: int = 0
    ) -> tuple[Search, query.Query]:
        asked = _read(indexed.view, said, live, now)
        closeness = self._meaning.closeness(asked.text, indexed.vectors) if self._meaning else None
        return Search(indexed, asked, closeness, now, live, in_prompt), asked

    def _offer(self, indexed: PersonIndex, said: str, before: str, hits: Sequence[Hit]) -> Offer:
        now, always = self._now(), self._options.health_always
        return Offer(indexed.withheld, said, now, before=before, hits=hits, health_always=always)

    def _judge(self, text: str, candidates: Sequence[str]) -> list[float]:
        reranker, model = self._options.reranker, self._reranking
        english = has_meaning(text) and all(map(has_meaning, candidates))
        if not (reranker and model and english and model.ready(_RERANKER_LOAD_SECONDS)):
            return []
        return model.use(lambda: reranker.relevance(text, candidates)) or []

    def _save_soon(self) -> None:
        with suppress(StoreError):  # Memory has been closed.
            self._worker.submit(self._save_vectors)

    def _save_vectors(self) -> None:
        for person, indexed in list(self._indexes.values()):
            if indexed.vectors.unsaved:
                # Look at the store before writing and after: if another process forgets a text
                # meanwhile, either its purge follows our write or we see the loss and erase it.
                with suppress(StoreError):
                    self._cache.view(person)
                    indexed.save_vectors()
                    self._cache.view(person)


def _read(view: Snapshot, said: str, live: str | None, now: datetime) -> query.Query:
    session = view.unsaved.get(live or "") or view.sessions.get(live or "")
    return query.read(said, session.exchanges if session else (), now)
