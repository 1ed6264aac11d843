"""Which measure a request gives, and in what units it wants it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from whisplay.contracts import Entity
from whisplay.language import arithmetic
from whisplay.skills.request import Request
from whisplay.skills.sums import units
from whisplay.skills.sums.arithmetic import evaluate
from whisplay.understanding.tokens import folded

_BY_THE_OTHER = ("degree", "counterpart")
_HEATS = ("celsius", "fahrenheit", "fan", units.GAS)


@dataclass(frozen=True)
class Measure:
    amount: Fraction
    unit: str
    food: str = ""
    parts: tuple[tuple[Fraction, str], ...] = ()
    """As it was said, if that was in two units."""


@dataclass(frozen=True)
class Conversion:
    given: Measure
    to: tuple[str, ...]
    """One unit, or two as in "feet and inches"."""
    whole: bool = True
    """False if the words hold a number that it does not use."""


@dataclass(frozen=True)
class _Named:
    """A unit among the words."""

    key: str
    amount: str
    after: str
    """The 10 of "5 foot 10"."""
    slot: str


def conversion(request: Request, last: Conversion | None) -> Conversion | None:
    """What is left unsaid comes from the `last`. It may raise NoAnswer."""
    named, whole = _named(request)
    counted = [each for each in named if each.amount or (each.key == units.GAS and each.after)]
    bare = [each for each in named if each not in counted]
    to = [each.key for each in [each for each in bare if each.slot == "to"] or bare[-1:]]
    others = [each for each in bare if each.key not in to]
    sources = [each for each in counted if each.slot == "given"] or counted
    whole = whole and all(each.amount == "1" for each in counted if each not in sources)
    food = request.value("ingredient") or ""
    if sources:
        given = _added(sources, [each.key for each in others], to)
    elif others:
        given = Measure(Fraction(1), others[-1].key)
    elif given := _bare_heat(request, to):
        whole = len(request.entities("number")) == 1
    elif last and (given := _amended(request, last.given)):
        whole = True
    else:
        return None
    if not given:
        return None
    if last and not (sources and to) and _alike(given.unit, last.given.unit):
        food = food or last.given.food
        to = to or ([] if given.unit in last.to else list(last.to))
    if (to and to[0] in _BY_THE_OTHER) or (given.unit in _HEATS and not to):
        to = [units.table()["counterparts"].get(given.unit, "")]
    if not (0 < len(to) < 3 and all(to)) or {given.unit, *to} & {*_BY_THE_OTHER}:
        return None
    return Conversion(replace(given, food=food), tuple(to), whole)


def rate(request: Request) -> dict[str, Measure]:
    """By slot: a `time` for each `per`, the weight `given`, and any `extra` time. Else empty."""
    named, whole = _named(request)
    found = {}
    for slot in {each.slot for each in named}:
        parts = [each for each in named if each.slot == slot]
        if not (all(each.amount for each in parts) and (measure := _added(parts, [], []))):
            return {}
        found[slot] = measure
    kinds = {slot: units.unit(each.unit).kind for slot, each in found.items()}
    needed = {"time": "time", "per": "weight", "given": "weight"}
    return found if whole and kinds in (needed, needed | {"extra": "time"}) else {}


def _bare_heat(request: Request, to: list[str]) -> Measure | None:
    """The 180 of "180 in Fahrenheit"."""
    if len(to) != 1 or to[0] not in _HEATS or not (amount := _bare_amount(request)):
        return None
    return Measure(evaluate(amount), _opposite(evaluate(amount), to))


def _opposite(amount: Fraction, to: list[str]) -> str:
    if to and to[0] in (units.GAS, "fan") and amount > units.table()["hottest_celsius"]:
        return "fahrenheit"
    return str(units.table()["counterparts"].get(to[0], "celsius")) if to else "celsius"


def _alike(one: str, other: str) -> bool:
    return one not in _BY_THE_OTHER and units.unit(one).kind == units.unit(other).kind


def _named(request: Request) -> tuple[list[_Named], bool]:
    text, foods = folded(request.parse.text, request.language), request.entities("ingredient")
    found = [
        each
        for each in request.entities("unit")
        if text[each.start - 1 : each.start] != "'"  # The m of "I'm".
        and not any(food.start <= each.start < food.end for food in foods)
    ]
    edges = [0, *(at for each in found for at in (each.start, each.end)), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    gaps[-1] += "."  # No unit follows it.
    read = [arithmetic.amounts_between(gap, request.language) for gap in gaps]
    named = [
        _Named(each.value, read[n][1], read[n + 1][0], _slot_of(each, request))
        for n, each in enumerate(found)
    ]
    return named, not (read[0][0] or any(left_over for *_, left_over in read))


def _slot_of(entity: Entity, request: Request) -> str:
    return next((s.name for s in request.parse.slots if s.start < entity.end <= s.end), "")


def _added(parts: list[_Named], others: list[str], to: list[str]) -> Measure | None:
    """As one measure: "5 feet 10 inches" is 70 inches."""
    key = parts[-1].key
    if key == units.GAS:
        return Measure(evaluate(parts[-1].after or parts[-1].amount), key)
    if key in _BY_THE_OTHER:
        amount = evaluate(parts[-1].amount)
        return Measure(amount, others[0] if others else _opposite(amount, to))
    if any(each.key in _BY_THE_OTHER for each in parts):
        return None
    amounts = [(evaluate(each.amount), units.unit(each.key)) for each in parts]
    if after := parts[-1].after:
        rest, smaller = evaluate(after), units.table()["parts"].get(key)
        if rest >= 1 and not smaller:  # A metre 80 is 1.8.
            rest /= 10 ** len(after)
        amounts.append((rest, units.unit(smaller if rest >= 1 else key)))
    last = amounts[-1][1]
    if any(unit.kind != last.kind or unit.size < last.size for _, unit in amounts):
        return None
    total = sum((units.convert(*each, last) for each in amounts), Fraction())
    said = tuple((amount, unit.key) for amount, unit in amounts)
    return Measure(total, last.key, parts=said if amounts[0][1] != last else ())


def _amended(request: Request, given: Measure) -> Measure:
    """With the amount of "and 400?"."""
    amount = _bare_amount(request)
    return replace(given, amount=evaluate(amount), parts=()) if amount else given


def _bare_amount(request: Request) -> str:
    said = folded(request.text("given"), request.language)
    return arithmetic.amounts_between(said, request.language)[1]
