"""From a place as people name it to its coordinates, by Open-Meteo's geocoding.

The service finds towns and countries by how their names begin, and no regions.
"""

import asyncio
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from whisplay.http import Service
from whisplay.language import language_of
from whisplay.language.wording import Wording, wording

_COORDINATES = re.compile(r"([-+]?\d+(?:\.\d+)?) ?[,;， ] ?([-+]?\d+(?:\.\d+)?)")
_REGIONS = ("admin1", "admin2", "country")
_REGION_WORDS = 2
_HOME_ADVANTAGE = 5
"""So that Cambridge is the one in the owner's country, and Paris is still not in Texas."""
_LARGE = 200_000
"""With fewer people, a place is said with its region."""

Found = Mapping[str, Any]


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

    def standing(place: Found) -> float:
        near = _HOME_ADVANTAGE if place.get("country_code") == country else 1
        return near * float(place.get("population", 0))

    words, by_another_name = wording("weather", language_of(said)), None
    for name, region in _readings(said, words):
        spellings = _spellings(name, words)
        answers = await asyncio.gather(*(_search(geocoder, it, words) for it in spellings))
        with geocoder.reading():
            found = [place for answer in answers for place in answer.get("results", [])]
            fitting = [place for place in found if _lies_in(place, region, words)]
            if same := [it for it in fitting if _key(it["name"]) in map(_key, spellings)]:
                best = max(same, key=standing)
                return _place(best, with_region=bool(region) or best is not found[0])
            # "NYC" is New York, but "Portland ME" is not Portland Meadows.
            others = [it for it in fitting if not re.match(rf"{_key(name)}\w", _key(it["name"]))]
            if others and not by_another_name:
                by_another_name = _place(max(others, key=standing), with_region=bool(region))
    return by_another_name


def bare(said: str, words: Wording) -> str:
    """In lower case, and without "the" or "my"."""
    said = said.casefold()
    article = next((each for each in words.data["articles"] if said.startswith(each)), "")
    return said.removeprefix(article)


async def _search(geocoder: Service, name: str, words: Wording) -> Any:
    query = {"name": name, "count": 100, "language": words.language}
    return await geocoder.ask("GET", "/v1/search", params=query)


def _readings(said: str, words: Wording) -> Iterator[tuple[str, str]]:
    """Each name and region that it may be. Speech has no comma in "Austin Texas"."""
    name, *regions = (part.strip() for part in re.split("[,，]", said))
    if regions:
        yield name, regions[0]
        return
    for region, (town, *_) in words.data["regions"].items():
        if town and bare(name, words) == region.casefold():
            yield town, region
    yield name, ""
    parts = name.split()
    for count in range(1, min(_REGION_WORDS + 1, len(parts))):
        yield " ".join(parts[:-count]), " ".join(parts[-count:])
    for region in words.data["regions"]:
        if name.startswith(region) and name != region:
            yield name.removeprefix(region).strip(), region


def _spellings(name: str, words: Wording) -> list[str]:
    ways = [name, name.replace(" ", "-"), bare(name, words)]
    ways += [name.removesuffix(e) if name.endswith(e) else name + e for e in words.data["endings"]]
    return list(dict.fromkeys(way.casefold() for way in ways))


def _lies_in(place: Found, region: str, words: Wording) -> bool:
    said = _key(bare(region, words))
    meant = [said]
    for name, (_, *other_names) in words.data["regions"].items():
        meant += [_key(name)] if said in map(_key, other_names) else []
    whole = "|".join(rf"{each}(?![a-z])" for each in meant)
    codes = ("", place.get("country_code", "").casefold())
    return said in codes or any(re.match(whole, _key(place.get(key, ""))) for key in _REGIONS)


def _place(found: Found, *, with_region: bool) -> Place:
    name = found["name"]
    region = found.get("admin1", name)
    if (with_region or found.get("population", 0) < _LARGE) and not region.startswith(name):
        name += f", {region}"
    return Place(name, float(found["latitude"]), float(found["longitude"]))


def _key(name: str) -> str:
    return " ".join(re.findall(r"\w+", name.replace(".", "").casefold()))
