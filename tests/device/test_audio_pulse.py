"""The sound card adapters on real PortAudio, in a child process, since ALSA is set up once."""

import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest

from tests.daemon import wait_for
from tests.pulse import private_pulse
from whisplay.contracts import Audio
from whisplay.device.audio_stream import LOST_AFTER

# Says back the first sound that it hears, then starts a long one and cuts it off.
PARROT = """
import asyncio, contextlib
import numpy as np
from whisplay.contracts import Audio
from whisplay.device.microphone import SoundCardMicrophone
from whisplay.device.speaker import SoundCardSpeaker

async def main():
    speaker, heard = SoundCardSpeaker("default"), []
    await speaker.warm()
    async with contextlib.aclosing(SoundCardMicrophone(None).frames()) as frames:
        await anext(frames)
        print("listening", flush=True)
        async for run in frames:
            if run.std() > 0.05:
                heard.append(run)
            elif len(heard) > 20:
                break
    sound = Audio(np.concatenate(heard), 16000)
    await speaker.play(sound)
    long = speaker.play(Audio(np.tile(sound.samples, 10), 16000))
    await asyncio.sleep(0.5)
    long.cancel()
    await asyncio.sleep(1)
    await speaker.close()

asyncio.run(main())
"""

# Writes out what it hears, until a sound has come and gone.
RECORDER = """
import asyncio, contextlib, sys
from whisplay.device.microphone import SoundCardMicrophone

async def main():
    microphone, heard = SoundCardMicrophone(None), False
    async with contextlib.aclosing(microphone.frames()) as frames:
        await anext(frames)
        print("listening", flush=True)
        async for run in frames:
            sys.stdout.buffer.write(run.tobytes())
            if heard and run.std() < 0.01:
                break
            heard |= run.std() > 0.01

asyncio.run(main())
"""

# Plays noise at a quarter of its level, cuts it off, and saves both directions.
ECHO = """
import asyncio, contextlib, sys
import numpy as np
from whisplay.contracts import Audio
from whisplay.device import duplex
from whisplay.device.microphone import SoundCardMicrophone
from whisplay.device.speaker import SoundCardSpeaker
from whisplay.device.volume import Gain

async def main():
    speaker, both = SoundCardSpeaker("default", Gain(50)), []
    noise = np.random.default_rng(0).normal(0, 0.2, 80_000).astype("float32")
    await speaker.warm()
    async with contextlib.aclosing(duplex.frames(SoundCardMicrophone(None), speaker)) as frames:
        async for frame in frames:
            both.append([frame.heard, frame.played()])
            if len(both) == 20:
                playing = speaker.play(Audio(noise, 8000))
            elif len(both) == 60:
                playing.cancel()
            elif len(both) == 85:
                break
    await speaker.close()
    np.save(sys.argv[1], np.concatenate(both, axis=1))

asyncio.run(main())
"""


def test_what_was_played_can_be_subtracted_from_its_echo(tmp_path):
    with private_pulse() as pulse:
        looped = os.environ | pulse.env | {"PULSE_SOURCE": "spk.monitor"}
        command = [sys.executable, "-c", ECHO, tmp_path / "both.npy"]
        subprocess.run(command, env=looped, check=True, timeout=60)
    heard, played = np.load(tmp_path / "both.npy")
    assert not played[:4000].any() and not played[-4000:].any()
    assert played @ played == pytest.approx(heard @ heard, rel=0.1)
    # By the tenth of a second, since a busy machine may starve the card and shift the rest.
    first, last = np.flatnonzero(abs(played) > 0.01)[[0, -1]]
    left = []
    for start in range(first, last - 1600, 1600):
        piece, later = played[start : start + 1600], heard[start : start + 1600 + 4800]
        delay = np.correlate(later, piece).argmax()
        left.append((later[delay : delay + 1600] - piece).std() / piece.std())
    assert np.median(left) < 0.5


@pytest.mark.parametrize("stall", [0, LOST_AFTER + 0.5])
def test_it_loses_no_sound_even_after_the_process_was_stopped(tmp_path, stall):
    tone = 0.4 * np.sin(2 * np.pi * 440 * np.arange(2 * 48_000) / 48_000)
    command, output = [sys.executable, "-c", RECORDER], tmp_path / "heard"
    with (
        private_pulse() as pulse,
        output.open("wb") as file,
        subprocess.Popen(command, env=os.environ | pulse.env, stdout=file) as child,
    ):
        try:
            wait_for(output.read_bytes, lambda: "The microphone did not open.")
            child.send_signal(signal.SIGSTOP)
            time.sleep(stall)
            child.send_signal(signal.SIGCONT)
            time.sleep(1)
            pulse.play(Audio(tone.astype("float32"), 48_000), latency_ms=500)
            assert child.wait(30) == 0
        finally:
            child.kill()
    heard = np.frombuffer(output.read_bytes().removeprefix(b"listening\n"), np.float32)
    assert np.ptp(np.flatnonzero(abs(heard) > 0.1)) == pytest.approx(2 * 16_000, abs=20)


def test_what_the_microphone_hears_comes_out_of_the_speaker_until_cut_off():
    tone = 0.4 * np.sin(2 * np.pi * 440 * np.arange(22_050) / 22_050)
    with private_pulse() as pulse, pulse.record() as recording:
        command = [sys.executable, "-c", PARROT]
        with subprocess.Popen(command, env=os.environ | pulse.env, stdout=subprocess.PIPE) as child:
            try:
                assert child.stdout.readline() == b"listening\n"
                time.sleep(0.2)
                pulse.play(Audio(tone.astype("float32"), 22_050))
                assert child.wait(30) == 0
            finally:
                child.kill()
    samples = recording.audio.samples
    loud = samples[: len(samples) // 160 * 160].reshape(-1, 160).std(axis=1) > 0.1
    assert 0.8 < loud.sum() / 100 < 2.5  # 1.5 s on a quiet machine, and 11 s if not cut off
    assert np.abs(np.fft.rfft(samples)).argmax() * 16_000 / len(samples) == pytest.approx(
        440, abs=5
    )
