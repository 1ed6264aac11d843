"""Which words are a command about timers, the volume, the clock or the last reply."""

from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whisplay.contracts import Heard, Perform
from whisplay.language import language_of, numbers
from whisplay.language.times import Marked, say_span
from whisplay.skills import volume
from whisplay.skills.clock import rules as clock
from whisplay.testing import FakeClock

WEDNESDAY_AT_TEN = datetime(2026, 3, 4, 10, tzinfo=UTC)
CLOCK = FakeClock(WEDNESDAY_AT_TEN)
SKILLS = {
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


COMMANDS = {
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
