"""Says what a model's tools did, if the model fails before it has. Else it is asked for twice."""

from typing import Any

from whisplay.assistant.consent import deed
from whisplay.contracts import Action, EngineError, ToolResult, WhisplayError
from whisplay.language.wording import wording


def confirmation(action: Action[Any], result: ToolResult[Any], language: str) -> str:
    """Empty if nothing was changed."""
    if result.confirmation or not action.writes:
        return result.confirmation
    words = wording("assistant", language)
    if result.mark in ("remembered", "forgotten"):
        return words.say(result.mark)
    # A private action's arguments may be a secret, and without a mark it erased nothing.
    return "" if action.private else words.say("did", deed=deed(action, language))


def after_deeds(error: WhisplayError, language: str) -> EngineError:
    """The same fault, without its spoken advice to try again."""
    return EngineError(str(error), brief=wording("assistant", language).say("then_failed"))
