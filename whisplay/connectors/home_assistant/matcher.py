"""The skill that hands a sentence to Home Assistant's matcher, after trying it out."""

from dataclasses import dataclass
from functools import partial

from whisplay.connectors.home_assistant.api import UNREACHABLE, Reading, Response
from whisplay.connectors.home_assistant.caution import GUARDED, is_guarded
from whisplay.connectors.home_assistant.relevance import Fit, orders, says
from whisplay.contracts import Action, Intent, Reply, Step
from whisplay.language import language_of
from whisplay.language.commands import command

UNTRIED = Reading("untried")
"""Home Assistant could not be asked what it would do."""
NOT_FOR_IT = ("no_intent_match", "no_valid_targets")

_OURS = ("Timer", "HassGetCurrent", "HassNevermind")
_LINES = {
    "en": {
        "tell": "tell Home Assistant to {}",
        "half": "Shall I tell Home Assistant to {}?",
        "pass": "Shall I pass “{}” to Home Assistant?",
        "later": "I can't work the home at a later time, so nothing has changed.",
        "away": UNREACHABLE,
        "unsure": "Home Assistant didn't confirm that.",
        "which": "Say that with the room, or the device's name.",
        "done": "Done.",
        "partly": "Some devices did not respond.",
    },
    "zh": {
        "tell": "让 Home Assistant {}",
        "half": "要我让 Home Assistant {}吗？",
        "pass": "要把“{}”交给 Home Assistant 吗？",
        "later": "我不能定时控制设备，所以没有任何改变。",
        "away": "我连不上 Home Assistant。",
        "unsure": "Home Assistant 没有确认这个操作。",
        "which": "请说出房间或设备的名字。",
        "done": "好了。",
        "partly": "有些设备没有响应。",
    },
}


@dataclass(frozen=True)
class TryOut(Action[Reading | None]):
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
        return _LINES[language]["tell"].format(_as_order(self.text))


def step(text: str, fit: Fit, fault: str) -> Step:
    """`fault` is why Home Assistant was last found to be away, if it was."""
    lines, order = _LINES[language_of(text)], command(text)
    if fit == "no" or (fault and not _is_for_it(order, fit)):
        return None
    away = lines["away"] if fault in ("", UNREACHABLE) else fault
    return Intent(
        TryOut(order), partial(_tried, order, fit), away if _is_for_it(order, fit) else None
    )


def _is_for_it(text: str, fit: Fit) -> bool:
    """Then it must not be left to a model that would only say that it had done it."""
    return fit in ("picked", "surely") or (says("switching", text) and orders(text))


def _tried(text: str, fit: Fit, reading: Reading | None) -> Step:
    reading = reading or Reading(whole=False)
    lines = _LINES[language_of(text)]
    if reading.intent == "HassStartTimer" and _is_for_it(text, fit):
        return Reply(lines["later"], unsure=True)
    if any(part in reading.intent for part in _OURS):
        return None
    if reading == UNTRIED:
        risky = says("opening", text) or says("openings", text)
        guarded = risky and not says("asking", text)
        if guarded and fit == "perhaps":
            return None
    else:
        guarded = is_guarded(reading.intent, reading.domains, text) or not reading.whole
    tell = Intent(Tell(text, guarded), partial(_told, text, fit, reading), lines["unsure"])
    if reading.whole:
        return tell
    # It has a second, looser matcher, which cannot be tried out and could pick any device.
    if orders(text) and (reading.intent in GUARDED or _is_for_it(text, fit)):
        return Reply(lines["half"].format(_as_order(text)), if_yes=tell, unsure=True)
    if fit == "picked" or (fit == "surely" and reading.intent):
        return Reply(lines["pass"].format(text), if_yes=tell, unsure=True)
    return None


def _told(text: str, fit: Fit, reading: Reading, response: Response) -> Step:
    lines = _LINES[language_of(text)]
    speech = response.speech.strip() or lines["done"]
    speech += "." if speech[-1].isascii() and speech[-1].isalnum() else ""
    if response.kind in NOT_FOR_IT:
        why = lines["which"] if reading.needs_room else speech
        agreed_to = not reading.whole  # The words to pass on would now be "yes".
        ours = agreed_to or fit == "picked" or (orders(text) and _is_for_it(text, fit))
        return Reply(why, unsure=True) if ours else None
    return Reply(f"{speech} {lines['partly']}" if response.kind == "partly_done" else speech)


def _as_order(text: str) -> str:
    return text[:1].lower() + text[1:]
