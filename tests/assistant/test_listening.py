"""The button, the wake word and the end of speech, through the whole daemon."""

import numpy as np
import pytest

from tests.command import exchanges, stored
from tests.model_server import Calls
from tests.voices import VOICES, is_speech, mentions, speech, words
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import Audio, DeviceError
from whisplay.engines.stt import whisper
from whisplay.sound import join, silence

QUESTION = "What is the capital of France?"


def noise(seconds, level):
    samples = np.random.default_rng(1).normal(0, level, round(16000 * seconds))
    return Audio(samples.astype(np.float32), 16000)


async def hold_and_say(kit, sound):
    await kit.press()
    await kit.say(join([sound, silence(0.25)]))
    await kit.release()
    await kit.until("idle")


async def wake(kit):
    await kit.advance(0.5)
    await kit.say(speech("Hey Jarvis."))
    await kit.advance(0.6)
    assert kit.status.phase == "listening"


async def test_a_held_button_gets_a_spoken_answer_with_a_status_at_each_step(start, tmp_path):
    kit = await start(ANSWER_EARLY="false")
    await hold_and_say(kit, speech(QUESTION))
    phases = list(dict.fromkeys(status.phase for status in kit.shown))
    assert phases == ["starting", "idle", "listening", "recognising", "thinking", "speaking"]
    assert kit.spoken == "It is Paris."
    assert is_speech(kit.sound)
    assert max(status.level for status in kit.shown) > 0.5
    (exchange,) = exchanges(tmp_path)
    assert mentions(exchange["user"], QUESTION)
    assert exchange["assistant"] == "It is Paris."


async def test_a_press_just_after_a_reply_loses_no_word_as_echo(start):
    kit = await start()
    await hold_and_say(kit, speech(QUESTION))
    await hold_and_say(kit, join([silence(0.1), speech("Two cups of flour.")]))
    assert words(kit.turns[-1].transcript).startswith(("two cups", "2 cups"))


async def test_a_click_listens_until_the_speaker_stops(start):
    kit = await start()
    await kit.click()
    await kit.advance(1)
    await kit.say(speech(QUESTION))
    assert kit.status.phase == "listening"
    await kit.until("idle")
    assert [mentions(turn.transcript, QUESTION) for turn in kit.turns] == [True]


@pytest.mark.parametrize(
    ("first", "pause", "rest", "settings"),
    [
        ("I am going to Paris.", 0.4, "What should I see?", {"END_OF_SPEECH_SECONDS": "0.55"}),
        ("Find me a recipe for", 1.2, "chicken soup.", {}),
    ],
)
async def test_a_pause_does_not_cut_the_speaker_off(start, tmp_path, first, pause, rest, settings):
    kit = await start(**settings)
    await kit.click()
    await kit.say(speech(first))
    await kit.advance(pause)
    await kit.say(speech(rest))
    await kit.until("idle")
    (exchange,) = exchanges(tmp_path)
    assert first.split()[-2] in exchange["user"]
    assert rest.split()[0].lower() in exchange["user"].lower()


async def test_work_begun_on_a_guess_neither_speaks_nor_saves_nor_calls_a_tool(
    start, server, tmp_path, monkeypatch
):
    calls, answer = [], Toolbox.answer
    monkeypatch.setattr(Toolbox, "answer", lambda box, c: calls.append(c) or answer(box, c))
    server.script(Calls(("storeLocalMemory", {"content": "Likes Paris"}), text="Noted."))
    kit = await start()
    await kit.press()
    await kit.say(speech(QUESTION))
    await kit.until(lambda: calls)
    await kit.advance(1)
    assert (kit.spoken, kit.status.phase, kit.status.reply) == ("", "listening", "")
    await kit.say(speech("And how big is it?"))
    await kit.release()
    await kit.until("idle")
    assert kit.spoken == "It is Paris."
    assert len(exchanges(tmp_path)) == 1
    assert stored(tmp_path)["userMemories"] == []


@pytest.mark.parametrize(
    ("level", "message"), [(0, "microphone is silent"), (0.05, "didn't hear anything")]
)
async def test_silence_or_noise_reaches_neither_model_nor_memory(
    start, server, tmp_path, level, message
):
    kit = await start()
    await hold_and_say(kit, noise(2, level))
    assert message in kit.status.error
    assert (server.requests, exchanges(tmp_path)) == ([], [])
    await hold_and_say(kit, speech("Thank you."))
    assert "thank you" in kit.turns[-1].transcript.lower()


async def test_a_loop_is_asked_for_again_and_reaches_nothing(start, server, tmp_path, monkeypatch):
    looping = whisper._Reading("Set a timer " * 9, "en", endless=True, score=-0.2)
    monkeypatch.setattr(whisper._Recogniser, "_decode", lambda *_, **__: looping)
    kit = await start()
    await hold_and_say(kit, speech(QUESTION))
    assert "say it again" in kit.spoken
    assert (server.requests, exchanges(tmp_path), kit.turns[-1].transcript) == ([], [], "")


async def test_a_broken_microphone_is_shown_and_said_and_the_next_press_retries(start):
    kit = await start()
    kit.break_microphone(DeviceError("hw:9 did not open.", brief="My microphone is not working."))
    await kit.advance(0.1)
    await hold_and_say(kit, speech(QUESTION))
    assert kit.spoken == kit.status.error == "My microphone is not working."
    kit.break_microphone(None)
    await hold_and_say(kit, speech(QUESTION))
    assert (kit.turns[-1].reply, kit.status.warnings) == ("It is Paris.", ())


async def test_after_the_wake_word_turns_follow_until_an_end_word_is_said_alone(start, server):
    kit = await start(WAKE_WORD_ENABLED="true", ANSWER_EARLY="false")
    await wake(kit)
    for count, line in enumerate((QUESTION, "Where is the nearest bus stop?", "Goodbye."), 1):
        await kit.say(speech(line))
        await kit.until(lambda count=count: len(kit.turns) == count)
        await kit.advance(0.5)
    assert kit.status.phase == "idle"
    assert len(server.requests) == 2


async def test_a_wake_word_with_no_command_times_out_and_the_next_one_works(start, server):
    kit = await start(WAKE_WORD_ENABLED="true")
    await wake(kit)
    await kit.advance(9)
    assert (kit.status.phase, kit.status.error, server.requests) == ("idle", "", [])
    await wake(kit)


async def test_it_never_wakes_or_answers_itself(start, server, tmp_path):
    server.default = "Just say hey Jarvis to call me. Hey Jarvis."
    kit = await start(WAKE_WORD_ENABLED="true")
    kit.echo = True
    await wake(kit)
    await kit.say(speech("How do I call you?"))
    await kit.until("idle")
    await kit.advance(3)
    assert kit.status.phase == "idle"
    assert [mentions(e["user"], "How do I call you?") for e in exchanges(tmp_path)] == [True]


async def test_without_its_wake_word_model_the_owner_is_told_and_the_button_works(start):
    kit = await start(WAKE_WORD_ENABLED="true", WAKE_WORD_MODEL_PATHS="missing.onnx")
    assert "wake word" in kit.status.warnings[0].lower()
    await hold_and_say(kit, speech(QUESTION))
    assert kit.spoken == "It is Paris."


@pytest.mark.parametrize("voice", VOICES[:2])
async def test_a_request_in_the_same_breath_as_the_wake_word_is_heard_whole(start, voice):
    kit = await start(WAKE_WORD_ENABLED="true")
    await kit.advance(1)
    await kit.say(speech("Hey Jarvis how far is the station?", voice))
    await kit.until(lambda: kit.turns)
    assert words(kit.turns[0].transcript).startswith("how far")
    assert mentions(kit.turns[0].transcript, "how far is the station")
    await kit.until("idle")
    assert kit.status.reply == "It is Paris."
