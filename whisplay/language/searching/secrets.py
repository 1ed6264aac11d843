"""Codes, passwords and card numbers in a text, known by their names or by their shapes."""

import re
from collections.abc import Iterable
from functools import cache

from whisplay.language.data import languages, load
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms

CUT = "[…]"
_words = Patterns("secrets", re.IGNORECASE | re.ASCII)
_PUNCTUATION = ".,;:!?\"'”)"


def names_one(text: str) -> bool:
    return bool(_words("credential").search(text))


def has_number(text: str) -> bool:
    return bool(_words("number").search(_words("date").sub("/", text)))


def values(text: str) -> list[str]:
    """The secrets that it tells, as it writes them."""
    found = []
    if guarded := _words("guarded").search(text):
        found += _found("number", _words("date").sub("/", text))
    if guarded or _words("network").search(text):
        found += _found("told", text)
    if re.search(r"\d", text) or _words("spelt").search(text):
        found += _found("long_number", text) + _found("official", text)
        for clause in _words("between_codes").split(text):
            if not _words("explained").search(clause):
                found += _found("jumble", clause) + _found("bare", clause)
    return list(dict.fromkeys(filter(None, found)))


def tells_a_code(text: str) -> bool:
    """Surer than `values`: "the key safe is 3381", but neither a lock's price nor "it is weak"."""
    if not _words("credential").search(text) and not _words("holder").search(text):
        return False
    codes = (re.escape(value) for value in values(text) if re.search(r"\d", value))
    return any(re.search(rf"{_words('is').pattern}\W*{code}", text) for code in codes)


def label(text: str) -> str:
    """What may be said aloud: "the gate code", of "the gate code is 1180". It may be empty."""
    if not (told := values(text)):
        return text
    before = text[: min(map(text.find, told))]
    return re.sub(rf"\s*{_words('is').pattern}\W*$", "", before).strip()


def anywhere(told: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these values. 4821 is also "4-8-2-1" and "four eight two one"."""
    sought = sorted((each for each in set(told) if len(each) > 2 and terms(each)), key=len)
    either = "|".join(map(_spellings, reversed(sought))) or "(?!)"
    return re.compile(rf"(?<![a-z\d])(?:{either})(?![a-z\d])", re.IGNORECASE)


def masked(text: str) -> str:
    return anywhere(values(text)).sub(CUT, text)


@cache
def _figures() -> dict[str, str]:
    """Each digit's pattern, with its names in every language."""
    names = zip(*(load(language, "secrets")["figures"] for language in languages()), strict=True)
    return {str(digit): f"(?:{digit}|{'|'.join(each)})" for digit, each in enumerate(names)}


def _spellings(value: str) -> str:
    if _words("spelt").fullmatch(value):
        for digit, names in _figures().items():
            value = re.sub(names, digit, value, flags=re.IGNORECASE)
    letters = (letter for letter in value if letter not in " ,-")
    return "[ ,-]*".join(_figures().get(letter) or re.escape(letter) for letter in letters)


def _found(entry: str, text: str) -> list[str]:
    """The value is the pattern's one group that matched, or else all of it."""
    return [each[each.lastindex or 0].strip(_PUNCTUATION) for each in _words(entry).finditer(text)]
