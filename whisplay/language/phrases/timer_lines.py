"""What is said about timers, alarms and reminders."""

from collections.abc import Mapping
from dataclasses import dataclass

from whisplay.language import Language


@dataclass(frozen=True)
class Lines:
    """The mappings are by kind."""

    unnamed: Mapping[str, str]
    named: Mapping[str, str]
    by_length: str
    none: Mapping[str, str]
    not_found: str
    started: str
    started_named: str
    set_for: str
    remind_at: str
    remind_in: str
    left: str
    due_at: str
    due_in: str
    over: str
    cancelled: str
    cancelled_all: str
    silenced: str
    how_long: str
    what_time: str
    which: str
    say_which: str
    more: str
    unsupported: str
    refusals: Mapping[str, str]
    failed: str
    rings: Mapping[str, str]
    rings_named: Mapping[str, str]
    leads: tuple[str, ...]
    """How a reminder's name may open, to follow "remind you"."""
    bare_name: str
    """For a reminder's name that does not."""
    missed: str
    gap: str


TABLES: Mapping[Language, Lines] = {
    "en": Lines(
        unnamed={"timer": "the timer", "alarm": "the alarm", "reminder": "the reminder"},
        named={
            "timer": "the {name} timer",
            "alarm": "the {name} alarm",
            "reminder": "the reminder {name}",
        },
        by_length="the timer for {length}",
        none={
            "": "Nothing is set.",
            "timer": "There are no timers running.",
            "alarm": "There are no alarms set.",
            "reminder": "There are no reminders set.",
        },
        not_found="I can't find that one.",
        started="Timer set for {length}.",
        started_named="{name} timer set for {length}.",
        set_for="{it} is set for {at}.",
        remind_at="Okay, at {at} I'll remind you {name}.",
        remind_in="Okay, in {length} I'll remind you {name}.",
        left="{it} has {left} left.",
        due_at="{it} is set for {at}.",
        due_in="{it} is due in {left}.",
        over="{it} is over.",
        cancelled="I've cancelled {it}.",
        cancelled_all="I've cancelled all {count}.",
        silenced="Okay.",
        how_long="For how long?",
        what_time="For when?",
        which="Which one should I cancel?",
        say_which="Say that again with the one you mean.",
        more="And {count} more.",
        unsupported="Sorry, I can't pause or repeat timers and reminders.",
        refusals={
            "length": "A timer can run from a second to a year.",
            "time": "I don't know that time.",
            "past": "That time has already passed.",
            "full": "Too many are set already. Cancel one first.",
            "damaged": "My timers file is damaged. Please mend it or delete it.",
        },
        failed="Sorry, I couldn't save that change to the timers.",
        rings={
            "timer": "{it} is done.",
            "alarm": "It's {at}.",
            "reminder": "Here's your reminder.",
        },
        rings_named={
            "timer": "{it} is done.",
            "alarm": "It's time for {it}.",
            "reminder": "Here's your reminder {name}.",
        },
        leads=("to ", "that ", "about ", "of "),
        bare_name="about {name}",
        missed="You missed {it}, which was due at {at}.",
        gap=" ",
    ),
    "zh": Lines(
        unnamed={"timer": "计时器", "alarm": "闹钟", "reminder": "提醒"},
        named={"timer": "{name}计时器", "alarm": "{name}闹钟", "reminder": "{name}的提醒"},
        by_length="{length}的计时器",
        none={
            "": "现在没有计时器或提醒。",
            "timer": "现在没有计时器。",
            "alarm": "现在没有闹钟。",
            "reminder": "现在没有提醒。",
        },
        not_found="我没找到这一个。",
        started="好的，开始计时{length}。",
        started_named="好的，{name}计时{length}。",
        set_for="好的，{it}定在{at}。",
        remind_at="好的，{at}我会提醒你{name}。",
        remind_in="好的，{length}后我会提醒你{name}。",
        left="{it}还剩{left}。",
        due_at="{it}定在{at}。",
        due_in="{it}还有{left}。",
        over="{it}的时间已经到了。",
        cancelled="已取消{it}。",
        cancelled_all="{count}个都取消了。",
        silenced="好的。",
        how_long="要多长时间？",
        what_time="定在什么时候？",
        which="要取消哪一个？",
        say_which="请再说一遍，并说明是哪一个。",
        more="另外还有{count}个。",
        unsupported="抱歉，计时器和提醒还不能暂停或重复。",
        refusals={
            "length": "计时最短一秒，最长一年。",
            "time": "我没听懂这个时间。",
            "past": "这个时间已经过了。",
            "full": "已经设得太多了，请先取消一个。",
            "damaged": "计时器文件损坏了，请修复或删除它。",
        },
        failed="抱歉，这个改动我没能存下来。",
        rings={"timer": "{it}时间到了。", "alarm": "{at}到了。", "reminder": "提醒的时间到了。"},
        rings_named={
            "timer": "{it}时间到了。",
            "alarm": "{it}响了。",
            "reminder": "提醒你：{name}。",
        },
        leads=(),
        bare_name="{name}",
        missed="你错过了{it}，时间是{at}。",
        gap="",
    ),
}
