"""Each LLM_SERVER from its settings to the wire, and the fallback."""

import asyncio

import pytest

from tests.model_server import Events, Failure, ModelServer
from whisplay import settings
from whisplay.contracts import EngineError, Message, Tool, ToolCall, UsageError
from whisplay.engines.llm.fallback import REST_SECONDS, WithFallback
from whisplay.settings.models import SERVICES
from whisplay.wiring.model import chat_model

TOOLS = [Tool("look", "Looks.", {"type": "object"}, None, None)]


@pytest.fixture
def server():
    with ModelServer("First.") as running:
        yield running


@pytest.fixture
def second():
    with ModelServer("Second.") as running:
        yield running


@pytest.fixture
async def model(tmp_path):
    (tmp_path / ".env").touch()
    made = []

    def make(**env):
        made.append(chat_model(settings.load(tmp_path / ".env", env), None))
        return made[-1]

    yield make
    for each in made:
        await each.close()


async def ask(model):
    return "".join([part async for part in model.stream([Message("user", "Hi")], TOOLS)])


NAMES = {
    "ollama": ("OLLAMA_ENDPOINT", "OLLAMA_MODEL"),
    "gemini": ("GEMINI_API_BASE_URL", "GEMINI_MODEL"),
    "kimi": ("KIMI_API_URL", "KIMI_LLM_MODEL"),
    "minimax": ("MINIMAX_API_URL", "MINIMAX_LLM_MODEL"),
    "qwen": ("QWEN_API_URL", "QWEN_LLM_MODEL"),
}


@pytest.mark.parametrize("name", SERVICES)
async def test_a_preset_sends_its_own_key_and_model_to_its_own_address(model, server, name):
    prefix = name.upper()
    url, model_name = NAMES.get(name, (f"{prefix}_API_BASE_URL", f"{prefix}_LLM_MODEL"))
    address = server.url + "/chat/completions" * url.endswith("API_URL")
    address = address.removesuffix("/v1") if name == "ollama" else address
    env = {"OPENAI_API_KEY": "other", f"{prefix}_API_KEY": "own", url: address, model_name: "m2"}
    assert await ask(model(LLM_SERVER=name, **env)) == "First."
    (request,) = server.requests
    assert (request.path, request["model"]) == ("/v1/chat/completions", "m2")
    assert request.headers["Authorization"] == "Bearer own"
    assert "tools" in request


@pytest.mark.parametrize(
    ("name", "value", "nearest"),
    [
        ("LLM_SERVER", "volcengine", "openai"),
        ("LLM_SERVER", "perplexity", "openai"),
        ("LLM_SERVER", "antropic", "anthropic"),
        ("ASR_SERVER", "vosk", "faster-whisper"),
        ("TTS_SERVER", "tencent", "openai"),
    ],
)
def test_an_engine_that_we_lack_names_the_nearest(model, name, value, nearest):
    with pytest.raises(UsageError, match=f"nearest we have is {nearest}"):
        model(**{name: value})


async def test_the_setting_brings_in_a_fallback_when_the_first_is_gone(model, second):
    with ModelServer() as gone:
        env = {"OPENAI_API_BASE_URL": gone.url, "OLLAMA_ENDPOINT": second.url}
    assert await ask(model(LLM_SERVER="openai", LLM_FALLBACK_SERVER="ollama", **env)) == "Second."


@pytest.fixture
def pair(model, server, second):
    return [model(LLM_SERVER="openai", OPENAI_API_BASE_URL=each.url) for each in (server, second)]


async def test_a_model_that_failed_rests_and_then_gets_its_turn_back(pair, server):
    now = [0]
    both = WithFallback(*pair, now=lambda: now[0])
    server.script(Failure(400))
    assert [await ask(both), await ask(both)] == ["Second.", "Second."]
    now[0] = REST_SECONDS
    assert await ask(both) == "First."


async def test_the_fallback_does_not_restart_a_reply_that_has_begun(pair, server, second):
    server.script(Events("Half a", {"error": {"message": "Lost."}}))
    with pytest.raises(EngineError):
        await ask(WithFallback(*pair))
    assert second.requests == []


async def test_when_both_fail_the_first_ones_fault_is_the_one_said(pair, server, second):
    server.script(Failure(401))
    second.script(Failure(400))
    with pytest.raises(EngineError, match="fallback failed too") as raised:
        await ask(WithFallback(*pair))
    assert "OPENAI_API_KEY" in raised.value.brief


async def test_a_socks_proxy_carries_the_request(model, server, monkeypatch):
    async def copy(reader, writer):
        while data := await reader.read(4096):
            writer.write(data)
        writer.close()

    async def relay(reader, writer):
        await reader.readexactly(3)  # the greeting, which offers no password
        writer.write(b"\5\0")
        ports.append(int.from_bytes((await reader.readexactly(10))[-2:]))
        answers, requests = await asyncio.open_connection("127.0.0.1", ports[-1])
        writer.write(b"\5\0\0\1" + bytes(6))
        await asyncio.gather(copy(reader, requests), copy(answers, writer))

    ports = []
    for name in ("http_proxy", "HTTP_PROXY", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    async with await asyncio.start_server(relay, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        chat = model(LLM_SERVER="openai", OPENAI_API_BASE_URL=server.url)
        try:
            assert await ask(chat) == "First."
        finally:
            await chat.close()
    assert f":{ports[0]}/" in server.url


async def test_a_proxy_that_cannot_be_used_is_named(model, server, monkeypatch):
    monkeypatch.setenv("all_proxy", server.url.replace("http", "gopher"))
    chat = model(LLM_SERVER="openai", OPENAI_API_BASE_URL=server.url)
    await chat.warm()
    with pytest.raises(EngineError, match="ALL_PROXY"):
        await ask(chat)


@pytest.mark.parametrize(
    ("refusal", "mark"),
    [
        ("Function call is missing a thought_signature", "skip_thought_signature_validator"),
        ("thinking is enabled but reasoning_content is missing", "reasoning_content"),
    ],
)
async def test_a_call_made_elsewhere_gets_what_the_server_insists_on(pair, server, refusal, mark):
    server.default = lambda request: "OK." if mark in str(request) else Failure(400, refusal)
    call = Message("assistant", "", (ToolCall("1", "look", "{}"),))
    messages = [Message("user", "Hi"), call, Message("tool", "{}", tool_call_id="1")]
    assert "".join([part async for part in pair[0].stream(messages, TOOLS)]) == "OK."
