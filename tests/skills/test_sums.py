"""Sums and conversions, and the numbers in them."""

from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.talk import kitchen
from whisplay.language import numbers
from whisplay.language.speakable.wording import say
from whisplay.skills.sums import units
from whisplay.skills.sums.arithmetic import Malformed, NoAnswer, evaluate, rounded

ANSWERS = {
    "What's 180 in Fahrenheit": "180 degrees Celsius is 356 degrees Fahrenheit.",
    "What's 350 in gas marks": "350 degrees Fahrenheit is about gas mark 4.",
    "What gas mark is 180 fan": "180 degrees Celsius in a fan oven is about gas mark 6.",
    "Split 84 pounds 4 ways": "84 divided by 4 is 21.",
    "三百六十块钱四个人平分": "360除以4等于90。",
    "What's half of three quarters of a cup": "Half of 3/4 cup is 3/8 cup.",
    "Double two thirds of a cup": "2 times 2/3 cup is 1 1/3 cups.",
    "四分之三杯的一半是多少": "1/2乘以3/4杯等于3/8杯。",
    "It's 20 minutes per 500 grams, how long for 1.8 kilos": (
        "1.8 kilograms at 20 minutes per 500 grams is 1 hour and 12 minutes."
    ),
    "20 minutes a pound plus 20 minutes, for five pounds": (
        "5 pounds at 20 minutes per 1 pound, plus 20 minutes, is 2 hours."
    ),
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
    "20% plus 30%": "20% plus 30% is 50%.",
    "What is 80 plus 20 percent": "80 plus 20% is 96.",
    "-5 plus 3": "Minus 5 plus 3 is -2.",
    "Six plus four and double it": "2 times (6 plus 4) is 20.",
    "180 cm in feet and inches": "180 centimeters is about 5 feet 10.9 inches.",
    "182.8 cm in feet and inches": "182.8 centimeters is about 6 feet.",
    "What's 5 foot 10 in centimetres?": "5 feet 10 inches is 177.8 centimeters.",
    "Fluid ounces in an imperial pint": "1 imperial pint is 20 imperial fluid ounces.",
    "Gas mark 6": "Gas mark 6 is about 200 degrees Celsius.",
    "What gas mark is 190 degrees": "190 degrees Celsius is about gas mark 5.",
    "250g in oz": "250 grams is about 8.82 ounces.",
    "3万5除以7": "35000除以7等于5000。",
    "12万3000除以3": "123000除以3等于41,000。",
    "一斤半是多少公斤": "1.5斤等于0.75公斤。",
    "华氏三百五十度是多少度": "350华氏度约等于177摄氏度。",
    "三斤等于多少克": "3斤等于1500克。",
    "二的十次方": "2的10次方等于1024。",
}


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path) as home:
        yield home


async def test_the_answer_says_the_question_back(home):
    assert {question: await home.say(question) for question in ANSWERS} == ANSWERS


async def test_a_sum_goes_on_from_the_exact_answer(home):
    assert await home.say("Ten divided by three") == "10 divided by 3 is about 3.333."
    assert await home.say("Times that by three") == "3.333 times 3 is 10."
    assert await home.say("Halve it") == "Half of 10 is 5."
    assert await home.say("Plus seven") == "5 plus 7 is 12."
    assert await home.say("三加四") == "3加4等于7。"
    assert await home.say("再乘以二") == "7乘以2等于14。"


async def test_a_conversion_goes_on_with_another_unit_food_or_amount(home):
    await home.say("2 cups of flour in ounces")
    assert await home.say("And in grams?") == "2 cups of flour is about 250 grams."
    assert await home.say("And for sugar?") == "2 cups of sugar is about 400 grams."
    assert await home.say("And half a cup") == "1/2 cup of sugar is about 100 grams."
    assert await home.say("Halve it") == "Half of 100 is 50 grams."


async def test_a_missing_sum_is_asked_for(home):
    assert await home.say("Do a sum for me") == "What is the sum?"
    assert await home.say("Twelve times twelve") == "12 times 12 is 144."


@pytest.mark.parametrize(
    ("zone", "answer"),
    [
        ("Europe/London", "1 imperial pint is about 568 milliliters."),
        ("America/Chicago", "1 US pint is about 473 milliliters."),
    ],
)
async def test_a_pint_is_that_of_the_home(home, monkeypatch, zone, answer):
    monkeypatch.setenv("TZ", zone)
    assert await home.say("How many mils in a pint?") == answer
    assert await home.say("2 US pints in fluid ounces") == "2 US pints is 32 US fluid ounces."


async def test_a_model_gets_answers_and_causes(home):
    call = home.call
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
