"""All the settings, by section."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from whisplay.settings import machine
from whisplay.settings.conversation import Conversation, WakeWord
from whisplay.settings.declaration import Section, Setting
from whisplay.settings.device import Device
from whisplay.settings.memory import Memory
from whisplay.settings.models import Models
from whisplay.settings.network import Network
from whisplay.settings.speech import Speech
from whisplay.settings.stores import MemPalace, SharedStore
from whisplay.settings.web import Web

T = TypeVar("T")
S = TypeVar("S", bound=Section)


@cache
def skill_sections() -> dict[str, type[Section]]:
    """The one section in each `skills/NAME/settings.py`, by NAME."""
    found = {
        file.parent.name: class_in(f"whisplay.skills.{file.parent.name}.settings", Section)
        for file in sorted(Path(__file__).parents[1].glob("skills/*/settings.py"))
    }
    return dict(sorted(found.items(), key=lambda each: each[1].order))


def class_in(module: str, base: type[T]) -> type[T]:
    """The one subclass of `base` that the module defines."""
    found = (each for each in vars(import_module(module)).values() if isinstance(each, type))
    [kind] = (each for each in found if issubclass(each, base) and each.__module__ == module)
    return kind


def sections() -> list[type[Section]]:
    first = Conversation, Models, Speech, WakeWord, Memory, SharedStore, MemPalace
    return [*first, *skill_sections().values(), Device, Web, Network]


def declared() -> Iterator[Setting[Any]]:
    return (setting for section in sections() for setting in section.declared())


class Settings:
    def __init__(
        self,
        values: Mapping[str, object],
        sources: Mapping[str, str],
        file: Path,
        unknown: tuple[str, ...],
        environ: Mapping[str, str] | None = None,
    ) -> None:
        self.values = values
        self.sources = sources
        self.file = file
        """The settings file, which need not exist."""
        self.unknown = unknown
        """Names in the file that mean nothing to us."""
        self.environ = environ or {}
        """What the environment sets, as written. It comes before the file."""
        self.conversation = Conversation(values)
        self.models = Models(values)
        self.speech = Speech(values)
        self.wake_word = WakeWord(values)
        self.memory = Memory(values)
        self.store = SharedStore(values)
        self.mempalace = MemPalace(values)
        self.device = Device(values)
        self.web = Web(values)

    def of(self, section: type[S]) -> S:
        """A skill's own."""
        return section(self.values)

    @property
    def model_dir(self) -> Path:
        return self.speech.model_dir or machine.cache_folder() / "models"

    @property
    def data_dir(self) -> Path:
        """For what the device keeps besides memory."""
        return self.file.parent / "data"

    def is_set(self, setting: Setting[Any]) -> bool:
        return self.sources[setting.name] != "default"
