"""Wording for saying who is speaking: "this is Ana", "switch to Ana", 我是小明."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.given_names import CHINESE_SURNAMES, GIVEN_NAMES
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class Person:
    introduction: re.Pattern[str]
    """Groups: name, and rest for whatever was said after it."""
    addition: re.Pattern[str]
    """Leaves no doubt that its group `name` is one."""
    to_default: re.Pattern[str]
    of_another: re.Pattern[str]
    """A rest that shows the name is not the speaker's: "this is Ana, my sister"."""
    surely_a_name: re.Pattern[str]
    perhaps_a_name: re.Pattern[str]
    not_a_name: re.Pattern[str]
    hello: str
    welcome: str
    say_again: str
    back_to_default: str
    ask_alike: str
    ask_stranger: str
    failed: str


_WORD = r"[^\W\d_]+(?:(?:-|'(?!s\b))[^\W\d_]+)?"
_NAME = rf"(?P<name>{_WORD}(?: {_WORD})??)"
_HAN_NAME = r"(?P<name>[\u4e00-\u9fff]{2,4}?|[A-Za-z]+)"
_ORDINARY = (
    "tired|great|good|fine|ok|okay|well|bad|sad|happy|glad|sorry|sure|ready|done|back|home|here"
    "|there|late|early|hungry|thirsty|sleepy|sick|ill|cold|hot|busy|free|lost|bored|angry|new|old"
    "|it|me|you|him|her|us|them|this|that|not|so|too|very|really|the|a|an|my|your|in|out|on|off|up"
    "|nice|cool|fun|funny|true|wrong|right|awesome|terrible|awful|wonderful|perfect|amazing|urgent"
    r"|important|ridiculous|vegan|vegetarian|allergic|pregnant|single|married|\w{3,}(?:ing|ful|less)"
    r"|\w{2,}ese|\w{3,}ish|french|german|dutch|greek|thai|arabic|hindi|mandarin|korean|russian"
    "|italian|american|canadian|australian|indian|mexican|brazilian|irish|welsh|swiss|muslim"
    "|catholic|celsius|fahrenheit|metric|imperial|bluetooth|wi-?fi|spotify|radio|music|mode|voice"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|july|september|october"
    "|november|december|christmas|easter|whisplay|jarvis|alexa"
)

TABLES: Mapping[Language, Person] = {
    "en": Person(
        introduction=pattern(
            r"^(?:(?:good (?:morning|afternoon|evening)|there|actually|no)[,.!]? )?"
            r"(?:this is|i'm|i am|it's(?: me,?)?|(?:(?:can|could) you )?(?:switch|change)"
            r"(?: (?:the )?(?:user|person|profile)s?)?(?: back| over)? to(?: user| person)?) "
            rf"{_NAME}(?:'s (?:profile|memory|account)| speaking| here| again| now)?"
            r"(?:(?:[,.!;] | and (?=i\b))(?P<rest>.+))?$"
        ),
        addition=pattern(
            r"^(?:(?:add|create) (?:a )?(?:new )?|new )(?:person|user|profile)"
            rf"(?: called| named| for|[,:])? {_NAME}$"
        ),
        to_default=pattern(
            r"^(?:switch|change|go)(?: back)? to (?:the )?default(?: person| user| profile)?$"
        ),
        of_another=pattern(r"^(?:my|our|an?|the|she|he|her|his|who(?! (?:is|was|am|are)\b))\b"),
        surely_a_name=pattern(rf"^(?:{GIVEN_NAMES})(?: (?-i:[A-Z]){_WORD})?$"),
        perhaps_a_name=re.compile(r"^[^\Wa-z]\S+(?: [^\Wa-z]\S+)?$"),
        not_a_name=pattern(rf"\b(?:{_ORDINARY})\b"),
        hello="Hello, {name}.",
        welcome="Nice to meet you, {name}. I'll keep your memory apart.",
        say_again=" Please say the rest again.",
        back_to_default="Okay, I'm back to the default memory.",
        ask_alike="Do you mean {name}, whom I already know?",
        ask_stranger="I don't know {name} yet. Shall I start a memory for {name}?",
        failed="Sorry, I couldn't switch to that person.",
    ),
    "zh": Person(
        introduction=pattern(
            rf"^(?:我是|(?:切换|切換|切|换)(?:用户)?[到成为回])\s*{_HAN_NAME}(?:的(?:记忆|账号))?[啊呀吧]?"
            r"(?:[，,。！]\s*(?P<rest>.+))?$"
        ),
        addition=pattern(
            rf"^(?:添加|新建|新增)(?:一个)?新?(?:用户|成员)叫?[，,：:\s]*{_HAN_NAME}$"
        ),
        to_default=pattern(r"^(?:切换|切換|切|换)回?到?默认(?:用户)?$"),
        of_another=pattern(r"^(?:的|不是)"),
        surely_a_name=pattern(
            r"^[小阿][明红华丽芳刚强军伟杰敏静玲美龙东林雨雪云梅兰慧婷文宝]$",
            rf"^[小老][{CHINESE_SURNAMES}]$",
            r"^[王李张刘陈杨赵吴孙郑]\w\w?$",
            rf"^(?:{GIVEN_NAMES})$",
        ),
        perhaps_a_name=re.compile(rf"^[小老阿{CHINESE_SURNAMES}]\w\w?$|^(\w)\1$|^[A-Z][a-z]+$"),
        not_a_name=pattern(
            r"[人师员的了吗呢谁手者语文式]$(?<![小阿王李张刘陈]文)|[学医男女先]生$",
            r"^(?:小(?:孩子?|白|偷|朋友|声|号)|老(?:板|大|外|公|婆)|阿姨|高[中一二三个]|白[天痴色]"
            r"|黄色|周[一二三四五六日末]|王[者子牌])",
            rf"^(?:{_ORDINARY})$",
        ),
        hello="你好，{name}。",
        welcome="很高兴认识你，{name}。你的记忆我会单独保存。",
        say_again="后面的话请再说一遍。",
        back_to_default="好的，已经回到默认的记忆。",
        ask_alike="你是说我已经认识的{name}吗？",
        ask_stranger="我还不认识{name}。要为{name}新建一份记忆吗？",
        failed="抱歉，我没能切换过去。",
    ),
}
