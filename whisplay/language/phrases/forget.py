"""Wording for "forget ..."."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language
from whisplay.language.phrases.tables import pattern


@dataclass(frozen=True)
class Forgetting:
    preamble: re.Pattern[str]
    next_request: re.Pattern[str]
    """With one, "forget the weather" may only be a change of subject."""
    reason: re.Pattern[str]
    command: re.Pattern[str]
    """Its one group that matches is the thing to forget."""
    perhaps: re.Pattern[str]
    """The same, for words that may be about something other than memory."""
    lead_in: re.Pattern[str]
    not_a_subject: re.Pattern[str]
    everything: re.Pattern[str]
    just_said: re.Pattern[str]
    this_talk: re.Pattern[str]
    separator: str
    forgotten: str
    forgotten_that: str
    forgotten_everything: str
    nothing: str
    ask: str
    ask_everything: str
    more: str
    talk: str
    """Names what was found when it is in conversations and in no fact."""
    failed: str
    damaged: str
    damaged_deleted: str


_CAN_YOU = (
    r"^(?:(?:can|could|would|will) you |you (?:can|should|must|(?:need|have) to) )?"
    r"(?:please |just |also |go ahead and )*"
)
_ERASE = r"(?:delete|erase|remove|wipe|clear|scrub|purge|get rid of)"
_FORGET = "(?:忘记|忘記|忘掉|忘了|不要再?记得?住?|别再?记)"
_DELETE = "(?:删除|删掉|删了|刪除|刪掉|清除|清空|抹掉|抹去|清掉|去掉|移除)"
_YOU = "^(?:你?(?:能不能|可不可以|可以|能)|我(?:想|要|希望)让?你|你)?(?:帮我|给我)?"

TABLES: Mapping[Language, Forgetting] = {
    "en": Forgetting(
        preamble=pattern(
            r"^(?:(?:actually|no|yes|sorry|wait|thanks|thank you|oops|never ?mind"
            r"|on second thoughts?|that's (?:wrong|old|private|a secret))\b[\s,;:-]*)+"
        ),
        next_request=pattern(
            r"(?:[,;]| and)\s+(?:just |please )?"
            r"(?:tell|what|how|who|let's|play|give|set|can you)\b.*"
        ),
        reason=pattern(r"[,;]\s+(?:it|that|i|we)\b.*", r",? (?:because|since) .*"),
        command=pattern(
            rf"{_CAN_YOU}(?:{_ERASE}|take) (.+) (?:from|out of) (?:your |the )?memor(?:y|ies)$",
            rf"{_CAN_YOU}{_ERASE} (?:the |your |my )?(?:memor(?:y|ies)|facts?|notes?) "
            r"(?:of|about|that) (.+)$",
            rf"{_CAN_YOU}{_ERASE} ((?:all )?(?:of )?(?:(?:your|my) memor(?:y|ies)|my data))$",
            rf"{_CAN_YOU}{_ERASE} ((?:what|(?:every|any)thing|all)(?: that)? (?:i|you)\b.+)$",
            rf"{_CAN_YOU}{_ERASE} ((?:everything|all) about me)$",
            rf"{_CAN_YOU}{_ERASE} ((?:this|our) (?:conversation|chat))$",
            r"^(?:would|do) you mind (?:forgetting|deleting) (.+)$",
            r"^(?:you )?(?:don't|do not|no longer) (?:need|have) to remember (.+)$",
            rf"{_CAN_YOU}(?:forget|stop remembering)[\s,:]+(.+)$",
            r"^(?:don't|do not) remember (.+?) any ?more$",
        ),
        perhaps=pattern(
            rf"{_CAN_YOU}(?:delete|erase|remove|wipe|get rid of) (?!.* (?:from|off) )(.+)$",
            r"^(?:let's forget|(?:don't|do not) (?:remember|store)) (.+)$",
            r"^((?:the|my|our) [^,]+), (?:please )?forget (?:about )?(?:it|that)$",
        ),
        lead_in=pattern(
            r"^(?:(?:everything|all|anything|what) (?:that )?(?:i|you|we)\b[\w' ]{0,24}? about "
            r"(?!me$)|(?:everything |all |anything )?about (?!me$)|that (?=\w+ \w)"
            r"|i (?:ever )?(?:said|told you|mentioned) (?:that )?(?=\w+ \w))",
            r",?\s+(?:now|for me|for good|forever|completely|too|as well|any ?more)$",
            r"\s+(?:that )?i (?:told|gave) you(?: about| earlier| before)?$",
        ),
        not_a_subject=pattern(
            r"^(?:it|(?:all (?:of )?)?th(?:at|is)|them|me not|i (?:even )?(?:asked|said anything))"
            r"(?: then| all| now| never ?mind)?(?:$|\s*[,.;!])",
            r"^to ",
        ),
        everything=pattern(
            r"^(?:everything|all|(?:all )?about me|me"
            r"|(?:all )?(?:of )?(?:your|my) (?:memor(?:y|ies)|data))"
            r"(?: (?:that )?(?:you (?:know|remember|have)"
            r"|i(?:'ve| have)? (?:ever )?(?:told you|said)))?"
            r"(?: about me)?$",
            r"^what you (?:know|remember) about me$",
        ),
        just_said=pattern(
            r"^(?:what i (?:just )?(?:said|told you)(?: just)?|i (?:said|told you) that)$",
            r"^(?:the |that |my )?last (?:thing|part|bit|message|sentence)"
            r"(?: i (?:said|told you))?$",
        ),
        this_talk=pattern(r"^(?:this|our) (?:whole |entire )?(?:conversation|chat)$"),
        separator="; ",
        forgotten="Okay, I've forgotten what I knew about this: {subject}.",
        forgotten_that="Okay, I've forgotten that.",
        forgotten_everything="Okay, I've forgotten everything.",
        nothing="I have nothing about that in my memory.",
        ask="I found: {found}. Shall I forget that?",
        ask_everything="That erases every fact and conversation of yours. Are you sure?",
        more="and {count} more",
        talk="what was said about it in {count} of our conversations",
        failed="Sorry, I couldn't change my memory, so that isn't forgotten yet. Ask me later.",
        damaged=" A memory file that was set aside may still hold it. Shall I delete it?",
        damaged_deleted="Okay, I've deleted that file.",
    ),
    "zh": Forgetting(
        preamble=pattern(r"^(?:(?:不对|算了|好的?|等等|谢谢|那个|现在)[，,\s]*)+(?=..)"),
        next_request=pattern(r"[，,](?:给我|告诉我|我们|讲|说说).*"),
        reason=pattern(r"[，,](?:因为|它|已经|我).*"),
        command=pattern(
            rf"(?!.*了[吗嗎]$){_YOU}[把将](.+?)(?:从你?的?记忆[里中]?{_DELETE}|都?给?{_FORGET})掉?[了吧吗]*$",
            rf"{_YOU}从你?的?记忆[里中]?{_DELETE}(.+)$",
            rf"{_YOU}{_DELETE}(.*记忆)[吧吗]?$",
            rf"(?!.*(?:了|没有?)[吗嗎]?$){_YOU}(?:忘掉|忘[记記](?!了)|不要再记[得住]|别再记[得住])[，,：:\s]*(.+?)[吧吗]?$",
            r"^忘记?了(.+)吧$",
            r"^你?(?:不用|不必|不需要)再?记[得住着]?(.{2,}?)了?$(?<!吗)",
            rf"{_YOU}{_DELETE}((?:关于|關於)我的(?:一切|所有|全部).{{0,2}})吧?$",
            r"^(?!我)([^，,]{2,}?)[，,]?(?:请你?|你)?(?<![不别])(?:忘掉吧?|忘了吧|不用记了)$",
        ),
        perhaps=pattern(
            rf"{_YOU}{_DELETE}(.+?)[吧吗]?$",
            rf"{_YOU}[把将](.+?){_DELETE}[了吧吗]*$",
            r"^忘记?了(.+)$",
            r"^(我的[^，,]+?)[，,]?(?:请你?|你)就?(?:忘掉吧?|忘了吧|不用记了)$",
            r"^(?:别|不要)记[住得]?(.{2,})$",
        ),
        lead_in=pattern(
            r"^(?:所有)?(?:关于|有关)|^我(?:之前|刚才)?(?:说过?|告诉你)的(?=[^话事])",
            r"(?<!所有)(?<!你)(?<!全部)(?:的(?:记忆|事情?|信息)|这件事)$",
        ),
        not_a_subject=pattern(
            r"^(?:它|这个?|那个?|这件?事|那件事|吧|了|算了|那?就)吧?(?:$|[，,。])",
            r"怎么|如何|(?:别|不|不要|不能|不许|是不是)$",
        ),
        everything=pattern(
            r"^(?:关于|關於)?(?:我的?|你的)?(?:一切|所有|全部)?的?(?:记忆|記憶|事情?|东西|内容|信息|数据)?$"
        ),
        just_said=pattern(r"^我?刚[才刚]?(?:说|告诉你)?的(?:话|事)?$"),
        this_talk=pattern(r"^(?:我们的?|这[次段个]|刚才的){1,2}(?:对话|聊天|谈话)$"),
        separator="；",
        forgotten="好的，我已经忘掉了：{subject}。",
        forgotten_that="好的，我已经忘掉了。",
        forgotten_everything="好的，我已经全部忘掉了。",
        nothing="我的记忆里没有这件事。",
        ask="我找到了：{found}。要忘掉吗？",
        ask_everything="这会删除你的全部记忆和对话。确定吗？",
        more="还有另外{count}条",
        talk="{count}次对话里的相关内容",
        failed="抱歉，我现在改不了记忆，这件事还没有忘掉，请稍后再说一次。",
        damaged="之前留存的一份记忆文件里可能还有它。要删除那份文件吗？",
        damaged_deleted="好的，那份文件已经删除了。",
    ),
}
