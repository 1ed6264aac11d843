"""Recognition and voices on other machines, at the network boundary."""

import asyncio
import io
import json
import sys

import av
import pytest

from tests import needs
from tests.command import settings_for, whisplay
from tests.model_server import ModelServer
from tests.speech_server import TONE, SpeechServer
from tests.voices import speech as recording
from whisplay import settings
from whisplay.contracts import EngineError, UsageError
from whisplay.engines.remote import limits as remote
from whisplay.engines.tts import openai as openai_speech
from whisplay.sound import to_wav
from whisplay.wiring import speech

KEY = "sk-test-0123456789abcdef"


@pytest.fixture
def server():
    with SpeechServer() as running:
        yield running


@pytest.fixture
async def make(tmp_path):
    (tmp_path / ".env").touch()
    made = []

    def engine(factory, **env):
        made.append(factory(settings.load(tmp_path / ".env", env), None))
        return made[-1]

    yield engine
    for each in made:
        await each.close()


@pytest.fixture
def voice(make, server):
    env = {"TTS_SERVER": "openai", "OPENAI_TTS_BASE_URL": server.url, "OPENAI_TTS_API_KEY": KEY}
    return make(lambda loaded, _: speech.remote_voice(loaded), **env)


def mp3():
    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp3") as file:
        frame = av.AudioFrame.from_ndarray(TONE.samples[None], "flt", "mono")
        frame.sample_rate = TONE.rate
        stream = file.add_stream("mp3", TONE.rate)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()


def streamed_wav(length):
    whole = to_wav(TONE)
    return whole[:4] + b"\xff" * 4 + whole[8:40] + length + whole[44:]


@pytest.mark.parametrize(
    "body",
    [to_wav(TONE), streamed_wav(b"\xff" * 4), streamed_wav(bytes(4)), mp3()],
    ids=["wav", "endless wav", "wav of no length", "mp3"],
)
async def test_a_voice_keeps_its_rate_and_length_in_any_format(voice, server, body):
    server.answer = (200, body)
    audio = await voice.synthesize("Hello")
    assert (audio.rate, audio.text) == (24_000, "Hello")
    assert audio.seconds == pytest.approx(1, abs=0.1)
    sent = {"model": "tts-1", "voice": "nova", "response_format": "wav", "input": "Hello"}
    assert json.loads(server.requests[0].body) == sent


@pytest.mark.parametrize(
    ("answer", "named"),
    [
        ((401, f"Bad key {KEY}".encode()), "OPENAI_TTS_API_KEY"),
        ((404, b"No"), "OPENAI_TTS_BASE_URL"),
        ((500, f"Broke on {KEY}".encode()), "500"),
        ((200, b"<html>"), "OPENAI_TTS_BASE_URL"),
        ((200, b""), "OPENAI_TTS_BASE_URL"),
        ("stall", "stopped answering"),
    ],
)
async def test_a_fault_names_its_cause_and_never_the_key(voice, server, monkeypatch, answer, named):
    if answer == "stall":
        monkeypatch.setattr(openai_speech, "SPEAKING_SECONDS", 0.3)
    server.answer = answer
    with pytest.raises(EngineError, match=named) as raised:
        await voice.synthesize("Hello")
    assert KEY not in str(raised.value) + raised.value.brief


async def test_a_voice_that_is_down_is_reported_once_and_then_stood_in_for(make, server):
    needs.program("espeak-ng")
    server.answer = (500, b"")
    voice = make(speech.voice, TTS_SERVER="openai", OPENAI_API_BASE_URL=server.url)
    with pytest.raises(EngineError) as raised:
        await voice.synthesize("Hello.")
    assert (await voice.synthesize(raised.value.brief)).seconds > 1
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (b"", "no usable answer"),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "no usable answer"),
        (b'{"type": "transcript", "payload_length": 99}\n', "no usable answer"),
        (b'{"type": "transcript", "data": {"text": 5}}\n', "no usable answer"),
        (b'{"type": "error", "data": {"text": "No model"}}\n', "No model"),
        (None, "stopped answering"),
    ],
)
async def test_a_wyoming_fault_names_the_setting(make, monkeypatch, answer, said):
    monkeypatch.setattr(remote, "LISTENING_SECONDS", 0)

    async def serve(reader, writer):
        if answer is not None:
            writer.write(answer)
            writer.write_eof()
        await reader.read()
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        uri = f"127.0.0.1:{server.sockets[0].getsockname()[1]}"
        ear = make(speech.transcriber, ASR_SERVER="wyoming", WYOMING_ASR_URI=uri)
        with pytest.raises(EngineError, match=f"{said}.*WYOMING_ASR_URI"):
            await ear.transcribe(TONE)


@pytest.mark.parametrize("uri", ["http://box:1", "box:99999", "tcp://", "a b"])
def test_a_bad_wyoming_address_is_refused_at_start(make, uri):
    with pytest.raises(UsageError, match="WYOMING_TTS_URI"):
        make(speech.voice, WYOMING_TTS_URI=uri)


DAEMON = """
import asyncio, os, pathlib, sys
from whisplay.testing import harness

async def main():
    async with harness(pathlib.Path(), os.environ) as kit:
        await kit.press()
        await kit.say("question.wav")
        await kit.release()
        await kit.until(lambda: kit.turns)
        print(kit.status.heard, kit.spoken)

asyncio.run(main())
print(*{"faster_whisper", "ctranslate2", "piper"} & set(sys.modules))
"""


def test_with_everything_remote_the_daemon_loads_no_speech_engine(tmp_path, server):
    (tmp_path / "question.wav").write_bytes(to_wav(recording("Where is the Eiffel Tower?")))
    env = {"ASR_SERVER": "openai", "TTS_SERVER": "openai", "MEMORY_SEMANTIC": "false"}
    env |= {"OPENAI_ASR_BASE_URL": server.url, "OPENAI_TTS_BASE_URL": server.url}
    with ModelServer("In Paris.") as model:
        done = whisplay(
            tmp_path, settings_for(model, **env), program=[sys.executable, "-c", DAEMON]
        )
    assert done.stdout == "Where is the tower? In Paris.\n\n"


@pytest.mark.parametrize("part", ["ASR", "TTS"])
@pytest.mark.parametrize(
    ("same_server", "own_key", "sent"),
    [(False, "", None), (False, "own", "Bearer own"), (True, "", f"Bearer {KEY}")],
)
async def test_the_models_key_goes_to_no_other_server(
    make, server, part, same_server, own_key, sent
):
    server.answer = (401, b"No.")
    with ModelServer() as other:
        env = {f"{part}_SERVER": "openai", f"OPENAI_{part}_BASE_URL": server.url}
        env |= {f"OPENAI_{part}_API_KEY": own_key, "OPENAI_API_KEY": KEY}
        env["OPENAI_API_BASE_URL"] = f"{server.url}/chat" if same_server else other.url
        engine = make(speech.transcriber if part == "ASR" else speech.voice, **env)
        named = "OPENAI_API_KEY" if same_server else f"OPENAI_{part}_API_KEY"
        with pytest.raises(EngineError, match=named):
            await (engine.transcribe(TONE) if part == "ASR" else engine.synthesize("Hello"))
    assert server.requests[0].headers.get("Authorization") == sent


@pytest.mark.parametrize("name", ["hey_pi", "hey_pi_v2", "hey-pi-v0.1", "hey_pi_20260101_120000"])
def test_a_custom_wake_word_is_known_without_its_version(tmp_path, name):
    (tmp_path / f"{name}.onnx").touch()
    (tmp_path / ".env").write_text(f"WAKE_WORD_ENABLED=true\nWAKE_WORD_MODEL_PATHS={name}.onnx")
    assert speech.wake_words(settings.load(tmp_path / ".env", {})) == ["hey pi"]


@pytest.mark.parametrize(
    ("model", "field"), [("gpt-transcribe", b"languages[]"), ("whisper-1", b"language")]
)
async def test_the_language_goes_in_the_field_that_the_model_takes(make, server, model, field):
    env = {"OPENAI_ASR_BASE_URL": f"{server.url}?api-key={KEY}", "OPENAI_ASR_MODEL": model}
    ear = make(speech.transcriber, ASR_SERVER="openai", FASTER_WHISPER_LANGUAGE="de", **env)
    await ear.transcribe(TONE)
    (request,) = server.requests
    assert request.path == f"/v1/audio/transcriptions?api-key={KEY}"
    assert b'name="%s"\r\n\r\nde' % field in request.body
    assert request.body.count(b'name="language') == 1


async def test_a_busy_voice_is_asked_again_when_it_says(voice, server):
    server.busy = 1
    assert (await voice.synthesize("Hello")).seconds == pytest.approx(1, abs=0.1)
    assert len(server.requests) == 2
