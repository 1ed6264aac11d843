"""The names in facts, for recognition to spell as they are stored."""

import re
from collections.abc import Iterable

from whisplay.language.searching import secrets

_WORD = re.compile(r"(?<![\w'’-])[^\W\d_]{3,}(?![\w-])")
_ACTS = re.compile(r"['’]s\b| (?:is|has|was|\w+s)\b")
"""What follows an opening word that is a name: "Mia is", "Mia likes", but not "Likes tea"."""
_NOBODY = frozenset({"The", "User", "She", "This", "That", "There", "Our", "His", "Her", "Their"})


def names_in(facts: Iterable[str]) -> list[str]:
    """Nothing is taken from a fact that tells or mentions a code or a password."""
    found = (
        word[0]
        for fact in facts
        if not (secrets.names_one(fact) or secrets.values(fact))
        for word in _WORD.finditer(fact)
        if word[0][0].isupper() and word[0] not in _NOBODY
        if fact[: word.start()].strip()[-1:] not in ".!?" or _ACTS.match(fact, word.end())
    )
    return list(dict.fromkeys(found))
