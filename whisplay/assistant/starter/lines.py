"""Wording for answering from the record."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class Quoting:
    first_hand: re.Pattern[str]
    """A fact in the user's own words, which can be said back."""
    told: str
    noted: str
    caution: str
    kept: str
    failed: str
    last_time: str
    between: str


TABLES: Mapping[Language, Quoting] = {
    "en": Quoting(
        first_hand=pattern(r"^(?:i|my|we|our|you|your)\b"),
        told="You told me that {statement}.",
        noted="I have this noted: {statement}.",
        caution="{quoted} I can't tell what is safe, so please check the ingredients.",
        kept="Okay, I've noted that.",
        failed="Sorry, I couldn't save that to my memory.",
        last_time="Last time, you said: {said}",
        between=" Then: ",
    ),
    "zh": Quoting(
        first_hand=pattern(r"^[我你]"),
        told="你告诉过我，{statement}。",
        noted="我记着：{statement}。",
        caution="{quoted}我没法判断是否安全，请先确认成分。",
        kept="好的，我记下了。",
        failed="抱歉，这件事我没能存下来。",
        last_time="上次你说：{said}",
        between=" 然后是：",
    ),
}
