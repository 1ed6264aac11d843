"""What a fact claims: when two are the same, and when one makes another history.

A claim is a subject and a value of some kind: a day, a number, a name, a place. A new value
replaces one of its own kind, for the same subject. In doubt both stay.
"""

import functools
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from whisplay.language import HAN
from whisplay.language.facts.patterns import FactPatterns
from whisplay.language.facts.tables import wording_of
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import sentences

_CACHED = 32_768
_LONGEST = 400
"""Characters. Longer text is compared only as it stands."""
_PUNCTUATION = re.compile(r"(?<!\d)[.:]|[.:](?!\d)|[,!;。\"]")
_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_HAN_PAIR = re.compile(f"[{HAN}]{{2}}")
_patterns = Patterns("statements")
_MEASURES = ("date", "day", "time", "number")
"""Kinds of value that can be told anywhere in a sentence."""
_SETTINGS = ("language", "units", "system", "length")
_LONGEST_NAME = 4


@dataclass(frozen=True)
class _Claim:
    clause: str
    plain: str
    statement: str
    """`plain` without its negation."""
    denied: bool
    table: FactPatterns

    @functools.cached_property
    def values(self) -> dict[str, str]:
        """What follows each linking word, by all that leads up to it."""
        text = self.table.owner.sub(self.table.plain_owner, self.plain)
        return {text[: link.end()]: text[link.end() :] for link in self.table.link.finditer(text)}

    def kind(self, subject: str) -> str:
        value = self.values[subject]
        for kind, shape in self.table.kinds.items():
            found = shape.search(value)
            if found and not terms(value.replace(found[0], "", 1)):
                return kind
        if self.table.remark.match(value):
            return "remark"
        capitals = {word.casefold() for word in re.findall(r"\b[A-ZÀ-Þ][\w-]*", self.clause[1:])}
        words = _WORD.findall(value)
        if words and words[-1] in capitals:
            return "name"
        lone = len(value.split()) == 1 and len(words) <= _LONGEST_NAME + 1
        return "name" if lone and self.table.place_or_name.search(subject) else "other"

    @functools.cached_property
    def measured(self) -> tuple[dict[str, set[str]], frozenset[str]]:
        """Its days, times and numbers, and the terms that say what they are of."""
        rest, values = self.plain, {}
        for kind in _MEASURES:
            if found := {each[0].rstrip("s") for each in self.table.kinds[kind].finditer(rest)}:
                values[kind], rest = found, self.table.kinds[kind].sub(" ", rest)
        topic = terms(self.table.light.sub(" ", rest))
        return values, frozenset(term for term in topic if not _HAN_PAIR.match(term))


@functools.lru_cache(maxsize=_CACHED)
def gist(content: str) -> str:
    """Equal for two wordings of one statement, be it in the first person or the third."""
    return " ".join(_WORD.findall(_plain(content))) or content


def is_denial(content: str) -> bool:
    return bool(wording_of(content).negation.search(_plain(content)))


def is_allergy(content: str) -> bool:
    """Whether it says that someone has one."""
    table = wording_of(content)
    found = table.allergy.search(content.replace("’", "'"))
    return found is not None and is_denial(content) == is_denial(f"{found[0]} x")


def supersedes(new: str, old: str) -> bool:
    """Whether nothing in `old` can still be true."""
    before = _claims(old)
    return bool(before) and all(
        any(_overturns(claim, earlier, new) for claim in _claims(new)) for earlier in before
    )


def reworded_change(new: str, stored: Sequence[str]) -> str | None:
    """The one stored fact that `new` changes, though they are not worded alike."""
    table, claims = wording_of(new), _claims(new)
    if len(claims) != 1 or claims[0].denied or table.addition.search(new):
        return None
    ended = table.ended.match(claims[0].plain)
    if not (ended or table.change.search(new)):
        return None
    whole = {each[0]: old for old in stored if old != new and len(each := _claims(old)) == 1}
    rivals = [old for old in whole if not (old.denied or old.table.allergy.search(old.clause))]
    if ended:
        thing = set(terms(ended["thing"]))
        own = (old for old in rivals if table.own.match(old.plain))
        found = [old for old in own if thing and thing <= set(terms(old.plain))]
    else:
        found = [old for old in rivals if _remeasures(claims[0], old)]
    return whole[found[0]] if len(found) == 1 else None


def _remeasures(new: _Claim, old: _Claim) -> bool:
    """As "Swimming is on Fridays now" does "Tilda swims on Thursdays"."""
    (values, topic), (before, earlier) = new.measured, old.measured
    if not values or values.keys() != before.keys() or values == before:
        return False
    people = [_people(claim) for claim in (new, old)]
    if topic == earlier and people[0] == people[1]:
        return bool(topic - people[0])
    if (people[0] and people[0] != people[1]) or not (topic & earlier) - people[1]:
        return False
    # "The back gate code" may be another than "the gate code".
    return topic < earlier or (earlier < topic and "number" not in values)


def _people(claim: _Claim) -> set[str]:
    """Terms for whom it is about."""
    named = terms(" ".join([*claim.table.others.findall(claim.plain), subject_of(claim.clause)]))
    return {*named, *_patterns("speaker").findall(claim.plain)}


def subject_of(content: str) -> str:
    """The name of whom it is about, if it opens with one."""
    found = wording_of(content).subject.match(content.replace("’", "'")[:_LONGEST])
    name = found[found.lastindex or 0].strip() if found else ""
    return name[:1].upper() + name[1:]


def _overturns(new: _Claim, old: _Claim, said: str) -> bool:
    changed = bool(new.table.change.search(said))
    if new.denied != old.denied:
        if new.statement == old.statement:
            return True
        return new.denied and changed and _is_a_case_of(old, new.statement)
    if new.denied or new.table.addition.search(said) or old.table.allergy.search(old.plain):
        return False
    if (ours := _patterns("ranking").fullmatch(new.plain)) and (
        theirs := _patterns("ranking").fullmatch(old.plain)
    ):
        return ours.groups() == theirs.groups()[::-1]
    if changed and new.measured[1] == old.measured[1] and _remeasures(new, old):
        return True
    return _resets(new, old) or _revalues(new, old, changed)


def _resets(new: _Claim, old: _Claim) -> bool:
    """Two instructions that set the same thing, in whichever language."""
    if not all(c.table.about_replies.search(c.clause) for c in (new, old)):
        return False
    for kind in _SETTINGS:
        ours, theirs = ((s := c.table.kinds.get(kind)) and s.search(c.plain) for c in (new, old))
        if ours and theirs and ours[0] != theirs[0]:
            return not any(_patterns.found("joined", claim.plain) for claim in (new, old))
    return False


def _revalues(new: _Claim, old: _Claim, changed: bool) -> bool:
    subject = max(new.values.keys() & old.values.keys(), key=len, default="")
    if not subject or _patterns.found("joined", old.values[subject]):
        return False
    ours, theirs = (f" {' '.join(_WORD.findall(c.values[subject]))} " for c in (new, old))
    one, other = (set(terms(claim.values[subject])) for claim in (new, old))
    # "Sam" and "Sam Lee" agree, and so do "in the kitchen" and "on the kitchen shelf".
    if ours in theirs or theirs in ours or (one and other and (one < other or other < one)):
        return False
    kinds = {new.kind(subject), old.kind(subject)}
    if changed and kinds <= {"name", "region"} and new.table.may_change.search(f"{subject}<name>"):
        return True
    rules = [new.table.holds_one, *([new.table.may_change] if changed else [])]
    if len(kinds) > 1:
        return "remark" not in kinds and bool(rules[0].search(f"{subject}<other>"))
    return any(rule.search(f"{subject}<{new.kind(subject)}>") for rule in rules)


def _is_a_case_of(claim: _Claim, habit: str) -> bool:
    """As "I drink black coffee every day" is of "I drink coffee"."""
    for statement in (claim.statement, claim.table.detail.sub("", claim.statement)):
        rest = statement.removeprefix(habit)
        if rest != statement and not _patterns.found("joined", rest):
            return not rest or bool(claim.table.circumstance.match(rest))
    return False


@functools.lru_cache(maxsize=_CACHED)
def _claims(content: str) -> tuple[_Claim, ...]:
    if len(content) > _LONGEST:
        return ()
    table = wording_of(content)
    clauses = (part for one in sentences(content) for part in table.clause_break.split(one))
    return tuple(_claim(clause, table) for clause in clauses)


def _claim(clause: str, table: FactPatterns) -> _Claim:
    plain = _plain(clause)
    statement, negations = table.negation.subn("", plain)
    return _Claim(clause, plain, statement, negations % 2 == 1, table)


@functools.lru_cache(maxsize=_CACHED)
def _plain(content: str) -> str:
    text = unicodedata.normalize("NFKC", content).casefold().replace("’", "'")
    text = " ".join(_PUNCTUATION.sub(" ", text).split())
    if len(text) <= _LONGEST:
        for shape, plain in wording_of(text).rewrites:
            text = shape.sub(plain, text).strip()
    return " ".join(text.split())
