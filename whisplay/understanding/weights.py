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

STEP, TAGGER_STEP = 1 / 8, 1 / 20
"""What one unit of a stored weight is worth."""
_RISING = ("features", "bounds")


def hashed(features: Collection[str]) -> NDArray[np.uint32]:
    return np.fromiter((crc32(each.encode()) for each in features), np.uint32, len(features))


def after(tag: str) -> str:
    """The feature that holds a tagger's weights for what follows that tag."""
    return f"\n{tag}"


@dataclass(frozen=True, eq=False)
class Weights:
    """Each feature has them only for the few labels that it bears on."""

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

    def scores(self, features: Collection[str]) -> NDArray[Any]:
        """For each label."""
        rows = self.known(features)
        sizes = self.bounds[rows + 1] - self.bounds[rows]
        cells = np.repeat(self.bounds[rows + 1] - sizes.cumsum(), sizes) + np.arange(sizes.sum())
        return np.bincount(self.columns[cells], self.values[cells], len(self.labels))

    def odds(self, features: Collection[str]) -> dict[str, float]:
        """As a classifier gives them, the likeliest first."""
        scores = self.scores(features) * STEP / np.sqrt(len(features))
        order = np.argsort(-scores, kind="stable")
        odds = np.exp(scores[order] - np.logaddexp.reduce(scores))
        return dict(zip(self.labels[order].tolist(), odds.tolist(), strict=True))

    def arrays(self, name: str) -> dict[str, Any]:
        """The two rising arrays are stored as steps, which pack far smaller."""
        arrays = {each.name: getattr(self, each.name) for each in fields(self)}
        for key in _RISING:
            arrays[key] = np.diff(arrays[key], prepend=0).astype(arrays[key].dtype)
        return {f"{name}.{key}": array for key, array in arrays.items()}


class Tagger:
    """CRFsuite trains it. Its own files are eight times the size, so the weights are read here."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._steps = np.array([weights.scores([after(t)]) for t in weights.labels]) * TAGGER_STEP

    def tag(self, rows: Sequence[Sequence[str]]) -> tuple[list[tuple[str, int, int]], float]:
        """Each slot with its tokens, and how likely it is that all of them are right."""
        first, *rest = (self._weights.scores(row) * TAGGER_STEP for row in rows)
        best, every, came_from = first, first, []
        for scores in rest:
            ways = best[:, None] + self._steps
            came_from.append(ways.argmax(axis=0))
            best = ways.max(axis=0) + scores
            every = np.logaddexp.reduce(every[:, None] + self._steps, axis=0) + scores
        path = [best.argmax()]
        for earlier in reversed(came_from):
            path.append(earlier[path[-1]])
        tags = self._weights.labels[path[::-1]].tolist()
        return list(_spans(tags)), float(np.exp(best.max() - np.logaddexp.reduce(every)))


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
def classifier(name: str, language: str) -> Weights:
    """`name` is "intents" or "seams"."""
    return _read(name, language)


@cache
def tagger(skill: str, language: str) -> Tagger | None:
    """None for a skill whose examples mark no slots."""
    try:
        return Tagger(_read(f"slots.{skill}", language))
    except KeyError:
        return None


def _read(name: str, language: str) -> Weights:
    with np.load(path_of(language)) as file:
        arrays = {each.name: file[f"{name}.{each.name}"] for each in fields(Weights)}
    for key in _RISING:
        arrays[key] = arrays[key].cumsum(dtype=arrays[key].dtype)
    return Weights(**arrays)
