"""The ways in which a fact is found in what a user said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from whisplay.language.classifier import shipped
from whisplay.language.facts.tables import wording_of
from whisplay.memory.facts.keeping import asked_to_keep, by_rules, told_in_passing


class FactFinder(Protocol):
    def find(self, said: str) -> Sequence[str]:
        """The facts that one utterance bears out. It runs on memory's thread."""


class Explicit:
    """The user said "remember"."""

    def find(self, said: str) -> Sequence[str]:
        return asked_to_keep(said)


@dataclass(frozen=True)
class InPassing:
    """The user told something lasting, unasked. A classifier judges what the rules pass over."""

    vector_of: Callable[[str], NDArray[np.float32] | None] = lambda text: None
    """None if there is no embedder to be had."""

    def find(self, said: str) -> Sequence[str]:
        return told_in_passing(said, self._lasts)

    def _lasts(self, clause: str) -> bool:
        if by_rules(clause):
            return True
        readable = wording_of(clause).language == "en" and " " in clause.strip()
        vector = self.vector_of(as_read(clause)) if readable else None
        if vector is None:
            return False
        return bool(shipped("facts").label(vector)) and not shipped("commands").label(vector)


def as_read(clause: str) -> str:
    """Without its full stop, which the classifier would take for the mark of a fact."""
    return clause.rstrip(" .!")
