"""An allergy gives way only to its plain denial or correction, whatever a model says."""

from whisplay.language.facts.tables import wording_of
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.memory.facts.health import names_allergy
from whisplay.memory.facts.replacing import is_allergy, is_denial, subject_of

_said = Patterns("allergies")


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
    if _said.found("adding", rest):
        return False
    if not names_allergy(told):
        return bool(cause & heard and _said.found("correcting", rest) and not of_another)
    # To deny one allergy says nothing of the next, or of somebody else's.
    other_cause = not cause & heard and set(terms(_said("correcting").sub(" ", rest))) - who
    if not is_allergy(told) and (of_another or other_cause):
        return False
    return bool(
        _said.found("correcting", rest)
        or (_words(allergy) & heard and _said.found("changing", told))
    )


def _masked(text: str, mask: str) -> str:
    text = wording_of(text).allergy.sub(mask, text.replace("’", "'"))
    return _said("before_cause").sub(mask, text)


def _words(allergy: str) -> set[str]:
    return set(terms(_masked(allergy, " ")))


def _denies(statement: str) -> bool:
    return is_denial(_masked(statement, "x"))
