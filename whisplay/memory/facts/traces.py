"""Whether a text is about a subject, and whether it gives a statement away."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from whisplay.language import HAN, numbers
from whisplay.language.data import languages
from whisplay.language.patterns import Patterns
from whisplay.language.searching import secrets
from whisplay.language.searching.terms import terms
from whisplay.language.times import months, weekdays
from whisplay.memory.facts import replacing

_WORD = re.compile(rf"[^\W_{HAN}]+(?:'[a-z]+)?")
_HAN_RUN = re.compile(f"[{HAN}]+")
_patterns, _with_capitals = Patterns("statements"), Patterns("statements", flags=0)
_CODE = re.compile(r"\d+(?:[ .,-]\d+)+(?![a-z\d])|[a-z\d]*\d[a-z\d]*|[a-z\d._+-]+@[a-z\d.-]+\w")
_ORDINARY_NUMBER = re.compile(r"(?:19|20)\d\d|[1-9]\d?0+|\d+[a-z]{1,2}")
GAP = "***"
"""Stands where a forgotten code was."""
_MOST = 0.75
_SAME_ROOT = 5
"""From this length, stems that differ by one last letter are one: allergy and allergic."""

Unit = tuple[str, ...]
"""An English stem; or a Chinese character, as the pairs it makes with its neighbours."""


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("wi-fi", "wifi")


def _names_a_secret(text: str) -> bool:
    return secrets.names_one(text) or "secret" in terms(text)


def _letters(unit: Unit) -> tuple[str, ...]:
    word = unit[0]
    return unit if _HAN_RUN.match(word) else (word[: min(_SAME_ROOT, max(2, len(word) - 1))],)


class Text:
    """Something stored, prepared for being looked through."""

    def __init__(self, text: str) -> None:
        self.folded = _patterns("particle").sub("", _fold(text))

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(_stems(self.folded))

    def has(self, unit: Unit) -> bool:
        # Stemming every exchange would take minutes on a Pi, so look for the letters first.
        if not self.may_have((unit,)):
            return False
        if _HAN_RUN.match(word := unit[0]):
            return True
        return word in self._stems or (word.isalpha() and any(_akin(word, s) for s in self._stems))

    def share(self, wanted: tuple[Unit, ...]) -> float:
        return sum(map(self.has, wanted)) / len(wanted) if wanted else 0.0

    def has_all(self, wanted: tuple[Unit, ...]) -> bool:
        return bool(wanted) and all(map(self.has, wanted))

    def may_have(self, wanted: tuple[Unit, ...]) -> bool:
        """False if no part of this text has any of them. It stems nothing, and so is quick."""
        return any(form in self.folded for unit in wanted for form in _letters(unit))

    def may_have_all(self, wanted: tuple[Unit, ...]) -> bool:
        return bool(wanted) and all(self.may_have((unit,)) for unit in wanted)


def units(text: str) -> tuple[Unit, ...]:
    """The words of `text` that carry its meaning."""
    folded = _fold(text)
    filler = terms(_patterns.text("filler_words"))
    found: list[Unit] = [(stem,) for stem in _stems(folded) if stem not in filler]
    for run in _HAN_RUN.findall(
        _patterns("filler").sub(" ", _patterns("particle").sub("", folded))
    ):
        pairs = [run[n : n + 2] for n in range(len(run) - 1)] or [run]
        found += [tuple(pairs[max(0, n - 1) : n + 1]) for n in range(len(run))]
    return tuple(dict.fromkeys(found))


def subject_of(statement: str) -> str:
    """ "The locker code", in "The locker code is 4821". Empty if it has no such form."""
    found = _patterns("copula").search(statement)
    return statement[: found.start()] if found else ""


def plainly_names(query: str, statement: str) -> bool:
    """Whether `query`, whose words are all in `statement`, says it again or names its subject.

    One common word names nothing: "the steak" is as likely the end of a matter as a memory.
    """
    wanted, subject = units(query), units(subject_of(statement))
    # Chinese has a unit for each character, and most words have two.
    words = sum(0.5 if _HAN_RUN.match(unit[0]) else 1 for unit in wanted)
    if _names_a_secret(query) or any(unit[0].isdecimal() for unit in wanted):
        return True
    if words > 1:
        return Text(query).has_all(units(statement)) or Text(subject_of(statement)).has_all(wanted)
    return subject == wanted and bool(_patterns("own").match(query))


@dataclass(frozen=True)
class Trace:
    """How to know one statement wherever it is repeated."""

    whole: tuple[Unit, ...]
    subject: tuple[Unit, ...]
    value: tuple[Unit, ...]
    """What the statement says of its subject."""
    codes: tuple[re.Pattern[str], ...]
    """Numbers, passwords and addresses, which give it away even alone."""
    names: frozenset[Unit]
    """Much else is said of the same people and places, so these alone tell nothing."""
    head: tuple[Unit, ...]
    """The value's last word, which beside the whole subject is enough: key and flowerpot."""
    words: str

    def has_code(self, text: Text) -> bool:
        return any(code.search(text.folded) for code in self.codes)

    def without_code(self, said: str) -> str:
        """A word or a short number goes only beside its subject: "banana" may be just that."""
        beside = Text(said).share(self.subject) >= 0.5 or _names_a_secret(said)
        plain = new = unicodedata.normalize("NFKC", said)
        for code in self.codes:
            new = re.sub(
                code.pattern,
                lambda found: GAP if beside or _is_long_code(found[0]) else found[0],
                new,
                flags=re.IGNORECASE,
            )
        return said if new == plain else new

    def is_only_names(self, wanted: tuple[Unit, ...]) -> bool:
        return all(unit in self.names for unit in wanted)

    def may_show_within(self, text: Text) -> bool:
        """False if no part of `text` shows it."""
        return self.has_code(text) or text.may_have(self.value or self.whole)

    def shows_in(self, text: Text) -> bool:
        if self.has_code(text):
            return True
        if self.is_only_names(self.whole):
            return bool(self.whole) and self.words in text.folded
        if not self.value:
            return text.has_all(self.whole)
        told = text.share(self.value)
        if not self.subject:
            return told >= _MOST and self._has_more_than_names(text)
        named = tuple(unit for unit in self.value if unit in self.names)
        if text.has_all(self.subject) and (text.has_all(self.head) or text.has_all(named)):
            return self._has_more_than_names(text) and (
                told >= 0.5 or not self.is_only_names(self.subject)
            )
        enough = told >= _MOST and text.share(self.subject) >= 0.5
        return enough and named != self.value and self._has_more_than_names(text)

    def _has_more_than_names(self, text: Text) -> bool:
        return any(text.has(unit) for unit in self.whole if unit not in self.names)


def trace_of(statement: str, asked_as: str = "") -> Trace:
    subject = subject_of(statement) or asked_as
    about = Text(subject)
    copula = _patterns("copula").search(statement)
    rest = statement[copula.end() :] if copula else statement
    value = tuple(unit for unit in units(rest) if not about.has(unit))
    names = [
        n
        for n in _with_capitals("name").findall(statement)
        if n.removesuffix("s") not in _calendar()
    ]
    names.append(replacing.subject_of(statement))
    is_credential = _names_a_secret(subject or statement)
    codes = [
        _spelled(code)
        for code in _CODE.findall(_fold(rest))
        if _is_distinctive(code, is_credential=is_credential)
    ]
    if is_credential and copula and not codes and len(phrase := rest.strip(" .。!！'\"")) > 2:
        letters = r"\W*".join(map(re.escape, re.findall(r"\w", Text(phrase).folded)))
        codes += [rf"(?<![a-z]){letters}(?![a-z])"] if letters else []
    return Trace(
        units(statement),
        units(subject),
        value,
        tuple(map(re.compile, codes)),
        frozenset(filter(Text(" ".join(names)).has, {*units(statement), *units(subject), *value})),
        value[-1:] if copula else (),
        Text(statement).folded.strip(" .。!！"),
    )


def without_codes(traces: Sequence[Trace], said: str) -> str:
    return reduce(lambda text, trace: trace.without_code(text), traces, said)


def _is_long_code(found: str) -> bool:
    return len(found) >= 4 and not re.fullmatch("[a-z]+", found, re.IGNORECASE)


def _is_distinctive(code: str, *, is_credential: bool) -> bool:
    if is_credential:
        return len(code) >= 3
    return len(re.sub(r"\W", "", code)) >= 4 and not _ORDINARY_NUMBER.fullmatch(code)


def _spelled(code: str) -> str:
    """A pattern for 4821 that also finds "4-8-2-1", and its digits' names in any language."""
    signs = re.findall(r"[a-z0-9]", code) or list(code)
    forms = [[s, *_spoken(int(s))] if s.isdecimal() else [re.escape(s)] for s in signs]
    # A pattern that opens with plain letters is searched for far faster than one that looks back.
    first = "|".join(rf"{form}(?<!\d{form})" for form in forms[0])
    rest = (f"(?:{'|'.join(each)})" for each in forms[1:])
    return r"[\s,.@_+、-]{0,3}".join([f"(?:{first})", *rest]) + r"(?!\d)"


def _spoken(digit: int) -> list[str]:
    return [name for language in languages() for name in numbers.names(digit, language)]


def _calendar() -> set[str]:
    return {name for each in languages() for name in (*months(each), *weekdays(each))}


def _stems(folded: str) -> list[str]:
    return terms(" ".join(_WORD.findall(folded)))


def _akin(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return len(shorter) >= _SAME_ROOT and longer[:-1] == shorter
