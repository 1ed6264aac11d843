"""What a skill is. Each is a folder here, whose `skill.py` has one subclass of `Skill`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whisplay.contracts import (
    Clock,
    Embedder,
    Finding,
    Heard,
    OnWarning,
    Progress,
    Recall,
    Scope,
    Step,
    Tool,
    Volume,
)
from whisplay.settings import Settings
from whisplay.settings.declaration import Section, Setting
from whisplay.settings.sections import skill_sections
from whisplay.skills.request import Request

if TYPE_CHECKING:
    from whisplay.memory import MemoryService


@dataclass(frozen=True)
class Surroundings:
    """What a skill can be made from."""

    settings: Settings
    clock: Clock
    volume: Volume
    embedder: Embedder | None = None
    warn: OnWarning = lambda _: None
    live: bool = False
    """True in the daemon."""
    model_takes_tools: bool = True
    memory: MemoryService | None = None
    on_progress: Callable[[Progress | None], None] = lambda _: None
    """Of a model's download."""
    skills: dict[str, Skill] = field(default_factory=dict)
    """Those that are on, by name. It is whole only once all of them are made."""


class Skill:
    """Each intent NAME of its language files goes to its method `on_NAME`.

    Such a method changes nothing, as the speaker may not have finished: it returns a step.
    Making a skill opens nothing, as `explain` never starts it.
    Its data files are the `DataFile`s of its folder's `file.py`.
    """

    title = ""
    """With one, it has a row in `doctor`, and `setup --connect` asks for its settings."""
    open_to_guests = False
    precedence = 0
    """Where templates of two skills fit alike, the higher gets the words first."""

    def __init__(self, around: Surroundings) -> None:
        self.around = around

    @property
    def name(self) -> str:
        """Its folder's."""
        return type(self).__module__.split(".")[-2]

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return True

    @classmethod
    def asks(cls) -> dict[str, Setting[Any]]:
        """What `setup --connect` asks for, by label."""
        section = skill_sections().get(cls.__module__.split(".")[-2], Section)
        return {each.asked_as: each for each in section.declared() if each.asked_as}

    @classmethod
    def key_files(cls, settings: Settings) -> dict[str, Path]:
        """Its files of settings or keys, by their names in a backup that is made with keys."""
        return {}

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        """The names that it knows now, by kind. The parser finds them, also when misheard."""
        return {}

    def spoken_names(self) -> Sequence[str]:
        """Hints for the recogniser, whoever speaks."""
        return ()

    def handle(self, request: Request) -> Step:
        """None passes the words on, as when they name a thing that it does not have."""
        handler: Callable[[Request], Step] = getattr(self, f"on_{request.intent}")
        return handler(request)

    def fallback(self, request: Request) -> Step:
        """For words that no skill took, before the model gets them. It has the likeliest intent."""
        return None

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return ()

    async def context(self, scope: Scope, text: str) -> Recall:
        """What it adds to the prompt. The speaker may go on, so it calls nothing outside."""
        return Recall()

    async def start(self) -> None:
        """It returns at once, and a service that is down is no error here."""

    async def close(self) -> None:
        """It may never have been started."""

    async def check(self) -> list[Finding]:
        """For `doctor`, without `start`. It may raise WhisplayError."""
        return []
