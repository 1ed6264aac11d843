"""Places' time zones: the system's tz database, and the other names in `LANGUAGE/places.yaml`."""

import re
import unicodedata
import zoneinfo
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from whisplay.language.data import load


@dataclass(frozen=True)
class Place:
    name: str
    zone: zoneinfo.ZoneInfo


def place(words: str, language: str) -> Place | None:
    """None unless all of the words name one. In "Paris, Texas" the region decides."""
    table, known = load(language, "places"), _names(language)
    key = _key(re.sub(table["around"], "", words.strip(), flags=re.IGNORECASE))
    parts = key.split()
    towns = (n for n in range(1, len(parts)) if " ".join(parts[:n]) in known)
    splits = [(known[" ".join(parts[:n])], " ".join(parts[n:])) for n in towns]
    found = known.get(key)
    for town, region in splits:
        found = found or (town if region in map(_key, table["stand_ins"]) else known.get(region))
    try:
        return Place(found[0], zoneinfo.ZoneInfo(found[1])) if found else None
    except zoneinfo.ZoneInfoNotFoundError:
        return None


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
    return known | {
        _key(n): (city, named[city]) for n, city in table["stand_ins"].items() if city in named
    }


def _rows(name: str) -> list[list[str]]:
    file = next((f for folder in zoneinfo.TZPATH if (f := Path(folder, name)).exists()), None)
    lines = file.read_text("utf-8").splitlines() if file else []
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _key(name: str) -> str:
    plain = re.sub(r"[\u0300-\u036f.]", "", unicodedata.normalize("NFD", name.casefold()))
    return " ".join(re.findall(r"\w+", plain))
