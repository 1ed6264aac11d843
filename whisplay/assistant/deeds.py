"""Says what a model's tools did, if the model fails before it has. Else it is asked for twice."""

from typing import Any

from whisplay.assistant.consent import deed
from whisplay.contracts import Action, EngineError, ToolResult, WhisplayError
from whisplay.language import data, language_of


def confirmation(action: Action[Any], result: ToolResult[Any], said: str) -> str:
    """Empty if nothing was changed."""
    if result.confirmation or not action.writes:
        return result.confirmation
    language = language_of(said)
    lines: dict[str, str] = data.load(language, "deeds")
    if result.mark in ("remembered", "forgotten"):
        return lines[result.mark]
    # A private action's arguments may be a secret, and without a mark it erased nothing.
    return "" if action.private else lines["other"].format(deed=deed(action, language))


def after_deeds(error: WhisplayError, said: str) -> EngineError:
    """The same fault, without its spoken advice to try again."""
    return EngineError(str(error), brief=data.load(language_of(said), "deeds")["then_failed"])
