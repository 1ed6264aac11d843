"""What can be done to timers, and what comes of it. The model is told of few arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from whisplay.contracts import BY_RULE, Action
from whisplay.language.times.repeats import Every, Repeat

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
How = Literal["pause", "resume", "snooze", "skip", "extend", "shorten", "move"]


@dataclass(frozen=True)
class Shown:
    """A timer as it stands now."""

    id: str
    kind: str
    name: str
    seconds: int
    seconds_left: int
    at: str
    repeat: Repeat | None
    paused: bool


@dataclass(frozen=True)
class Outcome:
    did: Literal["set", "list", "cancel", "silence", "restore"] | How
    timers: tuple[Shown, ...] = ()
    skipped: tuple[Shown, ...] = ()
    """Those that repeat, when the rest of a day's were cancelled."""


@dataclass(frozen=True)
class SetTimer(Action[Outcome]):
    tool = "setTimer"

    seconds: int | None = None
    at: str = ""
    name: str = ""
    kind: Annotated[str, BY_RULE] = ""
    language: Annotated[str, BY_RULE] = ""
    every: Every | None = None
    interval: int = 1
    weekdays: tuple[Weekday, ...] = ()
    nth: Annotated[int, BY_RULE] = 0
    until: Annotated[str, BY_RULE] = ""
    """These two are as in `Repeat`."""
    also_at: Annotated[tuple[str, ...], BY_RULE] = ()


@dataclass(frozen=True)
class AboutTimers(Action[Outcome]):
    """Which were meant. What is empty was not said."""

    name: Annotated[str, BY_RULE] = ""
    kind: Annotated[str, BY_RULE] = ""
    seconds: Annotated[int | None, BY_RULE] = None
    at: Annotated[str, BY_RULE] = ""
    either_half: Annotated[bool, BY_RULE] = False
    """`at` was said with no AM or PM."""
    around: Annotated[int | None, BY_RULE] = None
    """An hour in the part of the day."""
    on: Annotated[str, BY_RULE] = ""
    days: Annotated[int, BY_RULE] = 1
    """How many, from the date `on`."""
    every: Annotated[str, BY_RULE] = ""
    weekdays: Annotated[tuple[int, ...], BY_RULE] = ()
    next: Annotated[bool, BY_RULE] = False
    ids: Annotated[tuple[str, ...], BY_RULE] = ()


@dataclass(frozen=True)
class ListTimers(AboutTimers):
    tool = "listTimers"
    writes = False


@dataclass(frozen=True)
class CancelTimer(AboutTimers):
    tool = "cancelTimer"

    name: str = ""
    at: str = ""
    all: bool = False


@dataclass(frozen=True)
class ChangeTimer(AboutTimers):
    tool = "changeTimer"

    name: str = ""
    at: str = ""
    how: How | None = None
    more: Annotated[int, "Seconds."] = 0
    to: str = ""
    all: Annotated[bool, BY_RULE] = False


@dataclass(frozen=True)
class ExtendTimer(ChangeTimer):
    tool = "extendTimer"

    how: How | None = "extend"


@dataclass(frozen=True)
class SilenceTimer(Action[Outcome]):
    tool = "silenceTimer"
    writes = False


@dataclass(frozen=True)
class RestoreTimers(Action[Outcome]):
    tool = "restoreTimers"

    remove: tuple[str, ...]
    entries: tuple[Mapping[str, Any], ...]
    """To put back, as timers.json holds them."""
