"""Linear classifiers over a sentence's embedding. `scripts/train` makes their weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from whisplay.language.data import FALLBACK, FOLDER


@dataclass(frozen=True, eq=False)
class Classifier:
    labels: tuple[str, ...]
    """The empty label is for everything else."""
    weights: NDArray[np.floating]
    """A row for each label, with its bias last."""
    threshold: float
    embedder: str
    """The name of the only model whose vectors it can read."""

    def label(self, vector: NDArray[np.float32]) -> str:
        """Empty unless it is confident."""
        scores = self.weights.astype(np.float32) @ np.append(vector, 1)
        odds = np.exp(scores - scores.max())
        best = int(odds.argmax())
        return self.labels[best] if odds[best] / odds.sum() >= self.threshold else ""

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            labels=self.labels,
            weights=self.weights.astype(np.float16),
            threshold=self.threshold,
            embedder=self.embedder,
        )


def path_of(name: str) -> Path:
    return FOLDER / FALLBACK / f"{name}.npz"


@cache
def shipped(name: str) -> Classifier:
    with np.load(path_of(name)) as file:
        labels = tuple(map(str, file["labels"]))
        return Classifier(labels, file["weights"], float(file["threshold"]), str(file["embedder"]))
