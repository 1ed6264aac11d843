"""A person's voice print, and what a sample's likeness to the prints means.

Likeness is the product of two unit vectors. The thresholds are for Resemblyzer's encoder.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from whisplay.contracts import GUEST, Samples, Voice, VoiceSample

SIZE = 256
SURE, VERY_ALIKE = 0.765, 0.82
_MARGIN = 0.03
_POSSIBLE, _POSSIBLE_IF_SHORT = 0.68, 0.65
_LEANS, _LEANS_IF_SHORT = 0.72, 0.68
_SHORTEST_SECONDS, _SHORT_SECONDS = 0.7, 1.2
_TEACHES, _TEACHES_MARGIN, _TEACHES_SECONDS = 0.8, 0.08, 1.5
_ENROLMENT_WEIGHT, _MOST_TURNS = 4, 20


@dataclass(frozen=True, eq=False)
class Print:
    enrolled: Samples
    """It never changes."""
    learned: Samples
    """The running mean of confident turns."""
    turns: int = 0

    def likeness(self, vector: Samples) -> float:
        weight = min(self.turns, _MOST_TURNS)
        mixed = self.enrolled + self.learned * np.float32(weight / (weight + _ENROLMENT_WEIGHT))
        return float(unit(mixed) @ vector)


def unit(vector: Samples) -> Samples:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def print_of(samples: Sequence[VoiceSample]) -> Print:
    mean = unit(np.mean([sample.vector for sample in samples], axis=0))
    return Print(mean, mean)


def judge(sample: VoiceSample, prints: Mapping[str, Print]) -> Voice:
    scores, margin = _ranked(sample, prints)
    best, short = next(iter(scores)), sample.seconds < _SHORT_SECONDS
    sure = scores[best] >= SURE and margin >= _MARGIN and sample.seconds >= _SHORTEST_SECONDS
    floor = _POSSIBLE_IF_SHORT if short else _POSSIBLE
    likely = tuple(person for person, score in scores.items() if score >= floor)
    nearest = best if scores[best] >= (_LEANS_IF_SHORT if short else _LEANS) else None
    person = best if sure else None if likely or short else GUEST
    return Voice(person, likely, short, sample, nearest, tuple(prints))


def improved(sample: VoiceSample, person: str, prints: Mapping[str, Print]) -> Print | None:
    """A turn must match the enrolment itself too, so no chain of small steps leads away from it."""
    if (old := prints.get(person)) is None or sample.seconds < _TEACHES_SECONDS:
        return None
    scores, margin = _ranked(sample, prints)
    clear = next(iter(scores)) == person and margin >= _TEACHES_MARGIN
    if not (clear and scores[person] >= _TEACHES and old.enrolled @ sample.vector >= SURE):
        return None
    step = (sample.vector - old.learned) / min(old.turns + 1, _MOST_TURNS)
    return replace(old, learned=old.learned + step, turns=old.turns + 1)


def _ranked(sample: VoiceSample, prints: Mapping[str, Print]) -> tuple[dict[str, float], float]:
    """Each person's score, the best first, and its lead over the next."""
    scores = {person: each.likeness(sample.vector) for person, each in prints.items()}
    ranked = dict(sorted(scores.items(), key=lambda pair: -pair[1]))
    first, second, *_ = *ranked.values(), 0.0
    return ranked, first - second
