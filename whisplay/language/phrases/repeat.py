"""Wording for "say that again"."""

from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.commands import Forms, forms


@dataclass(frozen=True)
class Repeat:
    asked: Forms
    nothing: str


_THAT = (
    "(?:that|it|this|yourself|(?:what|the last thing) you (?:just )?said"
    "|(?:the|that|your) (?:last )?(?:answer|reply))"
)
_MISSED = "i (?:didn't|did not|couldn't) (?:quite )?(?:hear|catch)(?: that| you| it)?"
_AGAIN = "(?:again|one more time|once more|once again)"

TABLES: Mapping[Language, Repeat] = {
    "en": Repeat(
        asked=forms(
            rf"(?:{_MISSED}[,.] (?:(?:can|could) you )?(?:please )?)?"
            rf"(?:say(?: {_THAT})? {_AGAIN}|repeat(?: {_THAT})?(?: {_AGAIN})?)",
            r"what did you (?:just )?say(?: just)?|what was that(?: again)?",
            "come again|one more time|(?:say )?what",
            rf"(?:i beg your )?pardon(?: me)?|{_MISSED}|i missed that",
        ),
        nothing="I haven't said anything yet.",
    ),
    "zh": Repeat(
        asked=forms(
            r"(?:我?没听清楚?[，,]?)?请?你?(?:再说|重说|再?重复)(?:一[遍次下])(?:刚才的话)?吗?",
            r"重复|我?没听清楚?|你(?:刚才|刚刚?)?说的?了?(?:什么|啥)|刚才你?说的?了?(?:什么|啥)",
        ),
        nothing="我还没说过什么。",
    ),
}
