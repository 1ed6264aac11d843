"""The weather through a whole conversation, against a stand-in for Open-Meteo."""

import pytest

from tests import needs
from tests.command import settings_for
from whisplay.http import Service
from whisplay.skills.weather import places
from whisplay.skills.weather.tools import home_in
from whisplay.testing import ScriptedModel, harness
from whisplay.wiring.explaining import explainer

REPLIES = {
    "What's the weather?": "Right now in Leeds: 5 degrees, partly cloudy. Today's low is 0",
    "Will it rain?": "No rain is expected today in Leeds.",
    "Will it rain tomorrow?": "Rain is likely tomorrow in Leeds. The chance is 80%.",
    "Will it rain tomorrow morning?": "No rain is expected tomorrow morning in Leeds.",
    "What's the weather on Friday in Paris?": "On Friday in Paris: partly cloudy, 2 to 14 degrees.",
    "And Saturday?": "On Saturday in Paris: snow, 3 to 14 degrees.",
    "What about Leeds?": "On Saturday in Leeds: snow",
    "What about you?": "The model.",
    "Will it snow this week?": "Expect some snow in Leeds on these days: Saturday.",
    "What's the weather tomorrow in Tokyo?": "Tomorrow in Tokyo: partly cloudy, 2 to 14",
    "Is it windy?": "The wind in Leeds is 16 kilometres an hour.",
    "What's the weather in Atlantis?": "I can't find a place called Atlantis.",
    "What's the weather on April 20th?": "I only have the weather for today and the next 15",
    "北京明天会下雨吗": "北京明天很可能下雨。概率是80%。",
    "后天呢": "北京星期五预计不会下雨。",
    "When is sunset?": "Sunset in Leeds is at 5:50 PM today.",
    "And tomorrow?": "Sunset in Leeds is at 5:51 PM tomorrow.",
    "When is sunrise?": "Sunrise in Leeds is at 6:44 AM tomorrow.",
    "When does the sun set in Tromso": "The sun neither rises nor sets in Tromso, Troms today.",
    "Is it windy there?": "The wind in Tromso, Troms is 16",
    "明天几点日出": "Leeds明天上午6点44分日出。",
    "What's tomorrow's forecast for Leeds?": "Tomorrow in Leeds: rain, 1 to 12 degrees.",
    "What about this afternoon": "This afternoon in Leeds",
    "And the day after?": "Tomorrow afternoon in Leeds: rain",
    "In Fahrenheit?": "Tomorrow afternoon in Leeds: rain, 45 to 49 degrees.",
    "And the wind?": "Tomorrow afternoon in Leeds, the wind reaches 16",
    "What's the weather here": "Right now in Leeds",
    "Are there any weather warnings": "I don't get weather warnings, only the forecast. Right now",
    "Did it rain last night": "I only have the weather for today and the next 15",
    "Weather in Madrid and Bilbao": "Please ask about one place",
}


async def test_it_answers_for_the_place_and_the_day(world_assistant):
    assistant = await world_assistant(WEATHER_LOCATION="Leeds")
    got = {said: (await assistant.ask(said)).reply[: len(it)] for said, it in REPLIES.items()}
    assert got == REPLIES


async def test_the_card_has_the_owners_units_and_the_credit(world_assistant, world):
    assistant = await world_assistant(WEATHER_LOCATION="52.41234, 0.3", WEATHER_UNITS="us")
    await assistant.ask("How's the weather?")
    first, *_, last = assistant.status.current.card.lines
    assert (first, last) == ("41°F partly cloudy", "Open-Meteo.com")
    assert [request.query["latitude"] for request in world.requests] == ["52.41"]


async def test_with_no_place_it_asks_once(world_assistant, world):
    assistant = await world_assistant()
    assert (await assistant.ask("Will it rain tomorrow?")).reply == "Which town are you in?"
    assert not world.requests
    assert "tomorrow in Leeds" in (await assistant.ask("Leeds.")).reply
    assert "in Leeds" in (await assistant.ask("What's the weather?")).reply


async def test_it_goes_by_where_memory_says_they_live(world_assistant):
    assistant = await world_assistant(MEMORY_ENABLED="true")
    await assistant.ask("Remember that I live in Paris, Texas.")
    await assistant.ask("Remember that my sister lives in Leeds.")
    assert "in Paris, Texas" in (await assistant.ask("What's the weather?")).reply


def test_home_is_read_from_a_fact():
    facts = ["User lives in St Albans with Sam.", "We moved to Oslo last year", "我住在杭州。"]
    assert [home_in([fact]) for fact in facts] == ["St Albans", "Oslo", "杭州"]
    assert home_in(["I live in a flat.", "I used to live in Rome."]) == ""


@pytest.mark.parametrize(
    ("said", "country", "latitude"),
    [
        ("paris", "US", 48),
        ("paris tx", "", 33),
        ("Cambridge", "US", 42),
        ("Cambridge UK", "US", 52),
    ],
)
async def test_of_namesakes_it_picks_the_one_meant(world, said, country, latitude):
    assert int((await places.find(Service("", world.url, 5), said, country)).latitude) == latitude


async def test_offline_it_says_so(world_assistant, world):
    assistant = await world_assistant(WEATHER_LOCATION="Leeds")
    await world.close()
    turn = await assistant.ask("What's the weather?")
    assert (turn.reply, turn.actions[0].ok) == ("Sorry, I can't get the weather right now.", False)


async def test_explain_asks_no_service(world_settings, world):
    async with explainer(world_settings(), None) as explain:
        assert (await explain("Weather in Paris"))["arguments"] == {"place": "Paris"}
    assert not world.requests


async def test_a_town_is_the_one_in_the_region_that_was_said(world_assistant):
    assistant = await world_assistant(WEATHER_LOCATION="Leeds")
    replies = {
        "What's the weather in Rome, Georgia?": "Right now in Rome, Georgia:",
        "Weather in Portland ME": "Right now in Portland, Maine:",
        "Is it snowing in Rochester, MN?": "Right now in Rochester, Minnesota:",
        "How cold is it in Salem, MA?": "Right now in Salem, Massachusetts:",
        "What's the weather in Rome, Texas?": "I can't find a place called Rome, Texas.",
        "What's the weather in Stoke on Trent?": "Right now in Stoke-on-Trent:",
        "What's the weather in California?": "Right now in Los Angeles, California:",
        "What's the weather in Cambridge?": "Right now in Cambridge, ",
        "浙江天气怎么样": "杭州市, 浙江现在",
    }
    got = {said: (await assistant.ask(said)).reply[: len(it)] for said, it in replies.items()}
    assert got == replies


async def test_a_room_or_a_remark_is_not_the_weather(world_assistant, world):
    assistant = await world_assistant(WEATHER_LOCATION="Leeds")
    for said in ("What's the temperature in the nursery?", "How hot is it upstairs"):
        assert (await assistant.ask(said)).reply == "I have no reading from inside the home."
    assert (await assistant.ask("客厅温度多少")).reply == "我没有室内的读数。"
    await assistant.ask("The boiler man is coming tomorrow")
    assert not world.requests
    await assistant.ask("What's the weather?")
    asked = len(world.requests)
    await assistant.ask("The boiler man is coming tomorrow")
    assert len(world.requests) == asked


@pytest.mark.parametrize(
    "said", ["What's the weather like where my sister lives?", "Is it windy at the seaside today"]
)
async def test_a_place_that_is_not_here_and_has_no_name_is_asked_for(world_assistant, world, said):
    assistant = await world_assistant()
    assert (await assistant.ask(said)).reply == "Which town is that?"
    assert not world.requests
    assert "in Leeds" in (await assistant.ask("Leeds.")).reply
    assert (await assistant.ask("What's the weather?")).reply == "Which town are you in?"


@pytest.mark.parametrize("asks", [False, True])
async def test_the_kit_has_no_weather_unless_asked(tmp_path, world, asks):
    needs.program("espeak-ng")
    env = settings_for(GEOCODING_URL=world.url, TTS_SERVER="espeak-ng", MEMORY_ENABLED="false")
    del env["WEATHER_ENABLED"]
    env |= {"WEATHER_URL": world.url} if asks else {}
    async with harness(tmp_path, env, model=ScriptedModel("The model.")) as kit:
        await kit.type("What's the weather in Leeds?")
        await kit.until("idle")
    assert (kit.turns[-1].reply != "The model.") == asks
