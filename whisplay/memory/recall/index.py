"""An incremental BM25 index over one person's entries, in arrays that numpy can score.

Each entry has a slot, which is its row in every column. Slot 0 is nobody's: it stands for a
missing neighbour.
"""

import math
from array import array
from bisect import bisect_left, insort
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from whisplay.language.searching import cues
from whisplay.language.searching.terms import one_slip_from
from whisplay.memory.model.records import Delta, time_of
from whisplay.memory.recall.entries import Entry, fact_entries, key_of, session_entries

Scores = NDArray[np.float32]
Slots = NDArray[np.intp]

NEIGHBOURS = (0, 1, -1, 2, -2)
"""The columns of `Index.around`: the entry itself, the next exchange, the one before..."""
_COUNT_BITS = 4
_MAX_COUNT = 2**_COUNT_BITS - 1
_FAMILY_LETTERS, _SHARED_LETTERS, _MAX_RELATIVES = 4, 6, 3
_SLIP_LETTERS, _SLIP_ENTRIES = 6, 1
_K1, _B = 1.0, 0.5
_SESSION_K1, _SESSION_B = 1.2, 0.75


@dataclass(frozen=True)
class Posting:
    """Where one term occurs."""

    rarity: float
    slots: Slots
    scores: Scores
    session_scores: NDArray[np.float64]
    """By group, with each session taken as one text."""


@dataclass(frozen=True)
class Moves:
    """The slots that an update emptied and filled. A slot may be in both."""

    removed: list[int]
    added: list[int]


class Index:
    def __init__(self) -> None:
        self.entries: list[Entry | None] = [None]
        self.key = np.zeros(1, np.uint64)
        self.length = np.zeros(1, np.float32)
        self.time = np.zeros(1, np.float64)
        self.expiry = np.zeros(1, np.float64)
        self.is_fact = np.zeros(1, np.bool_)
        self.is_talk = np.zeros(1, np.bool_)
        self.opens = np.zeros(1, np.bool_)
        """It is the first exchange of its session."""
        self.tells_when = np.zeros(1, np.bool_)
        self.group = np.zeros(1, np.intp)
        """A small number for the session; 0 for a fact."""
        self.around = np.zeros((1, len(NEIGHBOURS)), np.intp)
        self._slots: dict[tuple[bool, str], list[int]] = {}
        self._postings: dict[str, array[int]] = {}
        """Sorted, each a slot and then the term's count in the low bits."""
        self._families: dict[str, list[str]] = {}
        """The terms, by their first letters."""
        self._free: list[int] = []
        self._groups: dict[str, int] = {}
        self._free_groups: list[int] = []
        self._damping: NDArray[Any] = np.ones(1, np.float32)
        self._session_damping = np.ones(1)

    def __len__(self) -> int:
        return len(self.entries) - len(self._free) - 1

    @property
    def size(self) -> int:
        """The length of every column."""
        return len(self.key)

    def entry(self, slot: int) -> Entry:
        entry = self.entries[slot]
        assert entry is not None
        return entry

    def slots_of(self, session_id: str | None) -> list[int]:
        return self._slots.get((False, session_id or ""), [])

    def update(self, delta: Delta) -> Moves:
        moves = Moves([], [])
        for key, fact in delta.facts.items():
            self._replace((True, key), fact_entries(fact), moves)
        for key, session in delta.sessions.items():
            self._replace((False, key), session_entries(session), moves)
            self._link(key)
        self._weigh_lengths()
        return moves

    def posting(self, term: str) -> Posting:
        packed = np.array(self._postings.get(term, ()), np.intp)
        slots, counts = packed >> _COUNT_BITS, (packed & _MAX_COUNT).astype(np.float32)
        rarity = _rarity(len(slots), len(self))
        scores = rarity * (_K1 + 1) * counts / (counts + self._damping[slots])
        totals = np.bincount(self.group[slots], counts, len(self._session_damping))
        totals[0] = 0
        session_rarity = _rarity(int(np.count_nonzero(totals)), len(self._groups))
        session_scores = session_rarity * totals / (totals + self._session_damping)
        return Posting(rarity, slots, scores, session_scores)

    def relatives(self, term: str) -> list[str]:
        """Terms that the stemmer keeps apart from this one, as "photo" from "photograph"."""
        family = self._families.get(term[:_FAMILY_LETTERS], []) if term.isalpha() else []
        related = (
            other
            for other in family
            if other != term
            and (other.startswith(term[:_SHARED_LETTERS]) or term.startswith(other))
        )
        return sorted(related, key=len)[:_MAX_RELATIVES]

    def misspellings(self, term: str) -> list[str]:
        """Terms one slip away from this one, where either is too rare to be a word in use."""
        if len(term) < _SLIP_LETTERS or not (term.isascii() and term.isalpha()):
            return []
        most = _SLIP_ENTRIES if term in self._postings else len(self)
        near = one_slip_from(term) & self._postings.keys()
        return sorted(other for other in near if self.entries_with(other) <= most)

    def entries_with(self, term: str) -> int:
        return len(self._postings.get(term, ()))

    @property
    def unique_rarity(self) -> float:
        """The rarity of a term that one entry alone has."""
        return _rarity(1, len(self))

    def _replace(self, key: tuple[bool, str], entries: list[Entry], moves: Moves) -> None:
        """Only entries that differ are indexed again, so one more exchange costs one entry."""
        old = {self.entry(slot): slot for slot in self._slots.pop(key, ())}
        new = dict.fromkeys(entries)
        moves.removed.extend(self._remove(slot) for entry, slot in old.items() if entry not in new)
        if new:
            self._slots[key] = [old.get(entry) or self._add(entry, moves) for entry in new]

    def _add(self, entry: Entry, moves: Moves) -> int:
        slot = self._free.pop() if self._free else self._new_slot()
        self.entries[slot] = entry
        found = entry.terms
        for term, count in Counter(found).items():
            packed = slot << _COUNT_BITS | min(count, _MAX_COUNT)
            if (posting := self._postings.get(term)) is None:
                self._postings[term] = array("I", [packed])
                self._families.setdefault(term[:_FAMILY_LETTERS], []).append(term)
            elif posting[-1] < packed:
                posting.append(packed)
            else:
                insort(posting, packed)
        self.key[slot], self.length[slot] = key_of(entry.text), len(found)
        self.time[slot] = _seconds(entry.at, math.nan)
        if entry.type == "fact":
            self.is_fact[slot], self.expiry[slot] = True, _seconds(entry.expires_at, math.inf)
        else:
            self.is_talk[slot], self.tells_when[slot] = True, cues.tells_when(found)
        self.around[slot, 0] = slot
        moves.added.append(slot)
        return slot

    def _remove(self, slot: int) -> int:
        for term in set(self.entry(slot).terms):
            posting = self._postings[term]
            del posting[bisect_left(posting, slot << _COUNT_BITS)]
            if not posting:
                del self._postings[term]
                self._families[term[:_FAMILY_LETTERS]].remove(term)
                if not self._families[term[:_FAMILY_LETTERS]]:
                    del self._families[term[:_FAMILY_LETTERS]]
        for column in self._columns().values():
            column[slot] = 0
        self.entries[slot] = None
        self._free.append(slot)
        return slot

    def _new_slot(self) -> int:
        slot = len(self.entries)
        self.entries.append(None)
        if slot == self.size:
            for name, column in self._columns().items():
                setattr(self, name, lengthened(column, slot + slot // 8 + 32))
        return slot

    def _columns(self) -> dict[str, NDArray[Any]]:
        names = "key length time expiry is_fact is_talk opens tells_when group around"
        return {name: getattr(self, name) for name in names.split()}

    def _link(self, session_id: str) -> None:
        slots = self.slots_of(session_id)
        if not slots:
            if session_id in self._groups:
                self._free_groups.append(self._groups.pop(session_id))
            return
        if session_id not in self._groups:
            free = self._free_groups
            self._groups[session_id] = free.pop() if free else len(self._groups) + 1
        self.group[slots] = self._groups[session_id]
        if exchanges := [slot for slot in slots if self.entry(slot).type == "exchange"]:
            reach = max(NEIGHBOURS)
            padded = np.array([0] * reach + exchanges + [0] * reach)
            self.around[exchanges] = padded[np.arange(len(exchanges))[:, None] + reach + NEIGHBOURS]
            self.opens[exchanges] = np.arange(len(exchanges)) == 0

    def _weigh_lengths(self) -> None:
        mean = max(float(self.length.sum()), 1) / max(len(self), 1)
        self._damping = _K1 * (1 - _B + _B * self.length / mean)
        lengths = np.bincount(self.group, self.length)
        mean = max(float(lengths[1:].sum()), 1) / max(len(self._groups), 1)
        self._session_damping = _SESSION_K1 * (1 - _SESSION_B + _SESSION_B * lengths / mean)


def lengthened(column: NDArray[Any], size: int) -> NDArray[Any]:
    longer = np.zeros((size, *column.shape[1:]), column.dtype)
    longer[: len(column)] = column
    return longer


def _rarity(holding: int, total: int) -> float:
    return math.log(1 + (total - holding + 0.5) / (holding + 0.5))


def _seconds(written: str, unknown: float) -> float:
    time = time_of(written) if written else None
    return time.timestamp() if time else unknown
