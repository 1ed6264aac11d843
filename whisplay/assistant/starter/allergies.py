"""Which allergies a question may bear on. No rule knows what is in a dish, so it errs to all."""

from collections.abc import Iterable

from whisplay.language.facts.tables import wording_of
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import question_in

_words = Patterns("allergies")


def bearing_on(question: str, facts: Iterable[str]) -> list[str]:
    """The allergies and intolerances among `facts` that whoever asks should hear first."""
    if _words.found("no_advice", question):
        return []
    return [
        fact
        for fact in facts
        if wording_of(fact).allergy.search(fact) and not _words.found("denied", fact)
        if _bears(question, fact)
    ]


def _bears(question: str, allergy: str) -> bool:
    cause = set(terms(wording_of(allergy).others.sub(" ", allergy))) - set(
        terms(_words.text("labels"))
    )
    # One Chinese character in common means little, unless it is the whole name.
    telling = {
        term for term in cause if len(term) > 1 and not _words("before_cause").match(term)
    } or cause
    named = not telling.isdisjoint(terms(question))
    asker, eating = _words.found("asker", question), _words.found("eating", question)
    seeking = question_in(question) is not None or _words.found("seeking", question)
    if named and (
        _words.found("suits", question) or _words.found("judging", question) or asker or eating
    ):
        return True
    if _words.found("medicine", allergy):
        return (
            asker
            and seeking
            and any(_words.found(each, question) for each in ("taking", "medicine"))
        )
    if _words.found("not_food", allergy) and not _words.found("several", allergy):
        return False
    return _words.found("suits", question) or (eating and asker and seeking)
