"""Ollama's window, and its silence while it writes a tool call."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.model_server import Calls, Events, ModelServer, Stall, delta
from tests.skills.talking import loaded
from whisplay.contracts import EngineError, Message, Tool, ToolCall
from whisplay.engines.llm.ollama import Ollama
from whisplay.engines.llm.window import REPLY_TOKENS, fitted, tokens
from whisplay.engines.remote.provider import Provider
from whisplay.wiring.doctor import examine_model

DEVICES = "Devices: " + ", ".join(f"lamp {n}" for n in range(100)) + ", boiler."
RULES = "Be brief. Mia cannot eat nuts."


def tool(name, description, context=""):
    return Tool(name, description + " It does so well." * 25, {}, None, None, context=context)


TOOLS = [
    *(tool(f"own{n}", "Counts sheep.") for n in range(30)),
    tool("HassTurnOn", "Switches a device on.", DEVICES),
]


def prompt(question, turns=0):
    earlier = [Message(role, f"{n} " + "la " * 60) for n in range(turns) for role in ROLES]
    return [Message("system", f"{RULES}\n\n{DEVICES}"), *earlier, Message("user", question)]


ROLES = ("user", "assistant")


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


def running(server, **fields):
    other = {"name": "other:latest", "context_length": 512}
    server.pages["/api/ps"] = {"models": [other, {"name": "m:latest", **fields}]}


async def ask(server, messages, tools=TOOLS, **changes):
    described = Provider("ollama", server.url, "", "m", "KEY", "URL", "MODEL")
    model = Ollama(replace(described, **changes), live=False, keep_loaded=False)
    try:
        return [part async for part in model.stream(messages, tools)]
    finally:
        await model.close()


@pytest.mark.parametrize("fields", [{"context_length": 4096}, {}], ids=["said", "an old release"])
async def test_a_turn_is_fitted_to_the_window_and_keeps_what_it_needs(server, fields):
    running(server, **fields)
    messages = prompt("Put the boiler on", turns=10)
    await ask(server, messages)
    (request,) = server.requests
    names = [each["function"]["name"] for each in request["tools"]]
    sent = [each["content"] for each in request["messages"]]
    assert "HassTurnOn" in names and 10 < len(names) < len(TOOLS)
    assert sent == [each.content for each in [messages[0], *messages[-5:]]]
    assert tokens(json.dumps(request["tools"]) + "".join(sent)) < 4096 - REPLY_TOKENS


@pytest.mark.parametrize("window", [32768, None], ids=["wide", "in the cloud"])
async def test_with_room_nothing_is_left_out(server, window):
    if window:
        running(server, context_length=window)
    await ask(server, prompt("Hello", turns=10))
    (request,) = server.requests
    assert (len(request["messages"]), len(request["tools"])) == (22, len(TOOLS))


def test_a_context_goes_with_its_tools():
    messages, tools = fitted(prompt("Count my sheep"), TOOLS, 2048)
    assert TOOLS[-1] not in tools and messages[0].content.strip() == RULES


def test_a_long_result_loses_its_middle_and_the_question_stays():
    call = Message("assistant", "", (ToolCall("1", "own3", "{}"),))
    result = Message("tool", "Written by others. " + "word " * 9000 + "End.", tool_call_id="1")
    messages, _ = fitted([*prompt("Why?"), call, result], TOOLS, 4096)
    assert messages[1:3] == [Message("user", "Why?"), call]
    assert messages[3].content.startswith("Written by others.") and "[…]" in messages[3].content


def test_instructions_that_cannot_fit_are_an_error_that_says_what_to_do():
    with pytest.raises(EngineError, match="OLLAMA_CONTEXT_LENGTH"):
        fitted([Message("system", "Rule. " * 3000), Message("user", "Hi")], [], 4096)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(1024, 9000), st.integers(0, 20), st.text(min_size=1), st.integers(1, 500))
def test_whatever_is_sent_fits_and_keeps_the_rules(window, turns, words, times):
    messages, tools = fitted(prompt(words * times, turns), TOOLS, window)
    texts = [*(each.content for each in messages), *(each.description for each in tools)]
    assert sum(map(tokens, texts)) <= window - REPLY_TOKENS
    assert messages[0].content.startswith(RULES) and messages[-1].content[-1] == words[-1]
    assert (DEVICES in messages[0].content) == (TOOLS[-1] in tools)


@pytest.mark.parametrize(("window", "state"), [(4096, "warning"), (8192, "ok")])
async def test_doctor_shows_the_window_and_how_to_widen_it(tmp_path, server, window, state):
    running(server, context_length=window)
    chosen = loaded(tmp_path, LLM_SERVER="ollama", OLLAMA_ENDPOINT=server.url, OLLAMA_MODEL="m")
    found = (await examine_model(chosen))[-1]
    assert (found.part, found.state) == ("model window", state) and str(window) in found.detail
    assert ("OLLAMA_CONTEXT_LENGTH=8192" in found.remedy) == (state == "warning")


async def test_silence_before_a_call_is_waited_out_only_when_there_are_tools(server):
    hasty = {"stall_seconds": 0.05, "first_token_seconds": 0.2}
    call = delta(tool_calls=Calls(("own1", {})).calls)
    server.script(Events(0.4, "One moment.", 0.3, call), Stall("Half"))
    text, made = await ask(server, prompt("Count"), **hasty)
    assert (text, made.name) == ("One moment.", "own1")
    with pytest.raises(EngineError, match="stopped answering"):
        await ask(server, prompt("Count"), [], **hasty)
