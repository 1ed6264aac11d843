"""Follows a skill's steps, through its actions, to a reply."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from whisplay.assistant.consent import NeedsYes, PendingCall
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    NotAllowedError,
    Parse,
    Perform,
    Reply,
    Step,
    WhisplayError,
)


@dataclass(frozen=True)
class SkillReply:
    skill: str
    reply: Reply
    fault: WhisplayError | None = None
    parse: Parse | None = None
    call: PendingCall | None = None
    """If it asks about a model's call. A yes gives it back, for the model to go on."""


class Proposal(NamedTuple):
    """What a skill would do with the words."""

    skill: str
    step: Step
    parse: Parse | None = None
    sure: bool = True

    def checked(self, step: Step) -> Step:
        """An unsure parse changes nothing without a yes."""
        if self.sure or not isinstance(step, Perform) or not step.action.writes:
            return step
        if step.action.needs_yes():
            return step
        return Reply(step.question, if_yes=step, unsure=True) if step.question else None


async def carry_out(proposal: Proposal, toolbox: Toolbox) -> SkillReply | None:
    step, fault = proposal.step, None
    while isinstance(step := proposal.checked(step), Perform) and step.action in toolbox:
        step, fault = await perform(step, toolbox)
    if not isinstance(step, Reply):
        return None
    return SkillReply(proposal.skill, step, fault, proposal.parse)


async def perform(step: Perform[Any], toolbox: Toolbox) -> tuple[Step, WhisplayError | None]:
    try:
        value = await toolbox.do(step.action)
    except NeedsYes as needed:
        return Reply(needed.question, if_yes=step), None
    except NotAllowedError as error:
        return Reply(error.brief), error
    except WhisplayError as error:
        return Reply(step.failed) if step.failed else None, error
    return step.then(value), None
