from datetime import UTC, datetime, timedelta

import pytest

from tests.memory.talking import MemoryTalk
from tests.talk import kitchen
from whisplay.language.answering import agreement
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.testing import FakeClock

MIA = "Remember that my daughter is called Mia"


@pytest.fixture
def memory(tmp_path):
    with MemoryService(MemoryOptions(folder=tmp_path)) as memory:
        yield memory


@pytest.mark.parametrize(
    ("told", "asked", "reply"),
    [
        (MIA, "What is my daughter's name?", "You told me that your daughter is called Mia."),
        (
            "OK, please remember, I live in Oslo.",
            "where do I live",
            "You told me that you live in Oslo.",
        ),
        ("请记住，我女儿叫米娅。", "我女儿叫什么名字？", "你告诉过我，你女儿叫米娅。"),
        (MIA, "What is the capital of France?", None),
        (MIA, "What is my name?", None),
        (MIA, "Where is my daughter?", None),
    ],
)
async def test_a_fact_is_stored_once_and_quoted_only_if_it_answers(memory, told, asked, reply):
    talk = MemoryTalk(memory, quotes=True)
    await talk.say(told)
    said = await talk.say(asked)
    assert (said and said.text) == reply
    assert not memory.sessions.record("a", told, "Okay")


@pytest.mark.parametrize(
    "said",
    [
        *("Do you remember my name?", "remember when we went to Rome", "Remember me", "记住了吗"),
        *("Can you remember my name", "Remember that time we went to Rome", "你记住我的生日了吗"),
        *("Remember we went to Rome?", "Can you remember the name of our mechanic?"),
    ],
)
async def test_a_question_about_the_past_is_not_stored(memory, said):
    assert await MemoryTalk(memory).say(said) is None
    assert not memory.facts.list()


@pytest.mark.parametrize(
    ("said", "meaning"),
    [
        ("Yes, please.", True),
        ("好的", True),
        ("No thanks", False),
        ("不要", False),
        ("Yesterday", None),
        ("Yes but why", None),
    ],
)
def test_agreement_is_only_a_plain_yes_or_no(said, meaning):
    assert agreement(said) is meaning


@pytest.mark.parametrize(
    ("said", "content", "shared", "end"),
    [
        ("Remember for everyone that the gate sticks", "the gate sticks.", True, None),
        ("Remember this for the whole family: the gate sticks", "the gate sticks.", True, None),
        ("For everyone, remember the gate sticks.", "the gate sticks.", True, None),
        ("Remember the gate sticks, for everyone.", "the gate sticks.", True, None),
        ("Remember I bought gifts for everyone", "I bought gifts for everyone.", False, None),
        ("帮大家记住，门很难开", "门很难开。", True, None),
        ("Remember until Friday that I'm in room 12", "I'm in room 12.", False, "06 23:59"),
        ("remember until wednesday I'm in room 12", "I'm in room 12.", False, "04 23:59"),
        ("Remember until 5 pm that the oven is on", "the oven is on.", False, "04 17:00"),
        ("Remember until tomorrow morning: Bo is here", "Bo is here.", False, "05 09:00"),
        ("Remember for two hours that I parked on 3", "I parked on 3.", False, "04 12:00"),
        ("Remember for today that Bo is here", "Bo is here.", False, "04 23:59"),
        ("Remember for this week that Bo is here", "Bo is here.", False, "08 23:59"),
        ("Remember for everyone until March 9th that Bo is here", "Bo is here.", True, "09 23:59"),
        ("记住，到周五为止我住12号房", "我住12号房。", False, "06 23:59"),
        ("Remember the lease runs until Friday", "the lease runs until Friday.", False, None),
        ("Remember until I say so that Bo is here", "until I say so that Bo is here.", False, None),
    ],
)
async def test_remember_hears_for_whom_and_how_long(memory, said, content, shared, end):
    wednesday = datetime(2026, 3, 4, 10, tzinfo=UTC)
    given = (await MemoryTalk(memory, clock=FakeClock(wednesday)).action(said)).arguments()
    seconds = given.get("ttl_seconds")
    assert (given["content"], given.get("for_everyone", False)) == (content, shared)
    assert (seconds and f"{wednesday + timedelta(seconds=seconds):%d %H:%M}") == end


@pytest.mark.parametrize("text", ["Don't forget the garage code", "别忘了我的门禁密码"])
async def test_naming_a_thing_without_its_value_asks_for_it(memory, text):
    assert (await MemoryTalk(memory).say(text)).asks


@pytest.mark.parametrize(
    ("order", "fact"),
    [
        ("Remember ", 'the password is "Blue  Sky!"'),
        ("Remember that ", "the car cost £12,500 and Bo’s is due Tue"),
        ("Remember ", "that's Bo's bike by the gate"),
        ("Remember ", "this house was built in 1902"),
        ("Remember this: ", "swimming is on Fridays now"),
        ("Remember ", "the way in is " + "left, then right, " * 60 + "and up the stairs"),
        ("记住，", "路由器是 TP-Link AX 3000"),
        ("記住", "我對花生過敏"),
    ],
    ids=range(8),
)
async def test_a_fact_is_stored_exactly_as_it_was_said(memory, order, fact):
    assert (await MemoryTalk(memory).action(order + fact)).content[:-1] == fact


async def test_a_day_with_its_date_is_that_date(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember the party is on Saturday the 21st at 2")
        assert "Saturday 21 March 2026 at 2" in await home.say("What do you know about me?")


async def test_a_fact_told_with_no_full_stop_is_said_back_whole(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("This is Ana")
        assert "is plum2019. " in await home.say("The wifi password is plum2019")
