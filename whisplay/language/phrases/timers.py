"""Commands for timers, alarms and reminders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language, numbers
from whisplay.language.phrases.commands import Forms, forms
from whisplay.language.phrases.tables import pattern
from whisplay.language.times import MOMENT, SPAN


@dataclass(frozen=True)
class Commands:
    """Forms fill the groups name, when and all; a digit after a group's name is ignored."""

    cue: re.Pattern[str]
    """A quick test that every command passes."""
    kinds: Mapping[str, re.Pattern[str]]
    waking: re.Pattern[str]
    unsupported: Forms
    cancel: Forms
    extend: Forms
    ask: Forms
    start: Forms
    only_when: Forms
    """An answer to "For how long?" or "When?"."""
    only_number: re.Pattern[str]
    usual_unit: str
    """Follows a number that is the whole answer to "For how long?"."""
    only_which: Forms


_NOT_A_NAME = (
    "an?|the|my|our|your|this|that|these|those|all|any|every|both|another|new|for|of|to|in|on|at"
    "|and|or|with|off|up|is|are|was|do|does|did|i|you|it|me|we|how|what|what's|why|when|where|who"
    "|which|not|no|don't|timers?|alarms?|reminders?|called|named|left|set|running|good|best"
)
_WORD = rf"(?!(?:{_NOT_A_NAME})(?![\w'-]))\w[\w'-]*"
_WORDS = rf"{_WORD}(?: (?:and )?{_WORD}){{0,2}}"
_KIND = "(?:timer|count ?down|alarm(?: clock)?|reminder)"
_THE = "(?:(?:the|my|our|that|this|an?|any) )?"
_MOMENTS = rf"(?:(?:at|for|on|by|around|at around|at about) )?{MOMENT}"
_WHEN = rf"{_MOMENTS}(?:,? {_MOMENTS}){{0,3}}"
_LENGTH = rf"(?:(?:for|of|to|at|on|with) )?(?:about |another |exactly )?{SPAN}"
_SET = (
    r"(?:(?:set|start|create|make|add|put|run|begin|do|schedule|give|get)(?: me| us)?(?: up| on)?"
    r"|i(?: need| want|'d like| would like)(?: to (?:set|start))?|(?:can|could) i (?:get|have))"
)
_NEW = "(?:(?:an?|the|my|another|one more) )?(?:(?:new|second|third|quick) )?"
_CALLED = (
    r",? (?:for|called|named|labell?ed|(?:and )?(?:call|name) it|on) (?:the |my |our |some )?"
    rf"(?P<name2>{_WORDS})"
)
_ABOUT = r"(?P<name>(?:to|that|about|of) .+?)"
_ONE = (
    rf"{_THE}(?:(?P<when>{SPAN}|{_WHEN}) )?(?:(?P<name>{_WORDS}) )?{_KIND}s?"
    rf"(?: (?P<when2>{_WHEN}|for {SPAN})| (?:for|called|named|on) {_THE}(?P<name2>{_WORDS})"
    r"| (?P<name3>(?:to|about) (?!me\b).+?))?"
)
_CANCEL = (
    "(?:cancel|stop|delete|remove|clear|kill|end|dismiss|scrap|drop|disable|silence|get rid of"
    "|(?:turn|switch|shut) off|forget(?: about)?|never ?mind|i don't (?:need|want))"
)
_LEFT = "(?:left|remaining|remains|to go)"
_HOW_LONG = "how (?:long|much (?:more )?time|much longer|much|many (?:more )?(?:minutes|seconds))"
_HAVE = "(?: is there| is| are| do (?:i|we) have| have (?:i|we) got|'s)?(?: still)?"
_SET_NOW = "(?: (?:currently |still )?(?:set|running|going|on|active|left))?"

_HAN_KIND = "(?:倒?计时器?|定时器?|闹钟|闹铃|提醒)"
_HAN_NAME = r"(?:(?!怎么|什么|如何|为啥|多少|多久|[哪吗不没是我你了]|取消|所有|全部)\w){1,10}?"
_HAN_WHEN = rf"在?(?:{MOMENT}的?){{1,4}}(?:的?时候)?"
_HAN_SET = (
    "(?:再?(?:设置|设定|设|定|订|开始|开启|启动|开|来|创建|新建|添加|加|上|调)(?:一下|一?个)?)"
)
_HAN_ONE = (
    rf"我?的?(?:[那这]个|刚才的?)?(?:(?P<when>{SPAN}|{_HAN_WHEN})的?)?"
    rf"(?:(?P<name>{_HAN_NAME})的?)??{_HAN_KIND}"
)
_HAN_ALL = rf"我?的?(?P<all>所有|全部)的?{_HAN_KIND}"
_HAN_CANCEL = "(?:取消|删除|删|关闭|关|停止|停|清除|清空|结束)[掉了]?"
_HAN_LEFT = (
    "(?:还有|还剩下?|还要|剩下?)(?:多久|多长时间|多少时间|[几多]少?分钟|多少)(?:结束|响|到)?"
)
_HAN_ERRAND = "(?P<name>(?!.*(?:什么|干[嘛吗啥]|做啥|哪|谁|几[点号])).+?)"
_HAN_REMIND = "(?:记得)?(?:提醒|叫)(?:一下)?我们?(?:一下|一声)?"

TABLES: Mapping[Language, Commands] = {
    "en": Commands(
        cue=pattern(
            "time|count|alarm|remind|wake|how (?:long|m)",
            r"tell me|let me know|ping|alert|forget|add|up\b|done|ready",
        ),
        kinds={
            "reminder": pattern("remind|let me (?:forget|know (?!when))|ping me|alert me"),
            "timer": pattern("timer|count"),
            "alarm": pattern("alarm|wake|get me up"),
        },
        waking=pattern("wake|get me up"),
        unsupported=forms(
            rf"(?:pause|resume|unpause) {_ONE}",
            rf"(?:remind me|wake me|{_SET} {_NEW}(?:\w+ )?{_KIND})\b.*"
            rf"\b(?:every (?:\w*day|week|hour|month|{MOMENT}|{SPAN})|daily$|on weekdays).*",
        ),
        cancel=forms(
            rf"{_CANCEL} (?P<all>all|every|both)(?: of)? {_THE}{_KIND}s?(?: and {_KIND}s)?",
            rf"{_CANCEL} {_THE}{_KIND}(?P<all>s)",
            rf"{_CANCEL} {_ONE}(?: any ?more)?",
            rf"(?:(?:turn|switch|shut) )?{_ONE} off",
            rf"don't remind me {_ABOUT}(?: any ?more)?",
        ),
        extend=forms(
            rf"(?:add(?: another)?|put another) (?P<more>{SPAN})(?: more)? (?:to|on|onto) {_ONE}",
            rf"add (?:another )?(?P<more>{SPAN})(?: more)?",
            rf"extend {_ONE} (?:by|for) (?:another )?(?P<more>{SPAN})",
        ),
        ask=forms(
            rf"(?:tell me )?(?:{_HOW_LONG}{_HAVE}(?: {_LEFT})?|what(?:'s| is) (?:the time )?{_LEFT}"
            rf"|(?:time {_LEFT}|remaining time)) (?:on|for|in|of|until|till|before) {_ONE}"
            r"(?: goes off| rings| ends| finishes| is (?:up|done))?",
            rf"{_HOW_LONG} (?:until|till|before|has|does|do|have) (?:the|my) (?P<name>{_WORDS}?)"
            r" (?:(?:is|are) (?:done|ready)|(?:have|got)(?: left)?)",
            rf"{_HOW_LONG} (?:does|has|is) {_ONE} (?:have|got|set for)(?: {_LEFT})?",
            rf"(?:{_HOW_LONG}{_HAVE} {_LEFT}|how much longer|time {_LEFT})"
            rf"(?: (?:on|for) {_THE}(?P<name>{_WORDS}))?",
            rf"(?:check(?: on)?|list|show(?: me)?|read(?: me)?|tell me|what are|how(?:'s| is| are)"
            rf"|what(?:'s| is) the status of)(?: all(?: of)?)? (?=the|my|our|{_KIND}){_ONE}"
            r"(?: doing| going)?",
            rf"(?:what|which|how many) {_KIND}s?(?: (?:do|have|did) (?:i|we)(?: have| got)?"
            rf"| are(?: there)?| is){_SET_NOW}(?: {_WHEN})?",
            r"(?:(?:do (?:i|we) have|have (?:i|we) got|(?:is|are) there|did i set) (?:any |an? )?"
            rf"|any ){_KIND}s?{_SET_NOW}(?: {_WHEN})?",
            rf"(?:when(?:'s| is| does| will)|what time(?:'s| is| does| will)|is)"
            rf" (?=the|my)(?:the next |my next )?{_ONE}"
            r"(?: (?:still )?(?:set(?: for)?|go(?:ing)? off"
            r"|ring|end|finish(?:ed)?|(?:be )?(?:done|up)|due|running|going|on))?(?: yet)?",
            rf"how long (?:on|is) (?=the|my){_ONE}|what(?:'s| is) (?:the|my) timer (?:at|on)",
            rf"how long on (?:the|my) (?P<name>{_WORDS})|{_KIND} status",
            rf"(?:is|are) (?:the|my) (?P<name>{_WORDS}?) (?:done|ready)(?: yet)?",
        ),
        start=forms(
            rf"(?:{_SET} )?{_NEW}(?:(?P<name>{_WORDS}) )??(?P<when>{SPAN}|{_WHEN})"
            rf" (?:(?P<name3>{_WORDS}) )?{_KIND}(?: on)?(?:{_CALLED})?",
            rf"(?!.*reminder.* (?:to|about|that) )"  # its words are kept whole, below
            rf"(?:{_SET} )?{_NEW}(?:(?P<name>{_WORDS}) )??{_KIND}(?: on)?(?:{_CALLED})??[,.:]?"
            rf"(?: (?:to|that) (?:go(?:es)? off|rings?))? (?P<when>{_LENGTH}|(?:to )?{_WHEN})"
            rf"(?:{_CALLED.replace('name2', 'name3')}|,? (?:to|about|that) (?P<name4>.+))?",
            # With no time, "remind me of ..." asks for a fact.
            rf"(?=.*(?:{MOMENT}|reminder|remind \w+ to ))(?:(?P<when>{_WHEN}),? )?(?:please )?"
            rf"(?:remind (?:me|us)|{_SET} {_NEW}reminder)(?:,? (?P<when2>{_WHEN}|for {SPAN}))?"
            rf"[,.]? (?!\w+ (?:what|who|when|where|how)\b){_ABOUT}(?:,? (?P<when3>{_WHEN}))?",
            rf"(?:(?:remind|wake|alert|ping) (?:me|us)(?: up)?|get me up|let me know)"
            rf" (?P<when>{_WHEN})(?: {_ABOUT})?",
            rf"don't let me forget {_ABOUT} (?P<when>{_WHEN})",
            rf"remind (?:me|us) (?P<when>{_WHEN})[,:.] (?P<name>(?!wh|how).+)",
            rf"(?:count ?down(?: from)?|time(?: me)?) (?P<when>{_LENGTH})(?:{_CALLED})?",
            rf"put (?P<when>{SPAN}) on {_THE}(?:(?P<name>{_WORDS}) )?timer",
            rf"time (?:the|my) (?P<name>{_WORDS}) (?P<when>for {SPAN})",
            rf"(?:tell me|let me know) when (?P<when>{SPAN}) (?:is up|are up|ha(?:s|ve) passed)",
            rf"(?:set|start|create)(?: up)? {_NEW}(?:(?P<name>{_WORDS}) )?{_KIND}(?:{_CALLED})?"
            rf"(?: for (?:-|minus |negative ){SPAN})?",
        ),
        only_when=forms(rf"(?:make it |about )?(?P<when>{_LENGTH}|{_WHEN})"),
        only_number=pattern(numbers.pattern("en")),
        usual_unit=" minutes",
        only_which=forms(
            r"(?P<all>all|both)(?: of them)?",
            rf"{_THE}(?:(?P<when>{SPAN}|{_WHEN})|(?P<name>{_WORDS}?))(?: one| {_KIND})?",
        ),
    ),
    "zh": Commands(
        cue=pattern("时|闹|提醒|叫|喊|还[有剩要]|定"),
        kinds={
            "timer": pattern("计时|定时"),
            "alarm": pattern("闹|叫醒|[叫喊]我起床"),
            "reminder": pattern("提醒|叫(?!醒|我起床)"),
        },
        waking=pattern("叫醒|起床"),
        unsupported=forms(
            rf"(?:暂停|继续|恢复){_HAN_ONE}",
            r"(?:提醒我|设置?一?个|定一?个)?每[天周隔个晚].*(?:提醒我|叫我|叫醒我|闹钟$).*",
            r"提醒我每[天周隔个晚].*",
        ),
        cancel=forms(
            rf"{_HAN_CANCEL}{_HAN_ALL}",
            rf"把?{_HAN_ALL}都?{_HAN_CANCEL}了?",
            rf"把?{_HAN_KIND}(?P<all>都|全部?都?){_HAN_CANCEL}了?",
            rf"(?:{_HAN_CANCEL}|不要|不用)(?:一下)?{_HAN_ONE}了?",
            rf"把?{_HAN_ONE}给?(?:{_HAN_CANCEL}|不要|不用)了?",
            rf"(?:不用|不要|别)再?提醒我(?P<name>{_HAN_NAME})了",
        ),
        extend=forms(rf"[给把]?{_HAN_ONE}再?(?:增加|加上?|延长)(?P<more>{SPAN})"),
        ask=forms(
            rf"(?:看看|查一?下)?{_HAN_ONE}{_HAN_LEFT}",
            rf"(?P<name>{_HAN_NAME})??{_HAN_LEFT}",
            rf"(?:查看|查询|查|看看?|列出)(?:一?下)?(?:所有的?)?{_HAN_ONE}",
            rf"我?(?:现在)?都?(?:还?有|[设定]了)(?:哪些|几个|什么|没有){_HAN_KIND}",
            rf"我?(?:现在)?(?:还?有|[设定]了){_HAN_KIND}吗",
            rf"{_HAN_ONE}(?:[是定设]的?[在是]?)?(?:几点|什么时候)(?:响|结束)?的?",
        ),
        start=forms(
            rf"(?:{_HAN_SET}(?:(?P<name>{_HAN_NAME})的?)??)?(?P<when>{SPAN}|{_HAN_WHEN})的?"
            rf"(?:(?P<name2>{_HAN_NAME})的?)??(?:倒?计时器?|定时器?|闹钟|闹铃|(?<=的)提醒)"
            rf"(?:[，,](?:名字)?(?:叫做?|用来|提醒我)?(?P<name3>{_HAN_NAME}))?吗?",
            rf"(?:{_HAN_SET}|[把给])?(?:(?P<name>{_HAN_NAME})的?)??{_HAN_KIND}[，,]?"
            rf"(?:[定设调]置?[在到为成]?)?(?P<when>{SPAN}|{_HAN_WHEN})"
            rf"(?:[，,](?:名字)?(?:叫做?|用来|提醒我)?(?P<name2>{_HAN_NAME}))?吗?",
            rf"(?:记得)?(?P<when>{_HAN_WHEN})[，,]?(?:请|你)?(?:叫醒我|叫我起床|喊我起床)吗?",
            rf"(?:记得)?(?P<when>{_HAN_WHEN})[，,]?(?:请|你)?{_HAN_REMIND}[，,]?{_HAN_ERRAND}??吗?",
            rf"{_HAN_REMIND}[，,]?(?P<when>{_HAN_WHEN})[，,]?{_HAN_ERRAND}吗?",
            rf"提醒我(?!一下|的)(?P<name>{_HAN_NAME})(?:[，,]?(?P<when>{_HAN_WHEN}))?",
            rf"[定计](?:一?个时?)?(?P<when>{SPAN})",
            rf"{_HAN_SET}(?:(?P<name>{_HAN_NAME})的?)??{_HAN_KIND}",
        ),
        only_when=forms(rf"就?(?P<when>{SPAN}|{_HAN_WHEN})"),
        only_number=pattern(numbers.pattern("zh")),
        usual_unit="分钟",
        only_which=forms(
            "(?P<all>全部|所有|都)的?(?:取消)?",
            rf"(?:(?P<when>{SPAN}|{_HAN_WHEN})|(?P<name>{_HAN_NAME}))的?(?:那个)?{_HAN_KIND}?",
        ),
    ),
}
