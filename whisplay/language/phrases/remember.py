"""Wording for "remember ..."."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.tables import pattern
from whisplay.language.times import MOMENT, SPAN


@dataclass(frozen=True)
class Remembering:
    language: Language
    command: re.Pattern[str]
    """What is left of the utterance without it is the thing to store."""
    request: re.Pattern[str]
    """A command in the form of a question."""
    question_word: str
    """May close a request, and is no part of the statement."""
    not_a_statement: re.Pattern[str]
    for_everyone: re.Pattern[str]
    """In the statement. "I bought gifts for everyone" shares nothing."""
    all_remember: re.Pattern[str]
    """A command that itself gives the fact to the household."""
    until: re.Pattern[str]
    """Opens a statement whose times are marked. Group `week` is for the end of this week."""
    full_stop: str
    said_for_everyone: str
    said_until: str
    stored: str
    failed: str
    """For when the fact could not be saved."""


_ALL = (
    r"for (?:every(?:one|body)|all of us|us all"
    r"|(?:the|our|my) (?:whole )?(?:household|family|house))"
)
_THAT = r"(?:[,:.]? that\b(?!')|[,:.]|(?= ))\s*"
_ASKED = r"remember,? (?:that|for every\w+|until|i|we|(?:my|our|the) .+ (?:is|are))\b"
_HAN_ASKED = r"(?:能不能|能|可以)(?:帮我)?(?=记住我\w+[是在])"
_HAN_ALL = "(?:帮|替|给|为)(?:大家|全家人?|所有人|家里人)"

TABLES: Mapping[Language, Remembering] = {
    "en": Remembering(
        language="en",
        command=pattern(
            rf"^(?:{_ALL},? (?:please )?)?"
            rf"(?:(?:can|could|would|will) you (?={_ASKED}))?(?:make sure (?:you|to) (?=remember))?"
            r"(?:remember|(?:don't|do not|never) forget|(?:keep|bear) in mind|(?:make|take) a note"
            r"|(?:take )?note(?= that| my))(?![\w'])[\s,:;.!-]*"
            r"(?:this\s*[:,.]\s*|that(?![\w'])[\s,:]*)?",
            r"[,.]\s*(?:so |please )*(?:remember|don't forget) (?:that|this|it)$",
        ),
        request=pattern(rf"\b(?:can|could|would|will) you (?:please )?{_ASKED}"),
        not_a_statement=pattern(
            r"^(?:when|what|how|who|where|why|which|whether|if|the time|the day|last time)\b",
            r"^(?:last \w+|\w+ (?:we|you|i) (?:had|saw|heard|met|made|went to|\w+ed))$",
            r"^(?:is|are|am|was|were|do|does|did|can|could|will|would|should) (?:i|you|we|there)\b",
            r"^(?:time|day|night) (?:when|we|i|you)\b",
            r"^(?:(?:my|our|the|about) )?\w+$",
            r"^(?:my|our|the) (?:[\w'-]+ ){1,2}"
            r"(?:code|password|pin|number|address|name|birthday)$",
            r"[.!] (?:what|when|where|who|why|how)\b",
        ),
        for_everyone=pattern(
            rf"^(?:this |and )?{_ALL}(?: (?:in the (?:house(?:hold)?|family)|at home|here))?"
            rf"(?! (?:else|who|at|in)\b){_THAT}",
            rf"[,.] (?:and )?(?:that's |this is )?{_ALL}$",
        ),
        all_remember=pattern(rf"^{_ALL}"),
        until=pattern(
            rf"^(?:this |just |only )?(?:"
            rf"(?:until|till|til|through|for(?= {MOMENT}[,:]| {MOMENT} that))"
            rf"(?: (?:the end of |at |on )?{MOMENT})+|for (?:the next )?{SPAN}"
            rf"|(?P<week>(?:until the end of|for the rest of) (?:the|this) week|for this week))"
            + _THAT
        ),
        question_word="",
        full_stop=".",
        said_for_everyone=" for everyone",
        said_until=" until {end}",
        stored="Okay, I'll remember{terms}: {statement}.",
        failed="Sorry, I couldn't save that to my memory.",
    ),
    "zh": Remembering(
        language="zh",
        command=pattern(
            rf"^(?:我(?:想|要|希望)[让请要]?你|你)?(?:{_HAN_ASKED})?(?:要|给我|帮我|{_HAN_ALL})?"
            r"(?:记住|記住|记一下|记下来?|别忘了|不要忘记|记得(?=我))[，,：:。！\s]*",
            r"[，,。]请?你?(?:要|帮我)?(?:记住|记一下|别忘了)[了啊哦]?$",
        ),
        request=pattern(r"(?:好吗|好不好|可以吗|行吗)\W*$", _HAN_ASKED),
        not_a_statement=pattern(
            r"^.{0,2}$",
            r"(?:吗|嗎|呢|没有?|什么|多少|哪里|哪儿|谁|啥)$",
            r"^[了的]|怎么|有什么|^\w{2}[很真太好]难",
            r"^我的.{0,3}(?:密码|地址|生日|名字)$",
        ),
        for_everyone=pattern(rf"^{_HAN_ALL}[，,：:]\s*", r"[，,。](?:这是)?(?:给大家的|全家共用)$"),
        all_remember=pattern(rf"^你?{_HAN_ALL}"),
        until=pattern(
            rf"^(?:直?到(?:{MOMENT}+|(?P<week>周末))(?:为止[，,：:]?|[，,：:])|{SPAN}[，,：:])\s*"
        ),
        question_word="吗",
        full_stop="。",
        said_for_everyone="，大家都能用",
        said_until="，记到{end}",
        stored="好的，我记住了{terms}：{statement}。",
        failed="抱歉，这件事我没能存下来。",
    ),
}
