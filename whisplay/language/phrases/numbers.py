"""Numbers as speech recognition writes them: in figures, or in English or Chinese words."""

import re

# fmt: off
_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen",
)
# fmt: on
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS = {word: number for number, word in enumerate(_SMALL)}
_WORDS |= {word: number * 10 for number, word in enumerate(_TENS, 2)}
_HAN_DIGITS = {digit: number for number, digit in enumerate("零一二三四五六七八九")}
_HAN_DIGITS |= {"〇": 0, "两": 2}
_HAN_PLACES = {"十": 10, "百": 100, "千": 1000}

_FIGURES = r"(?<![\d.])\d{1,7}(?:\.\d{1,3})?(?!\d)"
DIGIT = f"(?:{'|'.join(_SMALL[1:10])})"
TEN_TO_99 = rf"(?:(?:{'|'.join(_TENS)})(?:[ -]?{DIGIT})?|{'|'.join(_SMALL[10:])})"
_UNDER_100 = f"(?:{TEN_TO_99}|{DIGIT}|zero)"

ENGLISH = (
    rf"(?:{_FIGURES}|\b(?:(?:(?:a|{DIGIT}) )?hundred(?: (?:and )?{_UNDER_100})?"
    rf"|{_UNDER_100}(?: point {DIGIT})?)\b)"
)
CHINESE = rf"(?:{_FIGURES}|[{''.join([*_HAN_DIGITS, *_HAN_PLACES])}]{{1,7}})"


def value(number: str) -> float:
    """Of anything that ENGLISH or CHINESE matches."""
    if number[0].isdecimal():
        return float(number)
    return _english(number.lower()) if number.isascii() else _chinese(number)


def _english(number: str) -> float:
    whole, _, tenths = number.partition(" point ")
    total = 0
    for word in re.findall("|".join([*reversed(_WORDS), "hundred"]), whole):
        total = (total or 1) * 100 if word == "hundred" else total + _WORDS[word]
    return total + _WORDS.get(tenths, 0) / 10


def _chinese(number: str) -> int:
    total, digits, last_place = 0, 0, 10
    for character in number:
        if place := _HAN_PLACES.get(character):
            total, digits, last_place = total + (digits or 1) * place, 0, place
        else:
            digits = digits * 10 + _HAN_DIGITS[character]
    # 一百二 is 120, and 一百零二 is 102.
    return total + digits * (1 if "零" in number else last_place // 10)
