"""The sound card adapters, on a fake card that takes only 48 kHz stereo."""

import asyncio
import sys
import threading
from contextlib import aclosing
from types import SimpleNamespace

import numpy as np
import pytest

from whisplay.contracts import Audio, DeviceError
from whisplay.device import audio_stream, microphone
from whisplay.device.audio_cards import candidates, card_numbers
from whisplay.device.duplex import mix
from whisplay.device.microphone import SoundCardMicrophone
from whisplay.device.speaker import _OUT, SoundCardSpeaker
from whisplay.device.volume import Gain

RATE = 48_000


class FakeSoundDevice:
    class PortAudioError(Exception):
        pass

    def __init__(self):
        self.default = SimpleNamespace(device={"input": 0, "output": 0})
        self.plugged = self.listed = True
        self.heard, self.overflows = 0, False
        self.source = lambda t: np.zeros((len(t), 2))
        self.played, self.streams = [], set()

    def query_devices(self):
        device = {
            "index": 0,
            "name": "USB Phone: Audio (hw:1,0)",
            "default_samplerate": 44_100,
        }
        return [device | {"max_input_channels": 2, "max_output_channels": 2}] * self.listed

    def _terminate(self):
        assert not self.streams, "PortAudio would free these under their owners"

    def _initialize(self):
        self.listed = self.plugged

    def RawInputStream(self, **options):
        return FakeStream(self, True, **options)

    def OutputStream(self, **options):
        return FakeStream(self, False, **options)


class FakeStream:
    def __init__(self, card, records, samplerate, channels, blocksize, callback, latency, **_):
        assert threading.current_thread() is not threading.main_thread()
        if (samplerate, channels) != (RATE, 2) or not card.plugged:
            raise card.PortAudioError("Invalid sample rate")
        self.card, self.closed = card, threading.Event()
        self.latency = latency
        self.thread = threading.Thread(target=self.run, args=(records, blocksize, callback))

    def run(self, records, size, callback):
        position = 0
        while not self.closed.wait(size / RATE / 4) and self.card.plugged:
            block = self.card.source(np.arange(position, position + size) / RATE).astype("float32")
            flags = SimpleNamespace(input_overflow=records and self.card.overflows)
            callback(block.tobytes() if records else block, size, None, flags)
            position += size
            if records:
                self.card.heard = position / RATE
            else:
                self.card.played.append(block)

    def start(self):
        self.card.streams.add(self)
        self.thread.start()

    def close(self, ignore_errors):
        self.closed.set()
        if self in self.card.streams:
            self.thread.join()
            self.card.streams.remove(self)


@pytest.fixture
def card(monkeypatch):
    fake = FakeSoundDevice()
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    monkeypatch.setattr(audio_stream, "LOST_AFTER", 0.5)
    yield fake
    assert not fake.streams


@pytest.fixture
async def speaker(card):
    speaker = SoundCardSpeaker(None, idle_seconds=0.3)
    yield speaker
    await speaker.close()


def tone(t):
    return 0.4 * np.sin(2 * np.pi * 440 * t)


def level(value, seconds):
    return Audio(np.full(round(seconds * RATE), value, np.float32), RATE)


def pitch(samples, rate):
    return np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples)


async def listen(runs, device=None):
    async with aclosing(SoundCardMicrophone(device).frames()) as frames:
        return np.concatenate([await anext(frames) for _ in range(runs)])


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.002)


@pytest.mark.parametrize("gains", [(1, 1), (1, 0), (0, 1)])
async def test_pitch_and_level_survive_conversion_an_offset_and_a_dead_channel(card, gains):
    card.source = lambda t: np.outer(tone(t), gains) + 0.1
    runs = await listen(20)
    assert len(runs) == pytest.approx(20 * 512, abs=512) and runs.dtype == np.float32
    assert pitch(runs, 16_000) == pytest.approx(440, abs=2)
    assert runs.std() == pytest.approx(0.4 / 2**0.5, rel=0.03)
    assert abs(runs.mean()) < 0.005


async def test_a_noise_floor_with_an_offset_is_silence_from_the_first_run(card):
    random = np.random.default_rng(1)
    card.source = lambda t: (148 + random.uniform(-10, 10, (len(t), 2))) / 32768
    assert np.abs(await listen(5)).max() < 15 / 32768


async def test_the_buffer_asked_for_fits_the_4096_frames_of_the_vendors_shared_device(card):
    async with aclosing(SoundCardMicrophone(None).frames()) as frames:
        await anext(frames)
        (stream,) = card.streams
    assert stream.latency * RATE + 1024 <= 4096


@pytest.mark.parametrize("overflows", [False, True])
async def test_the_cards_overruns_are_reported_without_flooding_the_log(card, caplog, overflows):
    card.overflows = overflows
    await listen(20)
    assert caplog.text.count("lost sound") == overflows


async def test_sound_dropped_as_the_listener_fell_behind_is_reported(card, caplog, monkeypatch):
    monkeypatch.setattr(microphone, "_BACKLOG_BLOCKS", 30)
    async with aclosing(SoundCardMicrophone(None).frames()) as frames:
        await anext(frames)
        await until(lambda: card.heard > 1.5)
        await anext(frames)
    assert "lost sound" in caplog.text


async def test_a_second_of_speech_stays_a_second_at_the_same_pitch(card, speaker):
    await speaker.play(Audio(tone(np.arange(22_050) / 22_050).astype("float32"), 22_050))
    left, right = np.concatenate(card.played).T
    assert np.ptp(np.flatnonzero(left)) == pytest.approx(RATE, abs=50)
    assert pitch(left, RATE) == pytest.approx(440, abs=2)
    assert (left == right).all()


async def test_the_gain_applies_even_to_a_sound_that_is_playing(card):
    gain = Gain(50)
    speaker = SoundCardSpeaker(None, gain)
    speaker.play(level(0.5, 30))
    await until(lambda: card.played and card.played[-1].max() == 0.125)
    gain.percent = 100
    await until(lambda: card.played[-1].max() == 0.5)
    await speaker.close()


async def test_queued_sounds_follow_in_order_with_no_gap(card, speaker):
    sounds = [level(0.25, 0.505), level(0, 0), level(0.5, 0.103)]
    await asyncio.gather(*map(speaker.play, sounds))
    played = np.trim_zeros(np.concatenate(card.played)[:, 0])
    assert np.array_equal(played, np.concatenate([sound.samples for sound in sounds]))


async def test_a_cancelled_sound_stops_within_a_block_and_the_next_plays(card, speaker):
    long, short = speaker.play(level(0.25, 30)), speaker.play(level(0.5, 0.1))
    await until(lambda: card.played and card.played[-1].any())
    long.cancel()
    blocks = len(card.played)
    await short
    assert set(np.concatenate(card.played[blocks + 1 :]).ravel()) == {0, 0.5}


async def test_what_it_says_it_played_is_what_the_card_took_after_gain_and_a_cut(card):
    speaker = SoundCardSpeaker(None, Gain(50))
    await speaker.warm()
    await until(lambda: card.played)
    assert speaker.played_since(0) == []
    long = speaker.play(level(0.5, 30))
    await until(lambda: card.played[-1].any())
    long.cancel()
    await until(lambda: not card.played[-1].any())
    blocks = speaker.played_since(0)
    await speaker.close()
    taken = np.trim_zeros(np.concatenate(card.played)[:, 0])
    assert np.array_equal(np.concatenate([block.heard.samples for block in blocks]), taken)
    assert mix(blocks, blocks[0].start + 0.004, 40) == pytest.approx(0.125, abs=0.005)


async def test_an_idle_speaker_lets_the_card_go_and_opens_it_again(card, speaker):
    await speaker.warm()
    assert card.streams
    await until(lambda: not card.streams)
    await speaker.play(level(0.5, 0.05))
    assert np.concatenate(card.played).any()


async def test_an_unplugged_microphone_is_named_and_found_again(card):
    listening = asyncio.create_task(listen(10_000))
    await until(lambda: card.streams)
    card.plugged = False
    with pytest.raises(DeviceError, match=r"USB Phone.*stopped responding"):
        await listening
    with pytest.raises(DeviceError, match="not found"):
        await listen(1)
    card.plugged = True
    assert len(await listen(1))


async def test_an_unplugged_speaker_fails_its_sounds_and_works_again(card, speaker):
    sounds = [speaker.play(level(0.5, 30)) for _ in range(2)]
    await until(lambda: card.played)
    card.plugged = False
    for sound in sounds:
        with pytest.raises(DeviceError, match="speaker"):
            await sound
    card.plugged = True
    await speaker.play(level(0.25, 0.05))
    assert 0.25 in np.concatenate(card.played)


async def test_looking_for_a_missing_speaker_does_not_end_listening(card):
    listening = asyncio.create_task(listen(60))
    await until(lambda: card.streams)
    missing = SoundCardSpeaker("hw:7,0")
    await missing.warm()
    with pytest.raises(DeviceError, match=r"'hw:7,0' was not found \(found: USB Phone"):
        await missing.play(level(0.5, 0.05))
    await missing.close()
    assert len(await listening) == pytest.approx(60 * 512, abs=1024)


async def test_without_portaudio_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
    with pytest.raises(DeviceError, match="apt install libportaudio2"):
        await listen(1)


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (None, [1, 3]),
        ("default", [3]),
        ("hw:1,0", [1]),
        ("plughw:2", [2]),
        ("plughw:CARD=Phone,DEV=0", [2]),
        ("hw:wm8960soundcard", [1]),
        ("jabra", [2]),
        ("hw:1,3", []),
    ],
)
def test_a_device_is_found_by_any_of_its_spellings(wanted, found):
    names = ["HDMI (hw:0,0)", "wm8960-soundcard: hifi (hw:1,0)", "Jabra 410 (hw:2,0)", "default"]
    cards = card_numbers(" 1 [wm8960soundcard]: simple-card\n   more\n 2 [Phone    ]: USB\n")
    assert candidates(wanted, dict(enumerate(names)), 3, cards) == found


def test_the_hat_is_opened_by_the_vendors_shared_name_before_the_card_itself():
    names = {0: "Whisplay Sound: - (hw:1,0)", 1: "capture", 2: "default"}
    assert candidates(None, names, 2, {"whisplaysound": "1"}) == [1, 0, 2]
    assert candidates(None, {1: "capture", 2: "default"}, 2, {}) == [2]


@pytest.mark.parametrize("period", [512, 1024], ids=["the card itself", "the vendor's dmix"])
def test_the_buffer_asked_for_outlasts_a_40_ms_stall_and_drains_within_100_ms(period):
    periods = round(_OUT.latency * 48_000 / period + 1)  # ALSA grants the nearest whole number
    assert period % round(_OUT.block * 48_000) == 0
    assert (periods - 1) * period / 48_000 > 0.040 + 2 * sys.getswitchinterval()
    assert periods * period / 48_000 < 0.100
