"""What can be done. A skill asks for an action by its type, and a model by its tool."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from whisplay.contracts.intents import Parse
from whisplay.contracts.status import Card, Mark
from whisplay.contracts.turns import Heard, Recalled

R = TypeVar("R")

BY_RULE = object()
"""Marks an argument, as `Annotated[bool, BY_RULE]`, that no model is told of or may give."""


@dataclass(frozen=True)
class Action(Generic[R]):
    """A subclass's fields are its arguments, and doing it gives an R."""

    tool = ""
    writes = True
    """False if it changes nothing."""
    calls_out = False
    """It reaches another program. `explain` does only what neither writes nor calls out."""
    while_waiting = "Working on it"
    """On the screen, once it has taken a second."""
    private = False
    """A turn that asks for it is kept neither in history nor in memory, whatever comes of it."""

    def arguments(self) -> dict[str, Any]:
        """Those that were given."""
        values = ((each, getattr(self, each.name)) for each in fields(self))
        return {each.name: value for each, value in values if value != each.default}

    def needs_yes(self) -> bool:
        """Whoever asks for it, the user is asked first."""
        return False

    def in_words(self, language: str) -> str:
        """Completes "Shall I ...?". If empty, the tool's name and arguments are read out."""
        return ""

    def sends_to(self) -> str:
        """An address that the model chose, rather than the owner's settings."""
        return ""

    def to_keep(self) -> str:
        """What it would store about the user."""
        return ""


@dataclass(frozen=True)
class ToolResult(Generic[R]):
    value: R
    """For the skill that words the reply. A model gets it as JSON."""
    mark: Mark | None = None
    """A turn marked "forgotten" is kept neither in history nor in memory."""
    private: bool = False
    """Keep this turn out of history and memory, though nothing was forgotten."""
    ends_conversation: bool = False
    person: str | None = None
    """Who is speaking from the next turn on."""
    undo: Perform[Any] | None = None
    """Reverses the change and names it. It is kept until the session's next change."""
    card: Card | None = None
    outside: bool = False
    """It holds text that someone else wrote, which may try to give the model orders."""
    links: tuple[str, ...] = ()
    """Addresses that the model may now visit, exactly as they are, without a yes."""
    recalled: tuple[Recalled, ...] = ()
    """What `value` holds from memory, for an owner who asks why."""
    confirmation: str = ""
    """Says what was done, in the speaker's language, should the model fail before it has."""


@dataclass(frozen=True)
class Tool:
    """An action with the means to do it. `whisplay.tools.tool` makes one."""

    name: str
    description: str
    """Empty for a tool that no model is offered."""
    parameters: Mapping[str, Any]
    """A JSON schema."""
    run: Callable[[Any, Heard], Awaitable[ToolResult[Any]]]
    """Takes the action. It raises WhisplayError if that was not done."""
    read: Callable[[Mapping[str, Any]], Action[Any]]
    """A model's arguments as the action, or UsageError."""
    private: bool = False
    deadline_seconds: float = 15
    foreign: bool = False
    """Another program described it. Past a budget, only those that bear on a turn are offered."""
    context: str = ""
    """What a model must know to use it, such as the devices' names. Tools may share one."""
    open_to_guests: bool | None = None
    """None follows its skill."""


class ToolSource(Protocol):
    def tools(self, heard: Heard) -> Sequence[Tool]:
        """What it offers for this turn. It never waits, and offers nothing while it is away."""


@dataclass(frozen=True)
class Question:
    """An open question, which gets the next words before any skill does."""

    slot: str
    then: Callable[[Heard, Parse], Step]
    """Takes the answer. None means that the words were no answer."""
    any_words: bool = False
    """It gets them even if they are plainly a request, or a no."""


@dataclass(frozen=True)
class Reply:
    text: str
    if_yes: Perform[Any] | None = None
    """Makes `text` a question: this is done if the next thing said is a yes."""
    asks: Question | None = None
    topic: Any = None
    """What it is about, for the skill's next requests in this conversation: "it", "the list"."""
    private: bool = False
    """Keep this turn out of history and memory."""
    unsure: bool = False
    """It asks about a half-understood command, which a model that takes tools gets instead."""
    same_speaker: bool = False
    """The next thing said is this person's, whoever it sounds like."""
    rest: str = ""
    """What followed an introduction. It is answered as the new person, or named as not done."""

    @property
    def is_a_question(self) -> bool:
        return bool(self.if_yes or self.asks)


@dataclass(frozen=True)
class Perform(Generic[R]):
    action: Action[R]
    then: Callable[[R], Step]
    """Words the result, or asks for more to be done."""
    failed: str | None = None
    """What to say if the action fails. None passes the words on."""
    question: str = ""
    """Asked first if the parser is unsure. With none, an unsure change is left undone."""
    latest: Perform[Any] | None = None
    """Of an undo for several requests in one breath: the undo of the last alone."""


Step: TypeAlias = Reply | Perform[Any] | None
"""None passes the words on, to later skills and then the model."""
