"""Offers the words heard to each skill, in order, before the model gets them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import Action, Heard, Intent, Reply, Skill, Step, WhisplayError
from whisplay.language import language_of
from whisplay.language.phrases import agreement

_DECLINED = {"en": "All right, I won't.", "zh": "好的，那就不了。"}


@dataclass(frozen=True)
class Taken:
    """A skill's reply."""

    skill: str
    reply: Reply
    fault: WhisplayError | None = None


@dataclass(frozen=True)
class Explanation:
    skill: str | None = None
    action: Action[Any] | None = None


async def route(
    heard: Heard, skills: Sequence[Skill], asked: Taken | None, toolbox: Toolbox
) -> Taken | None:
    """None if the words are for the model. `asked` is the turn before, if a skill took it."""
    if asked and asked.reply.if_yes and agreement(heard.text) is False:
        return Taken(asked.skill, Reply(_DECLINED[language_of(heard.text)], private=True))
    for name, step in _steps(heard, skills, asked):
        done = len(toolbox.actions)
        if taken := await _follow(name, step, toolbox):
            return taken
        del toolbox.actions[done:]  # It only looked.
    return None


async def explain(heard: Heard, skills: Sequence[Skill], toolbox: Toolbox) -> Explanation:
    """Who would take the words. It stops short of the first action that changes anything."""
    for name, step in _steps(heard, skills, None):
        action = None
        while isinstance(step, Intent) and step.action in toolbox:
            if (action := step.action).writes:
                return Explanation(name, action)
            step, _ = await _next(step, toolbox)
        if isinstance(step, Reply):
            return Explanation(name, action)
    return Explanation()


def _steps(
    heard: Heard, skills: Sequence[Skill], asked: Taken | None
) -> Iterator[tuple[str, Step]]:
    if asked and asked.reply.if_yes and agreement(heard.text):
        yield asked.skill, asked.reply.if_yes
    if asked and asked.reply.if_answered:
        yield asked.skill, asked.reply.if_answered(heard)
    yield from ((skill.name, skill.match(heard)) for skill in skills)


async def _follow(name: str, step: Step, toolbox: Toolbox) -> Taken | None:
    fault = None
    while isinstance(step, Intent) and step.action in toolbox:
        step, fault = await _next(step, toolbox)
    return Taken(name, step, fault) if isinstance(step, Reply) else None


async def _next(intent: Intent[Any], toolbox: Toolbox) -> tuple[Step, WhisplayError | None]:
    try:
        value = await toolbox.do(intent.action)
    except WhisplayError as error:
        return Reply(intent.failed) if intent.failed else None, error
    return intent.then(value), None
