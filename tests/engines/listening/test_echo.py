"""Echo cancellation, and doctor's measure of it, in a simulated room."""

import numpy as np
import pytest

from tests.room import Room, across_the_room, level
from tests.voices import VOICES, speech
from whisplay.engines.listening.echo import KalmanCanceller
from whisplay.wiring.doctor.echo import judge_echo

SECOND = 16_000


@pytest.fixture(scope="module")
def played():
    reply = speech("The river rises in the hills and runs through three towns.", VOICES[1])
    return np.resize(reply.samples, 512 * 160)


@pytest.mark.parametrize("delay", [0, 0.02, 0.15, 0.4])
def test_the_delay_is_measured_and_the_echo_taken_off(played, delay):
    heard, canceller = Room(0, played, delay)(played), KalmanCanceller()
    left, _ = canceller.cancel(heard, played)
    assert canceller.delay == pytest.approx(delay * SECOND, abs=2)
    assert level(left[2 * SECOND :]) < level(heard[2 * SECOND :]) / 5


def test_with_no_echo_the_reply_is_not_put_into_what_is_heard(played):
    hiss = np.random.default_rng(0).normal(0, 0.001, len(played)).astype(np.float32)
    left, _ = KalmanCanceller().cancel(hiss, played)
    assert np.abs(left).max() < 2 * np.abs(hiss).max()


def test_a_voice_over_the_echo_is_kept_however_the_sound_is_cut_up(played):
    room, canceller = Room(1, played), KalmanCanceller()
    voice = across_the_room(speech("Hey Jarvis.").samples, room.random)
    heard, span = room(played), slice(2 * SECOND, 2 * SECOND + len(voice))
    heard[span] += voice
    runs = (slice(start, start + 333) for start in range(0, len(heard), 333))
    left = np.concatenate([canceller.cancel(heard[run], played[run])[0] for run in runs])
    assert level(left[span] - voice) < level(voice) / 3


@pytest.mark.parametrize("jump", [900, -400])
@pytest.mark.parametrize("loudness", [0, 1])
def test_soon_after_an_underrun_it_cancels_again_even_under_a_voice(played, jump, loudness):
    room, stall = Room(2, played, 0.04), 2 * SECOND
    echo = room(played)
    echo[stall:] = np.roll(echo, jump)[stall:]
    word = loudness * across_the_room(speech("Hey Jarvis.").samples, room.random)
    voice = np.pad(word, (stall, len(echo) - stall - len(word)))
    left, _ = KalmanCanceller().cancel(echo + voice, played)
    soon = slice(stall + round(0.4 * SECOND), stall + SECOND)
    assert level((left - voice)[soon]) < level(echo[soon]) / 3


def test_another_room_is_learned_as_quickly_as_the_first(played):
    used, heard = KalmanCanceller(), Room(5, played, 0.1)(played)
    before = np.pad(played, (0, 512 * 22))
    used.cancel(Room(4, played, 0.03)(before), before)
    after_a_move, at_first = (
        level(each.cancel(heard, played)[0][SECOND // 2 : 2 * SECOND])
        for each in (used, KalmanCanceller())
    )
    assert after_a_move < 1.25 * at_first


def test_doctor_tells_a_good_room_from_a_distorted_one_and_from_headphones(played):
    heard = Room(3, played, 0.08)(played)
    good = judge_echo(heard, played)
    assert (good.state, "after 80 ms" in good.detail) == ("ok", True)
    assert "WAKE_WORD_CUT_IN" in judge_echo(np.sign(heard) / 2, played).remedy
    assert "does not hear" in judge_echo(Room(3, played)(0 * played), played).detail
