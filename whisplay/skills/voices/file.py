"""voices.json: everyone's print, and nothing else of the sound. Every call may block."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from whisplay.checking import checked
from whisplay.contracts import Samples, StoreError
from whisplay.skills.voices.prints import SIZE, Print
from whisplay.store import DataFile, Json, NewerError, Restoring, Store

_ENCODER = "resemblyzer-0.1.4"


@dataclass
class Saved:
    prints: dict[str, Print]
    """The default person's key is ""."""
    erased: set[str]
    """The `_mark` of each print that was erased or replaced, so that no restore brings it back."""


@dataclass(frozen=True)
class _Entry:
    enrolled: list[float]
    learned: list[float]
    turns: int


class VoicesJson(DataFile[Saved]):
    name, key, shape = "voices.json", "people", dict[str, _Entry]
    most_mb, indent = 4, None

    def merge(self, here: Saved, backup: Saved, restoring: Restoring) -> None:
        """Whoever has a print here keeps it."""
        here.erased |= backup.erased
        for person, each in backup.prints.items():
            if restoring.with_forgotten or _mark(person, each) not in here.erased:
                here.prints.setdefault(person, each)
            if _mark(person, here.prints.get(person, each)) != _mark(person, each):
                here.erased.add(_mark(person, each))
        here.erased -= _marks(here.prints)

    def erase(self, content: Saved, person: str) -> None:
        if gone := content.prints.pop(person, None):
            content.erased.add(_mark(person, gone))

    def decode(self, data: Json) -> Saved:
        if (encoder := data.get("encoder", _ENCODER)) != _ENCODER:
            raise NewerError(f"its prints are of another encoder, {encoder!r:.40}")
        prints = {}
        for person, entry in data["people"].items():
            it = checked(entry, _Entry, name := f'the print of "{person}"')
            prints[person] = Print(
                _vector(it.enrolled, name), _vector(it.learned, name), abs(it.turns)
            )
        return Saved(prints, checked(data.get("erased", []), set[str], '"erased"'))

    def encode(self, content: Saved) -> Json:
        people = {
            person: vars(_Entry(_rounded(each.enrolled), _rounded(each.learned), each.turns))
            for person, each in content.prints.items()
        }
        return {"encoder": _ENCODER, "people": people, "erased": sorted(content.erased)}


class VoiceFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._store = Store(VoicesJson(), path)

    def read(self) -> dict[str, Print]:
        return dict(self._store.read().prints)

    @contextmanager
    def changing(self) -> Iterator[dict[str, Print]]:
        """The prints, saved afterwards if they were changed."""
        with self._store.editing() as saved:
            before = _marks(saved.prints)
            yield saved.prints
            saved.erased = (saved.erased | before) - _marks(saved.prints)

    def remove(self, person: str) -> bool:
        """False if they had no print, here or in a copy."""
        copies = [_prints_in(copy) for copy in self._store.copies()]
        theirs = [each[person] for each in (self.read(), *copies) if each and person in each]
        if theirs or None in copies:
            with self._store.editing(erasing=True) as saved:
                saved.prints.pop(person, None)
                saved.erased |= {_mark(person, each) for each in theirs}
        return bool(theirs)


def _prints_in(copy: Path) -> dict[str, Print] | None:
    """None for one that cannot be read, which may hold anyone's."""
    try:
        return VoiceFile(copy).read()
    except StoreError:
        return None


def _mark(person: str, voice: Print) -> str:
    """Only someone who has the print itself can tell whose this is."""
    return hashlib.sha256(ascii((person, _rounded(voice.enrolled))).encode()).hexdigest()


def _marks(prints: dict[str, Print]) -> set[str]:
    return {_mark(person, each) for person, each in prints.items()}


def _vector(numbers: list[float], name: str) -> Samples:
    vector = np.array(numbers, np.float32)
    if vector.shape != (SIZE,) or not 0.5 < np.linalg.norm(vector) < 1.01:
        raise ValueError(f"{name} is not of a voice")
    return vector


def _rounded(vector: Samples) -> list[float]:
    return [round(float(x), 5) for x in vector]
