"""Spoken sums and amounts as notation, and back, by the rewrites in `CODE/arithmetic.yaml`."""

import re
from functools import cache

from whisplay.language import numbers
from whisplay.language.data import expand, load

LAST_ANSWER = "@"
_AMOUNT = r"\d+(?:\.\d+)?|\((?:\d+\+)?\d+/\d+\)|@"
_NOTATION = re.compile(r"(?:[\d\s.+*/^%!()@-]|sqrt|cbrt|pi)+")
_OPERATION = re.compile(r"[\d)%!i] *[-+*/^]|rt|!")


def notation(words: str, language: str, *, going_on: bool = False) -> str | None:
    """None unless all of the words are one sum. With `going_on`, it may use LAST_ANSWER."""
    first, *steps = _compiled(load(language, "arithmetic")["then"], language).split(words)
    sum_ = _step(first, language, going_on) if steps else None
    for step in steps:
        then = _step(step, language, going_on=True)
        sum_ = then.replace(LAST_ANSWER, f"({sum_})") if sum_ and then else None
    return sum_ or _step(words, language, going_on)


def names_an_operation(words: str, language: str) -> bool:
    return bool(_compiled(load(language, "arithmetic")["operation"], language).search(words))


def _step(words: str, language: str, going_on: bool) -> str | None:
    text = _in_figures(words, language)
    if going_on:
        text = _rewritten(text, language, "going_on")
    text = " ".join(_rewritten(text, language, "notation").split())
    is_a_sum = _NOTATION.fullmatch(text) and _OPERATION.search(re.sub(_AMOUNT, "0", text))
    return text if is_a_sum and going_on == (LAST_ANSWER in text) else None


def adds_percentages(sum_: str) -> bool:
    return bool(re.fullmatch(r"(?:[ +-]*[\d.]+%)+", sum_))


def scaled(sum_: str) -> str:
    """The one amount that it doubles, triples or takes a part of, or else empty."""
    part, amount = r"\(\d+/\d+\)", f"(?!@)({_AMOUNT})"
    found = re.fullmatch(rf"(?:{part}|2|3) \* {amount}|{amount} \* {part}", sum_)
    return found[1] or found[2] if found else ""


def in_words(sum_: str, language: str) -> str:
    return " ".join(_rewritten(sum_, language, "said").split())


def amounts_between(words: str, language: str) -> tuple[str, str, bool]:
    """Of the words between two units: the amount that ends the first, and that of the second.

    Either may be empty. The last value tells whether some other number is left over.
    """
    text, table = _in_figures(words, language), load(language, "arithmetic")
    leading = _compiled(table["before_unit"], language).search(text)
    text = text[: leading.start()] if leading else text
    trailing = _compiled(table["after_unit"], language).search(text)
    text = text[trailing.end() :] if trailing else text
    first, second = (found["amount"] or "1" if found else "" for found in (trailing, leading))
    return first, second, any(map(str.isdigit, text))


def _in_figures(words: str, language: str) -> str:
    text = numbers.in_figures(_rewritten(words, language, "before"), language)
    return _rewritten(text, language, "amounts")


def _rewritten(text: str, language: str, stage: str) -> str:
    for pattern, replacement in load(language, "arithmetic")["rewrites"][stage]:
        text = _compiled(pattern, language).sub(replacement, text)
    return text


@cache
def _compiled(pattern: str, language: str) -> re.Pattern[str]:
    return re.compile(expand(pattern, {"n": _AMOUNT} | load(language, "arithmetic")["pieces"]))
