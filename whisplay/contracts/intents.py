"""What the parser makes of some words: an intent, with its slots and entities."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Entity:
    """A known thing among the words: a time, a number, a skill's own term, a name in the home."""

    kind: str
    value: Any
    text: str
    start: int
    end: int
    """In characters of the parse's text."""
    exact: bool = True
    """False if the words only sound like the name that is its value."""


@dataclass(frozen=True)
class Slot:
    name: str
    text: str
    """As it was said."""
    start: int
    end: int
    entities: tuple[Entity, ...] = ()
    label: str = ""
    """The value in an example's `[words](slot=value)`."""

    def value(self, kind: str) -> Any:
        """Of the longest entity of that kind within it, or None."""
        found = (each for each in self.entities if each.kind == kind)
        longest = max(found, key=lambda each: len(each.text), default=None)
        return longest.value if longest else None


@dataclass(frozen=True)
class Parse:
    skill: str
    intent: str
    language: str
    text: str
    plain: str
    """The text without its politeness."""
    slots: tuple[Slot, ...] = ()
    entities: tuple[Entity, ...] = ()
    sure: bool = True
    """Sure enough of the intent and the slots to change something without a question."""
    by_template: bool = False

    @property
    def name(self) -> str:
        return f"{self.skill}.{self.intent}"
