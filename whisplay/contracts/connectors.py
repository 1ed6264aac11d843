"""What is done through another program or a service."""

from __future__ import annotations

from collections.abc import Sequence

from whisplay.contracts.actions import Matcher, Tool
from whisplay.contracts.errors import Finding
from whisplay.contracts.memory import Recall
from whisplay.contracts.turns import Heard, Scope


class Connector:
    """A ToolSource with a life. Making one opens nothing, as `explain` never starts it."""

    skills: Sequence[Matcher] = ()
    """Tried after the device's own."""
    last_skills: Sequence[Matcher] = ()
    """These get what no skill took, before the model does."""

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return ()

    async def context(self, scope: Scope, text: str) -> Recall:
        """What it adds to the prompt. It may be called on a guess, so it calls nothing outside."""
        return Recall()

    async def start(self) -> None:
        """It returns at once, and a service that is down is no error here."""

    async def close(self) -> None:
        """It may never have been started."""

    async def check(self) -> list[Finding]:
        """For `doctor`, without `start`. It may raise WhisplayError."""
        return []
