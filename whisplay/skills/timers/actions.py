"""What can be done to timers. The model is told of few arguments, to save tokens."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, TypeAlias

from whisplay.contracts import BY_RULE, Action

Outcome: TypeAlias = Mapping[str, Any]


@dataclass(frozen=True)
class SetTimer(Action[Outcome]):
    tool = "setTimer"

    seconds: int | None = None
    at: str = ""
    name: str = ""
    kind: Annotated[str, BY_RULE] = ""
    language: Annotated[str, BY_RULE] = ""


@dataclass(frozen=True)
class AboutTimers(Action[Outcome]):
    """What is empty was not said."""

    name: Annotated[str, BY_RULE] = ""
    kind: Annotated[str, BY_RULE] = ""
    seconds: Annotated[int | None, BY_RULE] = None
    at: Annotated[str, BY_RULE] = ""


@dataclass(frozen=True)
class ListTimers(AboutTimers):
    tool = "listTimers"
    writes = False


@dataclass(frozen=True)
class CancelTimer(AboutTimers):
    tool = "cancelTimer"

    name: str = ""
    all: bool = False


@dataclass(frozen=True)
class ExtendTimer(AboutTimers):
    tool = "extendTimer"

    more: int = 0
