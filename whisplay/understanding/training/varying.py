"""More lines from few: other values in the slots, templates spelt out, two requests as one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from whisplay.language.data import load
from whisplay.understanding import templates
from whisplay.understanding.sentence import Sentence
from whisplay.understanding.templates import Choice, Gap
from whisplay.understanding.training.examples import Example, Piece

_FROM_A_TEMPLATE = 10


class Variations:
    def __init__(self, examples: Sequence[Example], language: str) -> None:
        self._language = language
        self._space = " " * bool(load(language, "commands")["listing"]["gap"])
        self._values: dict[tuple[str, ...], list[Piece]] = defaultdict(list)
        for example in examples:
            for piece in example.pieces:
                if piece.slot or piece.known:
                    kinds = self._kinds(piece)
                    self._values[*example.intents, piece.slot, piece.known, kinds].append(piece)
                    self._values[example.tagged_for, piece.slot].append(piece)

    def reworded(self, example: Example, random: Random) -> Example:
        """With values that other examples of its intent have."""

        def other(piece: Piece) -> Piece:
            alike = self._values.get(
                (*example.intents, piece.slot, piece.known, self._kinds(piece))
            )
            return random.choice(alike or [piece])

        return replace(example, pieces=tuple(map(other, example.pieces)))

    def from_templates(self) -> Iterator[Example]:
        for template in templates.templates(self._language):
            random = Random(str(template))
            tries = (
                self._spelt(template.choice, template.skill, random)
                for _ in range(_FROM_A_TEMPLATE)
            )
            for pieces in dict.fromkeys(map(tuple, tries)):
                if pieces and all(piece.text for piece in pieces):
                    spaced = (each for piece in pieces for each in (piece, Piece(self._space)))
                    intents = (f"{template.skill}.{template.intent}",)
                    yield Example(tuple(spaced), intents, tagged_for=template.skill)

    def two_in_a_breath(self, first: str, second: str, random: Random) -> tuple[str, int]:
        """The words, and the character at which the first request ends."""
        commands = load(self._language, "commands")
        joiner = random.choice([*commands["joiners"], *commands["joiners"][:1] * 4, ""])
        comma = "," * (not joiner or random.random() < 0.3)
        first = first.rstrip(" .?!。？！")
        return self._space.join(filter(None, [first + comma, joiner, second])), len(first)

    def _spelt(self, choice: Choice, skill: str, random: Random) -> Iterator[Piece]:
        """An empty piece is a slot for which no example has a value."""
        for item in random.choice(choice):
            if isinstance(item, str):
                yield Piece(item)
            elif isinstance(item, Gap):
                values = self._values.get((skill, item.slot), ())
                fitting = [
                    each
                    for each in values
                    if item.kind in ("", each.known, *self._kinds(each).split())
                ]
                yield random.choice(fitting or [Piece("")])
            else:
                yield from self._spelt(item, skill, random)

    def _kinds(self, piece: Piece) -> str:
        return _kinds(piece.text, self._language) if piece.slot else ""


@cache
def _kinds(text: str, language: str) -> str:
    """Of the entities that are all of it."""
    sentence = Sentence(text, language)
    whole = (f.kind for f in sentence.found if f.end - f.start == len(sentence.words))
    return " ".join(sorted(whole))
