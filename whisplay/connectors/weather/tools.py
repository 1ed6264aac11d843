"""The weather as a tool: whose place it is, and in which units."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from whisplay.connectors.weather import places
from whisplay.connectors.weather.actions import Forecast, GetWeather, NoForecast
from whisplay.connectors.weather.forecast import forecast
from whisplay.connectors.weather.saying import card
from whisplay.contracts import Connector, Finding, Heard, Tool, ToolResult
from whisplay.http import Service
from whisplay.language import language_of
from whisplay.language.searching.terms import terms
from whisplay.language.templates import wording, wordings
from whisplay.tools import tool

_UNITS = {"metric": ("celsius", "kmh"), "uk": ("celsius", "mph"), "us": ("fahrenheit", "mph")}
_LONGEST_NAME = 80

Facts = Callable[[str], Awaitable[Sequence[str]]]
"""What memory holds of a person, newest first."""


@dataclass
class Weather(Connector):
    forecasts: Service
    geocoder: Service
    location: str
    units: str
    country: str
    facts: Facts
    _told: dict[str, str] = field(default_factory=dict)
    """Where each person said that they are, when asked."""

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return [tool(GetWeather, self.get, "The weather now, or a forecast up to 16 days ahead.")]

    async def get(self, asked: GetWeather, heard: Heard) -> ToolResult[Forecast | NoForecast]:
        name = asked.place.strip()[:_LONGEST_NAME] or await self._home(heard.speaker)
        place = await places.find(self.geocoder, name, self.country) if name else None
        if place is None:
            if asked.place or self.location:
                return ToolResult(NoForecast("no such place", name))
            return ToolResult(NoForecast("ask the user where they are"))
        if asked.is_home:
            self._told[heard.speaker] = name
        unit, wind_unit = _UNITS[self.units]
        found = await forecast(self.forecasts, place, asked, asked.unit or unit, wind_unit)
        if not found.days:
            return ToolResult(NoForecast("no forecast for that day"))
        words = wording("weather", language_of(heard.text))
        # All else in it is figures and our own words.
        renamed = not set(terms(place.name)) <= set(terms(name))
        return ToolResult(found, card=card(found, asked, words), outside=renamed)

    async def check(self) -> list[Finding]:
        if not self.location:
            detail = "WEATHER_LOCATION is unset, so it goes by memory, or asks."
            return [Finding("weather", "skipped", detail)]
        found = (await self.get(GetWeather(), Heard(""))).value
        if isinstance(found, NoForecast):
            remedy = "Set WEATHER_LOCATION to a nearby town, or to lat,lon."
            return [Finding("weather", "failed", f"Open-Meteo has no {self.location}.", remedy)]
        detail = f"{found.place or self.location}, in {found.temperature_unit}, by {found.source}."
        return [Finding("weather", "ok", detail)]

    async def _home(self, person: str) -> str:
        return self.location or self._told.get(person) or home_in(await self.facts(person))


def home_in(facts: Sequence[str]) -> str:
    """The town in the first fact that says where the speaker lives."""
    for fact in facts:
        for words in wordings("weather", fact):
            if found := re.match(words.data["home"].replace("\n", ""), fact, re.IGNORECASE):
                return found["town"]
    return ""
