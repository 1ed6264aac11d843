"""Numbers as speech recognition writes them: in figures, or in a language's words.

text2num and cn2an convert a number, but give no pattern for one to put inside a time's, so the
words would be listed here all the same. text2num also reads "twenty second timer" as "22nd timer".
"""

import re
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
    if number[0].isdecimal():
        return float(number)
    table = load(language, "numbers")
    whole, _, tenths = number.lower().partition(table["point"])
    return _whole(whole, language) + _whole(tenths, language) / 10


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
        **table["pieces"],
    }


@cache
def _values(language: str) -> tuple[re.Pattern[str], dict[str, int]]:
    table = load(language, "numbers")
    values = table["words"] | table["ordinals"] | table["multipliers"]
    return re.compile(either(sorted(values, key=len, reverse=True))), values


def _whole(number: str, language: str) -> int:
    table, (word_in, values) = load(language, "numbers"), _values(language)
    total, part, place = 0, 0, 10
    for word in word_in.findall(number):
        if word not in table["multipliers"]:
            part = part * (10 if table["by_place"] else 1) + values[word]
            place = place if values[word] else 10
        elif (place := values[word]) > total:
            total, part = (total + part or 1) * place, 0
        else:
            total, part = total + (part or 1) * place, 0
    # 一百二 is 120, and 一百零二 is 102.
    return total + part * (place // 10 if table["by_place"] else 1)
