"""Which Whisper this board can afford, by its RAM and by timing it once."""

import hashlib
import logging
import time
from pathlib import Path

import numpy as np

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache, Source

log = logging.getLogger(__name__)

SIZES = ("tiny", "tiny.en", "base", "base.en", "small", "small.en", "medium", "medium.en")
BASE_NEEDS_MB = 800
"""A 1 GB board shows about 900."""
BASE_NEEDS_SECONDS = 0.35
"""The most that tiny may take, on one core, to encode 8 s. Base takes a little over twice that."""


def sized(cache: ModelCache, size: str) -> Path:
    ready = ("config.json", "tokenizer.json", "vocabulary.txt", "model.bin")
    original = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
    return cache.get(
        f"whisper-{size}",
        Source(f"Systran/faster-whisper-{size}", ready, optional=True),
        Source(f"openai/whisper-{size}", original, convert="whisper"),
    )


def best_for(board: str, ram_mb: int, cache: ModelCache) -> Path:
    """`board` tells machines apart, since a model folder may be copied from another."""
    roomy = ram_mb >= BASE_NEEDS_MB
    if roomy and [path.name for path in cache.folder.glob("whisper-[bt]???")] == ["whisper-base"]:
        return sized(cache, "base")  # It has been in use, and there may be no network.
    tiny = sized(cache, "tiny")
    try:
        if roomy and _seconds(board, tiny, cache) <= BASE_NEEDS_SECONDS:
            return sized(cache, "base")
    except EngineError as error:
        log.info("Whisper tiny is used for now. %s", error)
    return tiny


def _seconds(board: str, tiny: Path, cache: ModelCache) -> float:
    def note(draft: Path) -> None:
        draft.mkdir()
        (draft / "seconds").write_text(f"{_time_encoder(tiny):.3f}\n")

    name = f"speed-{hashlib.sha256(board.encode()).hexdigest()[:8]}"
    try:
        return float((cache.make(name, note) / "seconds").read_text())
    except (OSError, ValueError, RuntimeError) as error:
        raise EngineError(f"Timing this board failed ({error}).") from error


def _time_encoder(folder: Path) -> float:
    """In processor time, so that whatever else is starting does not count."""
    import ctranslate2

    model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
    features = ctranslate2.StorageView.from_array(np.zeros((1, 80, 800), np.float32))
    times = []
    for _ in range(4):
        began, by_clock = time.process_time(), time.perf_counter()
        model.encode(features)
        times += [time.process_time() - began, time.perf_counter() - by_clock]
    return min(times)
