"""The opening of a phrase, played while Piper makes the rest."""

import numpy as np
import pytest

from tests.voices import MODELS
from whisplay.engines.tts.piper.phrase import Pace
from whisplay.engines.tts.piper.voice import Piper, load_voice, speak
from whisplay.sound import join, resample

VOICE = "en_US-ljspeech-medium"
TEXTS = ["Well,", "Most people find", "It is Paris. That is in France."]


@pytest.fixture(scope="module")
def voice():
    loaded = load_voice(MODELS, VOICE)
    loaded.config.noise_scale = loaded.config.noise_w_scale = 0.0
    return loaded


def parts_of(voice, text, **known):
    early = []
    rest = speak(voice, text, Pace(**known), early.append)
    return [*early, rest]


@pytest.mark.parametrize("text", TEXTS)
def test_the_opening_and_the_rest_are_the_whole_sound_with_no_click(voice, text):
    opening, rest = parts = parts_of(voice, text, load=0.1, peak=0.8)
    assert (opening.continues, rest.continues, opening.text, rest.text) == (False, True, text, text)
    whole, joined = speak(voice, text).samples, join(parts).samples
    length = min(len(whole), len(joined))
    assert len(joined) == pytest.approx(len(whole), abs=0.05 * opening.rate)
    assert np.corrcoef(whole[-length:], joined[-length:])[0, 1] > 0.999
    seam = len(resample(opening, 48_000).samples)
    apart = join([resample(part, 48_000) for part in parts]).samples[: seam + 1]
    assert np.abs(apart - resample(join(parts), 48_000).samples[: seam + 1]).max() < 0.03


@pytest.mark.parametrize("text", TEXTS)
def test_a_phrase_louder_than_expected_neither_clips_nor_steps_down_at_the_join(voice, text):
    opening, rest = parts_of(voice, text, load=0.1, peak=0.01)
    even_opening, even_rest = parts_of(voice, text, load=0.1, peak=0.8)
    assert (np.abs(join([opening, rest]).samples) == 1).mean() < 0.001
    before = opening.samples[-100:].std() / even_opening.samples[-100:].std()
    after = rest.samples[:100].std() / even_rest.samples[:100].std()
    assert after == pytest.approx(before, rel=0.05)


@pytest.mark.parametrize("load", [0.1, 0.4, 0.7])
def test_the_opening_outlasts_the_work_that_is_left(voice, load):
    opening, rest = parts_of(voice, "Scientists have studied this question", load=load, peak=0.4)
    assert opening.seconds > load * rest.seconds


@pytest.mark.parametrize("load", [0, 1.5], ids=["speed unknown", "a slow board"])
def test_the_phrase_comes_whole_unless_the_voice_is_known_to_be_quick(voice, load):
    (whole,) = parts_of(voice, "Most people find", load=load)
    assert not whole.continues


def test_one_phrase_teaches_it_the_voices_speed_and_loudness():
    pace = Pace()
    pace.learn(np.full(22_050, 0.4, np.float32), 22_050, work_seconds=0.25)
    assert (pace.share, pace.peak) == pytest.approx((1 / 3, 0.4))


async def test_the_opening_arrives_on_the_loop_before_the_rest():
    piper, order = Piper(MODELS, VOICE), []
    piper._pace.load = 0.1
    order.append(await piper.synthesize("Most people find", order.append))
    await piper.close()
    assert [audio.continues for audio in order] == [False, True]
