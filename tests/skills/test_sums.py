"""Sums and conversions, and the numbers in them."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.talk import Talk
from whisplay.language import numbers
from whisplay.language.speakable.wording import say
from whisplay.skills.sums import rules, units
from whisplay.skills.sums.arithmetic import Malformed, NoAnswer, evaluate, rounded
from whisplay.skills.sums.tools import sum_tools

ANSWERS = {
    "0.1 + 0.2": "0.1 plus 0.2 is 0.3.",
    "Two plus three times four": "2 plus 3 times 4 is 14.",
    "What's 15% of 80?": "15% of 80 is 12.",
    "A million divided by 7": "1000000 divided by 7 is about 142,857.14.",
    "The cube root of 27": "The cube root of 27 is 3.",
    "2 to the power of 64": "2 to the power of 64 is about 1.845 × 10^19.",
    "9 to the power of 9 to the power of 9": "That number is too big for me.",
    "A trillion factorial": "That number is too big for me.",
    "One divided by zero": "Nothing can be divided by zero.",
    "Square root of minus four": "That has no answer in ordinary numbers.",
    "How many ounces are in a pint?": "1 US pint is 16 US fluid ounces.",
    "350°F in Celsius": "350 degrees Fahrenheit is about 177 degrees Celsius.",
    "60 miles an hour in km/h": "60 miles per hour is about 96.6 kilometers per hour.",
    "A third of a cup in teaspoons": "1/3 cup is 16 teaspoons.",
    "5 kilos in miles": "Those two units measure different things.",
    "三斤等于多少克": "3斤等于1500克。",
    "二的十次方": "2的10次方等于1024。",
}


@pytest.mark.parametrize(("question", "answer"), ANSWERS.items())
async def test_the_answer_says_the_question_back(question, answer):
    assert (await Talk(sum_tools(), rules.match).say(question)).text == answer


async def test_a_model_gets_answers_and_causes():
    call = Talk(sum_tools()).call
    assert (await call("calculate", expression="(2+3)**2"))["value"] == "25"
    assert "figures" in (await call("calculate", expression="abs(1)"))["error"]
    assert (await call("convertUnits", amount=2, unit="Miles", to="km"))["value"] == "3.22"
    assert "celsius" in (await call("convertUnits", amount=2, unit="rod", to="km"))["error"]


@given(st.lists(st.sampled_from([*"+-*/^%!()029", "99", ".5", "sqrt", "pi"]), max_size=14))
def test_any_notation_has_a_short_answer_or_a_reason(tokens):
    with suppress(Malformed, NoAnswer):
        assert len(rounded(evaluate("".join(tokens)), 4, 6)[0]) < 30


@given(*[st.integers(1, 10**9)] * 4)
def test_arithmetic_is_exact(a, b, c, d):
    assert evaluate(f"{a} - {b} / {c} * -{d}") == a + Fraction(b, c) * d


@given(
    st.fractions(0, 1000), st.sampled_from([("lb", "g"), ("fahrenheit", "kelvin"), ("tsp", "l")])
)
def test_a_conversion_and_its_reverse_cancel(amount, pair):
    one, other = map(units.unit, pair)
    assert units.convert(units.convert(amount, one, other), other, one) == amount


@given(st.integers(0, 10**12 - 1))
def test_a_chinese_number_is_read_as_it_is_said(number):
    assert numbers.in_figures(say(str(number), "zh"), "zh") == str(number)


def test_english_amounts():
    said = (
        "two million three hundred thousand and five, fifteen hundred, 1.5 billion, point zero five"
    )
    assert numbers.in_figures(said, "en") == "2300005, 1500, 1500000000, 0.05"
