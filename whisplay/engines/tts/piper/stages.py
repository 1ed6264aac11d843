"""Runs a Piper voice in two stages, so that a long sentence takes no more memory than a short.

The vocoder needs about 30 MB for each second of sound that it makes at once. It looks only a few
frames to either side, so it can make the same sound a piece at a time.
"""

import hashlib
import logging
from collections.abc import Callable, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import EngineError, Samples
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime.onnx import cores, open_session
from whisplay.engines.runtime.worker import checkpoint

log = logging.getLogger(__name__)

PIECE_FRAMES = 64
OVERLAP_FRAMES = 10
SHORTEST_FRAMES = 20


def stages_of(cache: ModelCache, voice: Path) -> Path | None:
    """The folder of the voice's two stages, made if need be; None if it must run whole."""
    # Some of its weights tell it from another voice that had the same file name.
    with voice.open("rb") as file:
        file.seek(voice.stat().st_size // 2)
        mark = hashlib.blake2b(file.read(2**18), digest_size=4)
    try:
        folder = cache.derive(f"stages-{voice.stem}-{mark.hexdigest()}", "split_voice.py", voice)
    except EngineError as error:
        log.info("The voice will run whole, which takes more memory. %s", error)
        return None
    return folder if (folder / "vocoder.onnx").exists() else None


class StagedSession:
    """Takes the place of the voice's ONNX Runtime session."""

    def __init__(self, folder: Path) -> None:
        self._front = open_session(folder / "front.onnx", cores())
        self._vocoder = open_session(folder / "vocoder.onnx", cores())
        self._joins = [each.name for each in self._vocoder.get_inputs()]

    def run(
        self,
        _: None,
        inputs: Mapping[str, Any],
        first_share: float = 0,
        on_progress: Callable[[Samples, int], None] | None = None,
    ) -> list[Any]:
        """`on_progress` gets the sound so far and the samples to come, first at `first_share`."""
        frames, *speaker = self._front.run(self._joins, inputs)
        count, made = frames.shape[-1], np.zeros(0, np.float32)
        for start, end in pairwise(_edges(count, first_share)):
            checkpoint()
            first = max(0, start - OVERLAP_FRAMES)
            piece = frames[..., first : end + OVERLAP_FRAMES]
            (sound,) = self._vocoder.run(
                None, dict(zip(self._joins, [piece, *speaker], strict=True))
            )
            hop = sound.size // piece.shape[-1]
            made = np.append(made, sound.ravel()[(start - first) * hop : (end - first) * hop])
            if on_progress and end < count:
                on_progress(made, (count - end) * hop)
        return [made]


def _edges(count: int, first_share: float) -> list[int]:
    first = min(max(round(count * first_share), SHORTEST_FRAMES), PIECE_FRAMES)
    first = first if first_share and first + OVERLAP_FRAMES < count else 0
    # Equal pieces, since each pays for its overlap however short it is.
    rest = np.linspace(first, count, -(-(count - first) // PIECE_FRAMES) + 1)
    return sorted({0, *rest.astype(int).tolist()})
