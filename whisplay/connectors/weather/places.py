"""From a place as people name it to its coordinates, by Open-Meteo's geocoding."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from whisplay.http import Service
from whisplay.language import language_of

_COORDINATES = re.compile(r"([-+]?\d+(?:\.\d+)?) ?[,;， ] ?([-+]?\d+(?:\.\d+)?)")
_REGIONS = ("admin1", "admin2", "country", "country_code")
_REGION_WORDS = 2
_HOME_ADVANTAGE = 5
"""So that Cambridge is the one in the owner's country, and Paris is still not in Texas."""


@dataclass(frozen=True)
class Place:
    name: str
    latitude: float
    longitude: float


async def find(geocoder: Service, said: str, country: str) -> Place | None:
    """`country` is the code of the device's own, or empty."""
    if point := _COORDINATES.fullmatch(said):
        latitude, longitude = map(float, point.groups())
        return Place("", latitude, longitude) if abs(latitude) <= 90 >= abs(longitude) / 2 else None
    for name, region in _readings(said):
        query = {"name": name, "count": 30, "language": language_of(name)}
        answer = await geocoder.ask("GET", "/v1/search", params=query)
        with geocoder.reading():
            found = answer.get("results", [])
            if fitting := [each for each in found if _lies_in(each, region)]:
                best = max(fitting, key=lambda each: _standing(each, name, country))
                shown = best["name"]
                if (region or best is not found[0]) and best.get("admin1", shown) != shown:
                    shown += f", {best['admin1']}"
                return Place(shown, float(best["latitude"]), float(best["longitude"]))
    return None


def _readings(said: str) -> Iterator[tuple[str, str]]:
    """The service takes a bare name, and speech has no comma in "Austin Texas"."""
    name, *regions = (part.strip() for part in re.split("[,，]", said))
    yield name, regions[0] if regions else ""
    words = [] if regions else name.split()
    for count in range(1, min(_REGION_WORDS + 1, len(words))):
        yield " ".join(words[:-count]), " ".join(words[-count:])


def _lies_in(place: Mapping[str, Any], region: str) -> bool:
    region = region.replace(".", "").casefold().removeprefix("the ")
    # A few letters are an abbreviation: TX, UK, USA.
    pattern = ".*".join(map(re.escape, region)) if len(region) <= 3 else re.escape(region)
    return any(re.match(pattern, place.get(key, "").casefold()) for key in _REGIONS)


def _standing(place: Mapping[str, Any], name: str, country: str) -> tuple[bool, float]:
    """The service also returns names that are only alike."""
    near = _HOME_ADVANTAGE if place.get("country_code") == country else 1
    same = re.match(rf"{re.escape(name)}(?![a-z])", place["name"], re.IGNORECASE)
    return bool(same), near * place.get("population", 0)
