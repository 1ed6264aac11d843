"""A model that fails after its tools have worked: the user is told what was done."""

import json

import pytest

from tests.model_server import Calls, Failure
from tests.skills.talking import loaded
from whisplay import app
from whisplay.assistant.deeds import confirmation
from whisplay.contracts import Forget, ToolResult
from whisplay.skills.mcp.tools import Call

TIMER = ("setTimer", {"seconds": 600})
NO_MORE = "After that the language model failed, so I did nothing more."
DOWN = Failure(403)


@pytest.fixture
async def ask(tmp_path, server):
    chosen = loaded(
        tmp_path, LLM_SERVER="openai", OPENAI_API_BASE_URL=server.url, MEMORY_ENABLED="true"
    )
    async with app.conversation(chosen, lambda _: None, summarise=False) as made:
        yield made.assistant.ask


@pytest.mark.parametrize("then", [DOWN, ""], ids=["an error", "an empty reply"])
@pytest.mark.parametrize(
    ("call", "said"),
    [
        (TIMER, "10 minutes"),
        (("addToList", {"list": "shopping", "items": ["eggs"]}), "I added eggs to the shopping"),
        (("storeLocalMemory", {"content": "I like owls."}), "I saved that to memory."),
    ],
)
async def test_what_was_done_is_said_and_the_model_is_told_later(ask, server, call, said, then):
    server.script(Calls(call), then)
    turn = await ask("Why do owls hoot?")
    assert said in turn.reply and turn.reply.endswith(NO_MORE) and turn.error
    await ask("Why do wolves howl?")
    assert said in json.dumps(server.requests[-1]["messages"][1:-1])


async def test_it_is_said_in_the_speakers_language(ask, server):
    server.script(Calls(TIMER), DOWN)
    reply = (await ask("猫头鹰为什么叫？")).reply
    assert "分钟" in reply and reply.endswith("所以我没有再做别的。")


async def test_what_was_done_before_a_question_is_said_too(ask, server):
    server.script(Calls(TIMER, ("clearList", {"list": "shopping"})), DOWN)
    await ask("Why do owls hoot?")
    assert "10 minutes" in (await ask("Yes")).reply


@pytest.mark.parametrize("call", [("listTimers", {}), ("cancelTimer", {"name": "rice"})])
async def test_nothing_is_claimed_for_a_look_or_a_failure(ask, server, call):
    server.script(Calls(call), DOWN)
    assert (await ask("Why do owls hoot?")).reply.startswith("The language model denied access.")


def test_another_programs_deed_is_named_and_a_forgetting_that_found_nothing_is_not():
    call = Call(tool="lamp", writes=True, given={}, asks=False, deed={"en": "turn on the lamp"})
    assert confirmation(call, ToolResult(None), "en") == "I did turn on the lamp."
    assert confirmation(Forget("code 5512"), ToolResult(None), "en") == ""
