"""Sets and tells the speaker's volume."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from whisplay.contracts import (
    BY_RULE,
    Action,
    Heard,
    Intent,
    Reply,
    Step,
    Tool,
    ToolResult,
    Volume,
)
from whisplay.language import language_of, numbers
from whisplay.language.commands import command
from whisplay.language.templates import Wording, readings, wording
from whisplay.tools import tool

_STEP = 10
_QUIETEST_STEP = 10
"""Turning down stops here, where the reply can still be heard."""


@dataclass(frozen=True)
class Level:
    percent: int


@dataclass(frozen=True)
class SetVolume(Action[Level]):
    tool = "setVolume"

    percent: int | None = None
    change: int | None = None
    unmute: Annotated[bool, BY_RULE] = False


def volume_tool(volume: Volume) -> Tool:
    before_muting = 50

    async def run(action: SetVolume, heard: Heard) -> ToolResult[Level]:
        nonlocal before_muting
        percent, now = action.percent, await volume.get()
        if action.change and not percent:
            percent = max(now + action.change, min(now, _QUIETEST_STEP))
        elif action.unmute and not now:
            percent = before_muting
        if percent is not None:
            before_muting = now or before_muting
            await volume.set(min(100, max(0, percent)))
            now = await volume.get()
        said = wording("volume", language_of(heard.text)).say("now", percent=now)
        return ToolResult(Level(now), confirmation=said)

    description = "Set the volume to `percent`, or `change` it. With neither, read it."
    return tool(SetVolume, run, description)


def match(heard: Heard) -> Step:
    for reading in readings("volume", heard.text):
        if action := _action(reading.intent, reading.slots, reading.wording.language):
            return _intent(action, reading.wording)
    return None


def guess(heard: Heard) -> Step:
    english = wording("volume", "en")
    cues = english.cues(heard.text)
    said = re.findall(numbers.pattern("en"), heard.text, re.IGNORECASE)
    if "more" in cues or len(said) > 1:
        return None
    slots = {"number": said[0], "percent": "percent" in cues} if said else {}
    intents = {"unmute"} if "ends_muting" in cues else cues & {"up", "down", "mute", "unmute"}
    if "ask" in cues:
        return _intent(SetVolume(), english)
    if said and "by" not in cues and ("to" in cues or not intents):
        intents = {"set"}
    elif "furthest" in cues:
        intents = set()
    if len(intents) == 1 and (action := _action(intents.pop(), slots, "en")):
        return _intent(action, english)
    if "hush" in cues and not intents:
        return Reply(english.say("shall_mute"), _intent(SetVolume(0), english), unsure=True)

    def ask(level: Level) -> Reply:
        return Reply(english.say("which", percent=level.percent), if_answered=_answer, unsure=True)

    return Intent(SetVolume(), ask, english.say("failed"))


def _answer(heard: Heard) -> Step:
    """The question spoke in percent, so a bare number does not count in tens."""
    english = wording("volume", "en")
    said = re.sub(english.data["before_an_answer"], "", command(heard.text))
    if (percent := numbers.parse(said, "en")) is not None:
        return _intent(SetVolume(round(percent)), english)
    for pattern, meant in english.data["as_an_order"].items():
        said = re.sub(pattern, meant, said)
    return match(replace(heard, text=said))


def _action(intent: str, slots: Mapping[str, Any], language: str) -> SetVolume | None:
    amount = numbers.parse(slots["number"], language) if "number" in slots else None
    if "number" in slots and amount is None:
        return None
    # A small number with no "percent" counts steps, as on other speakers: "volume 5" is half.
    if amount is not None and amount < (11 if intent == "set" else 5) and not slots.get("percent"):
        amount *= _STEP
    if intent in ("up", "down"):
        change = round(amount or _STEP * (3 if "much" in slots else 1))
        return SetVolume(change=change if intent == "up" else -change)
    percent = 0 if intent == "mute" else slots.get("level", amount)
    return SetVolume(None if percent is None else round(percent), unmute=intent == "unmute")


def _intent(action: SetVolume, words: Wording) -> Intent[Level]:
    return Intent(
        action, lambda level: Reply(words.say("now", percent=level.percent)), words.say("failed")
    )
