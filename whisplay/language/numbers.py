"""Numbers as speech recognition writes them: in figures, or in a language's words.

text2num and cn2an convert a number, but give no pattern for one to put inside a time's, so the
words would be listed here all the same. text2num also reads "twenty second timer" as "22nd timer".
"""

import re
from decimal import Decimal, localcontext
from fractions import Fraction
from functools import cache
from typing import Any

from whisplay.language.data import either, expand, load

_FIGURES = r"(?<![\d.])\d{1,7}(?:\.\d{1,3})?(?!\d)"


def parse(phrase: str, language: str) -> float | None:
    """None unless the whole phrase is one number."""
    found = re.fullmatch(pattern(language), phrase.strip(), re.IGNORECASE)
    return value(found[0], language) if found else None


@cache
def pattern(language: str) -> str:
    """Matches a number within a sentence."""
    return expand("{number}", pieces(language))


def value(number: str, language: str) -> float:
    """Of a number or an ordinal that a pattern has matched."""
    return float(_exact(_values(language)[0].findall(number.lower()), language))


def in_figures(text: str, language: str) -> str:
    """With each amount, of any size, in figures: "two point five million" is "2500000"."""

    def figures(found: re.Match[str]) -> str:
        amount = _exact(_values(language)[0].findall(found[0].lower()), language)
        with localcontext(prec=len(text) + 40):
            return f"{Decimal(amount.numerator) / amount.denominator:f}"

    return _amounts(language).sub(figures, text)


def names(number: int, language: str) -> list[str]:
    """The single words for a number, as in a code that is read out. The usual one is first."""
    table = load(language, "numbers")
    return [word for word, n in (table["words"] | table["in_codes"]).items() if n == number]


def pieces(language: str) -> dict[str, Any]:
    table = load(language, "numbers")
    words = table["words"].items()
    return {
        "figures": _FIGURES,
        "digit": [word for word, n in words if 0 < n < 10],
        "teen": [word for word, n in words if 10 <= n < 20],
        "tens": [word for word, n in words if n >= 20],
        "numeral": [*table["words"], *table["multipliers"]],
        "ordinal": list(table["ordinals"]),
        "scale": list(table["scales"]),
        **table["pieces"],
    }


@cache
def _amounts(language: str) -> re.Pattern[str]:
    return re.compile(expand("{amount}", pieces(language)), re.IGNORECASE)


@cache
def _values(language: str) -> tuple[re.Pattern[str], dict[str, int]]:
    table = load(language, "numbers")
    values = table["words"] | table["ordinals"] | table["multipliers"] | table["scales"]
    words = sorted([*values, table["point"].strip()], key=len, reverse=True)
    return re.compile(either([r"\d*\.?\d+", *words])), values


def _exact(words: list[str], language: str) -> Fraction:
    table, values = load(language, "numbers"), _values(language)[1]
    places = table["multipliers"] | table["scales"]
    if largest := max((w for w in words if w in places), key=places.__getitem__, default=""):
        at, place = words.index(largest), values[largest]
        times, rest = _exact(words[:at], language) if at else Fraction(1), words[at + 1 :]
        # In Chinese, "one hundred two" is 120, and "one hundred zero two" is 102.
        short = table["by_place"] and len(rest) == 1 and len(rest[0]) == 1 and rest[0] not in places
        return times * place + _exact(rest, language) * (place // 10 if short else 1)
    if (point := table["point"].strip()) in words:
        at = words.index(point)
        digits = "".join(str(values.get(word, word)) for word in words[at + 1 :])
        return _exact(words[:at], language) + Fraction(f"0.{digits}0")
    total = Fraction(0)
    for word in words:
        total = total * (10 if table["by_place"] else 1) + Fraction(values.get(word, word))
    return total
