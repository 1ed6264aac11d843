"""What a fact claims: when two are the same, and when one makes another history."""

import functools
import re
import unicodedata
from dataclasses import dataclass

from whisplay.language import HAN
from whisplay.language.facts.tables import wording_of
from whisplay.language.facts.wording import Slot, Wording
from whisplay.language.sentences import sentences

_CACHED = 32_768
_LONGEST = 400
"""Characters. Longer text is compared only as it stands."""
_PUNCTUATION = re.compile(r"(?<!\d)[.:]|[.:](?!\d)|[,!;。\"]")
_WORD = re.compile(rf"[{HAN}]|[^\s{HAN}]+")
_RANKING = re.compile(r"i prefer (\w+) (?:to|over) (\w+)")
_JOINED = re.compile(r"\b(?:and|or|but|because|when|if|except)\b|[和或但]|还有")


@dataclass(frozen=True)
class _Claim:
    clause: str
    plain: str
    statement: str
    """`plain` without its negation."""
    denied: bool
    table: Wording

    def value(self, slot: Slot) -> tuple[str, str] | None:
        """Whose it is, and its words between spaces."""
        found = re.fullmatch(slot.shape, self.plain)
        if not found or _JOINED.search(value := found["value"]):
            return None
        first, *_, last = value.split() * 2
        if slot.proper and not self.clause.islower() and {first, last} & self._uncapitalised:
            return None
        return found.groupdict().get("of") or "", f" {' '.join(_WORD.findall(value))} "

    @property
    def _uncapitalised(self) -> set[str]:
        return set(_PUNCTUATION.sub(" ", self.clause).split()[1:])

    @functools.cached_property
    def values(self) -> list[tuple[Slot, str, str]]:
        return [(slot, *found) for slot in self.table.slots if (found := self.value(slot))]


@functools.lru_cache(maxsize=_CACHED)
def gist(content: str) -> str:
    """Equal for two wordings of one statement, be it in the first person or the third."""
    return " ".join(_WORD.findall(_plain(content))) or content


def is_denial(content: str) -> bool:
    return bool(wording_of(content).negation.search(_plain(content)))


def supersedes(new: str, old: str) -> bool:
    """Whether nothing in `old` can still be true. In doubt, no."""
    before = _claims(old)
    return bool(before) and all(
        any(_overturns(claim, earlier, new) for claim in _claims(new)) for earlier in before
    )


def _overturns(new: _Claim, old: _Claim, said: str) -> bool:
    changed = new.table.change.search
    if new.denied != old.denied:
        if new.statement == old.statement:
            return True
        return bool(new.denied and changed(said)) and _is_a_case_of(old, new.statement)
    if new.denied or new.table.addition.search(said):
        return False
    if (ours := _RANKING.fullmatch(new.plain)) and (theirs := _RANKING.fullmatch(old.plain)):
        return ours.groups() == theirs.groups()[::-1]
    for slot, owner, value in new.values:
        if slot.needs_change and not changed(said):
            continue
        for earlier in (old.value(same) for same in old.table.slots if same.name == slot.name):
            # "Sam" and "Sam Lee" agree.
            if earlier and earlier[0] == owner and not (value in earlier[1] or earlier[1] in value):
                return True
    return False


def _is_a_case_of(claim: _Claim, habit: str) -> bool:
    """As "I drink black coffee every day" is of "I drink coffee"."""
    for statement in (claim.statement, claim.table.detail.sub("", claim.statement)):
        rest = statement.removeprefix(habit)
        if rest != statement and not _JOINED.search(rest):
            return not rest or bool(claim.table.circumstance.match(rest))
    return False


@functools.lru_cache(maxsize=_CACHED)
def _claims(content: str) -> tuple[_Claim, ...]:
    if len(content) > _LONGEST:
        return ()
    table = wording_of(content)
    clauses = (part for one in sentences(content) for part in table.clause_break.split(one))
    return tuple(_claim(clause, table) for clause in clauses)


def _claim(clause: str, table: Wording) -> _Claim:
    plain = _plain(clause)
    statement, negations = table.negation.subn("", plain)
    return _Claim(clause, plain, statement, negations % 2 == 1, table)


@functools.lru_cache(maxsize=_CACHED)
def _plain(content: str) -> str:
    text = unicodedata.normalize("NFKC", content).casefold().replace("’", "'")
    text = " ".join(_PUNCTUATION.sub(" ", text).split())
    if len(text) <= _LONGEST:
        for shape, plain in _rewrites(wording_of(text).rewrites):
            text = shape.sub(plain, text).strip()
    return " ".join(text.split())


@functools.cache
def _rewrites(table: tuple[tuple[str, str], ...]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(shape), plain) for shape, plain in table]
