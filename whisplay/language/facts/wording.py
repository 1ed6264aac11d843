"""What a language's table holds."""

import re
from dataclasses import dataclass

Pattern = re.Pattern[str]


def pattern(*alternatives: str) -> Pattern:
    return re.compile("|".join(f"(?:{one})" for one in alternatives), re.IGNORECASE)


@dataclass(frozen=True)
class Slot:
    """Something with one value at a time, such as a home. Languages share the names."""

    name: str
    shape: str
    """Matches a whole plain clause. Group `value` is the value, and `of`, if any, its owner."""
    needs_change: bool = False
    """Two values can both be true, unless the speaker says that one is new."""
    proper: bool = False
    """The value is a name, so it has a capital unless nothing in the sentence has."""


@dataclass(frozen=True, kw_only=True)
class Wording:
    clause_break: Pattern
    question: Pattern
    request: Pattern
    """An instruction in the form of a question."""
    instruction: Pattern
    lone_instruction: Pattern
    """Lasts if it is all that was said; beside a question it is for that question."""
    liking: Pattern
    personal: Pattern
    allergy: Pattern
    own_allergy: Pattern
    """A clause that is kept whatever stands around it, short of a question or a supposition."""
    supposed: Pattern
    unreal: Pattern
    """Supposed, wished for, reported or over."""
    passing: Pattern
    """True only for now, or only with what was said before it."""
    own: Pattern
    """Opens a statement about the speaker."""
    others: Pattern
    """People and pets."""
    about_device: Pattern
    about_replies: Pattern
    duty: Pattern
    rewrites: tuple[tuple[str, str], ...]
    """In order, they turn lower-case text into one plain wording of the same meaning."""
    change: Pattern
    addition: Pattern
    """The rest of the table matches plain wording."""
    negation: Pattern
    circumstance: Pattern
    """Opens what may follow a habit and ends with it: "every morning"."""
    detail: Pattern
    """Narrows a habit without making it another: "black" coffee, but not "oat" milk."""
    slots: tuple[Slot, ...]
