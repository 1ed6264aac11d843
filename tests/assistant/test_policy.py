"""What a guest's words reach, through a whole conversation."""

from dataclasses import replace

import pytest

from tests.talk import MODEL, kitchen
from whisplay.assistant import policy
from whisplay.contracts import GUEST, Heard
from whisplay.skills.finding import skill_types

REFUSAL = "I don't know your voice, so I can't do that."


@pytest.fixture
async def guest(tmp_path):
    async with kitchen(tmp_path, person=GUEST, takes_tools=True) as home:
        home.volume = home.app.parts.router.skills["volume"]
        yield home


def test_a_skill_is_closed_unless_it_says_otherwise():
    closed = {name for name, kind in skill_types().items() if not policy.may_use(GUEST, kind)}
    assert closed >= {"documents", "mcp", "voices"}
    assert closed.isdisjoint({"chat", "ending", "help", "person", "repeat", "undo", "volume"})
    assert not policy.may_use(GUEST, object()) and policy.may_use("ana", object())


async def test_nothing_of_a_closed_skill_is_reached(guest):
    reached = []
    guest.volume.open_to_guests = False
    for method in ("handle", "fallback", "names", "context"):
        setattr(guest.volume, method, lambda *_, method=method: reached.append(method))
    assert await guest.say("Turn the volume down") == REFUSAL
    assert await guest.say("把音量调小一点") == "我不认识你的声音，不能这样做。"
    assert await guest.say("Who wrote Hamlet?") == MODEL
    can = await guest.say("What can you do?")
    assert "keep lists" in can and "volume" not in can and "remember" not in can
    assert await guest.say("How do you spell cat, and turn the volume down") == (
        f"Cat: C, A, T. {REFUSAL}"
    )
    assert not reached


@pytest.mark.parametrize(
    ("skill", "tool", "works"),
    [(True, None, True), (True, False, False), (False, None, False), (False, True, True)],
)
async def test_a_models_tool_follows_its_skill_unless_it_differs(guest, skill, tool, works):
    tools = [replace(each, open_to_guests=tool) for each in guest.volume.tools(Heard(""))]
    guest.volume.open_to_guests, guest.volume.tools = skill, lambda heard: tools
    _, toolbox = guest._turn("")
    toolbox.open(guest.app.parts.tool_sources, Heard("", GUEST))
    assert ("setVolume" in [each.name for each in toolbox.for_model]) == works
    assert await guest.say("Volume 40") == ("The volume is 40%." if skill and works else REFUSAL)


def test_a_persons_link_opens_only_the_routes_that_are_listed():
    assert policy.may_request("ana", "GET", "/api/v1/lists")
    assert not policy.may_request("ana", "POST", "/api/v1/today")
    assert not policy.may_request("", "GET", "/api/v1/setup")
    assert policy.may_request(None, "GET", "/api/v1/setup")


async def test_the_starter_quotes_a_shared_fact_to_a_guest_and_no_other(tmp_path):
    async with kitchen(tmp_path) as home:
        await home.say("Remember for everyone that the bins go out on Monday.")
        await home.say("Remember that the spare key is under the gnome.")
        home.app.assistant.start_session(GUEST)
        assert "Monday" in await home.say("When do the bins go out?")
        assert "gnome" not in await home.say("Where is the spare key?")
