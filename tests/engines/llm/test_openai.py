"""The chat adapter at the HTTP boundary."""

import asyncio
import json
import ssl
import traceback
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.model_server import Calls, Events, Failure, ModelServer, Stall, delta
from whisplay.contracts import EngineError, Message, Tool
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.engines.llm.reply import ReplyReader
from whisplay.engines.remote import errors as chat_errors
from whisplay.engines.remote.provider import Provider

KEY = "sk-test-0123456789abcdef"
PROVIDER = Provider("Test", "http://127.0.0.1/v1", KEY, "m", "X_KEY", "X_URL", "X_MODEL")
HELLO = [Message("user", "Hello")]
TOOLS = [Tool("look", "Looks.", {"type": "object"}, None, None)]


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
async def connect(server):
    models = []

    def make(**changes):
        models.append(OpenAIChat(replace(PROVIDER, **{"base_url": server.url} | changes)))
        return models[-1]

    yield make
    for model in models:
        await model.close()


async def ask(model, messages=HELLO):
    parts = [part async for part in model.stream(messages, TOOLS)]
    return "".join(p for p in parts if isinstance(p, str)), [
        p for p in parts if not isinstance(p, str)
    ]


async def failure(model):
    with pytest.raises(EngineError) as caught:
        await ask(model)
    assert KEY[-8:] not in "".join(traceback.format_exception(caught.value)) + caught.value.brief
    assert "http" not in caught.value.brief
    return caught.value


def fragment(name=None, arguments=None, **fields):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


@pytest.mark.parametrize("stream", [True, False])
async def test_turns_bring_text_and_calls_over_one_connection(server, connect, stream):
    model = connect(stream=stream)
    await model.warm()
    server.script("Hi, 你好\u2028.", Calls(("look", {"a": 1}), text="Wait."))
    assert await ask(model) == ("Hi, 你好\u2028.", [])
    text, (call,) = await ask(model)
    assert (text, call.name, json.loads(call.arguments)) == ("Wait.", "look", {"a": 1})
    first, second = server.requests
    assert first.port == second.port
    assert first.headers["Authorization"] == f"Bearer {KEY}"
    assert first["messages"] == [{"role": "user", "content": "Hello"}]


async def test_reasoning_comments_and_empty_chunks_are_passed_over(server, connect):
    noise = [b": ping\n\n", {"choices": []}, delta(), delta(reasoning="Hm"), delta(content=None)]
    server.script(Events(*noise, "<thi", "nk>Hmm.</th", "ink>\nParis.", delta("stop"), *noise))
    assert await ask(connect()) == ("Paris.", [])


@given(st.sampled_from(["think", "thinking", "mm:think"]), st.sets(st.integers(0, 70)))
def test_inline_thinking_goes_wherever_the_chunks_are_cut(tag, cuts):
    text, reader = f"<{tag}>a < b</{tag}>1 < 2<{tag}>c</{tag}> <th", ReplyReader("Test")
    edges = [0, *sorted(cuts), None]
    shown = [reader.read(delta(content=text[a:b])) for a, b in pairwise(edges)]
    assert "".join(shown + reader.rest()) == "1 < 2 <th"


@pytest.mark.parametrize(
    ("name", "events", "answer"),
    [
        ("m", [*"Okay, the user asks. Easy.\n</think>\n\nParis."], "Paris."),
        ("m", [*"嗯，用户在问。</think>巴黎。"], "巴黎。"),
        ("MiniMax-M3", [*"France, so. Easy.</mm:think>Paris."], "Paris."),
        ("m", [*"Hmm, hard to say."], "Hmm, hard to say."),
        ("m", [*"[THINK]Easy.[/THINK]Paris [1]."], "Paris [1]."),
        ("m", [*"<|channel|>analysis<|message|>So.<|channel|>final<|message|>Paris."], "Paris."),
    ],
)
async def test_thinking_is_kept_out_of_the_first_reply_too(server, connect, name, events, answer):
    server.script(Events(*events))
    assert (await ask(connect(model=name)))[0] == answer


@pytest.mark.parametrize(
    ("name", "before"), [("m", []), ("deepseek-r1", [delta(reasoning_content="Hmm.")])]
)
async def test_a_plain_first_reply_is_not_held_back(server, connect, name, before):
    server.script(Events(*before, Stall("Okay, it is Paris.")))
    parts = connect(model=name).stream(HELLO, [])
    assert await anext(parts) == "Okay, it is Paris."
    await parts.aclose()


async def test_a_model_that_leaves_out_the_opening_tag_is_learned(server, connect):
    model = connect()
    server.script(Events("Hmm.</mm:think>One."), Events("Hmm.", "</mm:think>", "Two."), "Three.")
    assert [(await ask(model))[0] for _ in range(3)] == ["One.", "Two.", "Three."]


@pytest.mark.parametrize(
    "fragments",
    [
        [
            fragment("a", '{"x"', id="1", index=0),
            fragment("b", "{", id="2", index=1),
            fragment(None, ":1}", index=0),
            fragment(None, "}", index=1),
        ],
        [fragment("a", '{"x"', id=""), fragment(None, ":1}"), fragment("b", "{}", id="")],
        [fragment("a", '{"x":1}', id="1", index=0), fragment("b", "", id="2", index=0)],
        [fragment("a", {"x": 1}, index=0), fragment("b", "{}", index=0)],
    ],
    ids=["interleaved", "no index or id", "one index", "arguments as an object"],
)
async def test_tool_calls_come_whole_with_their_own_ids(server, connect, fragments):
    server.script(Events(*fragments, delta("stop")))
    _, calls = await ask(connect())
    assert [(c.name, json.loads(c.arguments)) for c in calls] == [("a", {"x": 1}), ("b", {})]
    assert len({call.id for call in calls} - {""}) == 2


async def test_signatures_and_reasoning_go_back_to_their_own_provider(server, connect):
    signature = {"google": {"thought_signature": "abc"}}
    events = delta(reasoning_content="Hm"), fragment("look", "{oops", id="1")
    server.script(Events(*events, fragment(extra_content=signature)))
    _, calls = await ask(connect())
    history = [*HELLO, Message("assistant", "", tuple(calls)), Message("tool", "{}", (), "1")]
    await ask(connect(), history)
    await ask(connect(name="Other"), history)
    own, other = (request["messages"][1] for request in server.requests[1:])
    assert (own["reasoning_content"], own["tool_calls"][0]["extra_content"]) == ("Hm", signature)
    assert own["tool_calls"][0]["function"]["arguments"] == "{}"
    assert "reasoning_content" not in other and "extra_content" not in other["tool_calls"][0]


async def test_reasoning_details_go_back_as_whole_blocks(server, connect):
    text, summary = (
        {"type": "reasoning.text", "index": 0},
        {"type": "reasoning.summary", "index": 1},
    )
    sealed = [{"type": "reasoning.encrypted", "index": 0, "data": data} for data in "AB"]
    pieces = [text | {"text": "Let", "signature": ""}, summary | {"summary": "S"}, *sealed]
    pieces += [text | {"text": " me"}, summary | {"summary": "o"}, text | {"signature": "abc"}]
    server.script(Events(*(delta(reasoning_details=[p]) for p in pieces), fragment("look", id="1")))
    _, calls = await ask(connect())
    await ask(connect(), [*HELLO, Message("assistant", "", tuple(calls))])
    assert server.requests[1]["messages"][1]["reasoning_details"] == [
        text | {"text": "Let me", "signature": "abc"},
        summary | {"summary": "So"},
        *sealed,
    ]


async def test_one_system_message_comes_first_and_roles_alternate(server, connect):
    said = [("system", "A"), ("user", "B"), ("assistant", ""), ("system", "C"), ("user", "D")]
    await ask(connect(), [Message(*each) for each in said])
    assert server.requests[0]["messages"] == [
        {"role": "system", "content": "A\n\nC"},
        {"role": "user", "content": "B\n\nD"},
    ]


@pytest.mark.parametrize(
    ("field", "refusal"),
    [
        ("tools", Failure(400, "gemma does not support tools")),
        ("tools", Failure(404, "No endpoints found that support tool use.")),
        ("tools", Failure(500, "tools param requires --jinja flag")),
        ("tools", Failure(500, "Unsupported param: tools")),
        ("max_tokens", Failure(400, "Unsupported parameter: 'max_tokens'")),
        ("reasoning_effort", Failure(400, "Unknown parameter: 'reasoning_effort'")),
    ],
)
async def test_a_refused_field_is_dropped_and_that_is_remembered(server, connect, field, refusal):
    model = connect(max_tokens=99, thinking_off={"reasoning_effort": "none"})
    server.default = lambda request: refusal if field in request else "OK."
    assert await ask(model) == await ask(model) == ("OK.", [])
    assert [field in request for request in server.requests] == [True, False, False]


async def test_an_overflow_drops_older_turns_until_the_request_fits(server, connect):
    overflow = Failure(400, "Too long.", {"code": "context_length_exceeded"})
    server.default = lambda request: overflow if len(request["messages"]) > 4 else "OK."
    history = [Message("system", "S"), *[*HELLO, Message("assistant", "Hi")] * 6, *HELLO]
    assert await ask(connect(), history) == ("OK.", [])
    assert [m["content"] for m in server.requests[-1]["messages"]] == ["S", "Hello", "Hi", "Hello"]


async def test_a_passing_fault_is_retried_only_before_any_words(server, connect):
    server.script(Failure(503), Events("Half", {"error": {"code": 502, "message": "Down"}}))
    assert "Down" in str(await failure(connect()))
    assert len(server.requests) == 2


@pytest.mark.parametrize(
    ("reply", "brief"),
    [
        (Failure(401, f"Incorrect API key provided: {KEY}"), "refused. Check X_KEY"),
        (Failure(400, "API key not valid."), "refused. Check X_KEY"),
        (Failure(404, "model 'm' not found"), "not found. Check X_MODEL"),
        (Failure(404, "Not Found"), "X_URL"),
        (Failure(400, f"Bad header 'Bearer {KEY}'"), "reported an error"),
        (Failure(400, "prompt is too long"), "too long"),
        (Events(b"<html>", done=False), "could not understand"),
        (Events({"choices": "?"}), "could not understand"),
        (Stall(), "stopped answering"),
        (Stall("Half a", pings=True), "stopped answering"),
    ],
)
async def test_a_fault_is_one_plain_error_and_the_next_turn_works(server, connect, reply, brief):
    model = connect(first_token_seconds=1.5, stall_seconds=0.5)
    server.script(reply)
    assert brief in (await failure(model)).brief
    assert await ask(model) == ("OK.", [])


@pytest.mark.parametrize(
    ("changes", "setting"),
    [
        ({"api_key": "", "needs_key": True}, "X_KEY"),
        ({"api_key": "openai_api_key", "needs_key": True}, "X_KEY"),
        ({"api_key": "密钥"}, "X_KEY"),
        ({"base_url": "no address"}, "X_URL"),
    ],
)
async def test_a_bad_setting_is_named_before_any_request(server, connect, changes, setting):
    assert setting in (await failure(connect(**changes))).brief
    assert server.requests == []


async def test_an_unreachable_server_fails_the_turn_but_not_the_warm_up(connect):
    with ModelServer() as stopped:
        model = connect(base_url=stopped.url)
    await model.warm()
    assert "X_URL" in str(await failure(model))


def test_a_certificate_that_is_not_yet_valid_points_at_the_clock():
    error = OSError()
    error.__cause__ = ssl.SSLError("certificate verify failed: certificate is not yet valid")
    assert "clock" in chat_errors.unreachable(PROVIDER, error).brief


async def test_closing_the_stream_drops_the_request(server, connect):
    server.script(Stall("Half"))
    stream = connect().stream(HELLO, [])
    assert await anext(stream) == "Half"
    await stream.aclose()
    assert await asyncio.to_thread(server.requests[0].dropped.wait, 5)


CALL = '{"name": "look", "arguments": {"at": "a } b"}}'


@given(
    st.sampled_from(
        [
            CALL,
            f"```json\n{CALL}\n```",
            f"<tool_call>\n{CALL}\n</tool_call> It is done.",
            f"[TOOL_CALLS][{CALL}]",
            f'{{"type": "function", "function": {CALL.replace("arguments", "parameters")}}}',
            '<function=look>{"at": "a } b"}</function>',
        ]
    ),
    st.sets(st.integers(0, 70)),
)
def test_a_call_written_as_text_is_a_call_wherever_the_chunks_are_cut(written, cuts):
    text, reader = f"Sure. {written}", ReplyReader("Test")
    shown = [reader.read(delta(content=text[a:b])) for a, b in pairwise([0, *sorted(cuts), None])]
    (call,) = reader.rest(["look"])
    assert ("".join(shown), call.name, call.arguments) == ("Sure. ", "look", '{"at": "a } b"}')


@pytest.mark.parametrize(
    ("written", "text", "calls"),
    [
        (CALL, "", 1),
        (CALL.replace("look", "launch"), "Sorry, I could not do that.", 0),
        (f"<tool_call>{CALL[:-9]}", "Sorry, I could not do that.", 0),
        (f"<think>{CALL}</think>No.", "No.", 0),
        ('{"name": "Mia", "age": 7}', '{"name": "Mia", "age": 7}', 0),
    ],
)
async def test_only_a_whole_call_to_an_offered_tool_is_run(server, connect, written, text, calls):
    server.script(Events(*written))
    said, made = await ask(connect())
    assert (said, len(made)) == (text, calls)


async def test_a_server_that_leaves_the_opening_tag_out_stays_known_for_it(server, connect):
    server.script(Events("So.</think>A."), Events("B."), Events("France, so.", "</think> Paris."))
    model = connect()
    assert [(await ask(model))[0] for _ in range(3)][1:] == ["B.", "Paris."]
