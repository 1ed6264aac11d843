"""The ways in which a fact is found in what a user said."""

from collections.abc import Sequence
from typing import Protocol

from whisplay.memory.facts.keeping import asked_to_keep, told_in_passing


class FactFinder(Protocol):
    def find(self, said: str) -> Sequence[str]:
        """The facts that one utterance bears out. It runs on memory's thread."""


class Explicit:
    """The user said "remember"."""

    def find(self, said: str) -> Sequence[str]:
        return asked_to_keep(said)


class InPassing:
    """The user told something lasting, unasked."""

    def find(self, said: str) -> Sequence[str]:
        return told_in_passing(said)


AT_ONCE: Sequence[FactFinder] = (Explicit(), InPassing())
"""These run in every turn. A model's turn comes later, with the summary."""
