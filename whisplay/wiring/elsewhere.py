"""What forgetting reaches outside memory: the skills' data files, and their copies."""

from contextlib import suppress
from typing import Any

from whisplay.settings import Settings
from whisplay.skills.data_files import data_files
from whisplay.store import Reword, Store


class HouseholdFiles:
    def __init__(self, settings: Settings) -> None:
        self._folder = settings.data_dir

    def texts(self) -> list[str]:
        found: list[str] = []

        def note(text: str) -> str:
            found.append(text)
            return text

        for store in self._with_words():
            with suppress(OSError, ValueError):  # `reword` reports it.
                store.file.reworded(store.path.read_bytes(), note)
        return found

    def reword(self, reword: Reword) -> None:
        for store in self._with_words():
            store.reword(reword)

    def clear(self, person: str) -> None:
        for file in data_files():
            file.at(self._folder).erase(person)

    def _with_words(self) -> list[Store[Any]]:
        return [file.at(self._folder) for file in data_files() if file.said]
