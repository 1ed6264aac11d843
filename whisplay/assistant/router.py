"""Who takes the words heard: the skill that asked, the skill whose intent they have, or the model.

What follows a parse is the same for every skill. A sure action is done, and an unsure one goes to
a model that takes tools, or else becomes a question.
"""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from whisplay.assistant import policy
from whisplay.assistant.consent import NeedsYes, PendingCall
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    Action,
    Heard,
    NotAllowedError,
    Parse,
    Perform,
    Reply,
    Step,
    SwitchPerson,
    WhisplayError,
)
from whisplay.language.answering import agreement
from whisplay.language.data import languages
from whisplay.language.sentences import clip
from whisplay.language.wording import wording
from whisplay.skills.base import Skill
from whisplay.skills.request import Request
from whisplay.understanding.files import ANSWER
from whisplay.understanding.parser import Reading, Situation, warm

_QUOTED_CHARS = 80


@dataclass(frozen=True)
class SkillReply:
    skill: str
    reply: Reply
    fault: WhisplayError | None = None
    parse: Parse | None = None
    call: PendingCall | None = None
    """If it asks about a model's call. A yes gives it back, for the model to go on."""


@dataclass(frozen=True)
class Explanation:
    skill: str | None = None
    action: Action[Any] | None = None
    reply: str = ""
    """If it would change nothing and call nobody."""


class _Offer(NamedTuple):
    """What a skill would do with the words."""

    skill: str
    step: Step
    parse: Parse | None = None
    sure: bool = True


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
            for offer in self._offers(reading, replace(heard, text=reading.text), None):
                step, action = offer.step if offer.skill else None, None
                while isinstance(step := _checked(step, offer), Perform) and step.action in toolbox:
                    if (action := step.action).writes or action.calls_out:
                        return Explanation(offer.skill, action)
                    step, _ = await _next(step, toolbox)
                if isinstance(step, Reply) and self._stands(step):
                    return Explanation(offer.skill, action, step.text)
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
        for skill, step, parse, _ in self._offers(self._reading(earlier, None), earlier, None):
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
        return await _follow(_Offer(last.skill, agreed_to, last.parse), toolbox)

    async def _one(
        self, reading: Reading, heard: Heard, last: SkillReply | None, toolbox: Toolbox
    ) -> SkillReply | None:
        for offer in self._offers(reading, heard, last):
            done = len(toolbox.actions)
            if (served := await _follow(offer, toolbox)) and self._stands(served.reply):
                return served
            del toolbox.actions[done:]  # It only looked.
        return None

    async def _introduced(
        self, requests: Sequence[Reading], heard: Heard, toolbox: Toolbox
    ) -> SkillReply | None:
        """What follows "This is Ana" is never done for whoever spoke before."""
        first, *others = requests
        for offer in self._offers(first, replace(heard, text=first.text), None):
            switches = isinstance(offer.step, Perform) and isinstance(
                offer.step.action, SwitchPerson
            )
            if switches and (served := await _follow(offer, toolbox)):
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
            any(offer.step for offer in self._offers(*part, None)) for part in parts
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
        if not (replies := [*done, *filter(None, [asking])]):
            return None
        lines = wording("assistant", heard.language)
        undone = (not_done(words, heard.language) for words in left)
        text = lines.joined(
            *(t.reply.text for t in done), *undone, asking.reply.text if asking else ""
        )
        reply = replace(replies[-1].reply, text=text, private=any(t.reply.private for t in replies))
        return replace(
            replies[-1], reply=reply, fault=next((t.fault for t in replies if t.fault), None)
        )

    def _offers(self, reading: Reading, heard: Heard, last: SkillReply | None) -> Iterator[_Offer]:
        asks = last.reply.asks if last else None
        if last and asks and asks.any_words:
            yield _Offer(last.skill, asks.then(heard, reading.as_answer()), last.parse)
        for parse in reading.parses():
            if parse.name == ANSWER and last and asks:
                yield _Offer(last.skill, asks.then(heard, parse), last.parse)
            elif not (skill := self.skills.get(parse.skill)):
                continue
            elif not policy.may_use(heard.speaker, skill):
                # Its handler is not asked, so the model must bear out a template with free slots.
                if parse.skill == reading.likeliest.skill:
                    refusal = policy.refusal(heard.language, skill.name)
                    yield _Offer(skill.name, Reply(refusal, private=True, unsure=not parse.sure))
            elif parse.sure or not self.model_takes_tools():
                step = skill.handle(self._request(skill, parse, heard, last))
                yield _Offer(skill.name, step, parse, parse.sure)
        for skill in sorted(self._usable(heard), key=lambda skill: -skill.precedence):
            yield _Offer(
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


def not_done(words: str, language: str) -> str:
    """Empty for no words."""
    quoted = clip(words, _QUOTED_CHARS).rstrip(".?!。？！")
    return quoted and wording("assistant", language).say("not_done", words=quoted)


def _checked(step: Step, offer: _Offer) -> Step:
    """An unsure parse changes nothing without a yes."""
    if offer.sure or not isinstance(step, Perform) or not step.action.writes:
        return step
    if step.action.needs_yes():
        return step
    return Reply(step.question, if_yes=step, unsure=True) if step.question else None


async def _follow(offer: _Offer, toolbox: Toolbox) -> SkillReply | None:
    step, fault = offer.step, None
    while isinstance(step := _checked(step, offer), Perform) and step.action in toolbox:
        step, fault = await _next(step, toolbox)
    return SkillReply(offer.skill, step, fault, offer.parse) if isinstance(step, Reply) else None


async def _next(step: Perform[Any], toolbox: Toolbox) -> tuple[Step, WhisplayError | None]:
    try:
        value = await toolbox.do(step.action)
    except NeedsYes as needed:
        return Reply(needed.question, if_yes=step), None
    except NotAllowedError as error:
        return Reply(error.brief), error
    except WhisplayError as error:
        return Reply(step.failed) if step.failed else None, error
    return step.then(value), None
