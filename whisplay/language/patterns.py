"""Patterns and word lists that hold in every language at once, as one sentence may mix two."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from whisplay.language.data import expand, languages, load


class Patterns:
    """The entries of `CODE/NAME.yaml` in all languages, each compiled when first needed.

    An entry may name another as `{a_piece}`, or one of `pieces`, which are given a language.
    """

    def __init__(
        self, name: str, flags: int = re.IGNORECASE, **pieces: Callable[[str], str | Sequence[str]]
    ) -> None:
        self._name, self._flags, self._pieces = name, flags, pieces
        self._compiled: dict[str, re.Pattern[str]] = {}

    def __call__(self, entry: str) -> re.Pattern[str]:
        if entry not in self._compiled:
            self._compiled[entry] = re.compile(self.source(entry), self._flags)
        return self._compiled[entry]

    def found(self, entry: str, text: str) -> bool:
        return bool(self(entry).search(text))

    def source(self, entry: str) -> str:
        """For use within another pattern."""
        return expand(self._entries[entry], self._entries)

    def group(self, prefix: str) -> list[re.Pattern[str]]:
        return [self(entry) for entry in self._entries if entry.startswith(prefix)]

    def text(self, entry: str) -> str:
        """Of an entry that is plain words."""
        return " ".join(self._entries[entry])

    def items(self, entry: str) -> list[Any]:
        """Of an entry that is a list."""
        return [item for each in self._entries[entry] for item in each]

    def rewritten(self, entry: str, text: str) -> str:
        """By an entry that lists patterns, each with its replacement."""
        for pattern, replacement in self.items(entry):
            text = re.sub(pattern, replacement, text, flags=self._flags)
        return text

    @cached_property
    def _entries(self) -> dict[str, list[Any]]:
        entries: dict[str, list[Any]] = {}
        for language in languages():
            given = {name: piece(language) for name, piece in self._pieces.items()}
            for name, entry in (given | load(language, self._name)).items():
                if entry not in entries.setdefault(name, []):
                    entries[name].append(entry)
        return entries
