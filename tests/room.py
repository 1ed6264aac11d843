"""A simulated room: what the microphone picks up of a small speaker that is driven too hard."""

import numpy as np

from whisplay.contracts import LISTENING_RATE

VOICE_LEVEL = 0.05
"""Of a person at the microphone, and of the echo of a reply."""
_HISS = 0.001
_TAIL_SECONDS = 0.4


def level(samples):
    return float(np.sqrt(np.mean(np.square(samples))))


def reverberation(random, direct_db):
    """An impulse response with a T60 of 0.25 to 0.5 s, whose direct sound is that much louder."""
    seconds = np.arange(round(_TAIL_SECONDS * LISTENING_RATE)) / LISTENING_RATE
    tail = random.normal(size=len(seconds)) * 1000 ** (-seconds / random.uniform(0.25, 0.5))
    tail[:40] = 0
    tail *= 10 ** (-direct_db / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail


def convolve(samples, response):
    count = len(samples) + len(response) - 1
    size = 1 << count.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:count]


def across_the_room(samples, random):
    """A person's words as they reach the microphone."""
    heard = convolve(samples, reverberation(random, direct_db=6))
    return (heard * VOICE_LEVEL / level(heard[: len(samples)])).astype(np.float32)


class Room:
    """The speaker clips at half of the peak of `speech`, whose echo is as loud as a person."""

    def __init__(self, seed, speech, delay=None):
        self.random = np.random.default_rng(seed)
        self.delay = self.random.uniform(0.02, 0.15) if delay is None else delay
        lag = round(self.delay * LISTENING_RATE)
        self._response = np.pad(reverberation(self.random, direct_db=6), (lag, 0))
        self._limit = np.abs(speech).max() / 2
        echo = convolve(speech.clip(-self._limit, self._limit), self._response)
        self._response *= VOICE_LEVEL / level(echo[lag : lag + len(speech)])
        self._ringing = np.zeros(len(self._response) - 1)

    def __call__(self, played):
        """What is heard while the next samples are played."""
        sound = convolve(played.clip(-self._limit, self._limit), self._response)
        sound[: len(self._ringing)] += self._ringing
        heard, self._ringing = np.split(sound, [len(played)])
        return (heard + self.random.normal(0, _HISS, len(played))).astype(np.float32)
