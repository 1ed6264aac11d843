"""The skill that hands a sentence to Home Assistant's matcher, after trying it out."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from whisplay.connectors.home_assistant.api import UNREACHABLE, Reading, Response
from whisplay.connectors.home_assistant.caution import GUARDED, Caution
from whisplay.connectors.home_assistant.relevance import Fit, Relevance, is_for_later, orders, says
from whisplay.contracts import Action, Heard, Perform, Reply, Step
from whisplay.language import language_of
from whisplay.language.commands import command
from whisplay.language.data import load

_NOT_FOR_IT = ("no_intent_match", "no_valid_targets")
_OURS = ("Timer", "HassGetCurrent", "HassNevermind")


@dataclass(frozen=True)
class TryOut(Action[Reading]):
    tool = "homeAssistantRecognise"
    writes, calls_out = False, True
    while_waiting = "Asking Home Assistant"

    text: str


@dataclass(frozen=True)
class Tell(Action[Response]):
    tool = "homeAssistant"
    calls_out = True
    while_waiting = "Asking Home Assistant"

    text: str
    guarded: bool = False

    def needs_yes(self) -> bool:
        return self.guarded

    def in_words(self, language: str) -> str:
        return str(load(language, "home")["deeds"]["tell"]).format(_as_order(self.text))


@dataclass(frozen=True)
class Matcher:
    relevance: Relevance
    caution: Caution

    def step(self, text: str, fault: str, *, picked: bool = False) -> Step:
        """`fault` is why Home Assistant was last found to be away, if it was."""
        order, fit = command(text), self.relevance.fit(text, picked=picked)
        if fit == "no" or (fault and not _is_for_it(order, fit)):
            return None
        away = _replies(text)["away"] if fault in ("", UNREACHABLE) else fault
        tried = partial(self._tried, order, fit)
        return Perform(TryOut(order), tried, away if _is_for_it(order, fit) else None)

    def _tried(self, text: str, fit: Fit, reading: Reading) -> Step:
        replies, for_it = _replies(text), _is_for_it(text, fit)
        timed = reading.intent == "HassStartTimer" or (not reading.exact and is_for_later(text))
        if timed and not says("asking", text):
            plainly = says("switching", text) and says("things", text)
            return Reply(replies["later"], unsure=not plainly) if for_it or plainly else None
        if timed or any(part in reading.intent for part in _OURS):
            return None
        told = partial(self._told, text, fit, reading)
        tell = Perform(
            Tell(text, self.caution.sentence_needs_yes(text, reading)), told, replies["unsure"]
        )
        if reading.exact:
            return tell
        if reading.needs_room:
            ours = fit == "picked" or (orders(text) and for_it)
            return Reply(replies["which"], unsure=True) if ours else None
        # It has a second, looser matcher, which cannot be tried out and could pick any device.
        if orders(text) and (reading.intent in GUARDED or for_it):
            return Reply(replies["half"].format(_as_order(text)), if_yes=tell, unsure=True)
        if fit == "picked" or (fit == "surely" and reading.intent):
            return Reply(replies["pass"].format(text), if_yes=tell, unsure=True)
        return None

    def _told(self, text: str, fit: Fit, reading: Reading, response: Response) -> Step:
        replies = _replies(text)
        speech = response.speech.strip() or replies["done"]
        speech += "." if speech[-1].isascii() and speech[-1].isalnum() else ""
        if response.kind in _NOT_FOR_IT:
            # After a question, the words to pass on would be "yes".
            agreed_to = self.caution.sentence_needs_yes(text, reading)
            ours = agreed_to or fit == "picked" or (orders(text) and _is_for_it(text, fit))
            return Reply(speech, unsure=True) if ours else None
        if response.kind == "partly_done":
            speech = f"{speech} {replies['partly']}"
        target = _target(text, reading)
        return Reply(speech, if_answered=partial(self._about, target) if target else None)

    def _about(self, target: str, heard: Heard) -> Step:
        """Puts the name for "it". Home Assistant would too, but where it cannot be tried out."""
        words = load(language_of(heard.text), "home")
        order = re.sub(words["again"], "", command(heard.text), flags=re.I)
        order, found = re.subn(words["it"], lambda _: target, order, count=1, flags=re.I)
        if not found or self.relevance.fit(order) == "no":
            return None

        def tried(reading: Reading) -> Step:
            known = reading.exact or is_for_later(order)
            return self._tried(order, "surely", reading) if known else None

        return Perform(TryOut(order), tried, _replies(order)["away"])


def _target(text: str, reading: Reading) -> str:
    """Words for what the sentence reached."""
    slots, words = reading.slots, load(language_of(text), "home")
    if not (reading.exact and reading.entities):
        return ""
    place = slots.get("area") or slots.get("floor")
    kind = words["kinds"].get(str(slots.get("device_class") or slots.get("domain")))
    if not (thing := slots.get("name") or kind):
        return ""
    if place:
        return str(words["in"].format(thing, place))
    return str(slots.get("name") or words["all"].format(kind))


def _is_for_it(text: str, fit: Fit) -> bool:
    """Then it must not be left to a model that would only say that it had done it."""
    return fit in ("picked", "surely") or (says("switching", text) and orders(text))


def _replies(text: str) -> Mapping[str, str]:
    replies: Mapping[str, str] = load(language_of(text), "home")["replies"]
    return replies


def _as_order(text: str) -> str:
    return text[:1].lower() + text[1:]
