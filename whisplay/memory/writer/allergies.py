"""An allergy gives way only to its plain denial or correction, whatever a model says."""

import re

from whisplay.language.facts.tables import wording_of
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.memory.facts.health import names_allergy
from whisplay.memory.facts.replacing import is_allergy, is_denial, subject_of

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


def restates(new: str, allergy: str) -> bool:
    """Whether `new` still warns of all that `allergy` did."""
    warns = names_allergy(new) and _denies(new) == _denies(allergy)
    return warns and _words(allergy) <= set(terms(new))


def gives_way(allergy: str, said: str) -> bool:
    told = " ".join(one for one in sentences(said) if not is_question(one))
    rest, heard = _masked(told, " "), set(terms(told))
    who = set(terms(" ".join([subject_of(allergy), *wording_of(allergy).others.findall(allergy)])))
    cause = _words(allergy) - who
    of_another = subject_of(told) and who.isdisjoint(heard)
    if _ADDING.search(rest):
        return False
    if not names_allergy(told):
        return bool(cause & heard and _CORRECTING.search(rest) and not of_another)
    # To deny one allergy says nothing of the next, or of somebody else's.
    other_cause = not cause & heard and set(terms(_CORRECTING.sub(" ", rest))) - who
    if not is_allergy(told) and (of_another or other_cause):
        return False
    return bool(_CORRECTING.search(rest) or (_words(allergy) & heard and _CHANGING.search(told)))


def _masked(text: str, mask: str) -> str:
    return wording_of(text).allergy.sub(mask, text.replace("’", "'")).replace("对", mask)


def _words(allergy: str) -> set[str]:
    return set(terms(_masked(allergy, " ")))


def _denies(statement: str) -> bool:
    return is_denial(_masked(statement, "x"))
