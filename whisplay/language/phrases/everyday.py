"""Wording that every skill meets: yes and no, and turning "my" into "your"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language, language_of
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class Everyday:
    yes: str
    no: str
    filler: str
    """May stand beside a yes or a no, and is neither."""
    swaps: Mapping[str, str]
    """The speaker's words as the listener says them back. Keys are patterns, tried in order."""


TABLES: Mapping[Language, Everyday] = {
    "en": Everyday(
        yes=r"(?:yes|yeah|yep|yup|sure|ok|okay|all ?right|correct|that's right|right|of course"
        r"|absolutely|definitely|go ahead|do it|please do|confirm(?:ed)?|i(?:'m| am) sure|i do)\b",
        no=r"(?:no|nope|nah|(?:please )?(?:don't|do not)(?: do (?:it|that))?|cancel(?: that| it)?"
        r"|never ?mind|keep (?:it|them)|leave it|not now|not really|no way|wait"
        r"|(?:absolutely|definitely|of course) not)\b",
        filler=r"(?:please|thanks|thank you|oh|um|uh|well|actually)\b",
        swaps={
            r"\bI am\b": "you are",
            r"\bI was\b": "you were",
            r"\b(?:I'm|we're)\b": "you're",
            r"\byou are\b": "I am",
            r"\byou were\b": "I was",
            r"\byou're\b": "I'm",
            r"\b(?:I|me|we|(?-i:us))\b": "you",
            r"\b(?:my|our)\b": "your",
            r"\b(?:mine|ours)\b": "yours",
            r"\bmyself\b": "yourself",
            r"\byour\b": "my",
            r"\byours\b": "mine",
            r"\byourself\b": "myself",
            r"(?:^|(?<=\bthat )|(?<=\bwhen )|(?<=\band )|(?<=\bif )|(?<=, ))you\b": "I",
            r"\byou\b": "me",
        },
    ),
    "zh": Everyday(
        yes=r"是的?|对的?|對|好的?|可以|行|确定|確定|确认|没错|没问题|当然|嗯|要",
        no=r"不(?:是|对|要|用|行|可以|好)?|别|取消|算了|先不要?|留着|否",
        filler=r"谢谢|[吧啊呀了啦哦]",
        swaps={"我们": "你们", "我": "你", "[你您]": "我"},
    ),
}

_YES = pattern(*(table.yes for table in TABLES.values()))
_NO = pattern(*(table.no for table in TABLES.values()))
_FILLER = pattern(*(table.filler for table in TABLES.values()))


def agreement(text: str) -> bool | None:
    """True for a plain yes, False for a plain no, and None if anything else was said."""
    rest, noes = _NO.subn(" ", text.replace("’", "'"))
    rest, yeses = _YES.subn(" ", rest)
    if re.search(r"\w", _FILLER.sub(" ", rest)) or not (yeses or noes):
        return None
    return not noes


def said_back(statement: str) -> str:
    """Turns "my cat likes you" into "your cat likes me"."""
    swaps = TABLES[language_of(statement)].swaps
    replacements = list(swaps.values())
    words = pattern(*(f"({word})" for word in swaps))
    return words.sub(lambda found: replacements[(found.lastindex or 1) - 1], statement)
