"""A fact's wording, once a part of it has been put right."""

import re
from datetime import date

from whisplay.contracts import FindRevision
from whisplay.language import HAN
from whisplay.language.facts.tables import wording_of
from whisplay.language.remembering import is_whole, pattern, wording_for
from whisplay.language.searching.terms import terms
from whisplay.language.times.dating import dated
from whisplay.memory.facts.replacing import subject_of

_EDGE = rf"[^\W{HAN}]"
_NAME = re.compile(r"(?<= )(?!I\b)[A-Z][\w-]*(?:\.? [A-Z][\w-]*)*")
_LEAD = re.compile(r"^(?:on|at|an?|the|to) (?=\S)", re.IGNORECASE)
_MOST_WORDS = 5
_ANY_DAY = date(2000, 1, 1)


def corrected(fact: str, correction: FindRevision) -> str | None:
    """None if the correction is not plainly of this fact."""
    right, wrong = correction.right, correction.wrong
    span = find(wrong, fact) or find(_LEAD.sub("", wrong), fact) if wrong else None
    if (wrong and not span) or wording_of(right).addition.search(right):
        return None
    if is_whole(right):
        rest = set(terms(fact)) - set(terms(wrong))
        return right if 2 * len(rest & set(terms(right))) >= max(len(rest), 1) else None
    if len(right.split()) > _MOST_WORDS or not terms(right):
        return None
    right = right if span else _new_part(right, fact)
    if not (span := span or _most_like(right, fact, correction.meant)):
        return None
    before, after = fact[: span[0]], fact[span[1] :]
    lead, _, rest_of_it = right.partition(" ")  # "Dr Mallin", for "Malik" in "Dr Malik"
    if rest_of_it and before.casefold().endswith(f" {lead.casefold()} "):
        right = rest_of_it
    return before + right + after


def with_value(statement: str, right: str) -> str | None:
    """For words that are to be forgotten, which may name a thing and not its old value."""
    if is_whole(right):
        return right
    if is_whole(statement):
        return corrected(statement, FindRevision(right))
    return wording_for(statement).say("is", thing=statement, value=right)


def find(words: str, text: str) -> tuple[int, int] | None:
    """Where they stand whole. A weekday may be in the plural."""
    start = f"(?<!{_EDGE})" if re.match(_EDGE, words) else ""
    end = f"(?=s?(?!{_EDGE}))" if re.match(_EDGE, words[-1:]) else ""
    found = re.search(start + re.escape(words) + end, text, re.IGNORECASE)
    return found.span() if found else None


def _new_part(right: str, fact: str) -> str:
    """Without closing words that only repeat the fact: "Thursday", of "Thursday afternoons"."""
    words = right.split()
    while len(words) > 1 and find(words[-1], fact):
        words.pop()
    return " ".join(words)


def _most_like(right: str, fact: str, meant: bool) -> tuple[int, int] | None:
    """The one part of `fact` that is the same kind of thing."""
    table, value = wording_of(fact), _LEAD.sub("", right)
    is_a_day = table.kinds["day"].fullmatch(value) or dated(value, _ANY_DAY)[1]
    if is_a_day and (found := table.kinds["date"].search(fact)):
        return found.span()
    for kind in ("date", "day", "time", "number"):
        shape = table.kinds[kind]
        if shape.fullmatch(right) or shape.fullmatch(value):
            spans = [found.span() for found in shape.finditer(fact)]
            return spans[0] if len(spans) == 1 else None
    tail = pattern(wording_for(fact), "value").search(fact)
    subject = subject_of(fact)
    if value.istitle() and (meant or _NAME.search(fact)):
        if names := [found.span() for found in _NAME.finditer(fact)]:
            measures = (table.kinds[kind] for kind in ("date", "day"))
            taken = {found.start() for shape in measures for found in shape.finditer(fact)}
            if names := [span for span in names if span[0] not in taken]:
                return names[-1]
        return find(subject, fact) if subject else None
    if not (meant and tail) or re.search(r"\d", tail["value"]):
        return None
    if (lead := _LEAD.match(tail["value"])) and not _LEAD.match(right):
        return tail.start("value") + lead.end(), tail.end("value")
    return tail.span("value")
