"""Faults that owners of comparable assistants have reported, tried on the whole program.

Those that one part answers for are tested beside that part.
"""

import json
import shutil
import ssl
import subprocess
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pytest

from tests.command import exchanges, settings_for, stored, whisplay
from tests.model_server import Events, Failure, ModelServer, Stall
from tests.speech_server import SpeechServer
from tests.voices import speech
from whisplay import settings
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.sound import silence, to_wav
from whisplay.testing import harness
from whisplay.wiring.model import provider


@pytest.fixture
def model():
    with ModelServer("It is Paris.") as running:
        yield running


@pytest.fixture
def remote():
    with SpeechServer() as running:
        yield running


@pytest.fixture
def env(model, remote):
    addresses = {"OPENAI_ASR_BASE_URL": remote.url, "OPENAI_TTS_BASE_URL": remote.url}
    return settings_for(model, ASR_SERVER="openai", TTS_SERVER="openai", **addresses)


async def hold_and_say(kit, audio):
    turns = len(kit.turns)
    await kit.press()
    await kit.say(audio)
    await kit.release()
    await kit.until(lambda: len(kit.turns) > turns)


@pytest.mark.parametrize("key", ["openai_api_key", "sk-refused-0123456789"])
def test_a_missing_or_refused_speech_key_is_named_and_never_printed(tmp_path, env, remote, key):
    remote.answer = (401, json.dumps({"error": {"message": f"Incorrect key {key}"}}).encode())
    (tmp_path / "in.wav").write_bytes(to_wav(speech("Where is the Eiffel Tower?")))
    shared = {"OPENAI_API_KEY": key, "OPENAI_API_BASE_URL": remote.url}
    done = whisplay(tmp_path, env | shared, "ask", "--audio", "in.wav")
    assert done.returncode == 1
    assert "OPENAI_API_KEY" in done.stdout
    assert key not in done.stdout + done.stderr
    assert ("Authorization" in remote.requests[0].headers) == key.startswith("sk-")


def test_a_recogniser_on_another_machine_gets_the_sound_itself(tmp_path, env, remote):
    wav = to_wav(speech("Where is the Eiffel Tower?"))
    (tmp_path / "in.wav").write_bytes(wav)
    done = whisplay(tmp_path, env, "ask", "--audio", "in.wav", "--json")
    (request,) = remote.requests
    assert request.path == "/v1/audio/transcriptions"
    assert b"RIFF" in request.body and len(request.body) > len(wav)
    assert json.loads(done.stdout)["transcript"] == "Where is the tower?"


async def test_silence_is_no_sign_off_but_real_thanks_get_through(tmp_path, env, model, remote):
    remote.transcript = "Thanks for watching!"
    async with harness(tmp_path, env) as kit:
        await hold_and_say(kit, silence(2))
        assert (model.requests, exchanges(tmp_path)) == ([], [])
        remote.transcript = "Thank you."
        await hold_and_say(kit, speech("Thank you."))
    assert model.requests[0]["messages"][-1]["content"].endswith("Thank you.")


@pytest.mark.parametrize("tag", ["think", "thinking"])
async def test_thinking_is_not_spoken_stored_or_summarised(tmp_path, env, model, tag):
    model.default = Events("<thi", f"{tag[3:]}>Hmm.</th", f"{tag[2:]}>Paris.")
    async with harness(tmp_path, env) as kit:
        await kit.type("What is the capital of France?")
        await kit.until(lambda: kit.turns)
        await kit.advance(400)
        await kit.until(lambda: stored(tmp_path)["sessions"][0]["summary"])
    assert kit.spoken == "Paris."
    assert "Hmm" not in json.dumps(stored(tmp_path))


async def test_a_model_that_falls_silent_is_given_up_on_and_the_next_turn_works(
    tmp_path, env, model
):
    (tmp_path / ".env").touch()
    preset = provider(settings.load(tmp_path / ".env", env), "openai")
    model.script(Stall("It opened in 1980. Then it", pings=True))
    async with harness(tmp_path, env, model=OpenAIChat(replace(preset, stall_seconds=1))) as kit:
        await kit.type("When did it open?")
        await kit.until(lambda: "opened" in kit.spoken)
        await kit.until("idle")
        assert kit.spoken.endswith("The language model stopped answering.")
        await kit.type("Where is it?")
        await kit.until(lambda: len(kit.turns) == 2)
    assert kit.turns[1].reply == "It is Paris."


def test_a_model_without_tools_is_asked_once_and_memory_still_works(tmp_path, env, model):
    model.default = lambda r: Failure(400, "m does not support tools") if "tools" in r else "OK."
    lines = "Remember the bins go out on Monday\nHello\nWhen do the bins go out?\n"
    ollama = env | {"LLM_SERVER": "ollama", "OLLAMA_ENDPOINT": model.url}
    whisplay(tmp_path, ollama, "chat", stdin=lines)
    assert sum("tools" in request for request in model.requests) == 1
    whisplay(tmp_path, ollama, "ask", "When do the bins go out?")
    assert "bins go out on Monday" in json.dumps(model.requests[-1]["messages"])


def test_the_service_leaves_the_settings_file_for_whisplay_to_read(tmp_path):
    unit = (Path(__file__).parents[1] / "systemd/whisplay.service").read_text().splitlines()
    assert not any(line.startswith("EnvironmentFile") for line in unit)
    assert any(line.startswith("ExecStart=") and "--env-file" in line for line in unit)
    (tmp_path / ".env").write_text('MEMORY_ENABLED=true # on\nSYSTEM_PROMPT="My #1 helper"\n')
    values = settings.load(tmp_path / ".env", {}).values
    assert (values["MEMORY_ENABLED"], values["SYSTEM_PROMPT"]) == (True, "My #1 helper")


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_certificates_are_checked_before_the_key_is_sent(tmp_path, env, model):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key -out cert"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    model._http.socket = context.wrap_socket(model._http.socket, server_side=True)
    url = model.url.replace("http", "https")
    done = whisplay(tmp_path, env | {"OPENAI_API_BASE_URL": url}, "ask", "Why is the sky blue?")
    assert "certificate" in done.stderr
    assert (done.returncode, model.requests) == (1, [])


@pytest.mark.parametrize("jump", [90, -90])
async def test_the_last_word_stays_current_though_the_clock_jumps(tmp_path, env, model, jump):
    lines = [f"Remember my favourite drink is {drink}" for drink in ("tea", "tea", "coffee", "tea")]
    async with harness(tmp_path, env) as kit:
        for count, line in enumerate(["Remember I like jazz", *lines], 1):
            await kit.type(line)
            await kit.until(lambda count=count: len(kit.turns) == count)
            await kit.until("idle")
            kit.clock.wall += timedelta(days=jump * (count == 4))
    current = whisplay(tmp_path, env, "memory", "list").stdout
    assert (current.count("tea"), current.count("coffee"), current.count("jazz")) == (1, 0, 1)
