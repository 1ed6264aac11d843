"""From an introduction to a switch. Recognition's capitals are only a hint, so in doubt it asks."""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from whisplay.contracts import (
    GUEST,
    Heard,
    Introduction,
    Perform,
    Reply,
    Slot,
    Step,
    SwitchPerson,
    Tool,
    ToolResult,
    UsageError,
    WhisplayError,
)
from whisplay.memory import MemoryService, person_key
from whisplay.memory.model.people import shown_name
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.person.switching import switch
from whisplay.skills.request import Request
from whisplay.tools import tool
from whisplay.understanding.files import is_a_request
from whisplay.understanding.parser import Reading, Situation

_INTRODUCE = "person.introduce"
_POSSIBLE = 0.15
"""The least probability of an introduction at which a word with a capital is asked about."""
_MOST_WORDS_ALONE = 5
_MOST_WORDS_IN_A_NAME = 3


class PersonSkill(Skill):
    open_to_guests = True
    precedence = 1

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._people: set[str] = set()
        """Those with a memory, as last seen. Asking the store may take seconds."""
        self._tools = [tool(SwitchPerson, self._run)] if around.memory else []

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.memory.enabled

    async def start(self) -> None:
        if memory := self.around.memory:
            memory.watch(lambda _: self._look_again(memory))
            self._look_again(memory)

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        keys = {*self._people, heard.speaker, *(heard.voice.enrolled if heard.voice else ())}
        return {"person": [shown_name(key) for key in sorted(keys - {"", GUEST})]}

    def on_introduce(self, request: Request) -> Step:
        slot = next(iter(request.slots("name")), None)
        if not slot or not _may_be_a_name(slot.text):
            return None
        is_common = _is_common(slot)
        if is_common or not slot.text.islower():
            at_once = is_common and request.parse.sure
            return self._step(request, SwitchPerson(slot.text, "welcome" if at_once else "ask"))
        if request.parse.by_template or request.parse.text.islower():
            return self._step(request, SwitchPerson(slot.text, "ignore"))
        return None  # Someone who was added as "Happy" is not meant by "I'm happy".

    def on_introduce_and_go_on(self, request: Request) -> Step:
        """Its template also fits "This is Ana, my sister", so the model must agree."""
        parse = request.parse
        if not parse.by_template or _goes_on_to_ask(request):
            return self.on_introduce(request)
        agrees = Reading(parse.text).likeliest.name == parse.name
        return self.on_introduce(request) if agrees else None

    def fallback(self, request: Request) -> Step:
        """The model sees no capitals, so it cannot tell "I'm Tiberius" from "I'm peckish"."""
        said = request.heard.text
        words = [word.strip(",.!") for word in said.split()]
        if len(words) > _MOST_WORDS_ALONE or Reading(said).odds.get(_INTRODUCE, 0) < _POSSIBLE:
            return None
        for word in filter(str.istitle, words):
            parse = next(Reading(said, Situation(names={"person": [word]})).parses(), None)
            if parse and parse.name == _INTRODUCE and [s.text for s in parse.slots] == [word]:
                return self.on_introduce(replace(request, parse=replace(parse, sure=False)))
        return None

    def on_add(self, request: Request) -> Step:
        if not (name := request.text("name")):
            return request.ask("name", request.say("which"))
        return self._step(request, SwitchPerson(name, "add" if request.parse.sure else "ask"))

    def on_default(self, request: Request) -> Step:
        return self._step(request, SwitchPerson("default", "add")) if request.parse.sure else None

    def _step(self, request: Request, action: SwitchPerson) -> Step:
        """With VOICE_MUST_MATCH, a spoken name counts only in the voice of that person."""
        voice = request.heard.voice
        if not (voice and self.around.settings.conversation.voice_must_match):
            return _switching(request, action)
        with suppress(UsageError):
            if voice.nearest == person_key(action.name):
                return _switching(request, action)
        refusal = Reply(request.say("must_match"), private=True, rest=_rest(request))
        return None if action.if_new == "ignore" else refusal

    async def _run(self, action: SwitchPerson, heard: Heard) -> ToolResult[Introduction | None]:
        memory = self.around.memory
        assert memory
        return await asyncio.wrap_future(memory.submit(lambda: switch(memory, action, heard)))

    def _look_again(self, memory: MemoryService) -> None:
        def look() -> None:
            self._people = set(memory.people())

        # Recall reports a store that is down, and memory may be closing.
        with suppress(WhisplayError, RuntimeError):
            memory.submit(look)


def _may_be_a_name(text: str) -> bool:
    parts = text.replace("’", "'").split()
    plain = all(each.isalpha() or each in "-'" for part in parts for each in part)
    return plain and len(parts) <= _MOST_WORDS_IN_A_NAME and not parts[-1].endswith("'s")


def _is_common(name: Slot) -> bool:
    """A common given name, alone or before a surname."""
    first, *others = name.text.split()
    given = any(each.kind == "given_name" and each.text == first for each in name.entities)
    return given and all(word[0].isupper() for word in others)


def _goes_on_to_ask(request: Request) -> bool:
    """What follows the name is a request by itself."""
    said, rest = request.parse.text, _rest(request)
    lead = said.removesuffix(rest).rstrip()
    if lead.endswith(("'", "’")):
        return False
    reading = Reading(rest)
    parse = next(reading.parses(), None) or reading.likeliest
    asks = parse.sure and is_a_request(parse.name)
    return asks and (parse.by_template or not lead[-1].isalpha())


def _rest(request: Request) -> str:
    """What was said after the name. It belongs in that person's session."""
    slots = request.slots("rest")
    return request.parse.text[slots[0].start :] if slots else ""


def _switching(request: Request, action: SwitchPerson) -> Perform[Introduction | None]:
    def reply(met: Introduction | None) -> Reply | None:
        return replace(_greeting(request, action, met), rest=_rest(request)) if met else None

    return Perform(action, reply, None if action.if_new == "ignore" else request.say("failed"))


def _greeting(request: Request, action: SwitchPerson, met: Introduction) -> Reply:
    called = met.name or request.say("default")
    if met.outcome == "other_voice":
        return request.reply("other_voice", name=called)
    if met.outcome == "newcomer":
        question = "ask_member_again" if action.if_new == "admit" else "ask_member"
        admitted = _switching(_without_rest(request), SwitchPerson(met.name, "admit"))
        return Reply(request.say(question, name=called), if_yes=admitted)
    if met.outcome in ("alike", "stranger"):
        agreed = _switching(_without_rest(request), SwitchPerson(met.name, "add"))
        return Reply(request.say(f"ask_{met.outcome}", name=met.name), if_yes=agreed)
    if not met.name:
        return request.reply("back_to_default")
    return request.reply("welcome" if met.outcome == "new" else "hello", name=met.name)


def _without_rest(request: Request) -> Request:
    """The question has said that the rest was not done."""
    return replace(request, parse=replace(request.parse, slots=()))
