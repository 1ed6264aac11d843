"""How alike two names in Latin letters look and sound."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

_SOUNDS_ALIKE, _LOOKS_ALIKE = 0.85, 0.6
_ALIKE = str.maketrans("cqgzdbvjeiouy", "kkkstpfkaaaaa", "hw")


@lru_cache(4096)
def forms(text: str) -> tuple[str, str]:
    """Its plain letters, and its rough sound."""
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", text.lower()))
    sound = re.sub("c(?=[eiy])", "s", letters.replace("ph", "f")).translate(_ALIKE)
    return letters, re.sub(r"(.)\1+", r"\1", sound)


def likeness(heard: str, name: str) -> float:
    """0 unless one could be misheard as the other."""
    if forms(heard)[1][:1] != forms(name)[1][:1]:
        return 0
    total = 0.0
    for a, b, least in zip(forms(heard), forms(name), (_LOOKS_ALIKE, _SOUNDS_ALIKE), strict=True):
        # The first test is an upper bound of the second, and far quicker.
        if not a or 2 * sum(map(b.__contains__, a)) < least * (len(a) + len(b)):
            return 0
        if (ratio := SequenceMatcher(None, a, b).ratio()) < least:
            return 0
        total += ratio
    return total
