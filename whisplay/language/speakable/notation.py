"""How figures are written in any language, and the rewriting that turns them into words.

Patterns here see only ASCII as word characters, so `\\b` holds beside a Chinese one.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TypeAlias

from whisplay.language.patterns import Patterns

patterns = Patterns("speakable", re.NOFLAG)

Rules: TypeAlias = Sequence[tuple[str, str | Callable[[re.Match[str]], str]]]
"""Patterns and their replacements, applied in order."""

NUMBER = r"\d+(?:\.\d+)?"
DASH = r"[-–—~～]"
ISO_DATE = r"\b(\d{4})[-/](0?[1-9]|1[0-2])[-/](0?[1-9]|[12]\d|3[01])\b"
SHORT_DATE = r"(?<![\d/.])(\d\d?)/(\d\d?)(?![\d/])"
CLOCK = r"(?<![\d:])([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d))?(?![\d:])"
PHONE = r"(?<![\d.-])(?:(?:\d{1,3}-)?\d{3}-\d{3,4}-\d{4}|\d{3}-(?!\d\d[05]0)\d{4}|1\d{10})(?!\d)"
FRACTION = r"(?<![\d/.])(\d+)/(\d+)(?![\d/])"
NEGATIVE = r"(?<![\w%°)-])-(?=[$€£¥]?\.?\d)"
SUBTRACTION = r"(?<=\d) ?- ?(?=\d[\d\s.+×÷/-]*=)"

_VULGAR = {"½": "1/2", "⅓": "1/3", "⅔": "2/3", "¼": "1/4", "¾": "3/4", "⅛": "1/8", "⅜": "3/8"}
_VULGAR |= {"⅝": "5/8", "⅞": "7/8", "⅕": "1/5", "⅙": "1/6"}
_VARIANTS = {"℃": "°C", "℉": "°F", "º": "°", "％": "%", "￥": "¥", "⁄": "/", "μ": "µ", "’": "'"}
_VARIANTS |= {"\u00a0": " ", "\u202f": " ", "\u2009": " ", "\u2011": "-"}
_VARIANTS |= dict(zip("０１２３４５６７８９₀₁₂₃₄₅₆₇₈₉", "0123456789" * 2, strict=True))
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")

ONE_SPELLING: Rules = [
    (f"[{''.join(_VARIANTS)}]", lambda m: _VARIANTS[m[0]]),
    (rf"(?<=\d)(?=[{''.join(_VULGAR)}])", " "),
    (f"[{''.join(_VULGAR)}]", lambda m: _VULGAR[m[0]]),
    (r"(?<![\w%°])(?<!\w )[−–](?=\d)|(?<=[a-z] )[−–](?=\d)", "-"),
    (r"(?<![\d,])\d{1,3}(?:,\d{3})+(?!\d)", lambda m: m[0].replace(",", "")),
    (r"(?<![^\s($-])\.(?=\d)", "0."),
    (r"(?<=\d)(?: x |x)(?=\d)", " × "),
    (r"° (?=[CF]\b)", "°"),
    (r"(?<![\w.])([1-5]\d[05]) ?([CF])\b", r"\1°\2"),  # an oven's; "12C" is a seat
    (r"([$€£¥])-(?=\d)", r"-\1"),
    (r"[⁻⁰¹⁴-⁹][⁰¹²³⁴-⁹]*|[²³][⁰¹²³⁴-⁹]+", lambda m: "^" + m[0].translate(_RAISED)),
    (r"\((\d{3})\) ?(?=\d{3}-\d{4})", r"\1-"),
    (r"\b(\d+) ?h ?(\d+) ?m(?:in)?\b", r"\1 h \2 min"),
    (r"\^2\b", "²"),
    (r"\^3\b", "³"),
    (r"->|=>", "→"),
    ("<=", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
]


def rewrite(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        text = _compiled(pattern).sub(replacement, text)
    return text


def month_and_day(first: str, second: str) -> tuple[int, int] | None:
    """The month comes first if it can. None if the two make no date."""
    for month, day in ((int(first), int(second)), (int(second), int(first))):
        if 1 <= month <= 12 and 1 <= day <= 31:
            return month, day
    return None


def any_of(spellings: Iterable[str]) -> str:
    """A group that matches the longest of them."""
    return f"({'|'.join(map(re.escape, sorted(spellings, key=len, reverse=True)))})"


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.ASCII)
