"""voices.json: everyone's print, and nothing else of the sound. Every call may block."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from whisplay import disk, lenient_json
from whisplay.contracts import Samples, StoreError
from whisplay.skills.voices.prints import SIZE, Print

_VERSION, _ENCODER = 1, "resemblyzer-0.1.4"


class VoiceFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._erased = path.with_name(f"{path.name}.erased")
        """A digest of the name of each whose print was erased, so that no restore undoes it."""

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
                if before.keys() != prints.keys():
                    self._note_erased(before.keys() - prints.keys(), prints.keys())
                if before and not prints:
                    self.path.resolve().unlink()
                elif prints != before:
                    disk.replace_file(self.path, [_as_json(prints)])
        except OSError as error:
            raise self._fault(f"cannot be written: {error.strerror}") from error

    def remove(self, person: str) -> bool:
        """False if they had no print, here or in a copy that a restore has set aside."""
        found = False
        for copy in self.path.parent.glob(f"{self.path.name}.replaced-*"):
            found |= self._remove_from(copy, person)
        if person not in self.read():
            return found
        with self.changing() as prints:
            return prints.pop(person, None) is not None

    def merged(self, here: bytes, backup: bytes, *, with_erased: bool) -> bytes:
        """Whoever has a print here keeps it. Raises ValueError if the two cannot be joined."""
        ours, theirs = load(here), load(backup)
        if ours and ours.get("encoder") != theirs.get("encoder"):
            raise ValueError("it is of another encoder")
        erased = set() if with_erased else self._read_erased()
        new = {k: v for k, v in theirs.get("people", {}).items() if _digest(k) not in erased}
        if not new.keys() - ours.get("people", {}).keys():
            return here
        return json.dumps(theirs | ours | {"people": new | ours.get("people", {})}).encode()

    def _remove_from(self, copy: Path, person: str) -> bool:
        """A copy that cannot be read may hold anyone's, and goes whole."""
        try:
            with disk.locked(copy.parent):
                try:
                    prints = VoiceFile(copy).read()
                except StoreError:
                    prints = {}
                if found := prints.pop(person, None) is not None:
                    self._note_erased([person], [])
                if not prints:
                    copy.unlink(missing_ok=True)
                elif found:
                    disk.replace_file(copy, [_as_json(prints)])
                return found
        except OSError as error:
            raise self._fault(f"has a copy that cannot be erased: {error.strerror}") from error

    def _read_erased(self) -> set[bytes]:
        return set(self._erased.read_bytes().split()) if self._erased.exists() else set()

    def _note_erased(self, gone: Iterable[str], present: Iterable[str]) -> None:
        old = self._read_erased()
        if (new := old.union(map(_digest, gone)).difference(map(_digest, present))) != old:
            disk.replace_file(self._erased, [b"\n".join(sorted(new))])

    def _fault(self, why: str) -> StoreError:
        return StoreError(f"{self.path} {why}.", brief="I cannot use my file of voices.")


def load(content: bytes) -> dict[str, Any]:
    data = lenient_json.parse(content, if_blank={}).data
    if not (isinstance(data, dict) and isinstance(data.get("people", {}), dict)):
        raise ValueError("it is not a file of voices")
    return data


def _digest(person: str) -> bytes:
    return hashlib.sha256(ascii(person).encode()).hexdigest().encode()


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
