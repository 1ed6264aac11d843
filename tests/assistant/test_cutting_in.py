"""A voice over a reply or an alarm, through the whole daemon in a simulated room."""

import asyncio
from types import SimpleNamespace

import numpy as np
import pytest

from tests.room import Room, across_the_room, level
from tests.voices import VOICES, mentions, speech
from whisplay.assistant.cutting_in import OwnSound, StopListener
from whisplay.assistant.wording import is_stop
from whisplay.contracts import Audio, Frame
from whisplay.engines.listening.echo import KalmanCanceller
from whisplay.sound import silence

REPLY = "The river rises in the hills and runs through three towns on its long way to the sea."


@pytest.fixture
def in_a_room(start, server):
    async def begin(reply=REPLY, **more):
        server.default = reply
        kit = await start(WAKE_WORD_ENABLED="true", MEMORY_ENABLED="false", **more)
        kit.echo = Room(0, speech(REPLY, VOICES[1]).samples)
        return kit

    return begin


async def call_out(kit, text):
    await kit.say(Audio(across_the_room(speech(text).samples, kit.echo.random), 16_000))


async def over_a_reply(kit, text):
    await kit.type("Describe that river")
    await kit.until("speaking")
    await kit.advance(1)
    await call_out(kit, text)


async def test_the_wake_word_cuts_a_reply_off_and_the_request_after_it_is_heard(in_a_room):
    kit = await in_a_room()
    await over_a_reply(kit, "Hey Jarvis how far is the station?")
    assert [turn.interrupted for turn in kit.turns] == [True]
    await kit.until(lambda: len(kit.turns) == 2)
    assert mentions(kit.turns[1].transcript, "how far is the station")
    assert not mentions(kit.turns[1].transcript, "Jarvis")


async def test_a_wake_word_said_the_moment_a_reply_ends_is_heard(in_a_room):
    kit = await in_a_room("It is Paris.")
    await kit.type("Describe that city")
    await kit.until(lambda: kit.turns)
    await call_out(kit, "Hey Jarvis.")
    await kit.advance(0.4)
    assert (kit.turns[0].interrupted, kit.status.phase) == (False, "listening")


async def test_with_cutting_in_off_the_reply_goes_on(in_a_room):
    kit = await in_a_room(WAKE_WORD_CUT_IN="false")
    await over_a_reply(kit, "Hey Jarvis.")
    assert kit.status.phase == "speaking"


@pytest.mark.parametrize("reply", ["Hey Jarvis. Say hey Jarvis.", "Hey Jervis. Hey Jar viss."])
async def test_its_own_wake_word_does_not_cut_it_off_even_if_no_echo_is_cancelled(
    in_a_room, monkeypatch, reply
):
    monkeypatch.setattr("whisplay.engines.listening.echo._Filter.subtract", lambda _, h, p: h)
    kit = await in_a_room(reply)
    await kit.type("How do I call you?")
    await kit.until(lambda: kit.turns)
    await kit.advance(1)
    assert (kit.turns[0].interrupted, kit.status.phase) == (False, "idle")


async def test_a_bare_stop_silences_an_alarm_but_other_talk_and_its_own_name_do_not(in_a_room):
    kit = await in_a_room()
    ringing = kit._app.assistant.announce("Stop.", ring_seconds=60)
    await kit.until("ringing")
    await kit.advance(3)
    await call_out(kit, "Where is the bus stop?")
    await kit.until(lambda: kit.spoken.count("Stop") == 2)
    await kit.advance(3)
    assert kit.status.phase == "ringing"
    await call_out(kit, "Stop.")
    await kit.advance(0.6)
    await asyncio.wait_for(ringing, 30)
    assert kit.turns[-1].interrupted


@pytest.mark.parametrize("word", ["Stock.", "Stuck.", "Stuff."])
async def test_a_word_like_stop_does_not_silence_an_alarm(in_a_room, word):
    kit = await in_a_room()
    kit._app.assistant.announce("Tea.", ring_seconds=60)
    await kit.until("ringing")
    await call_out(kit, word)
    await kit.advance(2)
    assert kit.status.phase == "ringing"


async def test_a_blip_of_its_own_stop_does_not_deafen_it_to_a_later_one(start):
    options = (await start())._app.assistant._options
    detector = SimpleNamespace(reset=lambda: None, probability=np.max)
    listener = StopListener(detector, SimpleNamespace(transcribe=always_stop), options)
    for odds, frames, own_words in [(1, 2, "Stop."), (0, 70, ""), (1, 12, ""), (0, 8, "")]:
        listener.hear(np.full(512 * frames, odds, np.float32), own_words)
    assert await asyncio.wait_for(listener.wait(), 5) is None


async def always_stop(audio):
    return "Stop."


def test_while_the_speaker_is_silent_nothing_is_worked_out():
    frame = Frame(silence(0.032).samples, pytest.fail)
    assert all(sound is frame.heard for sound in OwnSound(None).remove(frame))


def test_the_room_learned_in_one_reply_serves_from_the_start_of_the_next():
    reply = speech(REPLY, VOICES[1]).samples[: 512 * 100]
    room, own = Room(0, reply), OwnSound(KalmanCanceller())

    def left_of(sound):
        runs = np.split(sound, len(sound) // 512)
        frames = (Frame(room(run), run.copy, bool(run.any())) for run in runs)
        return np.concatenate([own.remove(frame)[0] for frame in frames])

    first = left_of(reply)
    left_of(0 * reply)
    assert not own.echoing
    assert level(left_of(reply)[:8000]) < 0.75 * level(first[:8000])


@pytest.mark.parametrize("text", ["Stop.", "OK, stop, stop!", "Stop the alarm, please", "停。"])
def test_a_stop_may_be_polite_or_repeated(text):
    assert is_stop(text)


@pytest.mark.parametrize("text", ["", "Okay.", "Don't stop.", "The bus stop", "Stop the oven"])
def test_a_stop_among_other_words_is_none(text):
    assert not is_stop(text)


async def test_nothing_said_near_an_alarm_goes_to_a_remote_recogniser(in_a_room, server):
    kit = await in_a_room(ASR_SERVER="openai", OPENAI_ASR_BASE_URL=server.url)
    sent = []
    kit._app.parts.transcriber.transcribe = lambda audio: sent.append(audio) or always_stop(audio)
    kit._app.assistant.announce("Tea.", ring_seconds=60)
    await kit.until("ringing")
    await call_out(kit, "Stop.")
    await kit.advance(0.6)
    assert (sent, kit.status.phase) == ([], "ringing")
