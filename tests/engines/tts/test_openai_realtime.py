"""The Realtime voice, against a server whose events follow the openai package's types."""

import asyncio
import base64
import json
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from openai.types.realtime import ResponseCreateEvent

from tests.speech_server import TONE
from whisplay import settings
from whisplay.contracts import EngineError
from whisplay.sound import to_wav
from whisplay.wiring.speech import remote_voice

KEY = "sk-test-0123456789abcdef"
HALF = base64.b64encode(to_wav(TONE)[44:][:24_000]).decode()
SOUND = {"type": "response.output_audio.delta", "delta": HALF}
DONE = {"type": "response.done", "response": {"status": "completed"}}


@pytest.fixture
async def service(tmp_path):
    async def realtime(request):
        if request.headers["Authorization"] != f"Bearer {state.key}":
            raise web.HTTPUnauthorized
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        state.sockets.append(socket)
        await socket.send_json({"type": "session.created"})
        async for message in socket:
            state.asked.append((request.query["model"], message.json()))
            state.heard.set()
            for event in state.events:
                await (socket.send_json(event) if event else socket.close())
        return socket

    state = SimpleNamespace(key=KEY, sockets=[], asked=[], events=[SOUND, SOUND, DONE])
    state.heard, app = asyncio.Event(), web.Application()
    app.router.add_get("/v1/realtime", realtime)
    async with TestServer(app) as server:
        env = {"TTS_SERVER": "openai", "OPENAI_VOICE_MODEL": "gpt-realtime-2.1-mini"}
        env |= {"OPENAI_API_BASE_URL": str(server.make_url("/v1")), "OPENAI_API_KEY": KEY}
        state.voice = remote_voice(settings.load(tmp_path / ".env", env, may_be_new=True))
        yield state
        await state.voice.close()


async def test_sentences_are_read_over_one_connection(service):
    for text in ("Hello", "你好"):
        audio = await service.voice.synthesize(text)
        assert (audio.rate, audio.seconds) == (24_000, pytest.approx(1, abs=0.1))
    model, event = service.asked[1]
    response = ResponseCreateEvent.model_validate(event).response
    assert (model, response.audio.output.voice) == ("gpt-realtime-2.1-mini", "marin")
    assert json.loads(response.input[0].content[0].text) == {"read_aloud": "你好"}
    assert len(service.sockets) == 1


async def test_a_connection_is_replaced_after_an_interruption_or_its_end(service):
    service.events = [SOUND]
    speaking = asyncio.create_task(service.voice.synthesize("One"))
    await service.heard.wait()
    speaking.cancel()
    await asyncio.wait([speaking])
    service.events = [SOUND, DONE, None]
    for text in ("Two", "Three"):
        assert (await service.voice.synthesize(text)).seconds == pytest.approx(0.5, abs=0.1)
    assert len(service.sockets) == 3


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"key": "other"}, "OPENAI_API_KEY"),
        ({"events": [{"type": "error", "error": {"code": "model_not_found"}}]}, "VOICE_MODEL"),
        ({"events": [SOUND, DONE | {"response": {"status": "failed"}}]}, "reported an error"),
        ({"events": [SOUND, None]}, "closed"),
        ({"events": [["?"]]}, "did not answer like"),
    ],
)
async def test_a_fault_names_its_cause(service, change, named):
    vars(service).update(change)
    with pytest.raises(EngineError, match=named):
        await service.voice.synthesize("Hello")
