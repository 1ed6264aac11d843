"""Places' time zones: the system's tz database, and the other names in `LANGUAGE/places.yaml`."""

import re
import unicodedata
import zoneinfo
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from whisplay.language.data import load

_LONGEST_REGION = 3
"""Words."""


@dataclass(frozen=True)
class Place:
    name: str
    zone: zoneinfo.ZoneInfo


def place(words: str, language: str, *, bare: bool = False) -> Place | None:
    """None unless all of the words name one. With `bare`, they must be its name and no more."""
    table = load(language, "places")
    if bare:
        return _known(words, language)
    words = re.sub(table["around"], "", words.strip(), flags=re.IGNORECASE)
    cuts = (cut.start() for cut in re.finditer(table["between"], words))
    pairs = ((words[:at], words[at:])[:: -1 if table["region_first"] else 1] for at in cuts)
    within = (_within(town, region, language) for town, region in pairs)
    return _known(words, language) or next(filter(None, within), None)


def place_at(text: str, start: int, end: int, language: str) -> tuple[Place | None, int]:
    """The place in that stretch, with a region that follows it, and where it then ends."""
    for word in reversed(list(re.finditer(r"\w+", text[end:]))[:_LONGEST_REGION]):
        if found := _within(text[start:end], text[end : end + word.end()], language):
            return found, end + word.end()
    return place(text[start:end], language), end


def _within(town: str, region: str, language: str) -> Place | None:
    """The region decides: "Paris, Texas" is not in France."""
    table, said = load(language, "places"), region.strip(" ,.")
    if said.lower() in table["mere_words"] and not said.isupper():
        return None
    known, state = _known(town, language), table["states"].get(_key(said).upper(), said)
    if known and _key(state) in _countries_of(known):
        return known
    if not (around := _known(state, language)) or not _key(town):
        return None
    if country := _wide_countries(language).get(_key(state)):
        return known if known and country in _countries_of(known) else None
    name = next(
        (each for each in table["states"].values() if _key(each) == _key(state)), around.name
    )
    if known and (known.zone == around.zone or known.name in table["split"].get(name, ())):
        return known
    if name in table["split"]:
        return Place(table["most_of"].format(name), around.zone)
    return Place(table["within"].format(town=town.strip(" ,").title(), region=name), around.zone)


def _known(name: str, language: str) -> Place | None:
    found = _names(language).get(_key(name))
    try:
        return Place(found[0], zoneinfo.ZoneInfo(found[1])) if found else None
    except zoneinfo.ZoneInfoNotFoundError:
        return None


def _countries_of(town: Place) -> set[str]:
    """Its country's code, and its name in English."""
    codes = {row[0] for row in _rows("zone.tab") if row[2] == town.zone.key}
    return codes | {_key(name) for code, name in _rows("iso3166.tab") if code in codes}


@cache
def _wide_countries(language: str) -> dict[str, str]:
    wide = load(language, "places")["wide_countries"]
    return {_key(name): code for code, (_, *names) in wide.items() for name in names}


@cache
def _names(language: str) -> dict[str, tuple[str, str]]:
    table, zones_of, named = load(language, "places"), defaultdict(list), {}
    for country, _, zone, *_ in _rows("zone.tab"):
        zones_of[country].append(zone)
        named[zone.rpartition("/")[2].replace("_", " ")] = zone
    for country, name in _rows("iso3166.tab"):
        if len(zones_of[country]) == 1:
            named[name.replace("&", "and")] = zones_of[country][0]
    named |= {name: zone for zone, names in table["zones"].items() for name in names.split(", ")}
    known = {_key(name): (name, zone) for name, zone in named.items()}
    for city, *names in table["wide_countries"].values():
        known |= {_key(name): (city, named[city]) for name in names if city in named}
    return known


@cache
def _rows(name: str) -> list[list[str]]:
    file = next((f for folder in zoneinfo.TZPATH if (f := Path(folder, name)).exists()), None)
    lines = file.read_text("utf-8").splitlines() if file else []
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _key(name: str) -> str:
    plain = re.sub(r"[\u0300-\u036f.]", "", unicodedata.normalize("NFD", name.casefold()))
    return "".join(re.findall(r"\w+", plain))
