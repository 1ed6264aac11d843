"""Wording for the volume."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language, numbers
from whisplay.language.phrases.commands import Forms, forms
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class Loudness:
    cue: re.Pattern[str]
    """A quick test that every command passes."""
    ask: Forms
    levels: Mapping[int, Forms]
    unmute: Forms
    set_to: Forms
    """Groups: number, and percent if that word was said."""
    up: Forms
    """Groups: number, or much."""
    down: Forms
    now: str
    failed: str


_IT = r"(?:(?:the|your) )?(?:speaker )?(?:volume(?: level)?|sound)"
_OR_IT = rf"(?:{_IT}|it|that|yourself|your voice)"
_SET = "(?:set|change|put|turn|make|adjust|bring|increase|raise|decrease|lower|reduce|drop|crank)"
_TO = rf"(?:{_SET}(?: up| down)? )?{_IT},?(?: up| down| back)?(?: all the way)?(?: to| at| on)?"
_AMOUNT = rf"(?P<number>{numbers.pattern('en')})(?P<percent> ?%| per ?cent)?"
_BIT = "(?:a (?:little|bit|little bit|tad|touch|notch)(?: more)?|slightly|some|more|even|again)"
_BY = rf"(?:,? (?:{_BIT}|(?P<much>a lot)|(?:by )?{_AMOUNT}))?"
_HOW = rf"(?:{_BIT} |(?P<much>much|a lot) )?"
_TOO = rf"(?:it's|it is|that's|that is|you're|you are|{_IT} is) (?:{_BIT} |way |much )?too"

_HAN_IT = "把?你?的?(?:音量|声音)"
_HAN_SET = "(?:调|设置?|开|改|放|调整|调节|调[大小高低]|加|降)"
_HAN_AMOUNT = rf"(?P<percent>百分之)?(?P<number>{numbers.pattern('zh')})(?P<percent2>%)?"
_HAN_BY = rf"(?:一?点点?儿?|一?些|一下|{_HAN_AMOUNT})?吗?"


def _english(way: str, verbs: str, more: str, *others: str) -> Forms:
    return forms(
        rf"(?:turn|put|bring|crank|bump|pump) (?:{_OR_IT} {way}|{way} {_IT}){_BY}|turn {way}",
        rf"(?:{_IT},? {way}|(?:{verbs}) (?:{_IT}|your voice)){_BY}",
        rf"(?:(?:speak|talk|be|make {_OR_IT}) )?{_HOW}(?:{more})(?: {_BIT})?",
        *others,
    )


def _chinese(way: str, verbs: str, too: str) -> Forms:
    return forms(
        rf"{_HAN_IT}再?(?:[调开放]?得?[{way}]|{verbs}){_HAN_BY}",
        rf"再?(?:调[{way}]|{verbs})(?:一?点|一些|一下)?(?:音量|声音)吗?",
        rf"你?(?:说话|说得?)?再?{way[0]}(?:声(?:一?点儿?|一?些)|一?点儿?声音?)说?吗?",
        rf"(?:{_HAN_IT}(?:太|有点)[{too}]|太{too[0]}声)了?",
    )


TABLES: Mapping[Language, Loudness] = {
    "en": Loudness(
        cue=pattern(r"volume|sound|voice|loud|quiet|soft|mute|\b(?:up|down)\b"),
        ask=forms(
            r"(?:what(?:'s| is)|tell me|check) (?:the |your )?(?:current )?volume(?: level)?"
            r"(?: set to| set at| at| on)?",
            r"how loud (?:are you|is the volume)|what volume (?:are you|is it) (?:at|on|set to)",
            "current volume",
        ),
        levels={
            100: forms(
                rf"{_TO} (?:the )?(?:max|maximum|full|highest)(?: blast)?",
                rf"(?:max|maximum|full) volume|(?:max out|maximi[sz]e) {_IT}",
                rf"turn {_OR_IT} (?:all the way up|up all the way)",
            ),
            50: forms(rf"{_TO} (?:half(?: ?way)?|medium)|half volume"),
            10: forms(
                rf"{_TO} (?:the )?(?:min|minimum|lowest)|(?:min|minimum|lowest) volume",
                rf"turn {_OR_IT} (?:all the way down|down all the way)",
            ),
            0: forms(rf"mute(?: {_OR_IT}| the speaker)?|(?:turn )?(?:{_IT} off|off {_IT})"),
        },
        unmute=forms(rf"un-?mute(?: {_OR_IT}| the speaker)?|(?:turn )?{_IT} (?:back )?on"),
        set_to=forms(
            rf"{_TO} (?:level )?{_AMOUNT}",
            rf"turn it (?:up|down) to {_AMOUNT}",
            rf"{_AMOUNT} volume",
        ),
        up=_english(
            "up",
            "increase|raise|boost|up",
            "louder|more loudly|more volume",
            rf"speak up(?: {_BIT})?|{_TOO} (?:quiet|soft)|{_IT} is too low|too quiet",
        ),
        down=_english(
            "down",
            "decrease|lower|reduce|drop",
            "quieter|softer|more (?:quietly|softly)|less loud(?:ly)?|less volume",
            rf"(?:{_TOO}|too|not so) loud|{_IT} is too high|keep it down",
        ),
        now="The volume is {percent}%.",
        failed="Sorry, the volume control is not working.",
    ),
    "zh": Loudness(
        cue=pattern("[音声]"),
        ask=forms(r"(?:现在|当前|目前)?的?音量(?:现在)?[是有]?(?:多少|多大|几)了?"),
        levels={
            100: forms(rf"{_HAN_IT}{_HAN_SET}?[到为成至]?最[大高]|(?:[调开]到)?最大(?:音量|声)"),
            50: forms(rf"{_HAN_IT}{_HAN_SET}?[到为成至]?一半"),
            10: forms(rf"{_HAN_IT}{_HAN_SET}?[到为成至]?最[小低]|(?:[调开]到)?最小(?:音量|声)"),
            0: forms(rf"(?:开启|打开)?静音|关[闭掉]声音|{_HAN_IT}关[掉了闭]"),
        },
        unmute=forms("(?:取消|解除|关闭)静音|(?:打开|恢复)(?:声音|音量)"),
        set_to=forms(
            rf"{_HAN_IT}(?:{_HAN_SET}?[到为成至]|设置?)?{_HAN_AMOUNT}吗?",
            rf"{_HAN_SET}音量[到为成至]?{_HAN_AMOUNT}吗?",
        ),
        up=_chinese("大高响", "增大|增加|加大|提高|加", "小低轻"),
        down=_chinese("小低轻", "减小|减少|降低|减", "大高响吵"),
        now="现在音量是{percent}%。",
        failed="抱歉，音量现在调不了。",
    ),
}
