"""Fits the two kinds of model.

scikit-learn cannot learn from a line whose label is one of several, as most public ones are.
"""

import tempfile
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import pycrfsuite
from numpy.typing import NDArray

from whisplay.understanding.weights import STEP, TAGGER_STEP, Weights, after, hashed

_RATE = 1.1
_DROPOUT = 0.4
_SMOOTHING = 0.02
_MOST_TAGGER_WEIGHTS = 20_000
_LEARNED = 0.01
"""A line that is this near to right teaches nothing more."""


class Row(NamedTuple):
    hashes: NDArray[np.uint32]
    labels: Collection[str]
    """One of them is right."""
    weight: float = 1.0


def classifier(rows: Sequence[Row], most_weights: int, epochs: int = 7) -> Weights:
    """Softmax regression by Adagrad, with dropout. Only the largest weights are kept."""
    labels = sorted({label for row in rows for label in row.labels})
    features, counts = np.unique(np.concatenate([row.hashes for row in rows]), return_counts=True)
    features = features[counts > 1]
    lines = []
    for row in rows:
        places = np.searchsorted(features, row.hashes).clip(max=len(features) - 1)
        right = np.array([labels.index(label) for label in row.labels])
        scale = len(row.hashes) ** -0.5
        lines.append((places[features[places] == row.hashes], right, scale, row.weight))
    weights = np.zeros((len(features), len(labels)), np.float32)
    squares = np.full(weights.shape, _SMOOTHING, np.float32)
    random = np.random.default_rng(0)
    kept = random.random(1 << 16) > _DROPOUT
    for epoch in range(epochs):
        for number, at in zip(
            random.permutation(len(lines)), random.integers(0, 60000, len(lines)), strict=True
        ):
            places, right, scale, weight = lines[number]
            if len(right) > 1 and not epoch:  # The plain lines first show which label is which.
                continue
            places = places[kept[at : at + len(places)]]
            scale /= 1 - _DROPOUT
            held = weights[places]
            scores = held.sum(axis=0) * scale
            error = np.exp(scores - scores.max()) + 1e-12
            error /= error.sum()
            if (share := error[right].sum()) < 1 - _LEARNED:
                error[right] -= error[right] / share
                error *= weight * scale
                squares[places] = summed = squares[places] + error**2
                weights[places] = held - _RATE * error / np.sqrt(summed)
    return _pruned(labels, features, weights / STEP, most_weights)


def tagger(lines: Iterable[tuple[list[list[str]], list[str]]]) -> Weights:
    """From each line's features and tags, token by token."""
    settings = {"c1": 0.05, "c2": 0.05, "max_iterations": 40, "feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer(params=settings, verbose=False)
    for rows, tags in lines:
        trainer.append(rows, tags)
    with tempfile.NamedTemporaryFile() as file:
        trainer.train(file.name)
        return from_crfsuite(file.name)


def from_crfsuite(file: str) -> Weights:
    with (model := pycrfsuite.Tagger()).open(file):
        learned, labels = model.info(), model.labels()
    cells = learned.state_features | {
        (after(tag), then): weight for (tag, then), weight in learned.transitions.items()
    }
    features, rows = np.unique(hashed([name for name, _ in cells]), return_inverse=True)
    weights = np.zeros((len(features), len(labels)), np.float32)
    weights[rows, [labels.index(tag) for _, tag in cells]] = list(cells.values())
    return _pruned(labels, features, weights / TAGGER_STEP, _MOST_TAGGER_WEIGHTS)


def _pruned(
    labels: list[str], features: NDArray[np.uint32], steps: NDArray[np.floating], most: int
) -> Weights:
    sizes = np.abs(steps)
    large = sizes[sizes > 1]
    least = np.partition(large, -most)[-most] if len(large) > most else 1
    rows, columns = np.nonzero(sizes >= least)
    values = steps[rows, columns].round().clip(-127, 127).astype(np.int8)
    used, counts = np.unique(rows, return_counts=True)
    bounds = np.append(0, counts.cumsum()).astype(np.int32)
    return Weights(np.array(labels), features[used], bounds, columns.astype(np.uint8), values)
