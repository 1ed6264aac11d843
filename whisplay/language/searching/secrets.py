"""Words that tell a code or a password, and words that ask for one."""

import re

from whisplay.language.searching.terms import terms

_PASSWORD = (
    r"\b(?:pass ?(?:word|code|phrase)|safe word|login|(?:wi-?fi|network|api|recovery) key)s?\b"
    r"|密[码碼钥]|口令|暗号"
)
_CODE = (
    r"(?<!post )(?<!postal )(?<!zip )(?<!area )(?<!dress )(?<!country )(?<!source )(?<!morse )"
    r"(?<!error )(?<!status )(?<!exit )\b(?:code|pin|combination|combo|cvv"
    r"|(?:card|account|passport|security|insurance) number)s?\b"
    r"|(?:验证|取件|门禁|开门|解锁|安全)码|[卡账帐]号|身份证号|(?<![a-z])pin码?(?![a-z])"
)
_LOCK = (
    r"\b(?:(?:pad)?lock|locker|(?:key|the) ?safe|keypad|unlocks?|burglar alarm)\b"
    r"|门禁|锁|保险[箱柜]"
)
_IS = r"(?:\b(?:is|are|was|to)\b|'s\b|[:=：是为]|改成)\s*(?:now\b|still\b)?"
_CREDENTIAL = re.compile(f"{_PASSWORD}|{_CODE}", re.IGNORECASE)
_GUARDED = re.compile(f"{_PASSWORD}|{_CODE}|{_LOCK}", re.IGNORECASE)
_TOLD = re.compile(
    rf"(?:{_PASSWORD}|{_CODE})[^.?!。？]{{0,40}}?{_IS}\W*(?!什么|多少|啥)(?P<value>\w[^\s,，。]*)"
    rf"|(?P<first>\S+) is (?:the|my|our) [\w -]{{0,30}}(?:{_PASSWORD})",
    re.IGNORECASE,
)
_ANY_PASSWORD = re.compile(_PASSWORD, re.IGNORECASE)
_ENDS_THERE = re.compile(
    r"\W*$|\s*[,，]|\s+(?:now|and)\b"
    r"|(?:\W+(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b){2}"
)
_NUMBER = re.compile(
    r"(?<![\d£$€¥])(?<!\bin )(?<!since )[A-Za-z]*\d(?:[ -]?\d){2,}[A-Za-z]*"
    r"|[零〇一二三四五六七八九幺]{4,}"
)
_BARE_CODE = re.compile(rf"\b(?:alarm|gate|door|garage|shed)\s*{_IS}\s*\d{{4,8}}\b", re.IGNORECASE)
_NETWORK = re.compile(
    r"internet|broadband|network|router|wireless|无线网?|网络|宽带", re.IGNORECASE
)
_WAY_IN = re.compile(
    r"\b(?:open|unlock|disarm|number|digits|get (?:in|on|through)\w*|(?:log|sign) ?(?:in|on)\w*"
    r"|connect|join|type|enter|punch)\b|\bwhat(?='?s? (?:is )?(?:the|our) wi-?fi\W*$)"
    r"|怎么[开进连登解]|打开|多少",
    re.IGNORECASE,
)
_WHAT = re.compile(r"\b(?:what|remind|tell|give)|什么|多少|啥|告诉", re.IGNORECASE)
_NO_SUBJECT = frozenset(terms("remind tell give know need again new now remember say")) | frozenset(
    terms("多少 告诉 来着")
)


def names_one(text: str) -> bool:
    return bool(_CREDENTIAL.search(text))


def values(text: str) -> list[str]:
    """The codes and passwords that it tells."""
    if not (_GUARDED.search(text) or _BARE_CODE.search(text)):
        return []
    if numbers := _NUMBER.findall(text):
        return numbers
    # "The code is tulip" tells one, and "the code is full of bugs" does not.
    return [
        (told["value"] or told["first"]).strip(".!?\"'”")
        for told in _TOLD.finditer(text)
        if _ANY_PASSWORD.search(told[0]) or _ENDS_THERE.match(text, told.end())
    ]


def tells_a_code(text: str) -> bool:
    """Surer than `values`: "the key safe is 3381", but neither a lock's price nor "it is weak"."""
    codes = (value for value in values(text) if re.search(r"\d", value))
    return any(re.search(rf"(?:{_IS}|换成)[\W了]*{re.escape(code)}", text) for code in codes)


def label(text: str) -> str:
    """What may be said aloud: "the gate code", of "the gate code is 1180". It may be empty."""
    if not (told := values(text)):
        return text
    before = text[: min(map(text.find, told))]
    return re.sub(rf"\s*{_IS}\W*$", "", before).strip()


def is_a_request(sentence: str) -> bool:
    """Whether the answer to it may be a secret and nothing else."""
    return names_one(sentence) and not values(sentence) and bool(_WHAT.search(sentence))


def has_number(text: str) -> bool:
    return bool(_NUMBER.search(text))


def asks_for(question: str, secret: str) -> bool:
    """Whether it wants this one: "gate code" is not the locker's, nor is "paint the gate"."""
    if not (names_one(question) or _WAY_IN.search(question)):
        return False
    if subject := _subject(question):
        return not subject.isdisjoint(_subject(secret))
    return not set(terms(question)).isdisjoint(terms(" ".join(_CREDENTIAL.findall(secret))))


def _subject(text: str) -> set[str]:
    rest = _WAY_IN.sub(" ", _CREDENTIAL.sub(" ", _NETWORK.sub("wifi", text)))
    return set(terms(rest)) - _NO_SUBJECT
