"""All the settings, by section."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from whisplay.settings import machine
from whisplay.settings.conversation import Conversation, WakeWord
from whisplay.settings.declaration import Section, Setting
from whisplay.settings.device import Device
from whisplay.settings.home import Home
from whisplay.settings.memory import Memory
from whisplay.settings.models import Models
from whisplay.settings.network import Network
from whisplay.settings.speech import Speech
from whisplay.settings.stores import MemPalace, SharedStore
from whisplay.settings.web import Web
from whisplay.settings.world import Documents, Weather, WebSearch

SECTIONS: tuple[type[Section], ...] = (
    Conversation,
    Models,
    Speech,
    WakeWord,
    Memory,
    SharedStore,
    MemPalace,
    Home,
    Weather,
    WebSearch,
    Documents,
    Device,
    Web,
    Network,
)


def declared() -> Iterator[Setting[Any]]:
    return (setting for section in SECTIONS for setting in section.declared())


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
        self.home = Home(values)
        self.weather = Weather(values)
        self.web_search = WebSearch(values)
        self.documents = Documents(values)
        self.device = Device(values)
        self.web = Web(values)

    @property
    def model_dir(self) -> Path:
        return self.speech.model_dir or machine.cache_folder() / "models"

    @property
    def data_dir(self) -> Path:
        """For what the device keeps besides memory."""
        return self.file.parent / "data"

    def is_set(self, setting: Setting[Any]) -> bool:
        return self.sources[setting.name] != "default"
