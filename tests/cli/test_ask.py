import json
import socket
import sys

import pytest

from tests.command import exchanges, settings_for, stored, whisplay
from tests.model_server import ModelServer
from tests.voices import is_speech, speech
from whisplay.sound import read_audio, silence, to_wav


@pytest.fixture
def server():
    with ModelServer("Hello. How are you?") as running:
        yield running


def test_with_no_key_it_is_told_a_name_and_later_says_it_aloud(tmp_path):
    settings = settings_for()
    told = whisplay(tmp_path, settings, "ask", "Remember that my daughter is called Mia")
    assert "starter" in told.stderr
    (tmp_path / "in.wav").write_bytes(to_wav(speech("What is my daughter's name?")))
    asked = whisplay(tmp_path, settings, "ask", "--audio", "in.wav", "--out", "out.wav", "--json")
    assert (told.returncode, asked.returncode) == (0, 0)
    assert "daughter is called Mia" in " ".join(json.loads(asked.stdout)["spoken"])
    assert is_speech(read_audio(tmp_path / "out.wav"))


def test_the_starter_answers_by_itself(tmp_path):
    done = whisplay(tmp_path, settings_for(), "ask", "What is the capital of France?")
    assert "Paris" in done.stdout


def test_a_turn_as_json(tmp_path, server):
    done = whisplay(tmp_path, settings_for(server), "ask", "Hi, my secret is rhubarb", "--json")
    turn = json.loads(done.stdout)
    assert turn.pop("session_id") == stored(tmp_path)["sessions"][0]["id"]
    assert "total" in turn.pop("timings_ms")
    assert turn == {
        "transcript": "Hi, my secret is rhubarb",
        "reply": "Hello. How are you?",
        "spoken": ["Hello.", "How are you?"],
        "error": None,
        "skill": None,
        "actions": [],
        "person": None,
    }
    assert "rhubarb" not in done.stderr


def test_a_named_session_continues_across_commands(tmp_path, server):
    for words, session in (("One", "a"), ("Two", "b"), ("Three", "a")):
        whisplay(tmp_path, settings_for(server), "ask", words, "--session", session)
    sent = [message["content"] for message in server.requests[-1]["messages"]]
    assert sent[1:3] == ["One", "Hello. How are you?"]
    assert len(sent) == 4


def test_with_memory_off_there_is_no_file_and_no_tool(tmp_path, server):
    whisplay(
        tmp_path, settings_for(server, MEMORY_ENABLED="false"), "ask", "Remember my name is Al"
    )
    assert "memory" not in json.dumps(server.requests[0]).lower()
    assert list(tmp_path.iterdir()) == []


def test_chat_is_one_conversation_and_goes_on_after_a_bad_line(tmp_path, server):
    lines = "\ufeffOne\r\n\n" + "x" * 30_000 + "\nTwo"
    done = whisplay(tmp_path, settings_for(server), "chat", "--json", stdin=lines)
    first, refused, last = map(json.loads, done.stdout.splitlines())
    assert "20000" in refused["error"]
    assert first["session_id"] == last["session_id"]
    assert [exchange["user"] for exchange in exchanges(tmp_path)] == ["One", "Two"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"", "is empty"),
        (b"These are notes, not sound.", "not an audio file"),
        (to_wav(silence(2)), "no speech"),
    ],
    ids=["missing", "empty", "text", "silent"],
)
def test_a_bad_recording_gives_one_message_and_reaches_nothing(tmp_path, server, content, message):
    if content is not None:
        (tmp_path / "in.wav").write_bytes(content)
    done = whisplay(tmp_path, settings_for(server), "ask", "--audio", "in.wav", "--json")
    assert done.returncode == 1
    assert message in json.loads(done.stdout)["error"]
    assert done.stderr.count(message) == 1
    assert (server.requests, exchanges(tmp_path)) == ([], [])


def test_an_unreachable_server_is_named_and_said(tmp_path, server):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}/v1"
        settings = settings_for(server, OPENAI_API_BASE_URL=url)
        done = whisplay(tmp_path, settings, "ask", "Hello", "--out", "out.wav", "--json")
    assert done.returncode == 1
    assert "OPENAI_API_BASE_URL" in done.stderr
    assert " ".join(json.loads(done.stdout)["spoken"]) == "I can't reach the language model."
    assert is_speech(read_audio(tmp_path / "out.wav"))


def test_a_bad_setting_or_usage_exits_with_2(tmp_path):
    assert whisplay(tmp_path, {"MEMORY_ENABLED": "maybe"}, "ask", "Hello").returncode == 2
    assert whisplay(tmp_path, {}, "ask").returncode == 2


@pytest.mark.parametrize("args", [["--help"], ["memory", "list"], ["ask", "Remember I like tea"]])
def test_a_command_that_needs_no_speech_imports_no_speech_engine(tmp_path, args):
    program = [sys.executable, "-X", "importtime", "-m", "whisplay"]
    settings = settings_for(MEMORY_SEMANTIC="false")
    done = whisplay(tmp_path, settings, *args, program=program)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "whisplay.cli" in imported
    assert not imported & {"faster_whisper", "ctranslate2", "piper", "sounddevice", "openai"}


def test_a_server_on_this_machine_is_never_reached_through_a_proxy(tmp_path, server):
    with ModelServer("From the proxy.") as proxy:
        settings = settings_for(server, http_proxy=proxy.url[:-3], no_proxy="example.lan")
        assert whisplay(tmp_path, settings, "ask", "Hello").stdout == "Hello. How are you?\n"
    assert proxy.requests == []


def test_a_named_session_can_be_asked_to_say_that_again(tmp_path, server):
    for words in ("Hello", "Say that again"):
        done = whisplay(tmp_path, settings_for(server), "ask", words, "--session", "a")
    assert (done.stdout, len(server.requests)) == ("Hello. How are you?\n", 1)
