"""`whisplay ask` against Home Assistant's own Whisper and Piper servers."""

import json
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests import needs
from tests.command import settings_for, whisplay
from tests.model_server import ModelServer
from tests.voices import MODELS, speech, transcript, words
from whisplay.engines.stt import whisper
from whisplay.engines.tts.piper import voice as piper
from whisplay.sound import read_audio, to_wav

pytestmark = [pytest.mark.full, pytest.mark.timeout(900)]

PACKAGES = ["wyoming-faster-whisper==3.8.1", "wyoming-piper==2.5.2", "tokenizers<1"]


@pytest.fixture(scope="module")
def python():
    folder, uv = needs.TEST_CACHE / "wyoming", [sys.executable, "-m", "uv"]
    program = folder / "bin/python"
    if not program.exists():
        subprocess.run([*uv, "venv", "-q", "-p", sys.executable, folder], check=True)
    install = ["pip", "install", "-q", "--system-certs", "-p", program, *PACKAGES]
    subprocess.run([*uv, *install], check=True)
    return program


@contextmanager
def serving(*command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = free.getsockname()
    uri = "tcp://{}:{}".format(*address)
    with subprocess.Popen([*command, "--uri", uri, "--local-files-only"]) as process:
        try:
            while not listening(address):
                assert process.poll() is None, "the server ended before it listened"
                time.sleep(0.2)
            yield uri
        finally:
            process.kill()


def listening(address):
    with socket.socket() as probe:
        return probe.connect_ex(address) == 0


def test_a_question_is_heard_and_answered_by_the_real_servers(tmp_path, python):
    (tmp_path / "in.wav").write_bytes(to_wav(speech("What is the capital of France?")))
    ear = ["-m", "wyoming_faster_whisper", "--model", whisper.model_folder(MODELS, "tiny")]
    ear += ["--stt-library", "faster-whisper", "--data-dir", tmp_path]
    voice = piper.voice_file(MODELS, "en_US-ljspeech-medium")
    mouth = ["-m", "wyoming_piper", "--voice", voice.stem, "--data-dir", voice.parent]
    with (
        serving(python, *ear) as asr,
        serving(python, *mouth, "--download-dir", tmp_path) as tts,
        ModelServer("The capital of France is Paris. It is a large city.") as model,
    ):
        env = settings_for(model, ASR_SERVER="wyoming", TTS_SERVER="wyoming")
        env |= {"WYOMING_ASR_URI": asr, "WYOMING_TTS_URI": tts, "FASTER_WHISPER_LANGUAGE": "en"}
        done = whisplay(tmp_path, env, "ask", "--audio", "in.wav", "--out", "out.wav", "--json")
    turn = json.loads(done.stdout)
    assert turn["error"] is None
    assert words(turn["transcript"]) == "what is the capital of france"
    heard = words(transcript(read_audio(tmp_path / "out.wav")))
    assert "paris" in heard and "large city" in heard
