"""Measures how the speaker comes back in the microphone, which decides if a voice can cut in."""

import asyncio
import math
from contextlib import aclosing

import numpy as np

from whisplay.contracts import LISTENING_RATE, Audio, DeviceError, Finding, Samples
from whisplay.engines.listening.echo import KalmanCanceller
from whisplay.wiring import device
from whisplay.wiring.doctor.visit import Visit

_SECONDS = 3
_ENOUGH_DB = 10
_FAINT_DBFS = -50
_REMEDY = "Lower the volume, or Capture in alsamixer (F4). Or set WAKE_WORD_CUT_IN=false."


async def echo(visit: Visit) -> list[Finding]:
    wake = visit.settings.wake_word
    if not (wake.enabled and wake.cut_in):
        return [Finding("echo", "skipped", "It matters only where a voice may cut in.")]
    if visit.in_daemon:
        return [Finding("echo", "skipped", "In use.", "Run whisplay doctor on the device.")]
    if visit.tell:
        visit.tell(f"Keep quiet for {_SECONDS} seconds of hiss.")
    try:
        heard, played = await _record(device.hardware(visit.settings))
    except DeviceError:
        return [Finding("echo", "skipped", "It needs both the microphone and the speaker.")]
    if not heard.any():
        return [Finding("echo", "skipped", "The microphone gives no sound.")]
    return [await asyncio.to_thread(judge_echo, heard, played)]


async def _record(hardware: device.Hardware) -> Samples:
    hiss = np.random.default_rng(0).normal(0, 0.1, _SECONDS * LISTENING_RATE)
    # Softened, so that it is about as loud and as low as a voice.
    sound = Audio(np.convolve(hiss, np.full(4, 0.4), "same").astype(np.float32), LISTENING_RATE)
    both = []
    try:
        async with aclosing(hardware.duplex()) as frames:
            await hardware.speaker.warm()
            await anext(frames)
            playing = asyncio.ensure_future(hardware.speaker.play(sound))
            while not playing.done():
                frame = await anext(frames)
                both.append([frame.heard, frame.played()])
            playing.result()
    finally:
        await hardware.speaker.close()
    return np.concatenate(both, axis=1)


def judge_echo(heard: Samples, played: Samples) -> Finding:
    """By the last second, when the canceller has learned the room."""
    canceller = KalmanCanceller()
    left, _ = canceller.cancel(heard, played)
    before, after = (
        20 * math.log10(float(sound[-LISTENING_RATE:].std()) + 1e-6) for sound in (heard, left)
    )
    if canceller.delay is None or before - after < 1:
        if before < _FAINT_DBFS:
            return Finding("echo", "ok", "The microphone does not hear the speaker.")
        detail = f"No steady echo within half a second stands out ({before:.0f} dBFS)."
        return Finding("echo", "warning", detail, "Run doctor again in a quiet room.")
    detail = (
        f"It comes back after {1000 * canceller.delay / LISTENING_RATE:.0f} ms, at {before:.0f} "
        f"dBFS, and cancelling takes off {before - after:.0f} dB."
    )
    if before - after < _ENOUGH_DB and after > _FAINT_DBFS:
        return Finding("echo", "warning", f"{detail} You may not be heard over it.", _REMEDY)
    return Finding("echo", "ok", detail)
