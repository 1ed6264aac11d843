"""Hands a sentence to Home Assistant's matcher, after trying it out."""

from dataclasses import dataclass
from functools import partial

from whisplay.contracts import Perform, Reply, Step
from whisplay.skills.home_assistant.actions import (
    UNTRIED,
    Response,
    SentenceMatch,
    Tell,
    TryOut,
    as_order,
)
from whisplay.skills.home_assistant.caution import Caution, is_for_later
from whisplay.skills.request import Request

_NOT_FOR_IT = ("no_intent_match", "no_valid_targets")
_OURS = ("Timer", "HassGetCurrent", "HassNevermind")


@dataclass(frozen=True)
class Target:
    """The topic: words for what a sentence reached, and the reply that "it" must follow."""

    words: str
    reply: str


@dataclass(frozen=True)
class Handover:
    request: Request
    text: str
    caution: Caution
    for_the_home: bool
    """If not, the words are passed on unless Home Assistant matches them exactly."""

    def step(self, away: str) -> Step:
        return Perform(TryOut(self.text), self._tried, away if self.for_the_home else None)

    def _tried(self, match: SentenceMatch) -> Step:
        request, text = self.request, self.text
        asks = request.intent == "state"
        if match.intent == "HassStartTimer" or (not match.exact and is_for_later(text)):
            names_it = request.entities("device", "appliance") or request.slot("it")
            later = Reply(request.say("later"), unsure=not names_it)
            return later if self.for_the_home and not asks else None
        if any(part in match.intent for part in _OURS):
            return None
        action = Tell(text, self.caution.sentence_needs_yes(text, match))
        question = request.say("shall_pass", words=text)
        if not asks and (match.exact or match.intent == UNTRIED):
            question = request.say("shall_tell", order=as_order(text))
        told = partial(self._told, action, match)
        tell = Perform(action, told, request.say("unconfirmed"), question)
        if match.exact:
            return tell
        if not self.for_the_home:
            return None
        if match.needs_room:
            return Reply(request.say("which"), unsure=True)
        if asks and match.intent != UNTRIED and not request.entities("device", "area"):
            return Reply(request.say("no_reading"), unsure=True)
        # It has a second, looser matcher, which cannot be tried out and could pick any device.
        return Reply(question, if_yes=tell, unsure=True)

    def _told(self, action: Tell, match: SentenceMatch, response: Response) -> Step:
        request = self.request
        speech = response.speech.strip() or request.say("done")
        speech += "." if speech[-1].isascii() and speech[-1].isalnum() else ""
        if response.kind in _NOT_FOR_IT:
            # After a question, the words to pass on would be "yes".
            return Reply(speech, unsure=True) if action.guarded or self.for_the_home else None
        if response.kind == "partly_done":
            speech = request.words.joined(speech, request.say("partly"))
        return Reply(speech, topic=Target(self._reached(match), speech))

    def _reached(self, match: SentenceMatch) -> str:
        slots, words = match.slots, self.request.words
        kind = words.data["kinds"].get(str(slots.get("device_class") or slots.get("domain")))
        if not (match.exact and match.entities and (thing := slots.get("name") or kind)):
            return ""
        if place := slots.get("area") or slots.get("floor"):
            return words.say("in", thing=thing, place=place)
        return str(slots.get("name") or words.say("all", kind=kind))
