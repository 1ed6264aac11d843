"""From settings to the weather."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial

from whisplay.connectors.weather import skill
from whisplay.connectors.weather.tools import Weather
from whisplay.contracts import Clock, Matcher, StoreError
from whisplay.http import Service
from whisplay.memory import MemoryService
from whisplay.settings import Settings, machine

_WEATHER_SECONDS = 6
_UNITS = {"US": "us", "GB": "uk"}


def skills(settings: Settings, clock: Clock) -> list[Matcher]:
    weather = Matcher("weather", partial(skill.match, clock), partial(skill.guess, clock))
    return [weather] if settings.weather.enabled else []


def weather(settings: Settings, memory: MemoryService | None) -> Weather:
    async def facts(person: str) -> Sequence[str]:
        try:
            held = await asyncio.to_thread(memory.facts.list, person=person) if memory else ()
        except StoreError:
            return ()
        return [fact.content for fact in held if not (fact.about or fact.given_by)]

    chosen, country = settings.weather, machine.country()
    return Weather(
        Service("Open-Meteo", chosen.url, _WEATHER_SECONDS),
        Service("Open-Meteo", chosen.geocoding_url, _WEATHER_SECONDS),
        chosen.location or "",
        _UNITS.get(country, "metric") if chosen.units == "auto" else chosen.units,
        country,
        facts,
    )
