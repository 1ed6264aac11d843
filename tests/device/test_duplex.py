"""Both directions of sound, on virtual hardware and joined to a tab."""

import asyncio
from contextlib import aclosing
from types import SimpleNamespace

import numpy as np
import pytest

from whisplay.contracts import Audio
from whisplay.device import duplex
from whisplay.device.virtual import VirtualMicrophone, VirtualSpeaker
from whisplay.sound import resample, silence
from whisplay.tasks import running
from whisplay.testing import FakeClock
from whisplay.web.microphone import JoinedMicrophone
from whisplay.web.speaker import JoinedSpeaker

RUN = silence(0.032).samples


def tone(rate):
    return Audio(0.4 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate, dtype=np.float32), rate)


class Room:
    def __init__(self):
        self.clock, self.frames = FakeClock(), []
        self.microphone, self.speaker = VirtualMicrophone(self.clock), VirtualSpeaker(self.clock)

    async def listen(self, microphone, speaker):
        async with aclosing(duplex.frames(microphone, speaker)) as frames:
            async for frame in frames:
                self.frames.append(frame)

    async def hear(self, *gaps):
        for gap in gaps:
            await self.clock.advance(gap)
            await self.microphone.feed(RUN)

    @property
    def played(self):
        return np.concatenate([frame.played() for frame in self.frames])


@pytest.fixture(params=["alone", "joined to the page"])
async def room(request):
    room = Room()
    microphone, speaker = room.microphone, room.speaker
    if request.param != "alone":
        active = SimpleNamespace(microphone=None, speaker=None, listening=False, tab_let_go=False)
        microphone = JoinedMicrophone(microphone, active, card_optional=False)
        speaker = JoinedSpeaker(speaker, active, None, None, card_optional=False)
    async with running(room.listen(microphone, speaker)):
        yield room


@pytest.mark.parametrize("rate", [16_000, 22_050, 24_000, 44_100, 48_000])
async def test_a_sound_is_beside_what_was_heard_meanwhile_though_runs_come_unevenly(room, rate):
    await room.hear(0.032, 0.068)
    room.frames.clear()
    room.speaker.play(tone(rate))
    await room.hear(0.032, *[0.05, 0.014] * 20)
    expected = resample(tone(rate), 16_000).samples
    assert np.abs(room.played[:16_000] - expected).max() < 0.002
    assert not room.played[17_000:].any()


async def test_a_cancelled_sound_is_cut_short_and_one_that_never_began_is_absent(room):
    sounds = [room.speaker.play(tone(16_000)) for _ in range(2)]
    await room.hear(*[0.032] * 5)
    await room.clock.advance(0.01)
    for sound in sounds:
        sound.cancel()
    await room.hear(0.022, *[0.032] * 40)
    assert np.array_equal(room.played[:2720], tone(16_000).samples[:2720])
    assert not room.played[2720:].any()


async def test_a_tab_hears_only_its_own_sounds_at_its_volume():
    async def half():
        return 50

    tab, room = SimpleNamespace(send=lambda _: None), Room()
    active = SimpleNamespace(microphone=tab, speaker=tab, ringing=False)
    volume = SimpleNamespace(get=half)
    speaker = JoinedSpeaker(room.speaker, active, None, volume, card_optional=False)
    playing = speaker.play(Audio(np.tile(tone(16_000).samples, 60), 16_000))
    await room.clock.advance(0)
    (sound,) = speaker.played_since(0)
    assert duplex.mix([sound], sound.start, 512) == pytest.approx(tone(16_000).samples[:512] / 4)
    playing.cancel()
    await asyncio.wait([playing])
    assert sound.heard.seconds < 30
    for other in (None, object()):
        active.microphone = other
        assert speaker.played_since(0) == []


async def test_after_the_microphone_loses_sound_it_soon_keeps_time_again(room):
    await room.hear(0.032, 0.068)
    ramp = np.linspace(0, 1, 32_000, dtype=np.float32)
    room.speaker.play(Audio(ramp, 16_000))
    await room.hear(*[0.032] * 5, 0.032 + 0.07, *[0.032] * 14)
    assert room.played[-1] * 2 == pytest.approx(20 * 0.032 + 0.07, abs=0.001)
