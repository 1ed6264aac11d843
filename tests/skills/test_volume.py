"""The volume, over several turns."""

import pytest

from tests import needs
from tests.command import settings_for
from tests.model_server import ModelServer
from tests.skills.test_everyday import tell
from tests.talk import MODEL, kitchen
from whisplay.testing import harness


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Volume 50 percent")
        yield home


@pytest.mark.parametrize(
    ("answer", "percent"),
    [
        ("Make it 30", 30),
        ("Make It 60", 60),
        ("It should be 40", 40),
        ("Ten", 10),
        ("Turn it down", 40),
        ("Raise it 20", 70),
        ("Lower it", 40),
        ("A bit lower", 40),
        ("All the way up", 100),
    ],
)
async def test_an_unclear_wish_is_asked_about(home, answer, percent):
    assert await home.say("Default volume") == "The volume is 50%. What shall I set it to?"
    assert await home.say(answer) == f"The volume is {percent}%."


async def test_words_that_are_no_answer_change_nothing(home):
    await home.say("Change the volume")
    await home.say("Add 2 eggs to the shopping list")
    assert await home.say("What's the volume?") == "The volume is 50%."


async def test_up_to_a_lower_level_is_not_down(home):
    assert await home.say("Turn the volume up to 4") == "The volume is 50%."
    assert await home.say("Turn the volume up to 7") == "The volume is 70%."


async def test_more_means_more_of_the_last_change_and_nothing_by_itself(home):
    assert await home.say("Quieter") == "The volume is 40%."
    assert await home.say("A bit more") == "The volume is 30%."
    assert await home.say("Speak up") == "The volume is 40%."
    assert await home.say("A bit more") == "The volume is 50%."
    assert await home.say("Who wrote Hamlet?") == MODEL
    assert await home.say("A bit more") == MODEL


async def test_the_half_of_a_breath_that_no_skill_takes_is_named(home):
    reply = await home.say("Turn the volume down and who wrote Hamlet?")
    assert reply.startswith("The volume is 40%. I haven't done this part")
    assert "who wrote Hamlet" in reply


async def test_a_mute_with_an_end_is_not_begun_where_nothing_would_end_it(home):
    assert "nothing has changed" in await home.say("Mute for ten minutes")
    assert await home.say("What's the volume?") == "The volume is 50%."


async def test_in_the_daemon_a_mute_ends_by_itself_unless_the_volume_was_set_since(tmp_path):
    needs.program("espeak-ng")
    with ModelServer(MODEL) as server:
        env = settings_for(server, TTS_SERVER="espeak-ng", MEMORY_ENABLED="false")
        async with harness(tmp_path, env) as kit:
            await tell(kit, "Volume 30 percent")
            assert await tell(kit, "Mute for ten minutes") == "Muted for 10 minutes."
            await kit.clock.advance(540)
            assert await tell(kit, "What's the volume?") == "The volume is 0%."
            await kit.clock.advance(60)
            assert await tell(kit, "What's the volume?") == "The volume is 30%."
            await tell(kit, "Mute for ten minutes")
            await tell(kit, "Mute")
            await kit.clock.advance(660)
            assert await tell(kit, "What's the volume?") == "The volume is 0%."
