"""Wording that matters once a fact is shared: what is about the device, and who "I" is."""

import re

from whisplay.language.sentences import sentences

_IT = r"(?:you|(?:this|the) (?:device|assistant))"
_PLACED = (
    r"(?:(?:'re| are| is)(?: now)?(?: (?:sitting|standing|located|placed|kept|mounted|installed))?"
    r"|(?: now)? (?:sit|stand|live|hang|stay)s?|(?:'ve| have| has)?(?: been)? moved)"
)
_WHERE = r"(?:in|on|at|by|to|near|next to|beside|under|above|behind|inside)"
_ABOUT_DEVICE = re.compile(
    rf"{_IT}{_PLACED} (?:(?:up|down)stairs|{_WHERE} (?:the|an?|my|our|\w+'s|(?-i:[A-Z]\w+)))\b"
    rf"|{_IT}(?:'re| are| is) (?:called|named|the [\w -]+ (?:assistant|speaker|device|one))\b"
    r"|your (?:name|room|location|speaker|microphone|screen|battery|button)\b"
    r"|this device\b"
    r"|(?:你|这台设备|设备)(?:现在)?是?被?(?:[放摆挂装]?在|位于|搬到了?)(?:我的?)?"
    r"(?=.{0,8}(?:[房厅室间台库里上下边旁]|家))"
    r"|你的(?:名字|位置)|你叫(?!我)|这台设备",
    re.IGNORECASE,
)
_SPEAKER = re.compile(r"\b(?:I|me|my|mine|myself)\b|我(?!们)", re.IGNORECASE)
_GOES_ON = re.compile(r"[,;，；]|\b(?:and|but|because|so)\b", re.IGNORECASE)
_VERBS = "like|love|hate|live|work|need|want|prefer|take|eat|drink|get|leave|start|play|keep|come"
_THIRD_PERSON = (
    (r"\bI(?:'m| am)\b", "{} is"),
    (r"\bI(?:'ve| have)\b", "{} has"),
    (r"\bI (do|go)(n't)?\b", r"{} \1es\2"),
    (rf"\bI ({_VERBS})\b", r"{} \1s"),
    (r"\b(?:my|mine)\b", "{}'s"),
    (r"\b(?:I|me|myself)\b|我(?!们)", "{}"),
)


def is_about_device(content: str) -> bool:
    """Where it is or what it is called, and nothing more. In doubt a fact stays its teller's."""
    content = content.replace("’", "'")
    found = _ABOUT_DEVICE.match(content)
    if not found or len(sentences(content)) > 1:
        return False
    return not (speaks_of_self(content[found.end() :]) or _GOES_ON.search(content))


def speaks_of_self(content: str) -> bool:
    return bool(_SPEAKER.search(content))


def told_by(name: str, content: str) -> str:
    """For another listener: "I'm allergic to nuts" is "Ana is allergic to nuts"."""
    mark = "\ue000"  # The name goes in last, so that it is never read as a pattern or a word.
    content = content.replace("’", "'")
    for form, third in _THIRD_PERSON:
        content = re.sub(form, third.format(mark), content, flags=re.IGNORECASE)
    return content.replace(mark, name)
