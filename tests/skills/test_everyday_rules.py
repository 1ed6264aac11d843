"""Words that are no everyday command, and the numbers and lengths in those that are."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.talk import kitchen
from whisplay.language import language_of, numbers
from whisplay.language.times import Marked, say_span


def lines(text):
    return [each for line in text.strip().splitlines() for each in line.strip().split(" | ")]


QUESTIONS = """
    What time does the bank open? | What day is the match?
    How long do I boil an egg? | How do I set a timer on my phone? | Who invented the alarm clock?
    Should I set a timer for 10 minutes? | Make a timer in Python
    I hate the 7 am alarm | Remind me of my sister's name | Remind me where I parked
    Remind me about what we discussed this morning | What's the volume of a sphere?
    Turn up the heat | Volume 2 of Harry Potter | Say that in Spanish | Repeat the alphabet
    银行几点开门 | 怎么设置闹钟 | 煮鸡蛋要几分钟 | 一个小时以后会下雨吗？
    我昨天定了七点的闹钟 | 明天你叫我什么 | 声音太大会伤耳朵吗 | 再说一个笑话 | 定时炸弹是什么
    今天叫我干嘛 | 3号线几点开
"""


async def test_an_order_not_to_set_a_timer_does_nothing(tmp_path):
    async with kitchen(tmp_path) as home:
        assert await home.say("Don't set a timer for 5 minutes") == "Okay."
        assert not home.turn.actions


async def test_an_ordinary_question_is_no_command(tmp_path):
    async with kitchen(tmp_path) as home:
        skills = {text: (await home.explain(text)).skill for text in lines(QUESTIONS)}
    everyday = ("timers", "volume", "clock", "repeat")
    assert not {text: skill for text, skill in skills.items() if skill in everyday}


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
    what time is it | what day is | how long until | mute | Tokyo | Easter | 几点 | 春节 | 静音
    what's | plus | times | that | 0 | - | ( | % | @ | how many | cups | degrees | feet | gas mark
    除以 | 万 | 多少 | 斤 | 度
""")


async def test_no_jumble_of_words_breaks_a_skill(tmp_path, caplog):
    chance = random.Random(0)
    async with kitchen(tmp_path) as home:
        for _ in range(200):
            text = chance.choice(["", " ", " "]).join(chance.choices(WORDS, k=chance.randint(2, 7)))
            await home.say(text)
            assert not [each for each in caplog.records if each.exc_info], text
