"""Turns examples into what each model learns from, in the situations in which they may be said."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from whisplay.language.data import read
from whisplay.understanding import features
from whisplay.understanding.files import (
    ANSWER,
    TALK,
    UNCLEAR,
    UNSUPPORTED,
    files,
    is_a_request,
    lines,
)
from whisplay.understanding.names import Found
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.training.examples import Example, Piece
from whisplay.understanding.training.fitting import Row, classifier
from whisplay.understanding.training.varying import Variations
from whisplay.understanding.weights import Weights, hashed

_COPIES = 3
"""Of an example of our own: as it is written, and then with other values and situations."""
_WITHOUT_ITS_SITUATION = 0.4
"""The weight of a line that lacks the turn or the names that it was written for."""
_STRAY_NAME = 0.25
_ANOTHER_SKILLS, _MOST_IN_A_DRAFT = 0.4, 500_000
_PAIRS = 8000
_FEWEST_IN_A_PAIR = 2
_VALUES_OF_AN_OPEN_SLOT = 30
"""A slot with so many in the examples may hold any words, so it is taught with some hidden."""
_COPIES_WITH_HIDDEN_WORDS, _HIDDEN_SHARE, _HIDDEN = 4, 0.5, "\0"


class Line(NamedTuple):
    example: Example
    sentence: Sentence
    context: tuple[str, ...]
    weight: float = 1.0


class Teaching:
    def __init__(self, own: Sequence[Example], public: Sequence[Example], language: str) -> None:
        self._own, self._public, self._language = own, public, language
        self._variations = Variations(own, language)
        self._sentences: dict[str, Sentence] = {}
        self._intents = sorted(
            {e.intents[0] for e in own if e.tagged_for not in ("", TALK)} - {ANSWER}
        )
        self._slots = sorted({example.answers for example in own} - {""})
        self._kinds = sorted({piece.known for example in own for piece in example.pieces} - {""})

    @cached_property
    def lines(self) -> list[Line]:
        """Each example has its own seed, so that a new one changes no other's lines."""
        lines = []
        alone = {example.text.lower() for example in self._own if not example.after}
        for example in self._own:
            random = Random(example.text)
            for number in range(_COPIES):
                varied = self._variations.reworded(example, random) if number > 1 else example
                lines.append(self._line(varied, random, plain=not number))
            if any(piece.known for piece in example.pieces):
                unknown = replace(
                    example, pieces=tuple(p._replace(known="") for p in example.pieces)
                )
                lines.append(self._line(unknown, random)._replace(weight=_WITHOUT_ITS_SITUATION))
            if example.after and example.text.lower() not in alone:
                lines.append(self._astray(example, random))
        for example in (*self._variations.from_templates(), *self._public):
            lines.append(self._line(example, Random(example.text)))
        return [line for line in lines if line.sentence.words]

    def own_lines(self) -> Iterator[Line]:
        """Each example as it is written, to check what was learned."""
        return (self._line(each, Random(each.text), plain=True) for each in self._own)

    def intents(self) -> list[Row]:
        """A line that a skill leaves is another skill's only if a model without it thinks so."""
        seen = [(line, features.for_intent(line.sentence, line.context)) for line in self.lines]
        rows = [Row(hashed(f), x.example.intents, x.weight) for x, f in seen if not x.example.left]
        draft = classifier(rows, _MOST_IN_A_DRAFT, epochs=2)
        for (example, _, _, weight), found in seen:
            if example.left:
                odds = {k: p for k, p in draft.odds(found).items() if k in example.intents}
                likely = [name for name, share in odds.items() if share >= _ANOTHER_SKILLS]
                no_skills = [name for name in odds if name.partition(".")[0] in (TALK, UNSUPPORTED)]
                rows.append(Row(hashed(found), {*likely, *no_skills}, weight))
        return rows

    def seams(self) -> list[Row]:
        random, rows = Random(0), []
        requests = defaultdict(list)
        for example, named, _, _ in self.lines:
            sentence = self._sentences[named.text]  # Without the home's names, as pairs are.
            for seam in features.seams(sentence):
                weight = 2.0 if example.tagged_for else 1.0
                rows.append(Row(hashed(features.for_seam(sentence, *seam)), ["one"], weight))
            if _is_one_request(example, sentence):
                requests[example.intents[0].partition(".")[0]].append(example.text)
        skills = sorted(requests)
        shares = [len(requests[skill]) ** 0.5 for skill in skills]
        pairs = []
        for number in range(_PAIRS):
            one, other = random.choices(skills, shares, k=2)
            # Every other pair is of one skill: "add jam and remove the milk".
            first, second = (random.choice(requests[s]) for s in (one, [one, other][number % 2]))
            pairs.append((first, second))
        for file in files(self._language).values():
            halves = [line.split(" | ") for line in lines(read(file).get("pairs"))]
            pairs += [(first, second) for first, _ in halves for _, second in halves]
        for first, second in pairs:
            text, at = self._variations.two_in_a_breath(first, second, random)
            sentence = Sentence(text, self._language)
            for seam in features.seams(sentence):
                if seam[0] == sentence.span(0, at)[1]:
                    rows.append(Row(hashed(features.for_seam(sentence, *seam)), ["two"]))
        return rows

    def slots(self, model: Weights) -> dict[str, list[tuple[list[list[str]], list[str]]]]:
        """By skill. `model` says which intent a public line has."""
        tagged = {e.tagged_for for e in self._own if any(piece.slot for piece in e.pieces)}
        found = defaultdict(list)
        for example, sentence, context, _ in self.lines:
            intent = example.intents[0]
            if example.tagged_for not in tagged or intent == UNCLEAR:
                continue
            if len(example.intents) > 1:
                odds = model.odds(features.for_intent(sentence, context))
                intent = max(example.intents, key=odds.__getitem__)
            if example.answers or intent.startswith(f"{example.tagged_for}."):
                intent = f"?{example.answers}" if example.answers else intent.partition(".")[2]
                rows = features.for_slots(sentence, intent)
                found[example.tagged_for].append((rows, tags_of(example, sentence)))
        for example, rows, tags in self._with_hidden_words():
            found[example.tagged_for].append((rows, tags))
        return found

    def _with_hidden_words(self) -> Iterator[tuple[Example, list[list[str]], list[str]]]:
        """Or a tagger would leave out of a slot each word that no example has."""
        values = defaultdict(set)
        for example in self._own:
            for piece in example.pieces:
                if piece.slot and "=" not in piece.slot and not self._has_a_figure(piece):
                    values[example.tagged_for, piece.slot].add(piece.text)
        for example in self._own:
            slots = {piece.slot for piece in example.pieces}
            slots = {
                s for s in slots if len(values[example.tagged_for, s]) >= _VALUES_OF_AN_OPEN_SLOT
            }
            intent = f"?{example.answers}" if example.answers else example.intents[0].split(".")[1]
            random = Random(example.text)
            for _ in range(_COPIES_WITH_HIDDEN_WORDS if slots else 0):
                varied, sentence, *_ = self._line(
                    self._variations.reworded(example, random), random
                )
                tags = tags_of(varied, sentence)
                for at, tag in enumerate(tags):
                    if tag[2:] in slots and random.random() < _HIDDEN_SHARE:
                        _hide(sentence, at)
                rows = features.for_slots(sentence, intent)
                yield example, [[f for f in row if _HIDDEN not in f] for row in rows], tags

    def _has_a_figure(self, piece: Piece) -> bool:
        """A time or a number, which a grammar reads."""
        sentence = Sentence(piece.text, self._language)
        return sentence.outline() != sentence.words

    def _line(self, example: Example, random: Random, *, plain: bool = False) -> Line:
        text = example.text if plain or random.random() < 0.6 else example.text.lower()
        if text not in self._sentences:
            self._sentences[text] = Sentence(text, self._language)
        sentence = copy(self._sentences[text])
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
        sentence = self._line(example, random).sentence
        return Line(replace(example, intents=(UNCLEAR,)), sentence, context, _WITHOUT_ITS_SITUATION)


def _hide(sentence: Sentence, at: int) -> None:
    sentence.words = [*sentence.words[:at], _HIDDEN, *sentence.words[at + 1 :]]
    sentence.edges[at] = [(_HIDDEN, at + 1)]
    sentence.found = [each for each in sentence.found if not each.start <= at < each.end]


def _is_one_request(example: Example, sentence: Sentence) -> bool:
    stands_alone = not (example.after or example.answers or any(features.seams(sentence)))
    asks = all(map(is_a_request, example.intents))
    return stands_alone and asks and len(sentence.words) >= _FEWEST_IN_A_PAIR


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
