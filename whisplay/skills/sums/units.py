"""Converts between units, by the table in units.yaml.

Pint knows more units, but builds its registry at each start, and the spoken names in each
language would have to be listed all the same.
"""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from whisplay.contracts import UsageError
from whisplay.language.data import languages, read
from whisplay.settings import machine
from whisplay.skills.sums.arithmetic import NoAnswer, evaluate
from whisplay.understanding.files import terms

GAS = "gas"
_GAS_MARK_WIDTH = 15
"""Degrees that a heat may lie from the nearest mark."""


@dataclass(frozen=True)
class Unit:
    key: str
    kind: str
    size: Fraction
    zero: Fraction
    """What it reads where the base unit reads nothing."""


def unit(name: str) -> Unit:
    """By its key, or by any of its names in any language."""
    if (key := name if name in _units() else _key(name, "unit")) not in _units():
        raise UsageError(f"The units are: {', '.join(_units())}.")
    return _units()[key]


def beside(one: Unit, other: Unit, food: str = "") -> Unit:
    """What `one` means here. A pint is of the other's system, if that was named, or the home's.

    Beside a cup, an ounce of a liquid, or of nothing in particular, is a fluid ounce.
    """
    if one.key == "oz" and other.kind == "volume" and food in ("", *table()["poured"]):
        one = unit("floz")
    at_home = machine.country() in table()["imperial_homes"].split()
    imperial = other.key.startswith("uk") or (at_home and not other.key.startswith("us"))
    return _units().get(f"uk{one.key}", one) if imperial else one


def convert(amount: Fraction, source: Unit, target: Unit, food: str = "") -> Fraction:
    if source.kind == target.kind and GAS in (source.key, target.key):
        return _by_gas_marks(amount, source, target)
    base = (amount - source.zero) * source.size
    if source.kind != target.kind:
        if {source.kind, target.kind} != {"weight", "volume"}:
            raise NoAnswer("unlike")
        if not (grams := table()["grams_in_a_cup"].get(_key(food, "ingredient"))):
            raise NoAnswer("depends")
        density = grams / unit("cup").size
        base = base * density if source.kind == "volume" else base / density
    if source.kind == "temperature" and base < Fraction("-273.15"):
        raise NoAnswer("too_cold")
    return base / target.size + target.zero


def table() -> Any:
    return read(Path(__file__).with_name("units.yaml"))


def _by_gas_marks(amount: Fraction, source: Unit, target: Unit) -> Fraction:
    heats = table()["gas_marks"].get((target if source.key == GAS else source).key, {})
    if source.key == GAS and amount in heats:
        return Fraction(heats[amount])
    near = [(abs(heat - amount), mark) for mark, heat in heats.items()]
    if source.key == GAS or not near or min(near)[0] > _GAS_MARK_WIDTH:
        raise NoAnswer("no_gas")
    return Fraction(min(near)[1])


def _key(name: str, kind: str) -> str:
    named = (kind, name.strip().lower().replace("_", " "))
    known = (term for language in languages() for term in terms(language))
    return next((key for each, key, said in known if (each, said.lower()) == named), named[1])


@cache
def _units() -> dict[str, Unit]:
    return {
        key: Unit(key, kind, evaluate(str(size)), Fraction(str(table()["zero"].get(key, 0))))
        for kind, sizes in table()["sizes"].items()
        for key, size in sizes.items()
    }
