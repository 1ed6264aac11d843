"""Which words are a command about timers, the volume, the clock or the last reply."""

from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from whisplay.skills.timers.rules import TimerSkill

from whisplay.contracts import Heard, Perform
from whisplay.language import language_of, numbers
from whisplay.language.times import Marked, say_span
from whisplay.skills import volume
from whisplay.skills.clock import rules as clock
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.timer import Timer
from whisplay.testing import FakeClock

WEDNESDAY_AT_TEN = datetime(2026, 3, 4, 10, tzinfo=UTC)
CLOCK = FakeClock(WEDNESDAY_AT_TEN)
TIMERS = TimerFile(Path("no-such-folder/timers.json"), CLOCK)
# So that a command that may be about something else has a timer to be about.
TIMERS.ringing([Timer("1", "timer", "tea", "en", WEDNESDAY_AT_TEN, 60)])
SKILLS = {
    "timers": TimerSkill(TIMERS, remembers=False).match,
    "volume": volume.match,
    "clock": partial(clock.match, CLOCK),
}


def intent(text):
    """The action's tool and arguments or, for a plain reply, the skill's name."""
    for name, match in SKILLS.items():
        if isinstance(step := match(Heard(text)), Perform):
            return SimpleNamespace(tool=step.action.tool, arguments=step.action.arguments())
        if step:
            return SimpleNamespace(tool=name)
    return None


def lines(text):
    return [each for line in text.strip().splitlines() for each in line.strip().split(" | ")]


@pytest.mark.parametrize(
    ("text", "seconds", "name"),
    [
        ("Could you set a ten-minute timer for me, please?", 600, ""),
        ("Start a pasta timer for twelve minutes.", 720, "pasta"),
        ("Set a 3 minute egg timer.", 180, "egg"),
        ("Put a timer on for an hour and a half", 5400, ""),
        ("Set a second timer for two and a half minutes.", 150, ""),
        ("Set a timer for the potatoes for forty five minutes", 2700, "potatoes"),
        ('Set a timer for 1 hour, 5 mins and 10 seconds called "ham"', 3910, "ham"),
        ("Set a timer for three quarters of an hour", 2700, ""),
        ("Set a timer for one hour thirty", 5400, ""),
        ("In ten minutes, remind me to flip my steak.", 600, "to flip your steak"),
        ("Put 10 minutes on the timer", 600, ""),
        ("Set a timer for 20 minutes to check the oven", 1200, "check the oven"),
        ("Set a reminder for 20 minutes to check the oven", 1200, "to check the oven"),
        ("计时一个半小时", 5400, ""),
        ("请设置两分半的倒计时", 150, ""),
        ("给面条计时八分钟", 480, "面条"),
        ("設定 5 分鐘計時器", 300, ""),
        ("过5分钟提醒我喝一杯水", 300, "喝一杯水"),
    ],
)
def test_a_length_of_time_starts_a_timer(text, seconds, name):
    found = intent(text)
    assert found.tool == "setTimer"
    assert (found.arguments["seconds"], found.arguments.get("name", "")) == (seconds, name)


@pytest.mark.parametrize(
    ("text", "at", "name"),
    [
        ("Remind me to call Mum at 5 p.m.", "03-04 17:00", "to call Mum"),
        ("Remind me at 7:30 to take 2 pills", "03-04 19:30", "to take 2 pills"),
        ("Remind me tomorrow at seven to run", "03-05 07:00", "to run"),
        ("Remind me tomorrow to call Bob at 4", "03-05 16:00", "to call Bob"),
        ("Remind me at 5 that the game starts at 7", "03-04 17:00", "that the game starts at 7"),
        ("Remind me about the vet on March 10th at 9am", "03-10 09:00", "about the vet"),
        ("Remind me to say good night at 9 pm", "03-04 21:00", "to say good night"),
        ("Remind me tonight at 1 to look", "03-05 01:00", "to look"),
        ("Remind me at 12:30 pm to go", "03-04 12:30", "to go"),
        ("Set an alarm for midnight", "03-05 00:00", ""),
        ("Set an alarm for quarter to eight", "03-04 19:45", ""),
        ("Wake me up at 645", "03-05 06:45", ""),
        ("Remind me on the 28th to pay rent", "03-28 09:00", "to pay rent"),
        ("Remind me on the twenty-first of May to go", "05-21 09:00", "to go"),
        ("Remind me on the 2nd at 5 pm to go", "04-02 17:00", "to go"),
        ("Remind me at 5 to meet on the 3rd floor", "03-04 17:00", "to meet on the 3rd floor"),
        ("28号提醒我交房租", "03-28 09:00", "交房租"),
        ("提醒我五点坐3号线", "03-04 17:00", "坐3号线"),
        ("明天早上七点半叫我起床", "03-05 07:30", ""),
        ("下周一中午1点提醒我交房租", "03-09 13:00", "交房租"),
        ("提醒我今晚十点一刻睡觉", "03-04 22:15", "睡觉"),
    ],
)
def test_a_time_sets_a_reminder_for_its_next_coming(text, at, name):
    found = intent(text)
    assert (found.arguments["at"], found.arguments.get("name", "")) == (f"2026-{at}", name)


COMMANDS = {
    "listTimers": """
        How long is left? | How many minutes are left on the timer? | What timers do I have?
        Is my tea timer done yet? | When is my next reminder? | 还有多长时间 | 我有哪些提醒
    """,
    "cancelTimer": """
        Stop the pasta timer | Cancel all timers | Delete my reminder to call Mum
        Turn the timer off | Cancel my 7 am alarm | 把闹钟关掉 | 取消吃药的提醒
    """,
    "clock": """
        What time is it? | Could you tell me the time, please? | What's today's date?
        What day is tomorrow? | 请问现在几点 | 今天星期几？
    """,
}
QUESTIONS = """
    What time does the bank open? | What day is the match?
    How long do I boil an egg? | How do I set a timer on my phone? | Who invented the alarm clock?
    Don't set a timer for 5 minutes | Should I set a timer for 10 minutes? | Make a timer in Python
    I hate the 7 am alarm | Remind me of my sister's name | Remind me where I parked
    Remind me about what we discussed this morning | What's the volume of a sphere?
    Turn up the heat | Volume 2 of Harry Potter | Say that in Spanish | Repeat the alphabet
    银行几点开门 | 怎么设置闹钟 | 煮鸡蛋要几分钟 | 一个小时以后会下雨吗？
    我昨天定了七点的闹钟 | 明天你叫我什么 | 声音太大会伤耳朵吗 | 再说一个笑话 | 定时炸弹是什么
    今天叫我干嘛 | 3号线几点开
"""


@pytest.mark.parametrize(
    ("text", "tool"), [(text, tool) for tool, texts in COMMANDS.items() for text in lines(texts)]
)
def test_plain_words_reach_their_tool(text, tool):
    assert intent(text).tool == tool


@pytest.mark.parametrize("text", lines(QUESTIONS))
def test_an_ordinary_question_is_left_to_the_model(text):
    assert intent(text) is None


@pytest.mark.parametrize(
    ("words", "number"),
    [
        ("a hundred and five", 105),
        ("Sixty-six", 66),
        ("一百二", 120),
        ("一百零二", 102),
        ("十五", 15),
    ],
)
def test_numbers_are_read_from_words(words, number):
    assert numbers.parse(words, language_of(words)) == number


@given(st.integers(1, 10**7), st.sampled_from(["en", "zh"]))
def test_any_length_that_is_said_is_understood(seconds, language):
    marked = Marked(say_span(seconds, language), language)
    assert marked.when(marked.text).seconds == seconds


WORDS = lines("""
    set a timer | remind me | volume | for | at | in | to | 5 | 99 | 1.5 | half | an | hour
    minutes | past | p.m. | oh five | noon | tomorrow | February 30 | ſix | ５ | ½ | {0} | \ue000
    提醒我 | 计时 | 十 | 百 | 半 | 点 | 分钟 | 后 | 差 | 月 | 号 | 音量 | ٣ | ſeconds | mİnutes
""")


@given(st.lists(st.sampled_from(WORDS), max_size=8), st.sampled_from(["", " "]))
def test_no_jumble_of_words_breaks_a_rule(words, gap):
    found = intent(gap.join(words))
    assert found is None or found.tool in {
        *COMMANDS,
        "setTimer",
        "setVolume",
        "timers",
        "changeTimer",
    }
