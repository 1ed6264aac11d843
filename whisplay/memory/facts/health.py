"""Which facts are about health, and which turns they bear on. It errs towards yes."""

import re

from whisplay.language.facts.tables import every_wording, wording_of
from whisplay.language.patterns import Patterns
from whisplay.language.searching import cues
from whisplay.language.searching.terms import terms
from whisplay.memory.facts.replacing import subject_of

_words = Patterns("health", re.IGNORECASE | re.ASCII)


def is_about_health(content: str) -> bool:
    content = content.replace("’", "'")
    signs = (_words("sign"), *(table.condition for table in every_wording()))
    return names_allergy(content) or any(sign.search(content) for sign in signs)


def names_allergy(content: str) -> bool:
    """Be it only to deny one."""
    return any(table.allergy.search(content.replace("’", "'")) for table in every_wording())


def may_be_about_health(content: str) -> bool:
    """No list names every illness, so a fact about a person counts unless it is plainly another."""
    table = wording_of(content)
    plain = (_words("label").search, table.liking.match, table.instruction.match)
    is_another = any(found(content) for found in (*plain, table.about_device.match))
    return is_about_health(content) or not is_another


def is_critical(content: str) -> bool:
    """Of all health facts, these are the last to be left out."""
    return names_allergy(content) or "epipen" in content.casefold().replace("-", "")


def limits_food(content: str) -> bool:
    return names_allergy(content) or bool(_words("diet").search(content.replace("’", "'")))


def is_private(content: str) -> bool:
    """A diagnosis or a medicine, which waits for a turn that it bears on."""
    return is_about_health(content) and not limits_food(content)


def bears_on(question: str, content: str) -> bool:
    """A person in common is not enough: "When does Osk swim?" is not about his asthma."""
    if _words("care").search(question):
        return True
    at_table = _words("medicine").search(content) or _words("felt_at_table").search(content)
    if at_table and _words("food").search(question):
        return True
    on_the_body = is_private(question) or _words("strain").search(question)
    if on_the_body and (_is_own(question, content) or set(terms(question)) & set(terms(content))):
        return True
    table = wording_of(question)
    rest = table.light.sub(" ", table.others.sub(" ", question))
    wanted = set(cues.topic(rest, cued=True)).difference(cues.names(question), terms("know"))
    wanted.intersection_update(cues.topic(question, cued=True))  # "Last time" has a light word.
    if not cues.is_personal(question):  # "Who won last year?" is not about last year's operation.
        wanted = {term for term in wanted if not cues.tells_when([term])}
    if shared := wanted.intersection(terms(content)):
        # In Chinese a name has no capital, and one character says little.
        shared.difference_update(terms(subject_of(content)))
        return any(len(term) > 1 for term in shared)
    return not wanted and not set(cues.names(question)).isdisjoint(terms(content))


def _is_own(question: str, content: str) -> bool:
    """Both speak of the speaker."""
    table = wording_of(content)
    own = table.own.match(content) and not table.others.search(content)
    return bool(own) and cues.is_personal(question)
