"""One turn: what was heard, and how it went."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from whisplay.contracts.speech import Audio
from whisplay.contracts.voices import Voice

if TYPE_CHECKING:
    from whisplay.contracts.actions import Perform

Origin = Literal["button", "wake word", "follow-up", "recording", "typed", "page"]


@dataclass(frozen=True)
class Scope:
    """Whose turn this is. It comes from the device, never from the model."""

    person: str = ""
    """Empty for the default person."""
    session_id: str | None = None


@dataclass(frozen=True)
class Heard:
    """What skills, tools and memory are told of a turn."""

    text: str
    speaker: str = ""
    """The person's key; empty for the default person."""
    session_id: str | None = None
    origin: Origin = "typed"
    audio: Audio | None = None
    last_reply: str = ""
    """What the assistant said before it."""
    undo: Perform[Any] | None = None
    """Reverses the session's last change."""
    just_changed: bool = False
    """That change was made in the turn before."""
    voice: Voice | None = None
    """None if it was typed, or nobody has enrolled."""
    language: str = ""
    """The code of the words' language. Everything that is said back is in it."""
    topics: Mapping[str, Any] = field(default_factory=dict)
    """By skill, what its last reply was about."""
    goes_on: bool = False
    """Another request follows it in the same breath."""
    resumed_after: str = ""
    """In the first turn of a conversation that an earlier run began: the words of its last."""

    @property
    def scope(self) -> Scope:
        return Scope(self.speaker, self.session_id)


@dataclass(frozen=True)
class Recalled:
    kind: str
    text: str
    why: str
    id: str = ""
    """The fact's, or else the session's."""


@dataclass(frozen=True)
class ActionReport:
    tool: str
    arguments: Mapping[str, Any]
    ok: bool


@dataclass(frozen=True)
class TurnReport:
    """How one turn went."""

    transcript: str = ""
    reply: str = ""
    """As written, and as far as it was heard."""
    spoken: tuple[str, ...] = ()
    session_id: str | None = None
    error: str | None = None
    timings_ms: Mapping[str, int] = field(default_factory=dict)
    interrupted: bool = False
    recalled: tuple[Recalled, ...] = ()
    tools: tuple[str, ...] = ()
    skill: str | None = None
    """The skill that took the words."""
    actions: tuple[ActionReport, ...] = ()
    person: str | None = None
    """None for the default person."""
    given: tuple[Recalled, ...] = ()
    """All that memory gave for the reply, and what tools told the model, as the kind "tool"."""
