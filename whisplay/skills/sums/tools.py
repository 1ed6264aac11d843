"""The actions for sums and conversions, and the tools that do them."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from whisplay.contracts import Action, Heard, Tool, ToolResult
from whisplay.language.wording import wording
from whisplay.skills.sums import units
from whisplay.skills.sums.arithmetic import NoAnswer, evaluate, rounded
from whisplay.tools import tool


@dataclass(frozen=True)
class Answer:
    value: str = ""
    exact: bool = False
    why_not: str = ""
    """Why there is no value, as a sentence."""


@dataclass(frozen=True)
class Calculate(Action[Answer]):
    tool = "calculate"
    writes = False

    expression: Annotated[str, "Such as (2 + 3) * 15% / sqrt(2)^3"]


@dataclass(frozen=True)
class Convert(Action[Answer]):
    tool = "convertUnits"
    writes = False

    amount: float
    unit: str
    to: str
    food: Annotated[str, "Between a weight and a volume: flour, sugar, ..."] = ""


def sum_tools() -> list[Tool]:
    async def calculate(action: Calculate, heard: Heard) -> ToolResult[Answer]:
        return _answer(lambda: rounded(evaluate(action.expression), 4, 6), heard)

    async def convert(action: Convert, heard: Heard) -> ToolResult[Answer]:
        source, target = units.unit(action.unit), units.unit(action.to)
        source, target = (
            units.beside(source, target, action.food),
            units.beside(target, source, action.food),
        )

        def work() -> tuple[str, bool]:
            amount = Fraction(str(action.amount)).limit_denominator(10**12)  # A third is a third.
            value, exact = rounded(units.convert(amount, source, target, action.food), 3, 2)
            return value, exact and source.kind == target.kind and units.GAS not in (
                source.key,
                target.key,
            )

        return _answer(work, heard)

    return [
        tool(Calculate, calculate, "Work out a sum exactly."),
        tool(Convert, convert, "Convert kitchen measures, temperature, length, weight or speed."),
    ]


def _answer(work: Callable[[], tuple[str, bool]], heard: Heard) -> ToolResult[Answer]:
    try:
        return ToolResult(Answer(*work()))
    except NoAnswer as reason:
        return ToolResult(Answer(why_not=wording("sums", heard.language).say(str(reason))))
