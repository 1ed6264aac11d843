"""What forgetting reaches outside memory: lists, reminders, voice prints, and their copies."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from whisplay import disk
from whisplay.contracts import StoreError
from whisplay.settings import Settings
from whisplay.skills.lists import file as list_file
from whisplay.skills.timers import merging as timer_merging
from whisplay.wiring.voices import voice_file

Reword = Callable[[str], str]

_FILES: dict[str, Callable[[bytes, Reword], bytes]] = {
    "lists.json": list_file.reworded,
    "timers.json": timer_merging.reworded,
}


class HouseholdFiles:
    def __init__(self, settings: Settings) -> None:
        self._folder, self._voices = settings.data_dir, voice_file(settings)

    def texts(self) -> list[str]:
        found: list[str] = []

        def note(text: str) -> str:
            found.append(text)
            return text

        for name in _FILES:
            with suppress(OSError, ValueError):  # `reword` reports it.
                _FILES[name]((self._folder / name).read_bytes(), note)
        return found

    def reword(self, reword: Reword) -> None:
        with self._locked():
            for name, reworded in _FILES.items():
                disk.remove_leftovers(self._folder / name)
                for path in self._folder.glob(f"{name}*"):
                    content = path.read_bytes()
                    try:
                        new = reworded(content, reword)
                    except ValueError as error:
                        new, text = content, content.decode(errors="replace")
                        if any(reword(line) != line for line in text.splitlines()):
                            raise OSError(0, f"{path.name} holds it, but is damaged") from error
                    if new != content:
                        disk.replace_file(path, [new])

    def clear(self, person: str) -> None:
        with self._locked():
            for name in _FILES:
                for copy in (f"{name}.bak", f"{name}.replaced-*", f".{name}*.tmp"):
                    for path in self._folder.glob(copy):
                        path.unlink()
        self._voices.remove(person)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with disk.locked(self._folder):
                yield
        except OSError as error:
            raise StoreError(
                f"Cannot erase it from the lists and timers in {self._folder}: {error.strerror}.",
                brief="I could not change the lists or the timers.",
            ) from error
