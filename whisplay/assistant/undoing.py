"""A turn's changes are undone together, the last first."""

from dataclasses import replace
from typing import Any

from whisplay.contracts import FindToUndo, Perform, Reply, Step
from whisplay.language.wording import Wording


def both(
    first: Perform[Any] | None, second: Perform[Any] | None, words: Wording
) -> Perform[Any] | None:
    """Does one and then the other, with both replies."""
    if not (first and second):
        return first or second

    def go_on(step: Step) -> Step:
        if isinstance(step, Perform):
            return both(step, second, words)
        return step if step and step.is_a_question else _after(step, second, words)

    return replace(first, then=lambda value: go_on(first.then(value)))


def of_forgetting(words: Wording) -> Perform[Any]:
    """It changes nothing. Without it, "Undo that" would take back whatever fact came before."""
    return Perform(FindToUndo(), lambda _: Reply(words.say("stays_forgotten"), private=True))


def _after(said: Reply | None, step: Step, words: Wording) -> Step:
    """`step`, with `said` before whatever comes of it."""
    if not (said and step):
        return step or said
    if isinstance(step, Reply):
        text, private = words.joined(said.text, step.text), said.private or step.private
        return replace(step, text=text, private=private)
    failed = words.joined(said.text, step.failed or "")
    return replace(step, then=lambda value: _after(said, step.then(value), words), failed=failed)
