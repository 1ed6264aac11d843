"""Settings -> the connectors. One that is not configured is never imported."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace
from typing import Any

from whisplay.assistant.router import Router
from whisplay.contracts import Connector, Finding
from whisplay.settings import Settings
from whisplay.settings.declaration import Setting
from whisplay.settings.home import Home
from whisplay.settings.world import Documents, Weather, WebSearch
from whisplay.skills.base import Surroundings
from whisplay.wiring import world


@dataclass(frozen=True)
class Entry:
    name: str
    configured: Callable[[Settings], object]
    make: Callable[[Surroundings], Connector]
    """It imports the connector."""
    asks: Mapping[str, Setting[Any]]
    """What `setup` asks for, by label. The first turns it on."""

    async def check(self, around: Surroundings) -> list[Finding]:
        if not self.configured(around.settings):
            switch = next(iter(self.asks.values()))
            return [Finding(self.name, "skipped", f"It is off. See {switch.name}.")]
        connector = self.make(around)
        try:
            return await connector.check()
        finally:
            await connector.close()


def _home_assistant(around: Surroundings) -> Connector:
    from whisplay.connectors.home_assistant.connector import HomeAssistant

    home, tools = around.settings.home, around.model_takes_tools
    url = (home.url or "").removesuffix("/api")
    token, harmless = home.token or "", home.harmless or ()
    return HomeAssistant(
        url, token, around.clock, harmless=harmless, live=around.live, with_tools=tools
    )


def _mcp(around: Surroundings) -> Connector:
    from whisplay.connectors.mcp.connector import McpServers

    file = around.settings.home.mcp_file
    return McpServers(file, around.warn, live=around.live, wanted=around.model_takes_tools)


ENTRIES: list[Entry] = [
    Entry(
        "Home Assistant",
        lambda settings: settings.home.url,
        _home_assistant,
        {"Address": Home.url, "Token": Home.token},
    ),
    Entry(
        "MCP",
        lambda settings: settings.is_set(Home.mcp_file) or settings.home.mcp_file.exists(),
        _mcp,
        {"The mcpServers file": Home.mcp_file},
    ),
    Entry(
        "weather",
        lambda settings: settings.weather.enabled,
        lambda around: world.weather(around.settings, around.memory),
        {"On": Weather.enabled, "Town, or lat,lon": Weather.location, "Units": Weather.units},
    ),
    Entry(
        "web search",
        lambda settings: settings.web_search.enabled,
        lambda around: world.web_tools(around.settings),
        {
            "On (true or false)": WebSearch.enabled,
            "SearXNG's address, if any": WebSearch.searxng_url,
            "Tavily key, if any": WebSearch.tavily_key,
            "SerpAPI key, if any": WebSearch.serp_key,
        },
    ),
    Entry(
        "documents",
        lambda settings: settings.documents.enabled,
        lambda around: world.documents(around.settings, around.embedder, live=around.live),
        {"On (true or false)": Documents.enabled, "Folder": Documents.folder},
    ),
]


def configured(
    around: Surroundings, warn: Callable[[str, str | None], object] = lambda *_: None
) -> list[Connector]:
    """`warn` takes a connector's name and its lasting fault."""

    def make(entry: Entry) -> Connector:
        def own_warning(text: str | None) -> None:
            warn(entry.name, text)

        return entry.make(replace(around, warn=own_warning))

    return [make(entry) for entry in ENTRIES if entry.configured(around.settings)]


def with_skills(router: Router, connectors: Sequence[Connector]) -> Router:
    return replace(
        router,
        matchers=[*router.matchers, *(skill for each in connectors for skill in each.skills)],
        last=[*(skill for each in connectors for skill in each.last_skills), *router.last],
    )


@asynccontextmanager
async def started(connectors: Sequence[Connector]) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        for each in connectors:
            stack.push_async_callback(each.close)
        await asyncio.gather(*(each.start() for each in connectors))
        yield
