"""Whether a fact clearly answers a question, so that it can be quoted with no model."""

import functools
import re
from collections.abc import Mapping, Sequence

from whisplay.language import language_of, numbers
from whisplay.language.searching.terms import terms
from whisplay.language.times import months


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_FILLER = _pattern(
    r"\b(?:(?:do|can) you (?:know|remember)|tell me|remind me|again|now|did i (?:say|tell you)"
    r"|(?:kind|sort|type) of|whats|wheres)\b|你?还?记得|现在|来着"
)
_NAMING = _pattern(r"\b(?:named?|called)\b|叫什么名字|的?名字[是叫]?|叫做?")
_ASKING = _pattern(
    r"\b(?:what time|how (?:old|many|much))\b|什么时候|多少|几[点号岁]?|在?哪[里儿]?|谁"
)
_PERSONAL = _pattern(r"\b(?:i|my|me|we|our|you|your)\b|[我你]")
_OWN = _pattern(r"\b(?:i|my|we|our)\b|我")
_THEIRS = _pattern(r"(?:my|our|the user's)\b|我的?[^喜爱有养]")
_DEFINITE = _pattern(r"\bthe\b")
_HOMELY = _pattern(r"(?<=我)家|放(?=在|$)|[干做](?=什么)")
_VERB = _pattern(r"\b(?:is|are|was|were|has|have)\b|[是叫在有对]")
_NUMBER = rf"\d|{numbers.pattern('en')}|{numbers.pattern('zh')}"
_NEEDS = (
    (
        _pattern(r"\bwhere\b|哪[里儿]|在哪"),
        _pattern(r"\b(?:in|at|on|under|behind|by|near|from|inside|next to|moved)\b|[在搬]"),
    ),
    (
        _pattern(r"\b(?:when|what time)\b|什么时候|几[点号]"),
        _pattern(
            rf"{_NUMBER}|\b(?:\w+day|noon|night|morning|evening|tomorrow"
            rf"|{'|'.join(months('en'))})s?\b|[周星天]"
        ),
    ),
    (_pattern(r"\bhow (?:old|many|much)\b|多少|几"), _pattern(_NUMBER)),
)
_OPEN_ENDED = _pattern(r"\b(?:why|should|how(?! old| many| much))\b|为什么|怎么|应该")
_MOVED = _pattern(r"\b(?:moved|relocated) to\b|搬家?[到去]|住")
_YES_OR_NO = _pattern(r"^(?:do|does|am|is|are|have|has)\b|吗|(\w)不\1")
_ADVICE = _pattern(
    r"^(?:\w+ ){0,2}(?:can|could|would|will) (?:i|we|you)\b|\bwhat time is it\b"
    r"|\bdo (?:i|we) need\b|\b(?:best|good|nearest|near me|weather)\b"
    r"|^what (?:does|do) the .* (?:do|mean)\b"
)
_WHO = tuple(
    map(
        _pattern,
        (
            r"\b(?:daughter|girl|kid|child|children)s?\b|女儿|孩子",
            r"\b(?:son|boy|kid|child|children)s?\b|儿子|孩子",
            r"\b(?:wife|spouse|partner|married)\b|老婆|妻子",
            r"\b(?:husband|spouse|partner|married)\b|老公|丈夫",
            r"\b(?:mother|mum|mom|parents?)\b|妈",
            r"\b(?:father|dad|parents?)\b|爸",
            r"\b(?:sister|sibling)s?\b|[姐妹]",
            r"\b(?:brother|sibling)s?\b|[哥弟]",
            r"\b(?:cat|kitten|tabby|pet)s?\b|猫",
            r"\b(?:dog|puppy|labrador|terrier|spaniel|beagle|poodle|collie|pet)s?\b|狗",
            r"\b(?:doctor|gp|physician)\b|医生",
            r"\bdentist\b|牙医",
            r"\b(?:boss|manager)\b|老板",
        ),
    )
)
"""Meaning search puts a son close to a daughter, so who is meant is checked by word."""
_ATTRIBUTE = _pattern(r"\b(\w+)(?:'s)? (?:code|password|pin|number|key)\b|\bfavou?rite (\w+)")
_CLOSE = 0.42
_VERY_CLOSE = 0.6
"""For a question that may be a general one: "When is the recycling collected?"."""
_CLEAR_LEAD = 0.04


def best_answer(question: str, facts: Sequence[str], closeness: Mapping[str, float]) -> str | None:
    """The newest of `facts` that answers in the question's words, or else clearly in others."""
    if found := next((fact for fact in facts if answers(question, fact)), None):
        return found
    question = _FILLER.sub(" ", question).strip()
    # The embedding model reads only English, and general questions are the language model's.
    if language_of(question) != "en" or _ADVICE.search(question):
        return None
    someone = any(who.search(question) for who in _WHO)
    own = _OWN.search(question) or (someone and _NAMING.search(question) and "the " in question)
    if not own and not _DEFINITE.search(question):
        return None
    fitting = sorted((f for f in closeness if _fits(question, f)), key=lambda f: -closeness[f])
    best, second, *_ = (*(closeness[fact] for fact in fitting), 0.0, 0.0)
    if best < (_CLOSE if own else _VERY_CLOSE) or best - second < _CLEAR_LEAD:
        return None
    return fitting[0] if own or _DEFINITE.match(fitting[0]) else None


def _fits(question: str, fact: str) -> bool:
    """Whether it is about the right one, and holds the kind of answer that is asked for."""
    if _OPEN_ENDED.search(question) or not _holds_the_kind(question, fact):
        return False
    asked, known = ({who for who in _WHO if who.search(text)} for text in (question, fact))
    if (asked or known) and not asked & known and (asked or "who" not in question.lower()):
        return False
    mine, theirs = (_ATTRIBUTE.search(text.lower()) for text in (question, fact))
    if mine and (mine.groups() != theirs.groups() if theirs else asked):
        return False
    return not _NAMING.search(question) or bool(_NAMING.search(fact) or asked)


def _holds_the_kind(question: str, fact: str) -> bool:
    return all(gives.search(fact) for asks, gives in _NEEDS if asks.search(question))


def answers(question: str, fact: str) -> bool:
    """The fact holds all that is asked, is about the same thing, and adds something."""
    question = _FILLER.sub(" ", question)
    asked, known = _ideas(_ASKING.sub(" ", question)), _ideas(fact)
    if not asked or not asked <= known or _OPEN_ENDED.search(question):
        return False
    personal = bool(_PERSONAL.search(question))
    if asked == known and not (_OWN.search(question) and _YES_OR_NO.search(question.strip())):
        return False
    if not _holds_the_kind(question, fact):
        return False
    subject, *rest = _VERB.split(fact, maxsplit=1)
    if rest and (about := _ideas(subject)):
        # "What is my name?" is not answered by "My daughter is called Mia"; "Who is Mia?" is.
        return about <= asked or (not personal and asked == _ideas(rest[0]) - {"name"})
    if any(who.search(fact) and not who.search(question) for who in _WHO) and _THEIRS.match(fact):
        return False
    if fact.lower().startswith("the ") and "the " in question.lower():
        return len(asked) > 1
    return personal and _about_the_assistant(question) == _about_the_assistant(fact)


def _about_the_assistant(text: str) -> bool:
    return bool(re.search(r"\b(?:your?|device)\b|你|设备", text, re.IGNORECASE))


@functools.lru_cache(maxsize=16_384)
def _ideas(text: str) -> frozenset[str]:
    """Without Chinese pairs, which differ as soon as a question changes the order of words."""
    text = _HOMELY.sub("", text).replace("爱", "喜欢")
    found = terms(
        _NAMING.sub(" name ", _MOVED.sub(" live ", text).replace("favorite", "favourite"))
    )
    return frozenset(term for term in found if term.isascii() or len(term) != 2)
