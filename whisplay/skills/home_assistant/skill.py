"""Which words go to Home Assistant. It does the understanding, and has the last word."""

from collections.abc import Mapping, Sequence

from whisplay.contracts import Finding, Heard, Step, Tool
from whisplay.language.commands import command
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.home_assistant.sentences import Handover
from whisplay.skills.home_assistant.settings import HomeAssistant
from whisplay.skills.request import Request
from whisplay.understanding.files import TALK


class HomeAssistantSkill(Skill):
    title = HomeAssistant.title
    open_to_guests = True
    precedence = 1  # Just after a lamp, "Turn it up" is not about the volume.

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return bool(settings.of(HomeAssistant).url)

    def __init__(self, around: Surroundings) -> None:
        from whisplay.skills.home_assistant.connection import Connection

        super().__init__(around)
        self._connection = Connection(around)

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        home = self._connection.home
        return {"device": home.device_names, "area": home.areas}

    def spoken_names(self) -> Sequence[str]:
        home = self._connection.home
        return [*home.device_names, *home.areas]

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._connection.tools(heard)

    async def start(self) -> None:
        await self._connection.start()

    async def close(self) -> None:
        await self._connection.close()

    async def check(self) -> list[Finding]:
        return await self._connection.check()

    def on_order(self, request: Request) -> Step:
        is_about_it = request.slot("it") and not _names(request, "device", "appliance")
        text = _with_its_name(request) if is_about_it else request.heard.text
        return self._hand_over(request, text, for_the_home=True)

    on_state = on_order

    def fallback(self, request: Request) -> Step:
        """An automation's own sentence, or words that may be about a device."""
        parse, text = request.parse, request.heard.text
        if self._connection.triggers.fit(text, command(text).lower()):
            return self._hand_over(request, text, for_the_home=True)
        if parse.sure and parse.skill in (self.name, TALK):  # Tried already, or only talk.
            return None
        may_be = parse.skill == self.name or _names(request, "device", "playback")
        if not may_be or self._connection.is_away:
            return None
        return self._hand_over(request, text, for_the_home=False)

    def _hand_over(self, request: Request, text: str, *, for_the_home: bool) -> Step:
        if not (order := command(text)):
            return None
        handover = Handover(request, order, self._connection.caution, for_the_home)
        return handover.step(away=self._connection.refusal or request.say("away"))


def _names(request: Request, *kinds: str) -> bool:
    return any(each.exact for each in request.entities(*kinds))


def _with_its_name(request: Request) -> str:
    """Home Assistant would put the name for "it" too, but where that cannot be tried out.

    Empty once anything else has been said since, such as that a timer is done.
    """
    target, text = request.topic, request.parse.text
    if not (target and target.words and request.heard.last_reply.endswith(target.reply)):
        return ""
    for slot in reversed(request.parse.slots):
        text = text[: slot.start] + (target.words if slot.name == "it" else "") + text[slot.end :]
    return " ".join(text.split()).lstrip(",，")
