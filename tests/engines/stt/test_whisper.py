import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import needs
from tests.voices import MODELS, speech
from whisplay.contracts import LISTENING_RATE, UsageError
from whisplay.engines.stt.whisper import Whisper, choose_language, pieces, repeats
from whisplay.engines.tts.piper.voice import Piper
from whisplay.sound import join, silence


@pytest.fixture
async def whisper():
    engine = Whisper(MODELS, "tiny", None)
    yield engine
    await engine.close()


async def test_short_speech_is_heard_once_and_silence_not_at_all(whisper):
    for text in ("Thank you.", "What is my daughter called?"):
        heard = await whisper.transcribe(join([silence(0.2), speech(text), silence(0.2)]))
        assert heard.lower().strip(".?!") == text.lower().strip(".?!")
    assert await whisper.transcribe(silence(0)) == ""
    assert await whisper.transcribe(silence(1)) == ""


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
    ("odds", "last", "expected"),
    [
        ({"en": 0.1, "zh": 0.8, "ja": 0.1}, "en", "zh"),
        ({"en": 0.9, "zh": 0.1}, "zh", "en"),
        ({"en": 0.5, "zh": 0.4}, "zh", "zh"),
        ({"en": 0.1, "cy": 0.8}, "en", "en"),
        ({"en": 0.005, "de": 0.99}, "en", "de"),
    ],
)
def test_only_good_evidence_changes_the_language(odds, last, expected):
    assert choose_language(odds, last) == expected


def test_loops_are_told_from_plain_speech():
    assert all(map(repeats, ["Stop. Stop.", "What time is it? What time is", "几点了几点了"]))
    assert not any(map(repeats, ["Is this the theatre?", "Stop.", "现在几点了", "谢谢妈妈", ""]))


@pytest.mark.parametrize(("model", "language"), [("enormous", None), ("tiny", "klingon")])
async def test_a_bad_setting_lists_the_good_ones(model, language):
    engine = Whisper(MODELS, model, language)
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
from whisplay.engines.stt.whisper import Whisper
from whisplay.sound import resample
async def main():
    voice, ears = Piper(MODELS, "en_US-john-medium"), Whisper(MODELS, "tiny", "en")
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
