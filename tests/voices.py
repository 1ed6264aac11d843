"""Real speech for tests: words to sound with Piper, and back with Whisper."""

import difflib
import functools
import hashlib
import os
import re

import numpy as np

from tests.needs import MODEL_DIR, TEST_CACHE
from whisplay.contracts import LISTENING_RATE, Audio
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.stt import whisper
from whisplay.engines.tts.piper import voice as piper
from whisplay.sound import resample

MODELS = ModelCache(MODEL_DIR)
VOICES = ("en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high")


def speech(text, voice="en_US-john-medium"):
    """At 16 kHz and the same every time, with no silence before or after."""
    path = TEST_CACHE / "speech" / f"{voice}-{hashlib.sha256(text.encode()).hexdigest()[:24]}.npy"
    if not path.exists():
        samples = resample(piper.speak(_voice(voice), text), LISTENING_RATE).samples
        end = np.flatnonzero(np.abs(samples) > 1e-4).max(initial=0)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.npy")
        np.save(draft, samples[:end])
        draft.replace(path)
    return Audio(np.load(path), LISTENING_RATE)


def transcript(audio, language="en"):
    """By faster-whisper's own method, so that it is a second opinion on ours."""
    samples = resample(audio, LISTENING_RATE).samples
    if not samples.any():
        return ""
    segments, _ = stock_whisper().transcribe(samples, language=language, temperature=0)
    return "".join(segment.text for segment in segments).strip()


def mentions(heard, said):
    """Whether each word comes, in order. Recognition may spell one a little differently."""
    rest = iter(words(heard).split())
    return all(any(_alike(word, each) for each in rest) for word in words(said).split())


def _alike(word, other):
    return difflib.SequenceMatcher(None, word, other).ratio() >= 0.8


def is_speech(audio):
    """Whether a voice is in it and words can be made out. Which words is for the text to show."""
    from faster_whisper.vad import get_speech_timestamps

    samples = resample(audio, LISTENING_RATE).samples
    return bool(get_speech_timestamps(samples)) and len(words(transcript(audio)).split()) > 1


def words(text):
    """Without the case and punctuation, on which recognition wavers."""
    return " ".join(re.findall(r"[\w']+", text.lower()))


@functools.cache
def stock_whisper():
    from faster_whisper import WhisperModel

    return WhisperModel(str(whisper.model_folder(MODELS, "tiny")), "cpu", compute_type="int8")


@functools.cache
def _voice(name):
    voice = piper.load_voice(MODELS, name)
    voice.config.noise_scale = voice.config.noise_w_scale = 0.0
    return voice
