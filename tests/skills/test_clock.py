"""The time and the date, here and elsewhere, over several turns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.talk import MODEL, kitchen
from whisplay.language.speakable.wording import say
from whisplay.language.times.places import place

TOWNS = {
    "Rome, Georgia": "It's 5 AM in Rome, Georgia.",
    "Tbilisi, Georgia": "It's 2 PM in Tbilisi.",
    "Portland ME": "It's 5 AM in Portland, Maine.",
    "Portland, OR": "It's 2 AM in Portland.",
    "Rochester, MN": "It's 4 AM in Rochester, Minnesota.",
    "Salem, MA": "It's 5 AM in Salem, Massachusetts.",
    "Paris, Texas": "It's 4 AM in most of Texas.",
    "El Paso, Texas": "It's 3 AM in El Paso.",
    "Stoke on Trent": "It's 10 AM in Stoke-on-Trent.",
    "California": "It's 2 AM in California.",
    "London, Canada": "I don't know the time there. Which big city is it near?",
}


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path) as home:
        yield home


async def test_a_town_is_in_the_region_that_was_named(home):
    assert {town: await home.say(f"What time is it in {town}?") for town in TOWNS} == TOWNS
    assert await home.say("Toronto") == "It's 5 AM in Toronto."


async def test_the_next_question_changes_the_place_or_the_time(home):
    assert await home.say("What time is it?") == "It's 10 AM."
    assert await home.say("And in Tokyo?") == "It's 7 PM in Tokyo."
    assert await home.say("And at 6 pm?") == "6 PM here is 3 AM the next day in Tokyo."
    assert await home.say("What about New York") == "6 PM here is 1 PM in New York."
    await home.say("现在几点")
    assert await home.say("东京呢") == "东京现在是晚上7点。"


async def test_the_next_question_changes_the_day(home):
    assert await home.say("When is Easter?") == "Easter Sunday is on Sunday, April 5, 2026."
    assert await home.say("How many days is that") == "32 days, on Sunday, April 5."
    assert await home.say("How about Boxing Day") == "297 days, on Saturday, December 26."


async def test_a_guess_at_the_day_is_checked(home):
    assert await home.say("Is it Friday today") == "No, it's Wednesday, March 4."
    assert await home.say("今天是星期三吗") == "是的，今天是3月4日，星期三。"


async def test_a_remembered_birthday_is_counted_to_and_no_other(home):
    await home.say("Remember that Mia's birthday is on 9 May")
    assert await home.say("How long until Mia's birthday?") == "66 days, on Saturday, May 9."
    assert await home.say("How many sleeps till my birthday") == MODEL


@pytest.mark.parametrize(
    ("zone", "time", "date", "mothers_day"),
    [
        ("America/Chicago", "10 AM", "March 4, 2026", "May 10"),
        ("Europe/London", "10 AM", "4 March 2026", "15 March"),
        ("Europe/Berlin", "10:00", "4 March 2026", "10 May"),
    ],
)
async def test_the_clock_and_dates_follow_the_home(
    home, monkeypatch, zone, time, date, mothers_day
):
    monkeypatch.setenv("TZ", zone)
    assert await home.say("What time is it?") == f"It's {time}."
    assert await home.say("What's the date?") == f"It's Wednesday, {date}."
    assert mothers_day in await home.say("When is Mother's Day?")


async def test_other_skills_say_dates_as_the_home_does(home, monkeypatch):
    monkeypatch.setenv("TZ", "Europe/London")
    assert "Tuesday, 10 March" in await home.say("Remind me about the vet on March 10th at 9am")
    assert say("Tuesday, 10 March", "en") == "Tuesday, the 10th of March"


@given(
    st.lists(
        st.sampled_from(["Rome", "OR", "in", ",", "Texas", "US", "美国", "州", "."]), max_size=5
    )
)
def test_any_words_are_a_named_place_or_none(words):
    for language in ("en", "zh"):
        found = place(" ".join(words), language)
        assert found is None or found.name.strip()


async def test_a_while_from_now_is_not_now(tmp_path):
    async with kitchen(tmp_path) as home:
        assert "March 18" in await home.say("What's the date a fortnight from today")
        reply = await home.say("What time will it be in 45 minutes")
        assert reply == "In 45 minutes it will be 10:45 AM."
