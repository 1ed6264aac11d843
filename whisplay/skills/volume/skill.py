"""From a request about the volume to its action, and that action."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from whisplay.contracts import (
    BY_RULE,
    Action,
    DeviceError,
    Heard,
    Perform,
    Reply,
    Step,
    Tool,
    ToolResult,
)
from whisplay.language import times
from whisplay.language.wording import wording
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.request import Request
from whisplay.tools import tool

_STEP = 10
_QUIETEST_STEP = 10
"""Turning down stops here, where the reply can still be heard."""
_STEPS_IN_A_LOT = 3


@dataclass(frozen=True)
class Level:
    percent: int


@dataclass(frozen=True)
class SetVolume(Action[Level]):
    tool = "setVolume"

    percent: int | None = None
    change: int | None = None
    unmute: Annotated[bool, BY_RULE] = False
    seconds: Annotated[int, BY_RULE] = 0
    """After so long, a mute ends."""


@dataclass(frozen=True)
class ReadVolume(SetVolume):
    writes = False


class VolumeSkill(Skill):
    open_to_guests = True

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._before_muting = 50
        self._unmuting: asyncio.Task[None] | None = None
        description = "Set the volume to `percent`, or `change` it. With neither, read it."
        self._tools = [tool(SetVolume, self._run, description)]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    async def close(self) -> None:
        """A mute that was to end by itself must not outlast the program."""
        if self._unmuting and self._unmuting.cancel():
            await self._unmute()

    def on_ask(self, request: Request) -> Step:
        return _setting(request, ReadVolume())

    def on_mute(self, request: Request) -> Step:
        ends = request.slot("until") or request.entities("length")
        if request.slot("from") or (not ends and request.entities("time", "delay")):
            return request.reply("not_later")
        if not ends:
            return _setting(request, SetVolume(0), "shall_mute")
        if not (seconds := _seconds(request, self.around.clock.now().replace(tzinfo=None))):
            return request.ask("until", request.say("how_long"))
        span = times.say_span(seconds, request.language)
        return Perform(
            SetVolume(0, seconds=seconds),
            lambda _: request.reply("muted_for", span=span),
            request.say("failed" if self.around.live else "only_now"),
            request.say("shall_mute_for", span=span),
        )

    def on_unmute(self, request: Request) -> Step:
        return _setting(request, SetVolume(unmute=True), "shall_unmute")

    def on_set(self, request: Request) -> Step:
        def ask(level: Level) -> Reply:
            question = request.say("which", percent=level.percent)
            return replace(request, handle=self._answered).ask("level", question, unsure=True)

        if (percent := _percent(request, "level", counts_steps_below=11)) is None:
            return Perform(ReadVolume(), ask, request.say("failed"))
        return _setting(request, SetVolume(percent), "shall_set")

    def on_up(self, request: Request) -> Step:
        return _turning(request, 1)

    def on_down(self, request: Request) -> Step:
        return _turning(request, -1)

    def _answered(self, request: Request) -> Step:
        """The question spoke in percent, so a bare number does not count in tens."""
        if way := request.slot("way"):
            return _turning(request, 1 if way.label == "up" else -1)
        percent = _percent(request, "level", counts_steps_below=0)
        return None if percent is None else _setting(request, SetVolume(percent))

    async def _run(self, action: SetVolume, heard: Heard) -> ToolResult[Level]:
        if action.seconds and not self.around.live:
            raise DeviceError("Only `whisplay run` can end a mute by itself.")
        volume = self.around.volume
        percent = action.percent
        before = now = await volume.get()
        if action.change and not percent:
            percent = max(now + action.change, min(now, _QUIETEST_STEP))
        elif action.unmute and not now:
            percent = self._before_muting
        elif action.change and percent and (percent - now) * action.change < 0:
            percent = now  # "Up to 4" is never down.
        if percent is not None:
            self._before_muting = now or self._before_muting
            await volume.set(min(100, max(0, percent)))
            now = await volume.get()
            if self._unmuting:
                self._unmuting.cancel()
            later = self._unmute(action.seconds) if action.seconds else None
            self._unmuting = asyncio.create_task(later) if later else None
        words = wording(self.name, heard.language)

        def undone(level: Level) -> Reply:
            return Reply(words.say("now", percent=level.percent))

        undo = Perform(SetVolume(before), undone, words.say("failed")) if now != before else None
        return ToolResult(Level(now), undo=undo, confirmation=words.say("now", percent=now))

    async def _unmute(self, after_seconds: int = 0) -> None:
        await self.around.clock.sleep(after_seconds)
        try:
            if not await self.around.volume.get():
                await self.around.volume.set(self._before_muting)
        except DeviceError as error:
            self.around.warn(str(error))


def _seconds(request: Request, now: datetime) -> int:
    """Until the end that was named, or 0."""
    whens = times.combined([each.value for each in request.entities(*times.TIME_KINDS)])
    if not whens or whens[-1].every:
        return 0
    if length := whens[-1].seconds or whens[-1].lasting:
        return max(0, length)
    end = times.moment(whens[-1], now)
    return max(0, math.ceil((end - now).total_seconds() / 60) * 60) if end else 0


def _turning(request: Request, way: int) -> Step:
    question = "shall_raise" if way > 0 else "shall_lower"
    if furthest := request.slot("furthest"):
        named = furthest.value("volume_level")
        return _setting(request, SetVolume(named or (100 if way > 0 else _QUIETEST_STEP)), question)
    if (percent := _percent(request, "level", counts_steps_below=11)) is not None:
        return _setting(request, SetVolume(percent, change=way), question)
    usual = _STEP * (_STEPS_IN_A_LOT if request.slot("much") else 1)
    change = _percent(request, "by", counts_steps_below=5) or usual
    return _setting(request, SetVolume(change=way * change), question)


def _percent(request: Request, name: str, *, counts_steps_below: int) -> int | None:
    """A small number with no "percent" counts steps, as on other speakers: "volume 5" is half."""
    if not (slot := request.slot(name)):
        return None
    numbers: list[float] = [each.value for each in slot.entities if each.kind == "number"]
    if (named := slot.value("volume_level")) is not None or not numbers:
        return None if named is None else int(named)
    in_steps = numbers[-1] < counts_steps_below and not request.entities("percent")
    return round(numbers[-1] * (_STEP if in_steps else 1))


def _setting(request: Request, action: SetVolume, question: str = "") -> Perform[Level]:
    def done(level: Level) -> Reply:
        return request.reply("now", percent=level.percent)

    asked = request.say(question, percent=action.percent) if question else ""
    return Perform(action, done, request.say("failed"), asked)
