"""Who takes the words heard: the skill that asked, the skill whose intent they have, or the model.

What follows a parse is the same for every skill. A sure action is done, and an unsure one goes to
a model that takes tools, or else becomes a question.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from whisplay.assistant import policy
from whisplay.assistant.joining import joined
from whisplay.assistant.steps import Proposal, SkillReply, carry_out, perform
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    Action,
    Heard,
    Parse,
    Perform,
    Reply,
    SwitchPerson,
)
from whisplay.language.answering import agreement
from whisplay.language.data import languages
from whisplay.language.wording import wording
from whisplay.skills.base import Skill
from whisplay.skills.request import Request
from whisplay.understanding.files import ANSWER
from whisplay.understanding.parser import Reading, Situation, warm


@dataclass(frozen=True)
class Explanation:
    skill: str | None = None
    action: Action[Any] | None = None
    reply: str = ""
    """If it would change nothing and call nobody."""


@dataclass(frozen=True)
class Router:
    skills: Mapping[str, Skill]
    model_takes_tools: Callable[[], bool] = lambda: False
    decline: Callable[[Parse], Reply | None] | None = None
    """Keeps from the model what it would only pretend to do."""

    async def warm(self) -> None:
        """A language's files are read on first use, which would slow the first turn."""
        for language in languages():
            await asyncio.to_thread(warm, language)

    async def route(
        self, heard: Heard, last: SkillReply | None, toolbox: Toolbox
    ) -> SkillReply | None:
        """None if the words are for the model. `last` is the turn before, if a skill took it."""
        last = last or self._resumed(heard)
        if last and (settled := await self._yes_or_no(heard, last, toolbox)):
            return settled
        requests = self._reading(heard, last).requests()
        if len(requests) > 1 and not (last and last.reply.asks and last.reply.asks.any_words):
            introduced = await self._introduced(requests, heard, toolbox)
            return introduced or await self._each(requests, heard, last, toolbox)
        if served := await self._one(requests[0], heard, last, toolbox):
            return served
        refusal = self.decline(requests[0].likeliest) if self.decline else None
        return SkillReply("", refusal) if refusal else None

    async def explain(self, heard: Heard, toolbox: Toolbox) -> Explanation:
        """Who would take the words. It stops short of the first action that writes or calls out."""
        for reading in self._reading(heard, None).requests():
            for proposal in self._proposals(reading, replace(heard, text=reading.text), None):
                step, action = proposal.step if proposal.skill else None, None
                while (
                    isinstance(step := proposal.checked(step), Perform) and step.action in toolbox
                ):
                    if (action := step.action).writes or action.calls_out:
                        return Explanation(proposal.skill, action)
                    step, _ = await perform(step, toolbox)
                if isinstance(step, Reply) and self._stands(step):
                    return Explanation(proposal.skill, action, step.text)
        return Explanation()

    def _usable(self, heard: Heard) -> list[Skill]:
        return policy.usable(heard.speaker, self.skills.values())

    def _reading(self, heard: Heard, last: SkillReply | None) -> Reading:
        names: dict[str, list[str]] = {}
        for skill in self._usable(heard):
            for kind, known in skill.names(heard).items():
                names.setdefault(kind, []).extend(known)
        intent = last.parse.name if last and last.parse else ""
        asked = last.reply.asks.slot if last and last.reply.asks else ""
        ranks = {name: skill.precedence for name, skill in self.skills.items()}
        return Reading(heard.text, Situation(intent, asked, names, heard.language, ranks))

    def _resumed(self, heard: Heard) -> SkillReply | None:
        """An earlier run left only the words of its last turn, so they are parsed again."""
        if not heard.resumed_after:
            return None
        earlier = replace(heard, text=heard.resumed_after, resumed_after="")
        for skill, step, parse, _ in self._proposals(self._reading(earlier, None), earlier, None):
            if step and parse:
                asks = isinstance(step, Reply) and step.asks and step.text == heard.last_reply
                return SkillReply(
                    skill, step if asks and isinstance(step, Reply) else Reply(""), None, parse
                )
        return None

    async def _yes_or_no(
        self, heard: Heard, last: SkillReply, toolbox: Toolbox
    ) -> SkillReply | None:
        agreed_to, asks = last.reply.if_yes, last.reply.asks
        if not (agreed_to or last.call or (asks and not asks.any_words)):
            return None
        if (agreed := agreement(heard.text)) is False:
            declined = wording("assistant", heard.language).say("declined")
            return SkillReply(last.skill, Reply(declined, private=True))
        if agreed and last.call:
            return last
        if not (agreed and agreed_to):
            return None
        toolbox.agreed = agreed_to.action
        return await carry_out(Proposal(last.skill, agreed_to, last.parse), toolbox)

    async def _one(
        self, reading: Reading, heard: Heard, last: SkillReply | None, toolbox: Toolbox
    ) -> SkillReply | None:
        for proposal in self._proposals(reading, heard, last):
            done = len(toolbox.actions)
            if (served := await carry_out(proposal, toolbox)) and self._stands(served.reply):
                return served
            del toolbox.actions[done:]  # It only looked.
        return None

    async def _introduced(
        self, requests: Sequence[Reading], heard: Heard, toolbox: Toolbox
    ) -> SkillReply | None:
        """What follows "This is Ana" is never done for whoever spoke before."""
        first, *others = requests
        for proposal in self._proposals(first, replace(heard, text=first.text), None):
            switches = isinstance(proposal.step, Perform) and isinstance(
                proposal.step.action, SwitchPerson
            )
            if switches and (served := await carry_out(proposal, toolbox)):
                left = filter(None, [served.reply.rest, *(each.text for each in others)])
                rest = wording("assistant", heard.language).listed([*left])
                return replace(served, reply=replace(served.reply, rest=rest))
        return None

    async def _each(
        self, requests: Sequence[Reading], heard: Heard, last: SkillReply | None, toolbox: Toolbox
    ) -> SkillReply | None:
        """Requests in one breath. Only one may end in a question, and what is not done is named."""
        parts = [
            (each, replace(heard, text=each.text, goes_on=each is not requests[-1]))
            for each in requests
        ]
        if self.model_takes_tools() and not all(
            any(proposal.step for proposal in self._proposals(*part, None)) for part in parts
        ):
            return None
        done, left, asking = list[SkillReply](), list[str](), None
        for reading, words in parts:
            toolbox.heard = words
            served = await self._one(reading, words, last, toolbox)
            if not served or (asking and served.reply.is_a_question):
                left.append(words.text)
            elif served.reply.is_a_question:
                asking = served
            else:
                done.append(served)
            last = None
        toolbox.heard = heard
        return joined(done, left, asking, heard.language)

    def _proposals(
        self, reading: Reading, heard: Heard, last: SkillReply | None
    ) -> Iterator[Proposal]:
        asks = last.reply.asks if last else None
        if last and asks and asks.any_words:
            yield Proposal(last.skill, asks.then(heard, reading.as_answer()), last.parse)
        for parse in reading.parses():
            if parse.name == ANSWER and last and asks:
                yield Proposal(last.skill, asks.then(heard, parse), last.parse)
            elif not (skill := self.skills.get(parse.skill)):
                continue
            elif not policy.may_use(heard.speaker, skill):
                # Its handler is not asked, so the model must bear out a template with free slots.
                if parse.skill == reading.likeliest.skill:
                    refusal = policy.refusal(heard.language, skill.name)
                    yield Proposal(skill.name, Reply(refusal, private=True, unsure=not parse.sure))
            elif parse.sure or not self.model_takes_tools():
                step = skill.handle(self._request(skill, parse, heard, last))
                yield Proposal(skill.name, step, parse, parse.sure)
        for skill in sorted(self._usable(heard), key=lambda skill: -skill.precedence):
            yield Proposal(
                skill.name, skill.fallback(self._request(skill, reading.likeliest, heard, last))
            )

    def _stands(self, reply: Reply) -> bool:
        """A skill never asks what a model that takes tools could have worked out."""
        return not (reply.unsure and self.model_takes_tools())

    def _request(
        self, skill: Skill, parse: Parse, heard: Heard, last: SkillReply | None
    ) -> Request:
        before = last.parse if last and last.skill == skill.name else None
        return Request(skill.name, parse, heard, skill.handle, before, self._usable(heard))
