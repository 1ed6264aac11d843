"""Piper, espeak-ng, and the choice between them."""

import asyncio

import numpy as np
import pytest

from tests import needs
from tests.heap import bytes_in_use
from tests.voices import MODELS, is_speech, mentions, speech, transcript
from whisplay.assistant import chimes
from whisplay.contracts import EngineError, UsageError
from whisplay.engines.runtime.onnx import open_session
from whisplay.engines.tts import by_language as voices_module
from whisplay.engines.tts.by_language import VoiceByLanguage
from whisplay.engines.tts.espeak import Espeak
from whisplay.engines.tts.pauses import pause_after
from whisplay.engines.tts.piper.stages import StagedSession
from whisplay.engines.tts.piper.voice import Piper, load_voice, voice_file
from whisplay.language.scripts import reading_language

VOICE = "en_US-ljspeech-medium"


@pytest.fixture
def espeak():
    needs.program("espeak-ng")
    return Espeak(None, 175, 50)


@pytest.fixture(scope="module")
def piper():
    engine = Piper(MODELS, VOICE)
    yield engine
    asyncio.run(engine.close())


@pytest.fixture(params=["piper", "espeak"])
def voice(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def damaged(tmp_path):
    for name in ("voice.onnx", "voice.onnx.json"):
        (tmp_path / name).write_text("damaged")
    return tmp_path / "voice.onnx"


async def test_piper_can_be_understood(piper):
    assert mentions(transcript(await piper.synthesize("We are in the garden.")), "in the garden")


@pytest.mark.parametrize("text", ["Hello there.", "Hello there,", "Hello there"])
async def test_speech_starts_at_once_and_ends_with_a_fitting_pause(voice, text):
    audio = await voice.synthesize(text)
    loud = np.flatnonzero(np.abs(audio.samples) > 0.01 * np.abs(audio.samples).max()) / audio.rate
    assert (audio.text, audio.samples.dtype) == (text, np.float32)
    assert loud[0] < 0.02
    assert audio.seconds - loud[-1] == pytest.approx(pause_after(text), abs=0.04)


def test_a_sentence_pauses_longer_than_a_clause():
    assert pause_after('"Go." ') == pause_after("好。") > pause_after("Well,") > pause_after("So")


@pytest.mark.parametrize("text", ["", " \n", "...", "😀"])
async def test_nothing_to_say_is_no_sound(voice, text):
    assert (await voice.synthesize(text)).seconds == 0


@pytest.mark.parametrize("text", ["--version", "\0[[hello]] \ud800"])
async def test_odd_text_is_spoken_as_text(voice, text):
    assert (await voice.synthesize(text)).seconds > 0.2


@pytest.mark.parametrize("name", ["nonsense", "../en_US-john-medium", "missing.onnx"])
def test_a_bad_voice_name_is_a_usage_error(name):
    with pytest.raises(UsageError, match="Piper voice"):
        voice_file(MODELS, name)


async def test_espeak_says_what_is_wrong(espeak, monkeypatch, tmp_path):
    with pytest.raises(EngineError, match="--voices"):
        await Espeak("qqq", 175, 50).synthesize("Hello")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match="apt install espeak-ng"):
        await espeak.synthesize("Hello")


def test_the_script_gives_the_language():
    texts = {"Hi, 小明, how are you?": "en", "你好 Mia": "zh", "Привет": "ru", "元気ですか": "ja"}
    assert {text: reading_language(text) for text in texts} == texts


async def test_the_stand_in_covers_a_missing_voice_and_says_so_once(espeak, damaged, caplog):
    voices = VoiceByLanguage(
        {"en": Piper(MODELS, VOICE), "zh": Piper(MODELS, str(damaged))}, espeak
    )
    await voices.warm()
    assert not caplog.records
    for text in ("你好。", "再见。", "Привет."):
        spoken, expected = await voices.synthesize(text), await espeak.synthesize(text)
        assert spoken.seconds == expected.seconds > 0.4
    assert [record.levelname for record in caplog.records].count("WARNING") == 1
    await voices.close()


async def test_a_voice_that_comes_back_is_used_again(espeak, damaged, monkeypatch):
    monkeypatch.setattr(voices_module, "RETRY_SECONDS", 0)
    voices = VoiceByLanguage({"en": Piper(MODELS, str(damaged)), "zh": espeak}, espeak)
    await voices.warm()
    for name in ("", ".json"):
        link = damaged.with_name(damaged.name + name)
        link.unlink()
        link.symlink_to(f"{voice_file(MODELS, VOICE)}{name}")
    robot = (await espeak.synthesize("Hello.")).samples
    async with asyncio.timeout(120):
        while np.array_equal(spoken := (await voices.synthesize("Hello.")).samples, robot):
            await asyncio.sleep(0.2)
    assert len(spoken)
    await voices.close()


def test_sentences_leak_no_memory_and_each_voice_keeps_its_language():
    english, german = load_voice(MODELS, VOICE), load_voice(MODELS, VOICE)
    german.config.espeak_voice = "de"
    first, other, again = (each.phonemize("A tomato.") for each in (english, german, english))
    assert first == again != other
    before = bytes_in_use()
    for _ in range(2000):
        english.phonemize("Yes.")
    assert bytes_in_use() - before < 2000 * 300


def test_a_voice_run_in_stages_makes_the_sound_that_it_makes_whole():
    voice = load_voice(MODELS, VOICE)
    assert isinstance(voice.session, StagedSession)
    voice.config.noise_scale = voice.config.noise_w_scale = 0.0
    (phonemes,) = voice.phonemize("A long sentence is made a piece at a time, with no seams.")
    ids = voice.phonemes_to_ids(phonemes)
    staged = voice.phoneme_ids_to_audio(ids)
    voice.session = open_session(voice_file(MODELS, VOICE))
    whole = voice.phoneme_ids_to_audio(ids)
    assert np.abs(staged - whole).max() < 1e-3 * np.abs(whole).max()


def test_the_checks_on_speech_fail_for_a_wrong_word_or_no_voice():
    assert mentions("The capitol of France is Paris.", "capital of France is Paris")
    assert not mentions("The capital of France is Rome.", "capital of France is Paris")
    assert not mentions("Your daughter is called Zoe.", "daughter is called Mia")
    assert is_speech(speech("It is Paris."))
    assert not is_speech(chimes.ALARM)
