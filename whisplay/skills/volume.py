"""Sets and tells the speaker's volume."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated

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
from whisplay.language.phrases import tables_for
from whisplay.language.phrases.commands import command
from whisplay.language.phrases.volume import TABLES, Loudness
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
        if percent is None:
            return ToolResult(Level(now))
        before_muting = now or before_muting
        await volume.set(min(100, max(0, percent)))
        return ToolResult(Level(await volume.get()))

    description = "Set the volume to `percent`, or `change` it. With neither, read it."
    return tool(SetVolume, run, description)


def match(heard: Heard) -> Step:
    words = command(heard.text)
    for table in tables_for(heard.text, TABLES):
        if action := _action(words, table):
            return Intent(action, partial(_reply, table), table.failed)
    return None


def _action(words: str, table: Loudness) -> SetVolume | None:
    if not table.cue.search(words):
        return None
    if table.ask.match(words) is not None:
        return SetVolume()
    if table.unmute.match(words) is not None:
        return SetVolume(unmute=True)
    for percent, forms in table.levels.items():
        if forms.match(words) is not None:
            return SetVolume(percent)
    for sign, forms in ((1, table.up), (-1, table.down)):
        if (said := forms.match(words)) is not None:
            return SetVolume(change=sign * _percent(said, _STEP * (3 if "much" in said else 1), 5))
    said = table.set_to.match(words)
    return SetVolume(_percent(said, 0, 11)) if said else None


def _percent(said: Mapping[str, str], otherwise: int, steps_below: int) -> int:
    """A small number with no "percent" counts steps, as on other speakers: "volume 5" is half."""
    if "number" not in said:
        return otherwise
    amount = numbers.value(said["number"], language_of(said["number"]))
    in_percent = amount >= steps_below or any(name.startswith("percent") for name in said)
    return round(amount if in_percent else amount * _STEP)


def _reply(table: Loudness, level: Level) -> Reply:
    return Reply(table.now.format(percent=level.percent))
