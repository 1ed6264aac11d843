"""voices.json: everyone's print, and nothing else of the sound. Every call may block."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from whisplay import disk
from whisplay.contracts import Samples, StoreError
from whisplay.skills.voices.prints import SIZE, Print

_VERSION, _ENCODER = 1, "resemblyzer-0.1.4"


class VoiceFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, Print]:
        """Afresh each time, as a command may have changed it. The default person's key is ""."""
        try:
            saved = json.loads(self.path.read_bytes())
            if (saved["version"], saved["encoder"]) != (_VERSION, _ENCODER):
                raise self._fault("is from a newer Whisplay. Upgrade, or delete it and enrol again")
            return {
                person: Print(
                    _vector(it["enrolled"]), _vector(it["learned"]), abs(int(it["turns"]))
                )
                for person, it in saved["people"].items()
            }
        except FileNotFoundError:
            return {}
        except OSError as error:
            raise self._fault(f"cannot be read: {error.strerror}") from error
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            raise self._fault("is damaged. Restore it, or delete it and enrol again") from error

    @contextmanager
    def changing(self) -> Iterator[dict[str, Print]]:
        """The prints, saved afterwards if they were changed. The last one takes the file along."""
        try:
            with disk.locked(self.path.parent):
                prints = dict(before := self.read())
                yield prints
                disk.remove_leftovers(self.path)
                if before and not prints:
                    self.path.resolve().unlink()
                elif prints != before:
                    disk.replace_file(self.path, [_as_json(prints)])
        except OSError as error:
            raise self._fault(f"cannot be written: {error.strerror}") from error

    def remove(self, person: str) -> bool:
        """False if they had no print."""
        if person not in self.read():
            return False
        with self.changing() as prints:
            return prints.pop(person, None) is not None

    def _fault(self, why: str) -> StoreError:
        return StoreError(f"{self.path} {why}.", brief="I cannot use my file of voices.")


def _vector(numbers: Any) -> Samples:
    vector = np.array(numbers, np.float32)
    if vector.shape != (SIZE,) or not 0.5 < np.linalg.norm(vector) < 1.01:
        raise ValueError("not a voice")
    return vector


def _as_json(prints: dict[str, Print]) -> bytes:
    people = {
        person: {
            "enrolled": [round(float(x), 5) for x in each.enrolled],
            "learned": [round(float(x), 5) for x in each.learned],
            "turns": each.turns,
        }
        for person, each in prints.items()
    }
    return json.dumps({"version": _VERSION, "encoder": _ENCODER, "people": people}).encode()
