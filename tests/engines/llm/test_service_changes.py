"""Services that retire models, refuse switches, load slowly or ask for a wait."""

import asyncio
import base64
import json
import traceback

import pytest

from tests.command import exchanges, settings_for, whisplay
from tests.model_server import Calls, Events, Failure, ModelServer, delta
from whisplay import settings
from whisplay.contracts import EngineError, Message, Tool, UsageError
from whisplay.engines.remote.refusal import Refusal
from whisplay.wiring.doctor import examine_model
from whisplay.wiring.model import chat_model

TOOLS = [Tool("look", "Looks.", {"type": "object"}, None, None)]
SECRET = "s3cr3t-0123456789"


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def load(tmp_path, server):
    (tmp_path / ".env").touch()
    urls = ("OPENAI_API_BASE_URL", "GEMINI_API_BASE_URL", "OLLAMA_ENDPOINT")
    here = dict.fromkeys(urls, server.url) | {"LLM_SERVER": "openai"}
    return lambda **env: settings.load(tmp_path / ".env", here | env)


@pytest.fixture
async def model(load):
    made = []

    def make(live=False, **env):
        made.append(chat_model(load(**env), None, live=live))
        return made[-1]

    yield make
    for each in made:
        await each.close()


async def ask(model):
    return "".join([part async for part in model.stream([Message("user", "Hi")], TOOLS)])


async def test_a_model_that_takes_tools_only_without_effort_keeps_its_tools(model, server):
    refusal = Failure(
        400,
        "Function tools with reasoning_effort are not supported for gpt-6-luna in /v1/chat/"
        "completions. To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
    )
    server.default = lambda request: "OK." if request.get("reasoning_effort") == "none" else refusal
    chat = model()
    assert await ask(chat) == await ask(chat) == "OK."
    assert ["tools" in request for request in server.requests] == [True] * 3


async def test_a_bare_400_is_tried_without_switches_which_is_kept_only_if_it_works(model, server):
    bare, chat = Failure(400, "Request contains an invalid argument."), model(LLM_SERVER="gemini")
    server.script(bare, bare, bare)
    with pytest.raises(EngineError, match="invalid argument"):
        await ask(chat)
    assert await ask(chat) == await ask(chat) == "OK."
    efforts = [request.get("reasoning_effort") for request in server.requests]
    assert efforts == ["low", None, "low", None, None]
    assert all("tools" in request for request in server.requests)


@pytest.mark.parametrize(
    "refusal",
    [
        Failure(404, "The model `chat-1` has been deprecated", {"code": "model_not_found"}),
        Failure(404, "Not found the model chat-1 or Permission denied"),
        Failure(404, "model: chat-1"),
        Failure(404, "No endpoints found for chat-1."),
        Failure(400, "The supported API model names are chat-2, but you passed chat-1."),
    ],
)
async def test_an_unknown_model_is_said_with_the_setting_and_the_list(model, load, server, refusal):
    server.default = refusal
    server.models = dict.fromkeys(["other", "models/chat-2", "embed-1"]) | {"chat-0": "2027-01-14"}
    said = "Check OPENAI_LLM_MODEL. The service offers chat-2, other."
    with pytest.raises(EngineError) as raised:
        await ask(model(OPENAI_LLM_MODEL="chat-1"))
    assert raised.value.brief.endswith(said)
    (finding,) = await examine_model(load(OPENAI_LLM_MODEL="chat-1"))
    assert finding.state == "failed" and said in finding.detail


async def test_doctor_warns_of_a_models_last_day(load, server):
    server.models = {"gpt-4o-mini": "2027-01-14", "gpt-5.4-mini": None}
    finding = (await examine_model(load()))[0]
    assert finding.state == "warning" and "2027-01-14" in finding.detail
    assert finding.remedy == "Change OPENAI_LLM_MODEL. The service offers gpt-5.4-mini."


@pytest.mark.parametrize("field", ["retires_at", "expiration_date"])
async def test_a_last_day_is_found_on_any_page_and_under_a_dated_name(load, server, field):
    ending = {"id": "chat-1-20251001", field: "2027-04-01T00:00:00Z"}
    server.pages = {
        "/v1/models": {"data": [{"id": "chat-2"}], "has_more": True, "last_id": "chat-2"},
        "/v1/models?after_id=chat-2": {"data": [ending], "has_more": False},
    }
    finding = (await examine_model(load(OPENAI_LLM_MODEL="chat-1")))[0]
    assert finding.state == "warning" and "shuts down on 2027-04-01." in finding.detail
    assert finding.remedy.endswith("offers chat-2.")


@pytest.mark.parametrize("name", ["openai", "ollama"])
async def test_a_model_that_refuses_both_tools_and_no_effort_answers_without(model, server, name):
    def reply(request):
        if request.get("reasoning_effort") == "none":
            return Failure(400, "Unsupported value: 'reasoning_effort' does not support 'none'.")
        if "tools" in request:
            return Failure(400, "Function tools with reasoning_effort are not supported.")
        return "OK."

    server.default, chat = reply, model(LLM_SERVER=name)
    assert await ask(chat) == "OK."
    tries = len(server.requests)
    assert await ask(chat) == "OK."
    assert len(server.requests) == tries + 1 and not chat.takes_tools


async def test_a_server_that_always_blames_the_effort_is_given_up_on(model, server):
    server.default = Failure(400, "Function tools with reasoning_effort are not supported.")
    with pytest.raises(EngineError, match="not supported"):
        await ask(model())
    assert len(server.requests) <= 4


@pytest.mark.parametrize("form", [json.dumps, dict, str])
async def test_openrouters_real_error_is_shown_and_acted_on(model, server, form):
    def failure(message):
        raw = form({"error": {"message": message}})
        return Failure(400, "Provider returned error", {"metadata": {"raw": raw}})

    server.script(failure("m does not support tools"), "OK.")
    assert await ask(model()) == "OK."
    assert "tools" not in server.requests[1]
    server.default = failure("The region is closed")
    with pytest.raises(EngineError, match="The region is closed"):
        await ask(model())


async def test_ollama_loads_from_the_start_and_goes_on_when_a_turn_gives_up(model, server):
    server.loaded.clear()
    chat = model(live=True, LLM_SERVER="ollama", OLLAMA_MODEL="m", LLM_FIRST_TOKEN_SECONDS="1")
    await chat.warm()
    with pytest.raises(EngineError, match="still loading"):
        await ask(chat)
    server.loaded.set()
    assert await ask(chat) == "OK."
    assert server.loads == [{"model": "m", "keep_alive": -1}]
    assert not server.loads[0].dropped.is_set()


async def test_a_single_command_waits_for_ollama_and_does_not_pin_the_model(model, server):
    chat = model(LLM_SERVER="ollama", OLLAMA_MODEL="m", LLM_FIRST_TOKEN_SECONDS="1")
    await ask(model())  # imports the client
    server.loaded.clear()
    asyncio.get_running_loop().call_later(1.5, server.loaded.set)
    assert await ask(chat) == "OK."
    assert server.loads == [{"model": "m"}]


async def test_retry_after_is_waited_for_unless_it_would_outlast_the_turn(
    model, server, monkeypatch
):
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: waits.append(seconds) or sleep(0))
    server.script(Failure(429, headers={"Retry-After": "7"}), "OK.")
    server.script(Failure(429, headers={"Retry-After": "45"}))
    assert await ask(model()) == "OK."
    with pytest.raises(EngineError, match="Try again in 45 seconds"):
        await ask(model())
    assert (list(filter(None, waits)), len(server.requests)) == ([7], 3)


@pytest.mark.parametrize(
    ("asked", "wait"),
    [("1.5", 1.5), ("Sat, 26 Dec 2026 09:00:08 GMT", 8), ("soon", None), ("nan", None), ("", None)],
)
def test_retry_after_is_seconds_or_a_date(asked, wait):
    headers = {"retry-after": asked, "date": "Sat, 26 Dec 2026 09:00:00 GMT"}
    assert Refusal("Busy", 429, headers).wait == wait


async def test_either_end_mark_is_enough_and_a_call_without_one_is_not_run(model, server):
    call = delta(tool_calls=Calls(("look", '{"a":')).calls)
    server.script(Events(call, done=False), Events("One.", delta("stop"), done=False))
    server.script(Events("Two."))
    assert [await ask(model()), await ask(model())] == ["One.", "Two."]


@pytest.mark.parametrize("end", [[], [delta("length")]], ids=["no end mark", "token limit"])
def test_a_reply_that_is_cut_off_is_reported_and_saved_as_interrupted(tmp_path, server, end):
    server.default = Events("The dose is", *end, done=bool(end))
    env = settings_for(server, MEMORY_SEMANTIC="false", SYSTEM_PROMPT="You are a pirate.")
    done = whisplay(tmp_path, env, "ask", "--json", "What is the dose?")
    assert "before the end" in json.loads(done.stdout)["error"]
    assert [each["interrupted"] for each in exchanges(tmp_path)] == [True]
    system = server.requests[0]["messages"][0]["content"]
    assert system.startswith("You are a pirate.") and "spoken aloud" in system


@pytest.mark.parametrize(
    "form",
    [
        "http://{at}?api-key={key}",
        "http://{at}/chat/completions?api-version=1&code={key}",
        "http://me:{key}@{at}",
        "{key}@{at}",
    ],
)
async def test_a_key_in_an_address_is_sent_and_never_shown(model, load, server, form):
    env = {"OPENAI_API_BASE_URL": form.format(at=server.url.removeprefix("http://"), key=SECRET)}
    server.default = Failure(403, f"No entry for {SECRET}")
    with pytest.raises(EngineError) as raised:
        await ask(model(**env))
    request = server.requests[0]
    basic = request.headers.get("Authorization", "").partition("Basic ")[2]
    assert request.path.partition("?")[0] == "/v1/chat/completions"
    assert SECRET in request.path + base64.b64decode(basic).decode()
    with pytest.raises(UsageError) as bad:
        load(OPENAI_API_BASE_URL=env["OPENAI_API_BASE_URL"] + " x")
    shown = [settings.shown(load(**env)), await examine_model(load(**env)), bad.value]
    assert SECRET not in str([shown, traceback.format_exception(raised.value)])


def test_openai_gets_current_names_and_another_server_the_ones_it_knows(load, server):
    names = ("OPENAI_LLM_MODEL", "OPENAI_ASR_MODEL", "OPENAI_VOICE_MODEL")
    at_openai, elsewhere = load(OPENAI_API_BASE_URL="").values, load().values
    assert [at_openai[n] for n in names] == [
        "gpt-5.4-mini",
        "gpt-transcribe",
        "gpt-realtime-2.1-mini",
    ]
    assert [elsewhere[n] for n in names] == ["gpt-4o-mini", "whisper-1", "tts-1"]


def test_a_withheld_speech_key_is_shown_as_unset(load, server):
    env = {"OPENAI_API_BASE_URL": "", "OPENAI_API_KEY": SECRET, "OPENAI_TTS_BASE_URL": server.url}
    rows = settings.shown(load(**env))
    assert rows["OPENAI_TTS_API_KEY"] == {"value": None, "source": "default"}
    assert rows["OPENAI_ASR_API_KEY"]["source"] == "OPENAI_API_KEY"
