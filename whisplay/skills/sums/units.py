"""Converts between units, by the table in units.yaml.

Pint knows more units, but builds its registry at each start, and the spoken names in each
language would have to be listed all the same.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from whisplay.contracts import UsageError
from whisplay.language.data import languages
from whisplay.language.templates import wording
from whisplay.skills.sums.arithmetic import NoAnswer, evaluate


@dataclass(frozen=True)
class Unit:
    key: str
    kind: str
    size: Fraction
    zero: Fraction
    """What it reads where the base unit reads nothing."""


def unit(name: str) -> Unit:
    """By its key, or by any of its names in any language."""
    key = _key(name, "units", _units())
    if key not in _units():
        raise UsageError(f"The units are: {', '.join(_units())}.")
    return _units()[key]


def beside(one: Unit, other: Unit, food: str = "") -> Unit:
    """Beside a cup, an ounce of a liquid, or of nothing in particular, is a fluid ounce."""
    fluid = other.kind == "volume" and food in ("", *_table()["poured"])
    return unit("floz") if one.key == "oz" and fluid else one


def convert(amount: Fraction, source: Unit, target: Unit, food: str = "") -> Fraction:
    base = (amount - source.zero) * source.size
    if source.kind != target.kind:
        if {source.kind, target.kind} != {"weight", "volume"}:
            raise NoAnswer("unlike")
        cups = _table()["grams_in_a_cup"]
        if not (grams := cups.get(_key(food, "foods", cups))):
            raise NoAnswer("depends")
        density = grams / unit("cup").size
        base = base * density if source.kind == "volume" else base / density
    if source.kind == "temperature" and base < Fraction("-273.15"):
        raise NoAnswer("too_cold")
    return base / target.size + target.zero


def _key(name: str, table: str, keys: dict[str, Any]) -> str:
    name = name.strip().lower().replace("_", " ")
    named = (wording("sums", language).data[table].items() for language in languages())
    fitting = (key for each in named for key, names in each if re.fullmatch(names[0], name))
    return name if name in keys else next(fitting, "")


@cache
def _table() -> Any:
    import yaml

    return yaml.load(Path(__file__).with_name("units.yaml").read_bytes(), yaml.CSafeLoader)


@cache
def _units() -> dict[str, Unit]:
    return {
        key: Unit(key, kind, evaluate(str(size)), Fraction(str(_table()["zero"].get(key, 0))))
        for kind, sizes in _table()["sizes"].items()
        for key, size in sizes.items()
    }
