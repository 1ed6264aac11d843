"""Sets and tells the speaker's volume."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from whisplay.contracts import Intent, Reply, Scope, Tool, ToolResult, Volume
from whisplay.language.phrases import tables_for
from whisplay.language.phrases.commands import command
from whisplay.language.phrases.numbers import value
from whisplay.language.phrases.volume import TABLES, Loudness
from whisplay.skills.arguments import number, schema

_STEP = 10
_QUIETEST_STEP = 10
"""Turning down stops here, where the reply can still be heard."""


def tool(volume: Volume) -> Tool:
    before_muting = 50

    async def run(arguments: Mapping[str, Any], scope: Scope) -> ToolResult:
        nonlocal before_muting
        percent, change = number(arguments, "percent"), number(arguments, "change")
        now = await volume.get()
        if change and not percent:
            percent = max(now + change, min(now, _QUIETEST_STEP))
        elif arguments.get("unmute") and not now:
            percent = before_muting
        if percent is None:
            return ToolResult({"percent": now})
        before_muting = now or before_muting
        await volume.set(round(min(100, max(0, percent))))
        return ToolResult({"percent": await volume.get()})

    description = "Set the volume to `percent`, or `change` it. With neither, read it."
    return Tool("setVolume", description, schema(percent="integer", change="integer"), run)


def match(text: str) -> Intent | None:
    words = command(text)
    for table in tables_for(text, TABLES):
        if (arguments := _arguments(words, table)) is not None:
            return Intent("setVolume", arguments, partial(_reply, table))
    return None


def _arguments(words: str, table: Loudness) -> dict[str, float] | None:
    if not table.cue.search(words):
        return None
    if table.ask.match(words) is not None:
        return {}
    if table.unmute.match(words) is not None:
        return {"unmute": True}
    for percent, forms in table.levels.items():
        if forms.match(words) is not None:
            return {"percent": percent}
    for sign, forms in ((1, table.up), (-1, table.down)):
        if (said := forms.match(words)) is not None:
            return {"change": sign * _percent(said, _STEP * (3 if "much" in said else 1), 5)}
    said = table.set_to.match(words)
    return {"percent": _percent(said, 0, 11)} if said else None


def _percent(said: Mapping[str, str], otherwise: int, steps_below: int) -> float:
    """A small number with no "percent" counts steps, as on other speakers: "volume 5" is half."""
    if "number" not in said:
        return otherwise
    amount = value(said["number"])
    in_percent = amount >= steps_below or any(name.startswith("percent") for name in said)
    return amount if in_percent else amount * _STEP


def _reply(table: Loudness, result: ToolResult) -> Reply:
    return Reply(table.failed if result.error else table.now.format(**result.data))
