"""Some words as tokens, with the known things among them. Each may stand in as its kind."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cache

from whisplay.contracts import Entity, Slot
from whisplay.language import numbers
from whisplay.language.politeness import plain_order
from whisplay.language.times import TIME_KINDS, find_times
from whisplay.understanding import names
from whisplay.understanding.names import Found
from whisplay.understanding.tokens import TOKEN, folded

LONGEST = 400
"""Characters. Whatever follows is one last token, so that a slot can still hold it."""
NUMBER = "number"
_BREAK = re.compile("[,.;!?，。；！？、]")


class Sentence:
    def __init__(self, text: str, language: str) -> None:
        self.text, self.language = text, language
        head = folded(text[:LONGEST], language)
        tokens = list(TOKEN.finditer(head))
        self.words = [token[0] for token in tokens]
        self.starts, self.ends = [t.start() for t in tokens], [t.end() for t in tokens]
        self.is_cut = bool(tokens and TOKEN.search(text, LONGEST))
        if self.is_cut:
            self.ends[-1] = len(text.rstrip())
        plain = plain_order(head)
        at = head.find(plain) if plain else -1
        self.core = self.span(at, at + len(plain)) if at >= 0 else (0, len(tokens))
        """The tokens that are left without the politeness."""
        if self.is_cut:
            self.core = self.core[0], len(tokens)
        self.found: list[Found] = []
        self.edges = [[("0" if w[0].isdigit() else w, n + 1)] for n, w in enumerate(self.words)]
        """From each token: each word or kind that may stand there, and the token after it."""
        self.add(self._times_and_numbers(head))
        self.add(names.terms(language).find(self.words))

    def add(self, found: Iterable[Found]) -> None:
        for each in found:
            if each.start < each.end:
                self.found.append(each)
                self.edges[each.start].append((f"<{each.kind}>", each.end))

    def span(self, start: int, end: int) -> tuple[int, int]:
        """The tokens that those characters touch."""
        return bisect_right(self.ends, start), bisect_left(self.starts, end)

    def said(self, start: int, end: int) -> str:
        return self.text[self.starts[start] : self.ends[end - 1]] if start < end else ""

    def breaks_before(self, token: int) -> bool:
        """There is a comma or a full stop there."""
        inside = 0 < token < len(self.words)
        return inside and bool(_BREAK.search(self.text, self.ends[token - 1], self.starts[token]))

    def entities(self, start: int = 0, end: int = LONGEST) -> tuple[Entity, ...]:
        within = (each for each in self.found if start <= each.start and each.end <= end)
        return tuple(map(self._entity, sorted(within, key=lambda each: each.start)))

    def slot(self, tag: str, start: int, end: int) -> Slot:
        name, _, label = tag.partition("=")
        place = self.starts[start], self.ends[end - 1]
        return Slot(name, self.said(start, end), *place, self.entities(start, end), label)

    def outline(self) -> list[str]:
        """Its words, with each time and number as its kind."""
        by_grammar = {f.start: f for f in self.found if f.kind in TIME_KINDS or f.kind == NUMBER}
        outline, at = [], 0
        while at < len(self.words):
            found = by_grammar.get(at)
            outline.append(f"<{found.kind}>" if found else self.words[at])
            at = found.end if found else at + 1
        return outline

    def _entity(self, found: Found) -> Entity:
        place = self.starts[found.start], self.ends[found.end - 1]
        return Entity(found.kind, found.value, self.said(*found[:2]), *place, found.exact)

    def _times_and_numbers(self, head: str) -> Iterator[Found]:
        for match in _numbers(self.language).finditer(head):
            yield Found(*self.span(*match.span()), NUMBER, numbers.value(match[0], self.language))
        for start, end, kind, part in find_times(head, self.language):
            yield Found(*self.span(start, end), kind, part)


@cache
def _numbers(language: str) -> re.Pattern[str]:
    return re.compile(numbers.pattern(language))
