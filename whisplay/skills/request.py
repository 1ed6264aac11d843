"""What a skill is given: a parse, the turn that it was heard in, and the means to reply."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from whisplay.contracts import Entity, Heard, Parse, Question, Reply, Slot, Step
from whisplay.language.wording import Wording, wording

if TYPE_CHECKING:
    from whisplay.skills.base import Skill


@dataclass(frozen=True)
class Request:
    skill: str
    parse: Parse
    heard: Heard
    handle: Callable[[Request], Step]
    """The skill's own, which gets the request again once a missing slot is given."""
    before: Parse | None = None
    """The turn before, if this skill took it."""
    usable: Sequence[Skill] = ()
    """Every skill that the speaker may use."""

    @property
    def intent(self) -> str:
        return self.parse.intent

    @property
    def language(self) -> str:
        return self.parse.language

    @property
    def words(self) -> Wording:
        return wording(self.skill, self.language)

    @property
    def topic(self) -> Any:
        """What this skill's last reply in the conversation gave as its `topic`, or None."""
        return self.heard.topics.get(self.skill)

    def slots(self, name: str) -> list[Slot]:
        return [slot for slot in self.parse.slots if slot.name == name]

    def slot(self, name: str) -> Slot | None:
        """The last that was said, so that an answer or a correction counts."""
        return next(reversed(self.slots(name)), None)

    def text(self, name: str) -> str:
        return slot.text if (slot := self.slot(name)) else ""

    def entities(self, *kinds: str) -> list[Entity]:
        """Anywhere in the words, in the order said."""
        return [each for each in self.parse.entities if each.kind in kinds]

    def value(self, kind: str) -> Any:
        """Of the last entity of that kind, or None."""
        return found[-1].value if (found := self.entities(kind)) else None

    def say(self, reply: str, /, **fields: object) -> str:
        return self.words.say(reply, **fields)

    def reply(self, reply: str, /, **fields: object) -> Reply:
        return Reply(self.say(reply, **fields))

    def ask(self, slot: str, question: str, *, unsure: bool = False) -> Reply:
        """Asks for a missing slot. The skill then gets this request again, with the answer in it.

        If that only leads to the same question, the words were no answer and are parsed anew.
        """

        def answered(heard: Heard, answer: Parse) -> Step:
            step = self.handle(replace(self, heard=heard, parse=_joined(self.parse, answer)))
            return None if isinstance(step, Reply) and step.text == question else step

        return Reply(question, asks=Question(slot, answered), unsure=unsure)


def _joined(first: Parse, answer: Parse) -> Parse:
    shift = len(first.text) + 1

    def moved(entities: tuple[Entity, ...]) -> tuple[Entity, ...]:
        return tuple(replace(e, start=e.start + shift, end=e.end + shift) for e in entities)

    slots = (
        replace(each, start=each.start + shift, end=each.end + shift, entities=moved(each.entities))
        for each in answer.slots
    )
    return replace(
        first,
        text=f"{first.text} {answer.text}",
        slots=(*first.slots, *slots),
        entities=first.entities + moved(answer.entities),
        sure=True,
    )
