"""An allergy gives way only to its plain denial or correction, whatever a model says."""

import re

from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.memory.facts.replacing import is_denial

_ALLERGY = re.compile(
    r"allerg\w*|intoleran\w*|anaphyla\w*|co?eliac|(?:can['’]?t|cannot) (?:eat|have|drink)"
    r"|对|过敏|不耐受|不能[吃喝]",
    re.IGNORECASE,
)
_CORRECTING = re.compile(
    r"\b(?:meant|wrong|mistake|mixed up|outgr[eo]wn?|gr[eo]wn? out|instead|no longer|any ?more"
    r"|can (?:eat|have|drink))\b|错|不再|(?<!不)能[吃喝]|可以[吃喝]",
    re.IGNORECASE,
)
_CHANGING = re.compile(
    r"^no,|\b(?:actually|sorry|turn(?:s|ed) out)\b|, not\b|\bnot \w+,|其实|不是|(?:不|没有?)过敏"
    r"|(?:\bnot|\bno|n['’]t|\bnever) (?:\w+ ){0,3}(?:allerg|intoleran|co?eliac)",
    re.IGNORECASE,
)
_ADDING = re.compile(r"\b(?:also|too|as well|still)\b|也|还", re.IGNORECASE)


def is_allergy(fact: str) -> bool:
    return any(found != "对" for found in _ALLERGY.findall(fact))


def restates(new: str, allergy: str) -> bool:
    """Whether `new` still warns of all that `allergy` did."""
    warns = is_allergy(new) and _denies(new) == _denies(allergy)
    return warns and _subject(allergy) <= set(terms(new))


def gives_way(allergy: str, said: str) -> bool:
    told = " ".join(one for one in sentences(said) if not is_question(one))
    rest, named = _ALLERGY.sub(" ", told), _subject(allergy).intersection(terms(told))
    if _ADDING.search(rest):
        return False
    if is_allergy(told):
        return bool(_CORRECTING.search(rest) or (named and _CHANGING.search(told)))
    return bool(named and _CORRECTING.search(rest))


def _subject(allergy: str) -> set[str]:
    return set(terms(_ALLERGY.sub(" ", allergy)))


def _denies(statement: str) -> bool:
    return is_denial(_ALLERGY.sub("x", statement))
