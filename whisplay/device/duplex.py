"""What the microphone heard, beside what the speaker played meanwhile."""

import math
from collections import deque
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from functools import partial

import numpy as np

from whisplay.contracts import LISTENING_RATE, Audio, Frame, Microphone, Played, Samples, Speaker
from whisplay.sound import resample

STEADY_GAP = 1.0
"""Over a silence this short, as between two sentences, the echo's delay stays the same."""
_JITTER_SECONDS, _EARLY_SECONDS = 0.1, 0.005
_LATE_SECONDS, _LATE_RUNS = 0.015, 8
"""So many late runs in a row are no jitter: the card has lost some sound."""
_GRID = 50
"""This often in a second, a sample of every usual rate falls on one of LISTENING_RATE."""


async def frames(microphone: Microphone, speaker: Speaker) -> AsyncGenerator[Frame, None]:
    """Open the microphone and yield its runs, or raise DeviceError."""
    due, sounded_at = None, -math.inf
    lateness = deque([0.0], maxlen=_LATE_RUNS)
    async with aclosing(microphone.frames()) as runs:
        async for heard in runs:
            seconds = len(heard) / LISTENING_RATE
            measured = microphone.heard_until - seconds
            # A run that comes early shows that `due` was late, and ahead of what has been played.
            start = steady(measured, due if due and due < measured + _EARLY_SECONDS else None)
            lateness.append(measured - start)
            if (lost := min(lateness)) > _LATE_SECONDS:
                # Left alone, an echo would seem to come before its sound, and stay uncancelled.
                start += lost
                lateness.append(0.0)
            if sounds := speaker.played_since(start - 1 / _GRID):
                sounded_at = start
            due = start + seconds if start - sounded_at < STEADY_GAP else None
            words = dict.fromkeys(s.audio.text for s in sounds if s.start < start + seconds)
            played = partial(mix, sounds, start, len(heard))
            yield Frame(heard, played, bool(sounds), " ".join(words))


def steady(measured: float, due: float | None) -> float:
    """When a run of sound began. Callbacks come early and late, but sound has no gaps."""
    return due if due is not None and abs(measured - due) < _JITTER_SECONDS else measured


def mix(sounds: Sequence[Played], start: float, count: int) -> Samples:
    """`count` samples at LISTENING_RATE of `sounds`, from the moment `start`."""
    # A margin on each side keeps the resampler's edges out, so that runs join with no click.
    origin = math.floor(start * _GRID) - 1
    steps = math.ceil(count * _GRID / LISTENING_RATE) + 3
    skip = round(start * LISTENING_RATE) - origin * LISTENING_RATE // _GRID
    mixed = np.zeros(count, np.float32)
    for rate in {sound.audio.rate for sound in sounds}:
        track = np.zeros(steps * rate // _GRID, np.float32)
        for sound in sounds:
            place = round(sound.start * rate) - origin * rate // _GRID
            if sound.audio.rate == rate and place < len(track):
                run = sound.heard.samples[max(0, -place) : len(track) - place]
                track[max(0, place) :][: len(run)] += run
        mixed += resample(Audio(track, rate), LISTENING_RATE).samples[skip : skip + count]
    return mixed
