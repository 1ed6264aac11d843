"""From a question about the weather to its action: what is asked, for where and for when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial
from itertools import pairwise

from whisplay.contracts import Finding, Heard, Perform, Reply, Step, Tool
from whisplay.language.times import TIME_KINDS
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.request import Request
from whisplay.skills.weather.actions import MOST_DAYS, Forecast, GetWeather, NoForecast
from whisplay.skills.weather.period import first_day, period
from whisplay.skills.weather.saying import SUN, reply
from whisplay.skills.weather.settings import Weather
from whisplay.skills.weather.tools import Forecaster
from whisplay.tools import tool

_ABOUT = ("snow", "rain", "wind", "humidity", "temperature", "sky")
"""Of several that a question names, the first counts."""
_MAY_BE_INDOORS = ("weather.forecast", "home_assistant.state")


@dataclass(frozen=True)
class Asked:
    """The topic, which a follow-up changes in part."""

    action: GetWeather
    about: str


class WeatherSkill(Skill):
    title = "weather"
    open_to_guests = True
    precedence = -1

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.of(Weather).enabled

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._forecaster = Forecaster(around.settings.of(Weather), around.memory)

    def tools(self, heard: Heard) -> Sequence[Tool]:
        description = "The weather now, or a forecast up to 16 days ahead, with sunrise and sunset."
        return [tool(GetWeather, self._forecaster.get, description)]

    async def check(self) -> list[Finding]:
        return [await self._forecaster.check()]

    def on_forecast(self, request: Request) -> Step:
        about = _about(request, _ABOUT) or "sky"
        # "Will it rain?" is about all of today, and "Is it windy?" about now.
        day = "today" if about in ("rain", "snow") else ""
        return self._asking(request, Asked(GetWeather(day=day), about))

    def on_sunrise(self, request: Request) -> Step:
        return self._asking(request, Asked(GetWeather(days=2), "sunrise"))

    def on_sunset(self, request: Request) -> Step:
        return self._asking(request, Asked(GetWeather(days=2), "sunset"))

    def on_past(self, request: Request) -> Step:
        return replace(request.reply("no forecast for that day"), unsure=True)

    def on_again(self, request: Request) -> Step:
        changes = request.entities("condition", "temperature_unit", "stretch", *TIME_KINDS)
        if request.slot("no_place") or not (request.topic and (changes or request.parse.slots)):
            return None
        action = request.topic.action
        if request.slot("later"):
            action = replace(action, day="today", days=1, hour=None)
        elif request.slot("next") and not request.entities("day"):
            day = first_day(action, self.around.clock.now().date()) + timedelta(1)
            action = replace(action, day=day.isoformat(), days=1)
        about = _about(request, (*SUN, *_ABOUT)) or request.topic.about
        return self._asking(request, Asked(action, about))

    def fallback(self, request: Request) -> Step:
        """A room's temperature that nothing in the home has given."""
        asks = request.parse.name in _MAY_BE_INDOORS and _about(request, _ABOUT)
        if asks in ("temperature", "humidity") and request.entities("room", "area"):
            return replace(request.reply("indoors"), unsure=True)
        return None

    def _asking(self, request: Request, asked: Asked) -> Step:
        """`asked` holds for whatever the words leave out."""
        if _is_indoors(request, asked.about):
            return None
        action = self._timed(request, asked.action)
        if action is None or (place := _place(request)) is None:
            return replace(request.reply("one_at_a_time"), unsure=True)
        today = self.around.clock.now().date()
        if action.days > 1 and (first_day(action, today) - today).days >= MOST_DAYS:
            return None  # "Rome in August" is about the climate.
        label = slot.label if (slot := request.slot("place")) else ""
        if label == "same":
            place = request.topic.action.place if request.topic else ""
        unit = request.value("temperature_unit") or action.unit
        asked = replace(asked, action=replace(action, place=place or action.place, unit=unit))
        if label == "unnamed" or (label == "same" and not request.topic):
            return _ask_where(request, asked, "ask the user which town that is")
        return _getting(request, asked)

    def _timed(self, request: Request, action: GetWeather) -> GetWeather | None:
        in_names = [each for slot in request.slots("place") for each in slot.entities]
        parts = [each.value for each in request.entities(*TIME_KINDS) if each not in in_names]
        if not parts:
            days = request.value("stretch")
            return replace(action, day="today", days=days, hour=None) if days else action
        if not (found := period(parts, self.around.clock.now())):
            return None
        only_an_hour = all("hour" in part.fields or "around" in part.fields for part in parts)
        if only_an_hour and request.intent == "again" and action.day not in ("", "today"):
            found = replace(found, day=action.day)
        return replace(found, place=action.place, unit=action.unit)


def _about(request: Request, among: Sequence[str]) -> str:
    """In "the rain in Cold Harbour", the name says nothing of the cold."""
    named = request.entities("condition")
    in_names = [each for slot in request.slots("place") for each in slot.entities]
    said = {each.value for each in named if each not in in_names}
    return next((each for each in among if each in said), "")


def _is_indoors(request: Request, about: str) -> bool:
    """A place that is a room, or a room's temperature with no place named."""
    rooms, places = request.entities("room", "area"), request.slots("place")
    if not places:
        return bool(rooms) and about in ("temperature", "humidity")
    return any(room.end == place.end and room.exact for room in rooms for place in places)


def _place(request: Request) -> str | None:
    """As it was said. None if there are two, and not a town with its region."""
    slots, text = request.slots("place"), request.parse.text
    if any(text[one.end : other.start].strip(" ,，") for one, other in pairwise(slots)):
        return None
    return text[slots[0].start : slots[-1].end] if slots else ""


def _getting(request: Request, asked: Asked) -> Step:
    return Perform(asked.action, partial(_answer, request, asked), request.say("failed"))


def _answer(request: Request, asked: Asked, found: Forecast | NoForecast) -> Step:
    asked = replace(asked, action=replace(asked.action, is_home=False))
    if isinstance(found, Forecast):
        lacks = request.value("not_forecast")
        text = request.words.joined(
            request.say(f"no_{lacks}") if lacks else "",
            reply(found, asked.action, asked.about, request.words),
        )
        return Reply(text, topic=asked, unsure=bool(lacks))
    if found.reason in ("ask the user where they are", "ask the user which town that is"):
        return _ask_where(request, asked, found.reason)
    follows = request.intent == "again"  # "What about Bob?" may not be about the weather.
    return Reply(request.say(found.reason, place=found.place), topic=asked, unsure=follows)


def _ask_where(request: Request, asked: Asked, question: str) -> Reply:
    is_home = question == "ask the user where they are"

    def answered(whole: Request) -> Step:
        action = replace(asked.action, place=whole.text("place"), is_home=is_home)
        return _getting(whole, replace(asked, action=action)) if action.place else None

    asking = replace(request, handle=answered, parse=replace(request.parse, slots=()))
    return asking.ask("place", request.say(question), unsure=not is_home)
