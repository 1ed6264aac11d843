"""Takes the speaker's echo out of what the microphone heard.

It is a Kalman filter in the frequency domain, which only subtracts. WebRTC's canceller also mutes
what is left, and with it part of a word said over the reply: docs/performance.md compares them.
"""

from collections import deque

import numpy as np

from whisplay.contracts import Samples

_BLOCK = 512
_PARTS = 8
"""The filter is this many blocks long: 256 ms of reverberation."""
_LEAD = 64
"""The filter begins this long before the loudest path."""
_KEPT = 0.999
"""How much of the room is taken to stay the same from one block to the next."""
_LEARNED = 0.35
"""How fast doubt falls. In theory a half, but one block of speech is much like the next."""
_SHORT_WINDOW, _WINDOW = 8 * _BLOCK, 24 * _BLOCK
_LONGEST_DELAY = 16 * _BLOCK
_HISTORY = _WINDOW + _LONGEST_DELAY
_MEASURE_EVERY = 4
_SHAKEN = 0.1
"""How much of what is known of the room is in doubt after a jump in the delay."""
_TRIAL_BLOCKS = 48
"""After a jump, it takes this long to tell the same room from another one under a voice."""
_WORSE = 2
"""A block that comes out with this many times the power is passed on as it was heard."""
_CLEAR_PEAK = 10
"""In standard deviations of the correlation."""
_NOTHING: Samples = np.zeros(0, np.float32)


def measure_delay(heard: Samples, played: Samples) -> int | None:
    """By how many samples the echo is late; None if none stands out. The two end together."""
    size = 1 << (len(played) + _LONGEST_DELAY - 1).bit_length()
    heard = np.pad(heard * np.hanning(len(heard)) ** 0.25, (len(played) - len(heard), 0))
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    # Whitened, so that a voice's pitch makes no peaks of its own.
    weight = np.abs(cross) + 0.01 * np.abs(cross).mean() + 1e-12
    fit = np.abs(np.fft.irfft(cross / weight)[:_LONGEST_DELAY])
    return int(fit.argmax()) if fit.max() > _CLEAR_PEAK * np.sqrt(np.mean(fit**2)) else None


class _Filter:
    def __init__(self) -> None:
        self._played = np.zeros((_PARTS, _BLOCK + 1), np.complex128)
        self._room = np.zeros_like(self._played)
        self._doubt = np.ones(self._played.shape) * 0.4 ** np.arange(_PARTS)[:, None]
        self._near = np.zeros(_BLOCK + 1)
        self.lately: deque[float] = deque(maxlen=_MEASURE_EVERY - 1)
        """The power that it left in each of the last blocks."""

    def misfit(self) -> float:
        return sum(self.lately)

    def moved(self, played: list[Samples]) -> "_Filter":
        """The same room at another delay. `played` is the past at that delay, newest first."""
        moved = _Filter()
        moved._played, moved._room = np.fft.rfft(played), self._room.copy()
        moved._doubt = self._doubt + _SHAKEN * np.abs(self._room) ** 2
        return moved

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """`heard` is one block; `played` is the same block, after the one before it."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(played)
        left = heard - self._echo()
        self.lately.append(float(left @ left))
        error = np.fft.rfft(np.concatenate([np.zeros(_BLOCK), left]))
        # The more there is that the speaker cannot account for, the less is learned from it.
        self._near = (self._near + np.abs(error) ** 2) / 2
        power = np.abs(self._played) ** 2
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._near + 1e-6)
        step = np.fft.irfft(gain * self._played.conj() * error)
        self._room += np.fft.rfft(step[:, :_BLOCK], 2 * _BLOCK)
        self._doubt *= _KEPT * (1 - _LEARNED * gain * power)
        self._doubt += (1 - _KEPT) * np.abs(self._room) ** 2 + 1e-6
        # With what this block has taught, which matters most in a new room.
        return heard - self._echo()

    def _echo(self) -> Samples:
        return np.asarray(
            np.fft.irfft((self._played * self._room).sum(axis=0))[_BLOCK:], np.float32
        )


class KalmanCanceller:
    """It measures the delay as it goes, and keeps the room from one reply to the next."""

    def __init__(self) -> None:
        self.delay: int | None = None
        """In samples, once it has been measured."""
        self._filters = [_Filter()]
        """The best first. There is a second only for a while after a jump in the delay."""
        self._trial_ends = 0
        self._waiting: Samples = np.zeros((2, 0), np.float32)
        self._past: Samples = np.zeros((2, _HISTORY + 2 * _BLOCK), np.float32)
        self._blocks = 0

    def cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        self._waiting = np.concatenate([self._waiting, np.nan_to_num([heard, played])], axis=1)
        left, echo = [_NOTHING], [_NOTHING]
        while self._waiting.shape[1] >= _BLOCK:
            block, self._waiting = self._waiting[:, :_BLOCK], self._waiting[:, _BLOCK:]
            self._past = np.concatenate([self._past[:, _BLOCK:], block], axis=1)
            self._blocks += 1
            if self._blocks % _MEASURE_EVERY == 0:
                self._follow_delay()
            if self._blocks == self._trial_ends:
                del self._filters[1:]
            tries = {each: self._subtract(each, self.delay or 0, 0) for each in self._filters}
            self._filters.sort(key=_Filter.misfit)
            best = tries[self._filters[0]]
            # With little echo, a filter fitted to noise would put the reply in, not take it out.
            left.append(best if best @ best <= _WORSE * (block[0] @ block[0]) else block[0])
            echo.append(block[0] - left[-1])
        return np.concatenate(left), np.concatenate(echo)

    def _follow_delay(self) -> None:
        # The short window shows a jump soonest; the long one still works under a voice.
        for window in (_SHORT_WINDOW, _WINDOW):
            played = self._past[1, -window - _LONGEST_DELAY :]
            if (delay := measure_delay(self._past[0, -window:], played)) is not None:
                break
        if delay is None or (self.delay is not None and abs(delay - self.delay) <= 2):
            return
        # An underrun moves the echo but not the room, and a peak may be false: each is tried.
        moved = self._filters[0].moved(
            [self._played(delay, _MEASURE_EVERY + part) for part in range(_PARTS)]
        )
        fresh = _Filter()
        for rival, blocks in ((moved, _MEASURE_EVERY), (fresh, _WINDOW // _BLOCK)):
            for blocks_ago in range(min(self._blocks, blocks) - 1, 0, -1):
                self._subtract(rival, delay, blocks_ago)
        if min(moved.misfit(), fresh.misfit()) < self._filters[0].misfit():
            self.delay, self._filters = delay, [moved, fresh]
            self._trial_ends = self._blocks + _TRIAL_BLOCKS

    def _played(self, delay: int, blocks_ago: int) -> Samples:
        end = self._past.shape[1] - blocks_ago * _BLOCK - max(0, delay - _LEAD)
        return self._past[1, end - 2 * _BLOCK : end]

    def _subtract(self, by: _Filter, delay: int, blocks_ago: int) -> Samples:
        end = self._past.shape[1] - blocks_ago * _BLOCK
        return by.subtract(self._past[0, end - _BLOCK : end], self._played(delay, blocks_ago))
