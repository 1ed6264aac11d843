"""What a model can ask of the palace."""

from dataclasses import dataclass
from typing import Any

from whisplay.contracts import Action


@dataclass(frozen=True)
class SearchPalace(Action[Any]):
    tool = "mempalaceSearch"
    writes = False

    query: str
    wing: str | None = None
    room: str | None = None


@dataclass(frozen=True)
class FileInPalace(Action[Any]):
    tool = "mempalaceStore"

    content: str
    wing: str | None = None
    room: str | None = None
    hall: str | None = None

    def to_keep(self) -> str:
        return self.content


@dataclass(frozen=True)
class WakeUp(Action[Any]):
    tool = "mempalaceWakeUp"
    writes = False


@dataclass(frozen=True)
class PalaceStatus(Action[Any]):
    tool = "mempalaceStatus"
    writes = False
