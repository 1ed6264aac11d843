"""Gets a forecast: whose place it is for, and in which units."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from whisplay.contracts import Finding, Heard, StoreError, ToolResult
from whisplay.http import Service
from whisplay.language import language_of
from whisplay.language.data import load
from whisplay.language.searching.terms import terms
from whisplay.language.wording import wording
from whisplay.settings import machine
from whisplay.skills.weather import places
from whisplay.skills.weather.actions import Forecast, GetWeather, NoForecast
from whisplay.skills.weather.forecast import forecast
from whisplay.skills.weather.saying import card
from whisplay.skills.weather.settings import Weather

if TYPE_CHECKING:
    from whisplay.memory import MemoryService

_UNITS = {"metric": ("celsius", "kmh"), "uk": ("celsius", "mph"), "us": ("fahrenheit", "mph")}
_UNITS_BY_COUNTRY = {"US": "us", "GB": "uk"}
_LONGEST_NAME = 80
_WAIT_SECONDS = 6


class Forecaster:
    def __init__(self, chosen: Weather, memory: MemoryService | None) -> None:
        self._forecasts = Service("Open-Meteo", chosen.url, _WAIT_SECONDS)
        self._geocoder = Service("Open-Meteo", chosen.geocoding_url, _WAIT_SECONDS)
        self._location, self._memory, self._country = chosen.location, memory, machine.country()
        usual = _UNITS_BY_COUNTRY.get(self._country, "metric")
        self._units = _UNITS[usual if chosen.units == "auto" else chosen.units]
        self._told: dict[str, str] = {}
        """Where each person said that they are, when asked."""

    async def get(self, asked: GetWeather, heard: Heard) -> ToolResult[Forecast | NoForecast]:
        words, said = wording("weather", heard.language), asked.place.strip()[:_LONGEST_NAME]
        if places.bare(said, words) in words.data["unnamed"]:
            return ToolResult(NoForecast("ask the user which town that is"))
        if places.bare(said, words) in words.data["here"]:
            said = ""
        name = said or await self._home(heard.speaker)
        place = await places.find(self._geocoder, name, self._country) if name else None
        if place is None:
            if said or self._location:
                return ToolResult(NoForecast("no such place", name))
            return ToolResult(NoForecast("ask the user where they are"))
        if asked.is_home:
            self._told[heard.speaker] = name
        unit, wind_unit = self._units
        found = await forecast(self._forecasts, place, asked, asked.unit or unit, wind_unit)
        if not found.days:
            return ToolResult(NoForecast("no forecast for that day"))
        # All else in it is figures and our own words.
        renamed = not set(terms(place.name)) <= set(terms(name))
        return ToolResult(found, card=card(found, asked, words), outside=renamed)

    async def check(self) -> Finding:
        if not (location := self._location):
            detail = "WEATHER_LOCATION is unset, so it goes by memory, or asks."
            return Finding("weather", "skipped", detail)
        found = (await self.get(GetWeather(), Heard(""))).value
        if isinstance(found, NoForecast):
            remedy = "Set WEATHER_LOCATION to a nearby town, or to lat,lon."
            return Finding("weather", "failed", f"Open-Meteo has no {location}.", remedy)
        detail = f"{found.place or location}, in {found.temperature_unit}, by {found.source}."
        return Finding("weather", "ok", detail)

    async def _home(self, person: str) -> str:
        return self._location or self._told.get(person) or home_in(await self._facts(person))

    async def _facts(self, person: str) -> Sequence[str]:
        """Of the person themselves, newest first."""
        if not self._memory:
            return ()
        try:
            held = await asyncio.to_thread(self._memory.facts.list, person=person)
        except StoreError:
            return ()
        return [fact.content for fact in held if not (fact.about or fact.given_by)]


def home_in(facts: Sequence[str]) -> str:
    """The town in the first fact that says where the speaker lives."""
    for fact in facts:
        pattern = load(language_of(fact), "residence")["lives_in"].replace("\n", "")
        if found := re.match(pattern, fact, re.IGNORECASE):
            return found["town"]
    return ""
