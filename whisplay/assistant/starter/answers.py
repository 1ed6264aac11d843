"""Whether a fact clearly answers a question, so that it can be quoted with no model."""

import functools
from collections.abc import Mapping, Sequence

from whisplay.language import language_of, numbers
from whisplay.language.data import load
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms
from whisplay.language.times import months

_words = Patterns("fact_answers", month=months, number=numbers.pattern)
_CLOSE = 0.42
_VERY_CLOSE = 0.6
"""For a question that may be a general one: "When is the recycling collected?"."""
_CLEAR_LEAD = 0.04


def best_answer(question: str, facts: Sequence[str], closeness: Mapping[str, float]) -> str | None:
    """The newest of `facts` that answers in the question's words, or else clearly in others."""
    if found := next((fact for fact in facts if answers(question, fact)), None):
        return found
    question = _words("filler").sub(" ", question).strip()
    # The embedder does not read every language, and general questions are the language model's.
    if not load(language_of(question), "speech")["embedded"] or _words.found("advice", question):
        return None
    someone = any(who.search(question) for who in _words.group("who_"))
    definite = _words.found("definite", question)
    own = _words.found("own", question) or (
        someone and definite and _words.found("naming", question)
    )
    if not (own or definite):
        return None
    fitting = sorted((f for f in closeness if _fits(question, f)), key=lambda f: -closeness[f])
    best, second, *_ = (*(closeness[fact] for fact in fitting), 0.0, 0.0)
    if best < (_CLOSE if own else _VERY_CLOSE) or best - second < _CLEAR_LEAD:
        return None
    return fitting[0] if own or _words("definite").match(fitting[0]) else None


def _fits(question: str, fact: str) -> bool:
    """Whether it is about the right one, and holds the kind of answer that is asked for."""
    if _words.found("open_ended", question) or not _holds_the_kind(question, fact):
        return False
    asked, known = (
        {who for who in _words.group("who_") if who.search(text)} for text in (question, fact)
    )
    if (asked or known) and not asked & known and (asked or not _words.found("asks_who", question)):
        return False
    mine, theirs = (_words("attribute").search(text.lower()) for text in (question, fact))
    if mine and (mine.groups() != theirs.groups() if theirs else asked):
        return False
    return not _words.found("naming", question) or bool(_words.found("naming", fact) or asked)


def _holds_the_kind(question: str, fact: str) -> bool:
    asked = (kind for kind in ("place", "time", "amount") if _words.found(f"asks_{kind}", question))
    return all(_words.found(f"gives_{kind}", fact) for kind in asked)


def answers(question: str, fact: str) -> bool:
    """The fact holds all that is asked, is about the same thing, and adds something."""
    question = _words("filler").sub(" ", question)
    asked, known = _ideas(_words("asking").sub(" ", question)), _ideas(fact)
    if not asked or not asked <= known or _words.found("open_ended", question):
        return False
    personal = _words.found("personal", question)
    if asked == known and not (
        _words.found("own", question) and _words.found("yes_or_no", question.strip())
    ):
        return False
    if not _holds_the_kind(question, fact):
        return False
    subject, *rest = _words("verb").split(fact, maxsplit=1)
    if rest and (about := _ideas(subject)):
        # "What is my name?" is not answered by "My daughter is called Mia"; "Who is Mia?" is.
        return about <= asked or (not personal and asked == _ideas(rest[0]) - {_words.text("name")})
    if any(
        who.search(fact) and not who.search(question) for who in _words.group("who_")
    ) and _words("theirs").match(fact):
        return False
    if _words("definite").match(fact) and _words.found("definite", question):
        return len(asked) > 1
    return personal and _words.found("assistant", question) == _words.found("assistant", fact)


@functools.lru_cache(maxsize=16_384)
def _ideas(text: str) -> frozenset[str]:
    """Without Chinese pairs, which differ as soon as a question changes the order of words."""
    text = _words.rewritten("same_idea", text)
    found = terms(_words("naming").sub(f" {_words.text('name')} ", text))
    return frozenset(term for term in found if term.isascii() or len(term) != 2)
