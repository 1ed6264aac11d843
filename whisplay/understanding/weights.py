"""A language's trained models: two linear classifiers, and a CRF that tags each skill's slots."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from whisplay.language.data import FOLDER

STEP = 1 / 8
"""What one unit of a stored weight is worth."""


def hashed(features: Collection[str]) -> NDArray[np.uint32]:
    return np.fromiter((crc32(each.encode()) for each in features), np.uint32, len(features))


@dataclass(frozen=True, eq=False)
class Classifier:
    """Each feature has weights only for the few labels that it bears on."""

    labels: NDArray[np.str_]
    features: NDArray[np.uint32]
    """Their hashes, in order."""
    bounds: NDArray[np.int32]
    """Where each one's part of the next two arrays begins."""
    columns: NDArray[np.uint8]
    values: NDArray[np.int8]

    def known(self, features: Collection[str]) -> NDArray[np.intp]:
        """The places of those that it has weights for."""
        hashes = hashed(features)
        rows = np.searchsorted(self.features, hashes).clip(max=len(self.features) - 1)
        return np.extract(self.features[rows] == hashes, rows)

    def odds(self, features: Collection[str]) -> dict[str, float]:
        """The likeliest first."""
        rows = self.known(features)
        sizes = self.bounds[rows + 1] - self.bounds[rows]
        cells = np.repeat(self.bounds[rows + 1] - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        scores = np.bincount(self.columns[cells], self.values[cells], len(self.labels))
        odds = np.exp((scores - scores.max()) * STEP / np.sqrt(len(features)))
        order = np.argsort(-odds, kind="stable")
        return dict(
            zip(self.labels[order].tolist(), (odds / odds.sum())[order].tolist(), strict=True)
        )

    def arrays(self, name: str) -> dict[str, Any]:
        """The two rising arrays are stored as steps, which pack far smaller."""
        arrays = {each.name: getattr(self, each.name) for each in fields(self)}
        for key in _RISING:
            arrays[key] = np.diff(arrays[key], prepend=0).astype(arrays[key].dtype)
        return {f"{name}.{key}": array for key, array in arrays.items()}


_RISING = ("features", "bounds")


class Tagger:
    def __init__(self, model: bytes) -> None:
        import pycrfsuite

        self._model = model  # CRFsuite reads it in place.
        self._tagger = pycrfsuite.Tagger()
        self._tagger.open_inmemory(model)

    def tag(self, rows: Sequence[Sequence[str]]) -> tuple[list[tuple[str, int, int]], float]:
        """Each slot with its tokens, and how likely it is that all of them are right."""
        tags = self._tagger.tag(rows)
        return list(_spans(tags)), float(self._tagger.probability(tags))


def _spans(tags: Sequence[str]) -> Iterator[tuple[str, int, int]]:
    start = 0
    for end, tag in enumerate([*tags[1:], "O"], 1):
        if tag != f"I-{tags[start][2:]}":
            if tags[start] != "O":
                yield tags[start][2:], start, end
            start = end


def path_of(language: str) -> Path:
    return FOLDER / language / "parser.npz"


@cache
def classifier(name: str, language: str) -> Classifier:
    """`name` is "intents" or "seams"."""
    with np.load(path_of(language)) as file:
        arrays = {each.name: file[f"{name}.{each.name}"] for each in fields(Classifier)}
    for key in _RISING:
        arrays[key] = arrays[key].cumsum(dtype=arrays[key].dtype)
    return Classifier(**arrays)


@cache
def tagger(skill: str, language: str) -> Tagger | None:
    """None for a skill whose examples mark no slots."""
    with np.load(path_of(language)) as file:
        return Tagger(file[name].tobytes()) if (name := f"slots.{skill}") in file else None
