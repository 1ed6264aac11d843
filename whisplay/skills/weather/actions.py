"""What is asked about the weather, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from whisplay.contracts import BY_RULE, Action

CREDIT = "Open-Meteo.com"
MOST_DAYS = 16


@dataclass(frozen=True)
class Now:
    sky: str
    temperature: int
    feels_like: int
    humidity_percent: int
    wind: int


@dataclass(frozen=True)
class Day:
    """Or the part of one that was asked about."""

    date: str
    weekday: str
    sky: str
    low: int
    high: int
    wet_percent: int | None
    """The chance of rain or snow in its wettest hour. Not every place has one."""
    rain: bool
    snow: bool
    humidity_percent: int
    wind: int
    sunrise: str | None
    sunset: str | None
    """As HH:MM there. None in the polar night, and under the midnight sun."""


@dataclass(frozen=True)
class Forecast:
    place: str
    """Empty if only its coordinates are known."""
    today: str
    time: str
    """The date there, and the time as HH:MM."""
    now: Now | None
    days: Sequence[Day]
    temperature_unit: str
    wind_unit: str
    source: str = CREDIT


@dataclass(frozen=True)
class NoForecast:
    reason: Literal[
        "ask the user where they are",
        "ask the user which town that is",
        "no such place",
        "no forecast for that day",
    ]
    place: str = ""


@dataclass(frozen=True)
class GetWeather(Action[Forecast | NoForecast]):
    tool = "getWeather"
    writes, calls_out = False, True
    while_waiting = "Checking the weather"

    place: Annotated[str, 'Such as "Paris, Texas". Leave out for where the user is.'] = ""
    day: Annotated[str, "today, tomorrow, a weekday or YYYY-MM-DD. Leave out for now."] = ""
    days: Annotated[int, "How many days, starting with that one."] = 1
    hour: Annotated[int | None, "0 to 23, for a part of the day."] = None
    hours: Annotated[int, "How long that part is."] = 1
    unit: Literal["celsius", "fahrenheit"] | None = None
    is_home: Annotated[bool, BY_RULE] = False
    """The place answers "where are you?", so it is not asked for again."""
