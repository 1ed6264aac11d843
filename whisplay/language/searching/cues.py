"""Words that point at earlier conversations, at the turn before, or at a time."""

import re
from collections.abc import Iterable

from whisplay.language.searching.terms import terms
from whisplay.language.times import weekdays

_LAST_TIME = (
    r"\b(?:(?<!the )last time|the last time(?= we\b|\W*$)"
    r"|(?:last|previous) (?:conversation|chat|session|discussion)"
    r"|last (?:thing|question) (?:that )?(?:i|we|you)"
    r"|where (?:were we|did we leave off|we left off)"
    r"|what (?:were|did|have) we (?:been |just |last )?(?:talk|discuss|chat)\w*)\b"
    r"|上一?次|上回|(?:之前|刚才)(?:我们)?(?:聊|说|讨论)"
)
_EARLIER = (
    r"\b(?:before|earlier|previously|remember|recall|yesterday|the other day|ago"
    r"|last (?:week|weekend|month|night|\w+day)"
    r"|remind me (?:what|of|how|who|which|where|why)|we (?:talked|discussed|spoke)"
    r"|(?:i|you) (?:told|said|mentioned|asked|recommended|suggested|gave me)"
    r"|(?:did|have|were|was) (?:i|you|we) (?:ever )?"
    r"(?:say|tell|ask|mention|talk|chat|discuss|recommend|suggest)\w*)\b"
    r"|之前|以前|记得|記得|聊[过過了的]|[说說提问讲][过過了]|讨论[过了]|[昨前]天|昨晚|上个?(?:周|星期|月)"
    r"|[你我](?:推荐|建议|说)的"
)
_TALK = (
    r"\b(?:talk\w*|discuss\w*|chat\w*|sp(?:eak|oke)\w*|sa(?:y|id)|tell|told|remind|again|topic"
    r"|ask(?:ed|ing)?|conversation|continue)\b"
    r"|聊天?[到过了]?|讨论|谈|问[过了]|说[到过了]?|话题|内容|咱们|来着|些|啥"
)
_RECAP = frozenset(
    terms("summarise summarize summary recap cover come up go over back thing give s")
) | frozenset(terms("总结 回顾 一下 总结一下 回顾一下"))
_LAST = re.compile(_LAST_TIME, re.IGNORECASE)
_CUE = re.compile(f"{_LAST_TIME}|{_EARLIER}", re.IGNORECASE)
_NOT_THE_TOPIC = re.compile(f"{_LAST_TIME}|{_EARLIER}|{_TALK}", re.IGNORECASE)
_PERSONAL = re.compile(r"\b(?:i|we|my|our|you)\b|[我咱你]", re.IGNORECASE)
_OUR_PAST = re.compile(r"\b(?:did|was|were) (?:i|we|you)\b|[我你].*[了过]", re.IGNORECASE)
_PLEASANTRY = re.compile(
    r"\b(?:hi|hello|hey|thanks?|cheers|(?:good)?bye|see you"
    r"|good (?:morning|afternoon|evening|night)"
    r"|how are you(?: \w+ing)?|how's it going|today|now|later|very much|a lot|say that again)\b"
    r"|[你您]好|早上好|晚上好|早安|晚安|谢谢|再见",
    re.IGNORECASE,
)
_FOLLOWS = re.compile(
    r"^\W*(?:and|but|also|then|what about|how about|what else|why\W*$|tell me more)\b"
    r"|\b(?:she|her|hers|he|him|his|they|them|their|its|those|that one|(?<!time is )it)\b"
    r"|\b(?:that|there)\W*$|(?<!其)[他她它]|^(?:那|还有|然后)|[那这]个|呢\W*$",
    re.IGNORECASE,
)
_FOLLOW_UP_TERMS = 3
"""With more words of its own than this, a question needs no help."""
_ASKS_WHEN = re.compile(
    r"\b(?:when|how long|(?:what|which) (?:year|month|day|date))\b|什么时候|哪天|几号|多久",
    re.IGNORECASE,
)
_FORMERLY = re.compile(
    r"\b(?:used? to|before|previous(?:ly)?|former(?:ly)?|(?:my|our|the) old)\b|以前|之前|原来|过去",
    re.IGNORECASE,
)
_AHEAD = re.compile(r"\btomorrow\b|[明后]天|明[早晚]", re.IGNORECASE)
_OWN_LIFE = re.compile(
    r"\b(?:what|which|where|who|when)\b.*\b(?:my|our|(?:do|did|am|are|was|were) (?:i|we))\b"
    r"|^\W*(?:do|did|am|have) (?:i|we)\b|(?<![给帮诉])我.*(?:什么|哪|几|谁|多[少大])",
    re.IGNORECASE,
)
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
_OWN_NAME = re.compile(
    r"(?i:(?:my|(?:the )?user's) (?:first )?name(?: is|'s)"
    r"|(?:i am|i'm|the user is) (?:called|named))"
    r"|(?:I am|I'm) [A-Z]\w+\W*$|(?:我|用户)(?:叫|的?名字[是叫])"
)
_TIME_TERMS = frozenset(
    terms("yesterday today tonight tomorrow ago last next recently since weekend week month year")
    + terms(" ".join(weekdays("en")))
) | {"昨天", "今天", "明天", "前天", "周", "星期", "月", "年", "最近"}


def means_last_time(text: str) -> bool:
    return bool(_LAST.search(text))


def points_back(text: str) -> bool:
    return bool(_CUE.search(text))


def about_talk(text: str) -> bool:
    """Whether a cue in it is a phrase. A lone "recall" may be the very word that is sought."""
    return points_back(text) and not (text.isascii() and len(text.split()) == 1)


def asks_what_we_did(text: str) -> bool:
    return bool(_OUR_PAST.search(text))


def only_asks_for_a_recap(topic: Iterable[str]) -> bool:
    """As in "what came up yesterday?", where no word is a subject."""
    return _RECAP.issuperset(topic)


def is_small_talk(text: str) -> bool:
    """Greetings and thanks match every earlier greeting, and call for none of them."""
    return not terms(_PLEASANTRY.sub(" ", text))


def is_personal(text: str) -> bool:
    return bool(_PERSONAL.search(text))


def follows_on(text: str) -> bool:
    """Whether it leans on the turn before, as "and how old is she?" does."""
    if not _FOLLOWS.search(text):
        return False
    found = terms(text)
    words = sum(term.isascii() for term in found)
    characters = sum(len(term) == 1 and not term.isascii() for term in found)
    return words + characters / 2 <= _FOLLOW_UP_TERMS


def asks_when(text: str) -> bool:
    return bool(_ASKS_WHEN.search(text))


def asks_how_it_was(text: str) -> bool:
    return bool(_FORMERLY.search(text))


def gives_own_name(text: str) -> bool:
    return bool(_OWN_NAME.match(text.replace("’", "'")))


def looks_ahead(text: str) -> bool:
    return bool(_AHEAD.search(text))


def asks_about_own_life(text: str) -> bool:
    return bool(_OWN_LIFE.search(text))


def names(text: str) -> list[str]:
    """The terms of the words that have a capital within a sentence."""
    return [term for term in terms(" ".join(_NAME.findall(text))) if term not in _TIME_TERMS]


def tells_when(found: Iterable[str]) -> bool:
    return not _TIME_TERMS.isdisjoint(found)


def topic(text: str, *, cued: bool | None = None) -> list[str]:
    """The search terms, less those that only say "we talked about it"."""
    cued = points_back(text) if cued is None else cued
    return terms(_NOT_THE_TOPIC.sub(" ", text) if cued else text)
