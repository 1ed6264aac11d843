import pytest

from tests.talk import kitchen


@pytest.fixture
async def home(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Volume 40")
        yield home


@pytest.mark.parametrize("change", ["Mute", "Volume 90", "Turn the volume down"])
async def test_the_volume_goes_back(home, change):
    await home.say(change)
    assert await home.say("Undo that") == "The volume is 40%."


async def test_both_halves_of_a_breath_are_undone_and_named(home):
    before = await home.call("listTimers")
    await home.say("Set a timer for five minutes and turn the volume up")
    assert home.turn.tools == ("setTimer", "setVolume")
    reply = await home.say("Undo that")
    assert reply.startswith("The volume is 40%. ") and len(home.turn.tools) == 2
    assert await home.call("listTimers") == before


async def test_that_is_wrong_undoes_only_the_turn_before(home):
    await home.say("Volume 70")
    assert await home.say("That's wrong") == "The volume is 40%."
    await home.say("Who wrote Hamlet?")
    await home.say("That's wrong")
    assert not home.turn.tools


@pytest.mark.parametrize(
    ("breath", "left"),
    [
        ("Set a timer for five minutes and turn the volume up", 40),
        ("Turn the volume up and set a timer for five minutes", 50),
    ],
)
async def test_cancel_that_takes_back_only_the_last_request_of_a_breath(home, breath, left):
    await home.say(breath)
    await home.say("Cancel that")
    assert len(home.turn.tools) == 1
    assert await home.say("What's the volume?") == f"The volume is {left}%."


async def test_asking_for_the_volume_leaves_its_change_to_undo(home):
    await home.say("Volume 70")
    await home.say("What's the volume?")
    assert await home.say("Undo that") == "The volume is 40%."
