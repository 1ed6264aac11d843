"""From a request about the volume to its action, and that action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from whisplay.contracts import BY_RULE, Action, Heard, Perform, Reply, Step, Tool, ToolResult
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


class VolumeSkill(Skill):
    open_to_guests = True

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._before_muting = 50
        description = "Set the volume to `percent`, or `change` it. With neither, read it."
        self._tools = [tool(SetVolume, self._run, description)]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    def on_ask(self, request: Request) -> Step:
        return _setting(request, SetVolume())

    def on_mute(self, request: Request) -> Step:
        if request.slot("until"):
            return replace(request.reply("only_now"), unsure=True)
        return _setting(request, SetVolume(0), "shall_mute")

    def on_unmute(self, request: Request) -> Step:
        return _setting(request, SetVolume(unmute=True), "shall_unmute")

    def on_set(self, request: Request) -> Step:
        def ask(level: Level) -> Reply:
            question = request.say("which", percent=level.percent)
            return replace(request, handle=self._answered).ask("level", question, unsure=True)

        if (percent := _percent(request, "level", counts_steps_below=11)) is None:
            return Perform(SetVolume(), ask, request.say("failed"))
        return _setting(request, SetVolume(percent), "shall_set")

    def on_up(self, request: Request) -> Step:
        return _turning(request, 1)

    def on_down(self, request: Request) -> Step:
        return _turning(request, -1)

    def _answered(self, request: Request) -> Step:
        """The question spoke in percent, so a bare number does not count in tens."""
        percent = _percent(request, "level", counts_steps_below=0)
        return None if percent is None else _setting(request, SetVolume(percent))

    async def _run(self, action: SetVolume, heard: Heard) -> ToolResult[Level]:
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
        words = wording(self.name, heard.language)

        def undone(level: Level) -> Reply:
            return Reply(words.say("now", percent=level.percent))

        undo = Perform(SetVolume(before), undone, words.say("failed")) if now != before else None
        return ToolResult(Level(now), undo=undo, confirmation=words.say("now", percent=now))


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
