"""Who takes the words heard: a skill by a template, a skill by the classifier, or the model."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any

from whisplay.assistant.consent import NeedsYes, declined
from whisplay.assistant.picking import SkillPicker
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    Action,
    Heard,
    Intent,
    NotAllowedError,
    Reply,
    Skill,
    Step,
    WhisplayError,
)
from whisplay.language.answering import agreement
from whisplay.language.classifier import shipped

_REHEARSAL = "Give me the time, the weather and my list"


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


@dataclass(frozen=True)
class Router:
    skills: Sequence[Skill]
    picker: SkillPicker | None = None
    last: Sequence[Skill] = ()
    """These get what no skill took, before the model does."""
    model_takes_tools: Callable[[], bool] = lambda: False
    decline: Callable[[str], Awaitable[Reply | None]] | None = None
    """Keeps from the model what it would only pretend to do."""

    async def warm(self) -> None:
        """Templates are compiled on first use, which would slow the first turn. Nothing is done."""
        if self.picker:
            await self.picker.warm()
        async for _ in self._steps(Heard(_REHEARSAL), None, self.last):
            await asyncio.sleep(0)

    async def route(self, heard: Heard, asked: Taken | None, toolbox: Toolbox) -> Taken | None:
        """None if the words are for the model. `asked` is the turn before, if a skill took it."""
        if asked and asked.reply.if_yes and (agreed := agreement(heard.text)) is not None:
            if not agreed:
                return Taken(asked.skill, Reply(declined(heard.text), private=True))
            toolbox.agreed = asked.reply.if_yes.action
        async with aclosing(self._steps(heard, asked, self.last)) as steps:
            async for name, step in steps:
                done = len(toolbox.actions)
                answers_yes = toolbox.agreed is not None
                taken = await _follow(name, step, toolbox)
                if taken and (answers_yes or self._if_sure_enough(taken.reply)):
                    return taken
                del toolbox.actions[done:]  # It only looked.
        refusal = await self.decline(heard.text) if self.decline else None
        return Taken("", refusal) if refusal else None

    async def explain(self, heard: Heard, toolbox: Toolbox) -> Explanation:
        """Who would take the words. It stops short of the first action that writes or calls out."""
        named = [skill for skill in self.last if skill.name]
        async with aclosing(self._steps(heard, None, named)) as steps:
            async for name, step in steps:
                action = None
                while isinstance(step, Intent) and step.action in toolbox:
                    if (action := step.action).writes or action.calls_out:
                        return Explanation(name, action)
                    step, _ = await _next(step, toolbox)
                if isinstance(step, Reply):
                    return Explanation(name, action)
        return Explanation()

    async def _steps(
        self, heard: Heard, asked: Taken | None, last: Sequence[Skill]
    ) -> AsyncGenerator[tuple[str, Step], None]:
        if asked and asked.reply.if_yes and agreement(heard.text):
            yield asked.skill, asked.reply.if_yes
        if asked and asked.reply.if_answered:
            yield asked.skill, asked.reply.if_answered(heard)
        for skill in self.skills:
            yield skill.name, self._if_sure_enough(skill.match(heard))
        picked = await self.picker.pick(heard.text) if self.picker else ""
        for skill in self.skills:
            if skill.name == picked and skill.guess:
                yield skill.name, self._if_sure_enough(skill.guess(heard))
        errand = ""
        if self.picker and any(skill.errand for skill in last):
            errand = await self.picker.pick(heard.text, shipped("errands"))
        for skill in last:
            guess = skill.guess if errand and skill.errand == errand else None
            yield skill.name, (guess or skill.match)(heard)

    def _if_sure_enough(self, step: Step) -> Step:
        unsure = isinstance(step, Reply) and step.unsure
        return None if unsure and self.model_takes_tools() else step


async def _follow(name: str, step: Step, toolbox: Toolbox) -> Taken | None:
    fault = None
    while isinstance(step, Intent) and step.action in toolbox:
        step, fault = await _next(step, toolbox)
    return Taken(name, step, fault) if isinstance(step, Reply) else None


async def _next(intent: Intent[Any], toolbox: Toolbox) -> tuple[Step, WhisplayError | None]:
    try:
        value = await toolbox.do(intent.action)
    except NeedsYes as needed:
        return Reply(needed.question, if_yes=intent), None
    except NotAllowedError as error:
        return Reply(error.brief), error
    except WhisplayError as error:
        return Reply(intent.failed) if intent.failed else None, error
    return intent.then(value), None
