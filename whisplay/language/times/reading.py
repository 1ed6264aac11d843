"""Reads durations, dates and times, as a whole phrase or within a sentence."""

import re
from functools import partial
from typing import Any

from whisplay.language.times.grammar import DAY, SPAN, Fields, Rule, When, compiled, rules

LONGEST = 300
"""Characters. No longer text is a phrase, or is marked beyond this."""

_FIRST_SPAN, _FIRST_MOMENT = 0xE000, 0xE400
MARK = re.compile("[\ue000-\ue7ff]")


def parse(phrase: str, language: str) -> When | None:
    """None if a word is left over, or if the phrase names two times, as "at 9 at 5" does."""
    phrase = " ".join(phrase.split())
    if len(phrase) > LONGEST:
        return None
    if when := Marked(phrase, language).whole():
        return when
    past = find_past(phrase, language)
    if past and _only_joins(phrase.replace(past[1][0], " ", 1), language):
        return past[0]
    when = Marked(phrase, language, plans=True).whole()
    if not when or when.every or when.early or when.lasting or when.loosely:
        return None
    return when if when != When() else None


def parse_duration(phrase: str, language: str) -> int | None:
    """In seconds. None unless the whole phrase is one length of time."""
    marked = Marked(" ".join(phrase.split()), language)
    return marked.when(marked.text).seconds if re.fullmatch(SPAN, marked.text) else None


def find_past(text: str, language: str) -> tuple[When, re.Match[str]] | None:
    """The past day or period that a sentence names, and where."""
    if compiled("{past_cue}", language).search(text):
        for rule in rules(language, "past"):
            if (found := rule.pattern.search(text)) and (fields := rule.read(found)):
                return When(**fields), found
    return None


class Marked:
    """A sentence in which each duration, and each time to come, is one private-use character.

    A command's form then needs only SPAN or MOMENT where one may stand.
    """

    def __init__(self, text: str, language: str, *, plans: bool = False) -> None:
        """With `plans` it also marks repeats, lead times and periods such as "next month"."""
        text = MARK.sub("", text)
        self._language = language
        self._found: dict[str, tuple[str, Fields]] = {}
        marked = text[:LONGEST]
        tried = rules(language, "coming")
        if plans:
            tried = [*rules(language, "repeats"), *tried, *rules(language, "plans")]
        for rule in tried:
            marked = rule.pattern.sub(partial(self._mark, rule), marked)
        self.text = marked + text[LONGEST:]

    def words(self, marked: str) -> str:
        """As they were said."""
        return MARK.sub(lambda mark: self._found[mark[0]][0], marked)

    def when(self, marked: str) -> When:
        return When(**{k: v for k, v in self.fields(marked) if k not in ("but", "bound")})

    def whole(self) -> When | None:
        """What all of the text says, if it is one time and nothing else."""
        names = [name for name, _ in self.fields(self.text) if name != "around"]
        days = {"ahead", "weekday", "day", "seconds"}.intersection(names)
        clash = len(set(names)) < len(names) or (len(days) > 1 and days != {"weekday", "day"})
        rest, marks = MARK.subn(" ", self.text)
        fits = marks and not clash and _only_joins(rest, self._language)
        return self.when(self.text) if fits else None

    def fields(self, marked: str) -> list[tuple[str, Any]]:
        return [field for mark in MARK.findall(marked) for field in self._found[mark][1].items()]

    def _mark(self, rule: Rule, found: re.Match[str]) -> str:
        if (fields := rule.read(found)) is None:
            return found[0]
        mark = chr((_FIRST_SPAN if rule.is_duration else _FIRST_MOMENT) + len(self._found))
        self._found[mark] = (self.words(found[0]), _joined(dict(self.fields(found[0])), fields))
        return mark


def _joined(inner: Fields, fields: Fields) -> Fields:
    """A rule's `length_is` names the field that the duration within its words stands for."""
    joined = inner | fields
    if name := joined.pop("length_is", None):
        joined[name] = joined.pop("seconds") // (DAY if name == "days_later" else 1)
    return joined


def _only_joins(rest: str, language: str) -> bool:
    return not compiled("{joiner}", language).sub("", rest).strip()
