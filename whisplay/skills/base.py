"""What a skill is. Each is a folder here, whose `skill.py` has one subclass of `Skill`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from whisplay.contracts import Clock, Connector, Embedder, Heard, OnWarning, Step, Volume
from whisplay.settings import Settings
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
    skills: dict[str, Skill] = field(default_factory=dict)
    """Those that are on, by name. It is whole only once all of them are made."""


class Skill(Connector):
    """Each intent NAME of its language files goes to its method `on_NAME`.

    Such a method changes nothing, as the speaker may not have finished: it returns a step.
    """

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

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        """The names that it knows now, by kind. The parser finds them, also when misheard."""
        return {}

    def handle(self, request: Request) -> Step:
        """None passes the words on, as when they name a thing that it does not have."""
        handler: Callable[[Request], Step] = getattr(self, f"on_{request.intent}")
        return handler(request)

    def fallback(self, request: Request) -> Step:
        """For words that no skill took, before the model gets them. It has the likeliest intent."""
        return None
