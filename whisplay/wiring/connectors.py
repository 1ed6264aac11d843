"""Settings -> the connectors. One that is not configured is never imported."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from whisplay.assistant.router import Router
from whisplay.contracts import Connector
from whisplay.settings import Settings
from whisplay.settings.declaration import Setting
from whisplay.settings.home import Home
from whisplay.settings.world import Weather
from whisplay.skills import finding
from whisplay.skills.base import Skill, Surroundings
from whisplay.wiring import world


@dataclass(frozen=True)
class Entry:
    """Stands in for a skill's class."""

    title: str
    is_on: Callable[[Settings], object]
    make: Callable[[Surroundings], Connector]
    asks: Callable[[], Mapping[str, Setting[Any]]]

    def __call__(self, around: Surroundings) -> Connector:
        return self.make(around)


def _home_assistant(around: Surroundings) -> Connector:
    from whisplay.connectors.home_assistant.connector import HomeAssistant

    home, tools = around.settings.home, around.model_takes_tools
    url = (home.url or "").removesuffix("/api")
    token, harmless = home.token or "", home.harmless or ()
    return HomeAssistant(
        url, token, around.clock, harmless=harmless, live=around.live, with_tools=tools
    )


ENTRIES: list[Entry] = [
    Entry(
        "Home Assistant",
        lambda settings: settings.home.url,
        _home_assistant,
        lambda: {"Address": Home.url, "Token": Home.token},
    ),
    Entry(
        "weather",
        lambda settings: settings.weather.enabled,
        lambda around: world.weather(around.settings, around.memory),
        lambda: {
            "On": Weather.enabled,
            "Town, or lat,lon": Weather.location,
            "Units": Weather.units,
        },
    ),
]


def configured(
    around: Surroundings, warn: Callable[[str, str | None], object] = lambda *_: None
) -> list[Connector]:
    """`warn` takes a connector's name and its lasting fault."""

    def make(entry: Entry) -> Connector:
        def own_warning(text: str | None) -> None:
            warn(entry.title, text)

        return entry.make(replace(around, warn=own_warning))

    return [make(entry) for entry in ENTRIES if entry.is_on(around.settings)]


def with_skills(router: Router, connectors: Sequence[Connector]) -> Router:
    return replace(
        router,
        matchers=[*router.matchers, *(skill for each in connectors for skill in each.skills)],
        last=[*(skill for each in connectors for skill in each.last_skills), *router.last],
    )


def titled() -> list[type[Skill]]:
    """`finding.titled` takes its place when this file goes."""
    return [*cast(list[type[Skill]], ENTRIES), *finding.titled()]
