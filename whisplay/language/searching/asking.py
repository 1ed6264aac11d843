"""Which of some secrets a question asks for: "gate code" is not the locker's, nor is "paint it"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from whisplay.language import HAN
from whisplay.language.patterns import Patterns
from whisplay.language.searching import secrets
from whisplay.language.searching.terms import terms

_words = Patterns("secrets", re.IGNORECASE | re.ASCII)
_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+(?:['’]s)?")
_NETWORK, _BLANK = "wifi", "a"
"""What is put for any network, and for a word that tells nothing: a term, and a stop word."""
_OTHER_WORDS = 2
"""With more words than this that the secret lacks, a question is on something else."""


def best_answers(question: str, told: Sequence[str], before: str = "") -> list[str]:
    """The best of `told` for each clause that asks. `before` is what the question follows on."""
    found = []
    for clause in _clauses(question) if told else ():
        # "I'm at the gate, what's the code?"
        whole = is_a_request(clause) and not _subject(clause) and _best(question, told)
        found += whole or _best(clause, told)
    if found or not before or not (earlier := best_answers(before, told)):
        return found
    # "And the locker?", or "Say it again".
    subject = _subject(question)
    return [each for each in told if subject == _subject(each)] if subject else earlier


def is_a_request(text: str) -> bool:
    """Whether the answer to it may be a secret and nothing else."""
    return not secrets.values(text) and any(
        _words.found("guarded", clause)
        and _words.found("request", clause)
        and not _words.found("advice", clause)
        for clause in _clauses(text)
    )


def shares_a_subject(question: str, secret: str) -> bool:
    return not _subject(question).isdisjoint(_subject(secret))


def _best(clause: str, told: Sequence[str]) -> list[str]:
    if _words.found("advice", clause) or (
        secrets.values(clause) and not _words.found("checking", clause)
    ):
        return []
    if not any(_words.found(entry, clause) for entry in ("credential", "way_in", "plain")):
        return []
    asked, names = _subject(clause), _names(clause)
    ranks = {}
    for each in told:
        about = _subject(each)
        if _words.found("identifier", clause) and _words.found("long_number", each):
            about.update(terms(_words("card").pattern))
        if _answers(clause, asked, each, about):
            exact = _subject(_words("lock").sub(" ", secrets.masked(each))) <= asked
            ranks[each] = len(asked & about), len(names & _names(each)), bool(asked) and exact
    return [each for each, rank in ranks.items() if rank == max(ranks.values())]


def _answers(clause: str, asked: set[str], secret: str, about: set[str]) -> bool:
    if not asked:
        implied = _words.found("password", clause) and _NETWORK in about and not _names(secret)
        return implied or not _names(clause).isdisjoint(_names(secret))
    if asked.isdisjoint(about) or _is_another(clause, secret):
        return False
    if _words.found("joining", clause) and _NETWORK in asked:
        return _NETWORK in about
    if secrets.names_one(clause):
        # A card's PIN is not its number.
        numbers = _words.found("identifier", clause), _words.found("identifier", secret)
        alike = not secrets.names_one(secret) or numbers[0] == numbers[1]
        other_words = sum(1 if term.isascii() else 0.5 for term in asked - about)
        asks = _words.found("request", clause) or _words.found("way_in", clause)
        return alike and other_words <= (_OTHER_WORDS if asks else 0)
    if _words.found("way_in", clause):
        return asked <= about or about <= asked
    # "What's my phone number?" does not ask for the phone's PIN.
    as_told = asked == _subject(secrets.label(secret)) and not secrets.names_one(secret)
    return asked <= about and (as_told or _words.found("holder", clause))


def _is_another(clause: str, secret: str) -> bool:
    """The back gate is not the front gate, and Osk's bike is not Tilda's."""
    ours, theirs = _in_order(clause), _in_order(secret)
    return any(
        word and word == same and one and other and one not in theirs and other not in ours
        for one, word in pairwise(ours)
        for other, same in pairwise(theirs)
    )


def _subject(text: str) -> set[str]:
    return set(filter(None, _in_order(text)))


def _in_order(text: str) -> list[str]:
    """A term for each word that says which secret is meant, and "" for each other word."""
    text = _words("network").sub(f" {_NETWORK} ", secrets.masked(text))
    for entry in ("password", "code", "asking", "filler"):
        text = _words(entry).sub(f" {_BLANK} ", text)
    return ["".join(terms(word)) for word in _WORD.findall(text)]


def _names(text: str) -> set[str]:
    """What it calls the secret: a PIN, a password."""
    named = (each[0] for each in _words("credential").finditer(text))
    return {"".join(terms(name)) for name in named}


def _clauses(text: str) -> list[str]:
    return _words("clause_break").split(text)
