"""From settings to the weather, the web and the owner's documents."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from whisplay.connectors.http import Service
from whisplay.connectors.weather import skill
from whisplay.connectors.weather.tools import Weather
from whisplay.contracts import Clock, Embedder, Matcher, StoreError
from whisplay.memory import MemoryService
from whisplay.settings import Settings, machine

if TYPE_CHECKING:
    from whisplay.connectors.documents.library import Documents
    from whisplay.connectors.search.providers import Provider
    from whisplay.connectors.search.tools import WebTools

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


def search_provider(settings: Settings) -> tuple[str, Provider]:
    """Wikipedia, unless the chosen service has its address or key."""
    from whisplay.connectors.search import providers

    chosen = settings.web_search
    seconds = chosen.timeout_ms / 1000
    if chosen.searxng_url and chosen.provider in ("auto", "searxng"):
        advice = {403: "List json under search.formats in its settings.yml."}
        service = Service("SearXNG", chosen.searxng_url.removesuffix("/search"), seconds, advice)
        return service.name, partial(providers.searxng, service)
    if chosen.tavily_key and chosen.provider in ("auto", "tavily"):
        advice = {401: "Check TAVILY_API_KEY.", 432: "The plan's searches are used up."}
        service = Service("Tavily", chosen.tavily_url, seconds, advice)
        return service.name, partial(providers.tavily, service, chosen.tavily_key)
    if chosen.serp_key and chosen.provider in ("auto", "serp"):
        advice = {401: "Check SERP_API_KEY.", 429: "The plan's searches are used up."}
        service = Service("SerpAPI", chosen.serp_url, seconds, advice)
        return service.name, partial(providers.serpapi, service, chosen.serp_key)
    contact = chosen.wikipedia_contact or ""
    advice = dict.fromkeys((403, 429), "It wants an email or web address in WIKIPEDIA_CONTACT.")
    service = Service("Wikipedia", chosen.wikipedia_url, seconds, {} if contact else advice)
    return service.name, partial(providers.wikipedia, service, contact)


def web_tools(settings: Settings) -> WebTools:
    from whisplay.connectors.search.tools import WebTools

    chosen = settings.web_search
    limits = chosen.max_results, chosen.page_chars, chosen.page_links, chosen.timeout_ms / 1000
    name, search = search_provider(settings)
    return WebTools(name, search, *limits)


def documents(settings: Settings, embedder: Embedder | None, *, live: bool) -> Documents:
    from whisplay.connectors.documents.folder import Folder
    from whisplay.connectors.documents.library import Documents
    from whisplay.wiring.passages import PassageIndex

    index = PassageIndex(settings.data_dir / "documents", embedder)
    return Documents(Folder(settings.documents.folder, index), waits=not live)
