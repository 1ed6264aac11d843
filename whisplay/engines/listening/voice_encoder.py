"""A voice as 256 numbers, from Resemblyzer's encoder, on ONNX Runtime alone."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from whisplay.contracts import LISTENING_RATE, VOICE_FRAME, Audio, Samples, VoiceSample
from whisplay.engines.listening.vad import SileroDetector
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.models.wheel import Wheel
from whisplay.engines.runtime.onnx import open_session
from whisplay.engines.runtime.worker import Worker, checkpoint

_CHECKPOINT = "pretrained.pt"
_SHA256 = "39373b86598fa3da9fcddee6142382efe09777e8d37dc9c0561f41f0070f134e"
_WHEEL = Wheel("resemblyzer", "0.1.4", "", {_CHECKPOINT: _SHA256})

_FFT, _HOP, _BANDS = 400, 160, 40
_WINDOW, _WINDOW_STEP = 160, 40
"""In hops. The model was trained on 1.6 s at a time."""
_BATCH = 3
"""Windows run at once. Each takes about a megabyte."""
_LEVEL = 10 ** (-24 / 20)
"""The bands are not logarithmic, so loudness would count as part of the voice."""
_MOST_FRAMES = 8 * LISTENING_RATE // VOICE_FRAME
"""More speech than this tells little more, and would outlast recognition."""


class Resemblyzer:
    def __init__(self, cache: ModelCache) -> None:
        self._cache = cache
        self._worker = Worker("The voice encoder", lambda: _Model(self._file()))

    def fetch(self) -> None:
        self._file()

    async def warm(self) -> None:
        await self._worker.run(lambda model: None)

    async def close(self) -> None:
        await self._worker.close()

    async def encode(self, audio: Audio) -> VoiceSample | None:
        return await self._worker.run(lambda model: model.encode(audio.samples))

    def _file(self) -> Path:
        checkpoint = _WHEEL.get(self._cache) / _CHECKPOINT
        folder = self._cache.derive("resemblyzer-onnx", "convert_resemblyzer.py", checkpoint)
        return folder / "model.onnx"


class _Model:
    def __init__(self, file: Path) -> None:
        self._session = open_session(file)
        self._detector = SileroDetector()
        self._filters = _mel_filters()

    def encode(self, samples: Samples) -> VoiceSample | None:
        frames = samples[: len(samples) // VOICE_FRAME * VOICE_FRAME].reshape(-1, VOICE_FRAME)
        if not (voiced := self._voiced(frames)).any():
            return None
        with_edges = np.convolve(voiced, np.ones(3))[1:-1] > 0
        speech = frames[with_edges].ravel()
        mel = self._mel(speech * (_LEVEL / (np.sqrt(np.mean(speech**2)) or 1)))
        spare = max(0, len(mel) - _WINDOW)
        starts = np.linspace(0, spare, 1 + -(-spare // _WINDOW_STEP), dtype=int)
        vectors = np.concatenate(
            [self._run(mel, starts[at : at + _BATCH]) for at in range(0, len(starts), _BATCH)]
        )
        mean = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).mean(axis=0)
        seconds = int(voiced.sum()) * VOICE_FRAME / LISTENING_RATE
        return VoiceSample(mean / np.linalg.norm(mean), seconds)

    def _run(self, mel: Samples, starts: Iterable[int]) -> Samples:
        checkpoint()
        windows = np.stack([mel[start : start + _WINDOW] for start in starts], axis=1)
        return np.asarray(self._session.run(None, {"mel": windows})[0][0])

    def _voiced(self, frames: Samples) -> np.typing.NDArray[np.bool]:
        self._detector.reset()
        voiced, count = np.zeros(len(frames), bool), 0
        for index, frame in enumerate(frames):
            voiced[index] = self._detector.probability(frame) > 0.5
            if (count := count + int(voiced[index])) == _MOST_FRAMES:
                break
        return voiced

    def _mel(self, speech: Samples) -> Samples:
        pieces = np.lib.stride_tricks.sliding_window_view(np.pad(speech, _FFT // 2), _FFT)[::_HOP]
        taper = np.hanning(_FFT + 1)[:-1].astype(np.float32)
        # einsum, as `@` would start BLAS, with its threads and their buffers.
        power = np.abs(np.fft.rfft(pieces * taper)) ** 2
        return np.asarray(np.einsum("tf,bf->tb", power, self._filters), np.float32)


def _mel_filters() -> Samples:
    """Slaney's: triangles of equal area, evenly spaced below 1 kHz and by ratio above."""
    mels = np.linspace(0, 15 + 27 * np.log(LISTENING_RATE / 2000) / np.log(6.4), _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    hertz = np.fft.rfftfreq(_FFT, 1 / LISTENING_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners], np.float32)
