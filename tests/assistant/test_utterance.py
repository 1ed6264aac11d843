"""When a guess begins, counted in sound."""

from types import SimpleNamespace

import numpy as np
import pytest

from tests.voices import speech
from whisplay.assistant.utterance import FRAME_SECONDS, Paused, Resumed, Utterance
from whisplay.contracts import LISTENING_RATE, VOICE_FRAME
from whisplay.engines.listening.vad import SileroDetector

OPTIONS = SimpleNamespace(
    answer_early=True, pause_seconds=0.55, record_max_seconds=60, listen_seconds=8
)


def events_of(detector, samples):
    """Each with the seconds of sound after which it came."""
    utterance, events = Utterance("button", detector, OPTIONS), []
    for end in range(VOICE_FRAME, len(samples) + 1, VOICE_FRAME):
        utterance.hear(samples[end - VOICE_FRAME : end])
        while not utterance._events.empty():
            events.append((type(utterance._events.get_nowait()), end / LISTENING_RATE))
    return events


@pytest.mark.parametrize("quiet_before", [0, 0.13])
@pytest.mark.parametrize("text", ["What is the capital of France?", "Where is the station?"])
def test_noise_does_not_delay_the_guess_even_if_it_has_just_begun(text, quiet_before):
    said = speech(text).samples
    samples = np.pad(said, 8000)
    noise = np.random.default_rng(0).normal(0, said.std() / 6, len(samples))
    noise[: round(quiet_before * LISTENING_RATE)] = 0
    kind, at = events_of(SileroDetector(), (samples + noise).astype(np.float32))[-1]
    assert kind is Paused
    assert at - 0.5 - len(said) / LISTENING_RATE < 0.11


@pytest.mark.parametrize(("odds", "within"), [(0.9, 0.04), (0.6, 0.3)])
def test_words_as_soft_as_the_room_cancel_the_guess(odds, within):
    frames = [(0.01, 0)] * 10 + [(0.2, 0.95)] * 20 + [(0.01, 0.4)] * 3 + [(0.01, odds)] * 20
    levels, likely = zip(*frames, strict=True)
    samples = np.outer(levels, np.resize([1, -1], VOICE_FRAME)).astype(np.float32).ravel()
    answers = iter(likely)
    detector = SimpleNamespace(reset=lambda: None, probability=lambda _: next(answers))
    (first, _), (second, at), *_ = events_of(detector, samples)
    assert (first, second) == (Paused, Resumed)
    assert at - 33 * FRAME_SECONDS < within
