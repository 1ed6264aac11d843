"""Templates: wordings that decide an intent if they account for every word.

(a|b) is a choice, [a] may be left out, and <rule> stands for an entry under `rules`.
{slot} takes any words, and {slot:kind} one entity of that kind.

hassil reads much the same, but matches text, and so cannot take an entity for its kind.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from whisplay.contracts import UsageError
from whisplay.understanding import files
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.tokens import words_of

_PIECE = re.compile(r"[()\[\]|]|<\w+>|\{[\w=:-]+\}|[^()\[\]|<{]+|.")


class Gap(NamedTuple):
    slot: str
    kind: str


Choice: TypeAlias = "list[list[str | Gap | Choice]]"
"""Alternatives, each a row of words, gaps and further choices."""
Spans: TypeAlias = tuple[tuple[str, int, int, bool], ...]
"""Each slot, its tokens, and whether it took any words."""


@dataclass(frozen=True)
class Template:
    skill: str
    intent: str
    choice: Choice

    @cached_property
    def needs(self) -> list[set[str]]:
        """A sentence that fits has a word of each. Checking that spares most of the matching."""
        return _needs([self.choice])


def _needs(row: "Sequence[str | Gap | Choice]") -> list[set[str]]:
    needs = []
    for item in row:
        if isinstance(item, str):
            needs.append({item})
        elif not isinstance(item, Gap):
            ways = [_needs(each) for each in item]
            if len(ways) == 1:
                needs += ways[0]
            elif all(ways):
                needs.append(set().union(*(way[-1] for way in ways)))
    return needs


@cache
def templates(language: str) -> list[Template]:
    found = []
    for skill, intent, entry in files.intents(language):
        rules = _Rules(files.rules(skill, language), language)
        for line in files.lines(entry.get("templates")):
            try:
                found.append(Template(skill, intent, rules.read(line)))
            except ValueError as error:
                file = files.files(language)[skill]
                raise UsageError(f'{file}: the template "{line}" {error}.') from None
    return found


def matches(sentence: Sentence) -> list[tuple[Template, Spans]]:
    """Those that fit all of it, or all but its politeness."""
    found: list[tuple[Template, Spans]] = []
    starts, ends = {0, sentence.core[0]}, {sentence.core[1], len(sentence.words)}
    words = set(sentence.words)
    for template in templates(sentence.language):
        if any(map(words.isdisjoint, template.needs)):
            continue
        ways = [
            spans
            for start in starts
            for end, spans in _choose(template.choice, sentence, start, ())
            if end in ends and end > start
        ]
        if ways:
            found.append((template, min(ways, key=free_words)))
    return found


def free_words(spans: Spans) -> int:
    return sum(end - start for _, start, end, free in spans if free)


def _choose(choice: Choice, sentence: Sentence, at: int, spans: Spans) -> list[tuple[int, Spans]]:
    """Each place that can be reached, with the slots that were filled on the way."""
    reached = []
    for row in choice:
        ways = [(at, spans)]
        for item in row:
            if not (ways := [then for way in ways for then in _take(item, sentence, *way)]):
                break
            if len(ways) > 1:  # One way to each place keeps two free slots from multiplying.
                ways = list(dict(sorted(ways, key=lambda way: -free_words(way[1]))).items())
        reached += ways
    return reached


def _take(
    item: "str | Gap | Choice", sentence: Sentence, at: int, spans: Spans
) -> Sequence[tuple[int, Spans]]:
    count = len(sentence.words)
    if isinstance(item, str):
        return [(at + 1, spans)] if at < count and sentence.words[at] == item else ()
    if not isinstance(item, Gap):
        return _choose(item, sentence, at, spans)
    if item.kind:
        ends = [each.end for each in sentence.found if (each.start, each.kind) == (at, item.kind)]
    else:
        ends = list(range(at + 1, count + 1))
    return [(end, (*spans, (item.slot, at, end, not item.kind))) for end in ends]


class _Rules:
    def __init__(self, rules: Mapping[str, str], language: str) -> None:
        self._rules, self._language = rules, language

    def read(self, template: str) -> Choice:
        return self._choice(iter(_PIECE.findall(template)), "")

    def _choice(self, pieces: Iterator[str], closer: str) -> Choice:
        choice: Choice = [[]]
        for piece in pieces:
            if piece == closer:
                return [*choice, []] if closer == "]" else choice
            if piece == "|":
                choice.append([])
            elif piece in ("(", "["):
                choice[-1].append(self._choice(pieces, ")" if piece == "(" else "]"))
            elif piece in (")", "]", "{", "<"):
                raise ValueError(f'has a stray "{piece}"')
            elif piece[0] == "{":
                slot, _, kind = piece[1:-1].partition(":")
                choice[-1].append(Gap(slot, kind))
            elif piece[0] == "<":
                if piece[1:-1] not in self._rules:
                    raise ValueError(f"names {piece}, which is not among the rules")
                choice[-1].append(self.read(self._rules[piece[1:-1]]))
            else:
                choice[-1] += words_of(piece, self._language)
        if closer:
            raise ValueError(f'lacks a "{closer}"')
        return choice
