"""What the openai package is kept from doing: reading without end, and telling too much."""

import gzip
import json
import sys
import tracemalloc
import zlib
from contextlib import suppress

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from tests.command import settings_for, whisplay
from tests.model_server import ModelServer, delta
from whisplay.contracts import EngineError, Message
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.service import listed_models
from whisplay.engines.stt.openai import OpenAITranscriber
from whisplay.engines.tts.openai import OpenAIVoice
from whisplay.sound import silence

MEGABYTE = 2**20


def provider(url, key=""):
    return Provider("Test", str(url), key, "m", "X_KEY", "X_URL", "X_MODEL")


def serving(handler):
    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handler)
    return Server(app)


def endless(status, kind, zipped):
    async def handle(request):
        headers = {"Content-Type": kind} | ({"Content-Encoding": "gzip"} if zipped else {})
        response = web.StreamResponse(status=status, headers=headers)
        await response.prepare(request)
        packer, block = zlib.compressobj(wbits=31), b"data: " + b"x" * MEGABYTE
        with suppress(ConnectionError):
            for _ in range(64):
                await response.write(packer.compress(block) if zipped else block)
            await response.write(packer.flush() if zipped else b"")
        return response

    return serving(handle)


async def ask(described):
    model = OpenAIChat(described)
    try:
        return "".join([part async for part in model.stream([Message("user", "Hi")], [])])
    finally:
        await model.close()


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    ("status", "kind", "said"),
    [
        (400, "text/plain", "answered 400: data: xxx"),
        (200, "text/event-stream", "far more than"),
        (200, "application/json", "far more than"),
    ],
)
async def test_an_endless_answer_is_a_plain_error_in_little_memory(status, kind, said, zipped):
    import whisplay.engines.remote.client  # noqa: F401  (the import is not what is measured)

    async with endless(status, kind, zipped) as server:
        tracemalloc.start()
        try:
            with pytest.raises(EngineError, match=said):
                await ask(provider(server.make_url("/v1")))
            assert await listed_models(provider(server.make_url("/v1"))) == {}
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
    assert peak < 40 * MEGABYTE


async def test_speech_is_limited_too():
    async with endless(200, "audio/wav", zipped=True) as server:
        described = provider(server.make_url("/v1"))
        voice, ear = OpenAIVoice(described, "nova"), OpenAITranscriber(described, [])
        for engine, request in ((voice, voice.synthesize("Hi")), (ear, ear.transcribe(silence(1)))):
            with pytest.raises(EngineError, match="far more than"):
                await request
            await engine.close()


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("text/event-stream", f"data: {json.dumps(delta(content='Paris.'))}\n\ndata: [DONE]\n\n"),
        ("application/json", json.dumps({"choices": [{"message": {"content": "Paris."}}]})),
    ],
    ids=["a stream", "whole, though a stream was asked for"],
)
async def test_a_compressed_answer_is_read(kind, body):
    async def handle(request):
        headers = {"Content-Type": kind, "Content-Encoding": "gzip"}
        return web.Response(body=gzip.compress(body.encode()), headers=headers)

    async with serving(handle) as server:
        assert await ask(provider(server.make_url("/v1"))) == "Paris."


@pytest.mark.parametrize("key", ["", "own"])
async def test_nothing_of_openais_in_the_environment_goes_to_a_server(monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "private")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: private\nX-Team: private")
    with ModelServer() as server:
        assert await ask(provider(server.url, key)) == "OK."
    headers = server.requests[0].headers
    assert headers.get("Authorization") == (f"Bearer {key}" if key else None)
    assert "private" not in str(headers) and "stainless" not in str(headers).lower()


ASK = """
import sys
from whisplay.cli import main
main(["ask", "--json", sys.argv[1]])
print("openai" in sys.modules)
"""


@pytest.mark.parametrize(("text", "loaded"), [("What time is it?", False), ("Why owls?", True)])
def test_the_package_is_loaded_only_when_the_service_is_needed(tmp_path, text, loaded):
    with ModelServer() as server:
        env = settings_for(server, MEMORY_SEMANTIC="false")
        done = whisplay(tmp_path, env, text, program=[sys.executable, "-c", ASK])
    assert done.stdout.splitlines()[-1] == str(loaded)
