"""Wake words and voice activity."""

import shutil
import sys

import numpy as np
import pytest

from tests import needs
from tests.room import across_the_room
from tests.voices import VOICES, speech
from whisplay.contracts import VOICE_FRAME, EngineError, UsageError
from whisplay.engines.listening.vad import SileroDetector
from whisplay.engines.listening.wake_choice import EitherEngine
from whisplay.engines.listening.wake_features import (
    MODELS,
    OVERLAP,
    STEP,
    Features,
    streaming_model,
)
from whisplay.engines.listening.wake_word import WORDS, WakeWords
from whisplay.engines.models.cache import ModelCache
from whisplay.sound import read_audio

QUIET = np.zeros(12_000, np.float32)
CACHE = ModelCache(needs.MODEL_DIR)
both_engines = pytest.mark.parametrize("engine", ["microwakeword", "openwakeword"])


@pytest.fixture
def own_cache(tmp_path):
    shutil.copytree(models := MODELS.get(CACHE), tmp_path / models.name)
    return ModelCache(tmp_path)


def wakes(detector, samples, run=480):
    samples = np.concatenate([samples, QUIET])
    heard = (detector.hear(samples[i : i + run]) for i in range(0, len(samples), run))
    return [word for word in heard if word]


@pytest.mark.parametrize(
    ("file", "expected"),
    [("alexa_test", ["alexa"]), ("hey_mycroft_test", ["hey mycroft"]), ("hey_jane", [])],
)
@both_engines
def test_real_voices_wake_it_only_with_a_wake_word(file, expected, engine):
    samples = read_audio(needs.shared(f"audio/{file}.wav")).samples
    assert wakes(EitherEngine(CACHE, WORDS, [], 0.5, engine), samples) == expected


@pytest.mark.parametrize("run", [100, 1280, 100_000])
@both_engines
def test_a_word_wakes_it_once_however_the_sound_is_cut_up(run, engine):
    detector = EitherEngine(CACHE, ["Hey_Jarvis"], [], 0.5, engine)
    assert wakes(detector, speech("Hey Jarvis.").samples, run) == ["hey jarvis"]


@pytest.mark.parametrize("voice", VOICES)
def test_a_word_that_a_command_runs_on_from_wakes_it_once(voice):
    said = speech("Hey Jarvis add milk to my shopping list?", voice).samples
    heard = np.pad(across_the_room(said, np.random.default_rng(0)), (16_000, 0))
    detector = EitherEngine(CACHE, ["hey jarvis"], [], 0.5, "microwakeword")
    assert wakes(detector, heard) == ["hey jarvis"]


@both_engines
def test_ease_lowers_the_score_that_a_word_needs(engine):
    detector = EitherEngine(CACHE, ["hey jarvis"], [], 1, engine)
    near = np.pad(speech("Hey Travis.", VOICES[1]).samples, 16_000)
    assert detector.hear(near) is None
    assert detector.hear(near, ease=0.1) == "hey jarvis"


def test_silence_and_other_speech_wake_nothing():
    detector = WakeWords(CACHE, WORDS, [], 0.5)
    assert wakes(detector, QUIET) == []
    assert wakes(detector, speech("What is my daughter called?").samples) == []


@both_engines
def test_each_word_finds_an_engine_that_has_it(engine):
    detector = EitherEngine(CACHE, ["okay_nabu", "hey_marvin"], [], 0.5, engine)
    for said, word in (("Okay Naboo.", "okay nabu"), ("Hey Marvin.", "hey marvin")):
        assert wakes(detector, np.pad(speech(said).samples, (16_000, 0))) == [word]


@both_engines
def test_a_high_threshold_still_lets_a_clear_word_through(engine):
    detector = EitherEngine(CACHE, ["hey jarvis"], [], 0.9, engine)
    assert wakes(detector, speech("Hey Jarvis.").samples) == ["hey jarvis"]


@both_engines
def test_a_reset_drops_old_sound_but_not_a_word_that_starts_at_once(engine):
    detector = EitherEngine(CACHE, ["hey jarvis"], [], 0.5, engine)
    word = speech("Hey Jarvis.").samples
    split = len(word) // 2
    assert detector.hear(word[:split]) is None
    detector.reset()
    assert wakes(detector, word[split:]) == []
    detector.reset()
    assert wakes(detector, word) == ["hey jarvis"]


def test_the_streaming_model_gives_the_originals_embeddings_before_and_after_forgetting(
    tmp_path, own_cache
):
    models = MODELS.get(CACHE)
    streaming = Features(models, streaming_model(own_cache))
    original = Features(models, None)
    assert list(tmp_path.glob("wake-word-*/model.onnx"))
    samples = speech("Hey Jarvis, what is my daughter called?").samples
    for step, start in enumerate(range(0, len(samples) - STEP - OVERLAP, STEP)):
        if step == 14:
            streaming.forget()
            original.forget()
        sound = samples[start : start + STEP + OVERLAP]
        assert streaming.embed(sound) == pytest.approx(original.embed(sound), abs=1e-3)


def test_it_wakes_and_says_what_to_delete_when_the_streaming_model_is_damaged(own_cache, caplog):
    path = streaming_model(own_cache)
    path.write_bytes(path.read_bytes()[:1000])
    detector = WakeWords(own_cache, ["hey jarvis"], [], 0.5)
    assert wakes(detector, speech("Hey Jarvis.").samples) == ["hey jarvis"]
    assert f"Delete {path.parent}" in caplog.text


def test_a_custom_model_is_named_after_its_file(tmp_path):
    path = tmp_path / "my_word.onnx"
    shutil.copy(MODELS.get(CACHE) / "hey_jarvis_v0.1.onnx", path)
    assert wakes(WakeWords(CACHE, [], [path], 0.5), speech("Hey Jarvis.").samples) == ["my word"]


def test_an_unknown_word_names_the_known_ones():
    with pytest.raises(UsageError, match="hey jarvis"):
        EitherEngine(CACHE, ["computer"], [], 0.5, "microwakeword")


def test_a_bad_model_file_says_what_is_wrong(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ai_edge_litert.interpreter", None)
    for name, complaint in [("a.onnx", "not a usable"), ("a.tflite", r"whisplay\[tflite\]")]:
        with pytest.raises(UsageError, match="that exists"):
            WakeWords(CACHE, [], [tmp_path / name], 0.5)
        (tmp_path / name).write_text("no model")
        with pytest.raises(EngineError, match=complaint):
            WakeWords(CACHE, [], [tmp_path / name], 0.5)
    with pytest.raises(UsageError, match="not an openWakeWord model"):
        WakeWords(CACHE, [], [MODELS.get(CACHE) / "melspectrogram.onnx"], 0.5)


def test_speech_is_told_from_silence_and_noise():
    detector = SileroDetector()

    def odds(samples):
        detector.reset()
        frames = samples[: len(samples) // VOICE_FRAME * VOICE_FRAME].reshape(-1, VOICE_FRAME)
        return [detector.probability(frame) for frame in frames]

    assert np.median(odds(speech("What is my daughter called?").samples)) > 0.8
    assert max(odds(QUIET)) < 0.2
    assert max(odds(np.random.default_rng(0).normal(0, 0.05, 32_000).astype(np.float32))) < 0.5
