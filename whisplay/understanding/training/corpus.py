"""The examples as sentences to learn from, in the situations in which they may be said."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from whisplay.understanding import features
from whisplay.understanding.files import (
    ANSWER,
    TALK,
    UNCLEAR,
)
from whisplay.understanding.names import Found
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.training.examples import Example, Piece
from whisplay.understanding.training.varying import Variations

_COPIES = 3
"""Of an example of our own: as it is written, and then with other values and situations."""
_WITHOUT_ITS_SITUATION = 0.4
"""The weight of a line that lacks the turn or the names that it was written for."""
_STRAY_NAME = 0.25


class Line(NamedTuple):
    example: Example
    sentence: Sentence
    context: tuple[str, ...]
    weight: float = 1.0


class Corpus:
    def __init__(self, own: Sequence[Example], public: Sequence[Example], language: str) -> None:
        self.own, self._public, self.language = own, public, language
        self.variations = Variations(own, language)
        self.sentences: dict[str, Sentence] = {}
        """By their text, without the home's names."""
        self._intents = sorted(
            {e.intents[0] for e in own if e.tagged_for not in ("", TALK)} - {ANSWER}
        )
        self._slots = sorted({example.answers for example in own} - {""})
        self._kinds = sorted({piece.known for example in own for piece in example.pieces} - {""})

    @cached_property
    def lines(self) -> list[Line]:
        """Each example has its own seed, so that a new one changes no other's lines."""
        lines = []
        alone = {example.text.lower() for example in self.own if not example.after}
        for example in self.own:
            random = Random(example.text)
            for number in range(_COPIES):
                varied = self.variations.reworded(example, random) if number > 1 else example
                lines.append(self.line(varied, random, plain=not number))
            if any(piece.known for piece in example.pieces):
                unknown = replace(
                    example, pieces=tuple(p._replace(known="") for p in example.pieces)
                )
                lines.append(self.line(unknown, random)._replace(weight=_WITHOUT_ITS_SITUATION))
            if example.after and example.text.lower() not in alone:
                lines.append(self._astray(example, random))
        for example in (*self.variations.from_templates(), *self._public):
            lines.append(self.line(example, Random(example.text)))
        return [line for line in lines if line.sentence.words]

    def as_written(self) -> Iterator[Line]:
        """Each example as it is written, to check what was learned."""
        return (self.line(each, Random(each.text), plain=True) for each in self.own)

    def line(self, example: Example, random: Random, *, plain: bool = False) -> Line:
        text = example.text if plain or random.random() < 0.6 else example.text.lower()
        if text not in self.sentences:
            self.sentences[text] = Sentence(text, self.language)
        sentence = copy(self.sentences[text])
        sentence.found, sentence.edges = [*sentence.found], [[*each] for each in sentence.edges]
        places = list(_places(example, sentence))
        sentence.add(Found(*span, piece.known, piece.text) for piece, span in places if piece.known)
        if self._kinds and sentence.words and not plain and random.random() < _STRAY_NAME:
            # A name in the home may be any word, in a sentence about something else.
            at = random.randrange(len(sentence.words))
            start, end = random.choice([span for p, span in places if p.slot] or [(at, at + 1)])
            sentence.add([Found(start, min(end, start + 2), random.choice(self._kinds), "")])
        return Line(example, sentence, self._context(example, random, plain=plain))

    def _context(self, example: Example, random: Random, *, plain: bool) -> tuple[str, ...]:
        if example.answers:
            return features.context_of(asked_slot=example.answers)
        if example.after:
            return features.context_of(random.choice(self._before(example) or example.after))
        chance = 1 if plain else random.random()
        if chance < 0.08 and self._slots:
            return features.context_of(asked_slot=random.choice(self._slots))
        skill = example.intents[0].partition(".")[0]
        own = (
            [each for each in self._intents if each.startswith(f"{skill}.")]
            if chance < 0.14
            else []
        )
        return features.context_of(random.choice(own or self._intents)) if chance < 0.5 else ()

    def _before(self, example: Example) -> list[str]:
        return [i for i in self._intents if i in example.after or i.split(".")[0] in example.after]

    def _astray(self, example: Example, random: Random) -> Line:
        """A follow-up with nothing to follow."""
        skills = {each.partition(".")[0] for each in example.after}
        others = [each for each in self._intents if each.partition(".")[0] not in skills]
        context = features.context_of(random.choice(["", "", *random.sample(others, 1)]))
        sentence = self.line(example, random).sentence
        return Line(replace(example, intents=(UNCLEAR,)), sentence, context, _WITHOUT_ITS_SITUATION)


def tags_of(example: Example, sentence: Sentence) -> list[str]:
    tags = ["O"] * len(sentence.words)
    for piece, (start, end) in _places(example, sentence):
        for at in range(start, end if piece.slot else start):
            tags[at] = f"{'B' if at == start else 'I'}-{piece.slot}"
    return tags


def _places(example: Example, sentence: Sentence) -> Iterator[tuple[Piece, tuple[int, int]]]:
    at = 0
    for piece in example.pieces:
        yield piece, sentence.span(at, at + len(piece.text))
        at += len(piece.text)
