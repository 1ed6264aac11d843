"""`whisplay run` as its own process, with real audio and with none."""

import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

from tests import needs
from tests.command import exchanges, settings_for
from tests.daemon import hat, running, wait_for
from tests.model_server import ModelServer
from tests.pulse import private_pulse
from tests.voices import is_speech, speech, words
from whisplay.sound import join, silence


def test_wake_word_and_question_in_at_the_microphone_and_the_answer_out_of_the_speaker(tmp_path):
    said = [speech("Hey Jarvis."), silence(0.6), speech("What is the capital of France?")]
    with (
        ModelServer("The capital of France is Paris.") as server,
        private_pulse() as pulse,
        running(tmp_path, settings_for(server, WAKE_WORD_ENABLED="true") | pulse.env) as daemon,
    ):
        with pulse.record() as recording:
            pulse.play(join([silence(0.5), *said, silence(0.3)]))
            daemon.shows("[listening]", 2)
            time.sleep(0.5)
        assert daemon.stop() == 0
    assert [e["assistant"] for e in exchanges(tmp_path)] == ["The capital of France is Paris."]
    assert is_speech(recording.audio)
    assert [words(e["user"]) for e in exchanges(tmp_path)] == ["what is the capital of france"]


@pytest.mark.parametrize("page", ["no", "yes"])
def test_after_a_rest_a_press_hears_a_word_just_begun_and_no_earlier_talk(tmp_path, page):
    web = {"WHISPLAY_WEB_ENABLED": page, "WHISPLAY_WEB_PORT": "0"}
    earlier = join([speech("The cat is asleep."), silence(1.5)])
    question = join([speech("What is the capital of France?"), silence(0.3)])
    with (
        ModelServer("Paris.") as server,
        private_pulse() as pulse,
        hat() as board,
        running(tmp_path, settings_for(server) | board | web | pulse.env) as daemon,
    ):
        pulse.play(earlier)
        threading.Timer(0.2, daemon.process.send_signal, [signal.SIGUSR1]).start()
        pulse.play(question)
        daemon.process.send_signal(signal.SIGUSR1)
        daemon.shows("Turn:")
        assert daemon.stop() == 0
    assert [words(e["user"]) for e in exchanges(tmp_path)] == ["what is the capital of france"]


def test_what_is_logged_while_sound_cards_are_looked_for_is_not_lost():
    needs.library("portaudio", "libportaudio2")
    program = """
import logging, types, sounddevice
from whisplay.cli.output import start_logging
start_logging()
sounddevice._lib = types.SimpleNamespace(
    Pa_Initialize=lambda: logging.warning("Meanwhile.") or 0, Pa_Terminate=lambda: 0
)
sounddevice._initialize()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert b"warning: Meanwhile." in done.stderr


def test_enter_cuts_in_mid_reply_and_the_speaker_falls_silent(tmp_path):
    story = "Once there was a fox. " + "It walked and walked through the wood. " * 10 + "The end."
    with (
        ModelServer(story) as server,
        private_pulse() as pulse,
        running(tmp_path, settings_for(server) | pulse.env) as daemon,
        pulse.record() as recording,
    ):
        daemon.type("Tell me a story.")
        wait_for(lambda: np.count_nonzero(recording.audio.samples) > 32_000, daemon.output)
        daemon.type("")
        daemon.shows("[idle]", 2)
        quiet_from = len(recording.audio.samples) + 8_000
        wait_for(lambda: len(recording.audio.samples) > quiet_from + 24_000, daemon.output)
        assert daemon.stop() == 0
    assert not recording.audio.samples[quiet_from:].any()
    assert is_speech(recording.audio)
    (exchange,) = exchanges(tmp_path)
    assert exchange["assistant"].startswith("Once there was a fox.")
    assert exchange["interrupted"]
    assert "The end" not in exchange["assistant"]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_with_no_sound_card_it_takes_typed_turns_outlives_its_input_and_stops_cleanly(
    tmp_path, number
):
    no_card = {"ALSA_INPUT_DEVICE": "no-such-card", "ALSA_OUTPUT_DEVICE": "no-such-card"}
    with (
        ModelServer("Hello.") as server,
        running(tmp_path, settings_for(server) | no_card) as daemon,
    ):
        daemon.type("One\nTwo")
        daemon.process.stdin.close()
        daemon.shows("Whisplay: Hello.", 2)
        daemon.shows("[trouble]")
        with pytest.raises(subprocess.TimeoutExpired):
            daemon.process.wait(1)
        assert daemon.stop(number) == 0
    assert [exchange["user"] for exchange in exchanges(tmp_path)] == ["One", "Two"]
