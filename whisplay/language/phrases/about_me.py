"""Wording for "What do you remember about me?"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class AboutMe:
    question: re.Pattern[str]
    separator: str
    known: str
    more: str
    nothing: str
    failed: str


TABLES: Mapping[Language, AboutMe] = {
    "en": AboutMe(
        question=pattern(
            r"^(?:(?:can|could) you )?(?:tell me |list )?(?:what|everything|all)(?: else| things)? "
            r"(?:do |did |have |that )?you(?:'ve)? "
            r"(?:(?:remember(?:ed)?|know|learned|learnt|stored|saved) (?:about|of) me|remember)"
            r"(?: so far| now)?$",
            r"^do you (?:remember|know) anything about me$",
            r"^what(?:'s| is) in your memory$",
            r"^what (?:facts |information |info |data )?"
            r"(?:do you (?:have|know|remember)|have you got)"
            r"(?: stored| saved)? (?:about|on) me$",
            r"^what (?:have|did) i (?:(?:told|tell) you about (?:me|myself)"
            r"|(?:asked|ask|told|tell) you to remember)$",
            r"^(?:list|read|show|tell)(?: me)?(?: all)? (?:my|your) memories$",
        ),
        separator="; ",
        known="Here is what I remember: {facts}.",
        more=" And {count} more, which you can ask me about.",
        nothing="I don't remember anything about you yet.",
        failed="Sorry, I can't read my memory just now.",
    ),
    "zh": AboutMe(
        question=pattern(
            r"^(?:说说|说一下|告诉我|关于我)?[，,]?你都?还?(?:记得|記得|记住了?)(?:关于)?我?的?些?(?:什么|什麼|哪些)"
            r"(?:事情?|信息)?[呢吗]?$",
            r"^你都?(?:记得|记住了|知道)哪些关于我的(?:事情?|信息)呢?$",
            r"^我都?[让叫]你记住?[了过]?些?(?:什么|哪些事?)呢?$",
            r"^你都?(?:知道|了解)(?:关于)?我的?些?(?:什么|哪些|多少)(?:事情?|信息)?呢?$",
            r"^(?:你对我|关于我[，,]?你)都?(?:了解|知道)些?(?:多少|什么)呢?$",
        ),
        separator="；",
        known="我记得这些：{facts}。",
        more="另外还有{count}条，你可以问我。",
        nothing="我还没有记住关于你的事。",
        failed="抱歉，我现在读不了记忆。",
    ),
}
