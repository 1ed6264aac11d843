"""What is asked of Home Assistant's sentence matcher, and what comes back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from whisplay.contracts import Action
from whisplay.language.wording import wording

SKILL = "home_assistant"
UNTRIED = "untried"
"""The intent of a sentence that could not be tried out."""


@dataclass(frozen=True)
class Home:
    version: str = ""
    areas: Sequence[str] = ()
    """The names of its areas and floors."""
    sentences: Sequence[str] = ()
    """The templates that trigger the owner's automations."""
    devices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The names of each exposed entity."""

    @property
    def device_names(self) -> list[str]:
        return [name for names in self.devices.values() for name in names]


@dataclass(frozen=True)
class SentenceMatch:
    """What its matcher makes of some words."""

    intent: str = ""
    """Empty for an automation's sentence."""
    exact: bool = False
    """If not, the words would go to its second matcher, which may do anything with them."""
    needs_room: bool = False
    """No word was left over, but it has to know where."""
    entities: frozenset[str] = frozenset()
    domains: frozenset[str] = frozenset()
    """The kinds of device that it would reach; empty if that is not known."""
    slots: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Response:
    speech: str
    kind: str
    """ "action_done", "query_answer", "partly_done", or an error's code."""


@dataclass(frozen=True)
class TryOut(Action[SentenceMatch]):
    tool = "homeAssistantRecognise"
    writes, calls_out = False, True
    while_waiting = "Asking Home Assistant"

    text: str


@dataclass(frozen=True)
class Tell(Action[Response]):
    tool = "homeAssistant"
    calls_out = True
    while_waiting = "Asking Home Assistant"

    text: str
    guarded: bool = False

    def needs_yes(self) -> bool:
        return self.guarded

    def in_words(self, language: str) -> str:
        return wording(SKILL, language).say("tell", order=as_order(self.text))


def as_order(text: str) -> str:
    return text[:1].lower() + text[1:]
