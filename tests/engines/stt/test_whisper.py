import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import needs
from tests.bench.wake_words import takes
from tests.room import across_the_room
from tests.voices import MODELS, speech, words
from whisplay.contracts import LISTENING_RATE, Audio, EngineError, UnclearSpeechError, UsageError
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.stt import sizing
from whisplay.engines.stt.languages import Languages
from whisplay.engines.stt.loops import loops, repeats
from whisplay.engines.stt.whisper import Whisper, model_folder, pieces
from whisplay.engines.tts.espeak import Espeak
from whisplay.engines.tts.piper.voice import Piper
from whisplay.sound import join, resample, silence

TINY = partial(model_folder, MODELS, "tiny")


@pytest.fixture
async def whisper():
    engine = Whisper(TINY)
    yield engine
    await engine.close()


async def test_short_speech_is_heard_once_and_silence_not_at_all(whisper):
    for text in ("Thank you.", "What is my daughter called?"):
        heard = await whisper.transcribe(join([silence(0.2), speech(text), silence(0.2)]))
        assert heard.lower().strip(".?!") == text.lower().strip(".?!")
    assert await whisper.transcribe(silence(0)) == ""
    assert await whisper.transcribe(silence(1)) == ""


async def test_a_known_wake_word_is_written_as_itself_and_adds_no_words(whisper):
    async def heard(text):
        sound = join([silence(0.2), speech(text), silence(0.2)])
        return words(await whisper.transcribe(replace(sound, opening="hey jarvis")))

    assert await heard("Hey Jervis how far is the station?") == "hey jarvis how far is the station"
    assert await heard("Hey Jarvis.") == "hey jarvis"


async def test_an_expected_word_is_not_put_for_noise_or_for_other_words(whisper):
    hiss = Audio(np.random.default_rng(0).normal(0, 0.02, 12_000).astype("f"), LISTENING_RATE)
    for sound in (hiss, *map(speech, ["Soup.", "Dinner!", "Don't stop.", "Start the oven."])):
        with suppress(UnclearSpeechError):
            assert words(await whisper.transcribe(replace(sound, expected="Stop"))) != "stop"


async def test_an_expected_word_is_heard_across_a_room(whisper):
    said = [across_the_room(take.samples, np.random.default_rng(0)) for take in takes("Stop!")]
    sounds = (Audio(np.pad(it, (4000, 0)), LISTENING_RATE, expected="Stop") for it in said)
    heard = [words(await whisper.transcribe(sound)) for sound in sounds]
    assert heard.count("stop") >= len(heard) - 1


async def test_speech_longer_than_a_minute_is_heard_to_its_end(whisper):
    things = ("garden", "kitchen", "window", "morning", "river", "doctor")
    parts = [part for t in things for part in (speech(f"Tell me about the {t}."), silence(9))]
    heard = (await whisper.transcribe(join([*parts, speech("Thank you very much.")]))).lower()
    assert [heard.count(word) for word in (*things, "very much")] == [1] * 7


@settings(max_examples=25)
@given(st.integers(1, 130 * LISTENING_RATE))
def test_pieces_fit_the_window_and_lose_nothing(length):
    samples = np.random.default_rng(length).random(length, np.float32)
    cut = pieces(samples)
    assert np.array_equal(np.concatenate(cut), samples)
    assert all(0 < len(piece) < 30 * LISTENING_RATE for piece in cut)


@pytest.mark.parametrize(
    ("listed", "odds", "rival"),
    [
        ((), {"en": 0.1, "zh": 0.8, "ja": 0.1}, "zh"),
        ((), {"en": 0.3, "zh": 0.6}, None),
        ((), {"en": 0.1, "cy": 0.8}, None),
        ((), {"en": 0.005, "de": 0.99}, "de"),
        (("es", "en"), {"es": 0.005, "en": 0.005, "pt": 0.99}, None),
        (("es", "en"), {"es": 0.1, "en": 0.8}, "en"),
    ],
)
def test_only_good_evidence_has_another_language_tried(listed, odds, rival):
    assert Languages(listed).rival(odds) == rival


def test_the_usual_language_follows_the_household_but_not_one_mistake():
    languages, usual = Languages(()), []
    for heard in ("zh", "en", "zh", "zh", "en"):
        languages.heard(heard)
        usual.append(languages.usual)
    assert usual == ["en", "en", "en", "zh", "zh"]


@pytest.mark.parametrize(
    ("listed", "text", "word"),
    [
        (("de",), "Guten Morgen, wie ist das Wetter heute in Berlin?", "morgen"),
        (("es", "en"), "Buenos días, ¿qué tiempo hace hoy en Madrid?", "tiempo"),
        (("it", "en"), "Buongiorno, che tempo fa oggi a Roma?", "tempo"),
    ],
)
async def test_the_households_language_is_written_as_itself(listed, text, word):
    needs.program("espeak-ng")
    ears, voice = Whisper(TINY, listed), Espeak(listed[0], 140, 50)
    heard = await ears.transcribe(resample(await voice.synthesize(text), LISTENING_RATE))
    assert word in heard.lower()
    if "en" in listed:
        assert "daughter" in await ears.transcribe(speech("What is my daughter called?"))
    await ears.close()


@pytest.mark.parametrize(
    ("ram_mb", "most_seconds", "served", "size"),
    [
        (430, 99, True, "tiny"),
        (900, 99, True, "base"),
        (900, 0, True, "tiny"),
        (900, 99, False, "tiny"),
    ],
)
def test_base_is_chosen_where_it_fits(tmp_path, monkeypatch, ram_mb, most_seconds, served, size):
    def sized(cache, size):
        if size == "base" and not served:
            raise EngineError("There is no network.")
        return TINY() if size == "tiny" else tmp_path / "whisper-base"

    monkeypatch.setattr(sizing, "sized", sized)
    monkeypatch.setattr(sizing, "BASE_NEEDS_SECONDS", most_seconds)
    for _ in range(2):
        assert sizing.best_for("a board", ram_mb, ModelCache(tmp_path)).name == f"whisper-{size}"
        monkeypatch.setattr(sizing, "_time_encoder", None)  # It is timed only once.


def test_people_may_repeat_themselves_but_not_for_ever():
    assert all(map(loops, ["Z, " * 23, "Set a timer " + "for the " * 12, "我们" * 15]))
    assert not any(map(loops, ["No, no, no, no!", "Stop. Stop. Stop.", "0 0 0 0 1 1 1 1", ""]))


def test_loops_are_told_from_plain_speech():
    assert all(map(repeats, ["Stop. Stop.", "What time is it? What time is", "几点了几点了"]))
    assert not any(map(repeats, ["Is this the theatre?", "Stop.", "现在几点了", "谢谢妈妈", ""]))


@pytest.mark.parametrize(("model", "language"), [("enormous", ()), ("tiny", ("en", "klingon"))])
async def test_a_bad_setting_lists_the_good_ones(model, language):
    engine = Whisper(partial(model_folder, MODELS, model), language)
    with pytest.raises(UsageError, match=r"tiny|zh"):
        await engine.warm()
    await engine.close()


OFFLINE = """
import asyncio, sys
attempts = []
def forbid(event, args):
    if event in ("socket.connect", "socket.getaddrinfo"):
        attempts.append(args)
        raise OSError("offline")
sys.addaudithook(forbid)
from tests.voices import MODELS
from whisplay.engines.tts.piper.voice import Piper
from whisplay.engines.stt.whisper import Whisper, model_folder
from whisplay.sound import resample
async def main():
    voice = Piper(MODELS, "en_US-john-medium")
    ears = Whisper(lambda: model_folder(MODELS, "tiny"), ["en"])
    print(await ears.transcribe(resample(await voice.synthesize("Good morning to you."), 16000)))
    await asyncio.gather(voice.close(), ears.close())
asyncio.run(main())
assert not attempts, attempts
assert not {"httpx", "httpx2", "requests", "urllib3", "av"} & set(sys.modules)
"""


def test_fetched_engines_need_neither_network_nor_http_library(whisper):
    whisper.fetch()
    Piper(MODELS, "en_US-john-medium").fetch()
    said = subprocess.check_output([sys.executable, "-c", OFFLINE], cwd=needs.ROOT, text=True)
    assert "morning" in said.lower()
