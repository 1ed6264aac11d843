"""What the default person, who has no key of their own, is called."""

from collections.abc import Iterable

from whisplay.language.patterns import Patterns
from whisplay.memory.model.records import Fact

_patterns = Patterns("statements", flags=0)


def own_name(facts: Iterable[Fact]) -> str:
    """By the first of `facts` that tells it; empty if none does."""
    found = (_patterns("own_name").match(fact.content) for fact in facts if not fact.given_by)
    return next((name[name.lastindex or 0] for name in found if name), "")
