"""The lines that are learned from: the language files' own, and people's from public sets."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from whisplay.contracts import UsageError
from whisplay.language.commands import respelt
from whisplay.language.data import FALLBACK, FOLDER, read
from whisplay.language.wording import SKILLS
from whisplay.understanding import files

FOLDS = 5
_MARKED = re.compile(r"\[([^\[\]]+)\]\(([\w=-]*)(?:@(\w+))?\)")
_PERSONAS, _OTHERS = "persona", "*"
"""The label of a public line that has none, and what stands for every label not mapped."""


class Piece(NamedTuple):
    text: str
    slot: str = ""
    known: str = ""
    """The kind of name that it is in the home."""


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]
    intents: tuple[str, ...]
    """It has one of these. A public label may not tell them apart."""
    after: tuple[str, ...] = ()
    """It follows one of these skills or intents."""
    answers: str = ""
    """The slot that was asked for."""
    tagged_for: str = ""
    """The skill whose slots are marked in it."""
    left: bool = False
    """It is among a skill's `leaves`."""

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def own(language: str) -> Iterator[Example]:
    for skill, intent, entry in files.intents(language):
        for after, block in [("", entry.get("examples")), *entry.get("after", {}).items()]:
            for line in files.lines(block):
                follows = tuple(after.replace(",", " ").split())
                yield Example(_pieces(line, language), (f"{skill}.{intent}",), follows, "", skill)
    every = [f"{skill}.{intent}" for skill, intent, _ in files.intents(language)]
    for skill, file in files.files(language).items():
        others = tuple(each for each in every if not each.startswith(f"{skill}."))
        for line in files.lines(read(file).get("leaves")):
            yield Example((Piece(respelt(line, language)),), others, left=True)
        for slot, block in read(file).get("answers", {}).items():
            for line in files.lines(block):
                yield Example(_pieces(line, language), (files.ANSWER,), (), slot, skill)


def _pieces(line: str, language: str) -> tuple[Piece, ...]:
    pieces, done = [], 0
    for found in _MARKED.finditer(line):
        pieces += [Piece(line[done : found.start()]), Piece(found[1], found[2], found[3] or "")]
        done = found.end()
    pieces.append(Piece(line[done:]))
    if any(re.search(r"[\[\]]", piece.text) for piece in pieces):
        raise UsageError(f'In the example "{line}", mark each slot as [words](slot).')
    return tuple(p._replace(text=respelt(p.text, language)) for p in pieces if p.text)


def fold_of(text: str) -> int:
    """The same words are in the same fold, whichever set holds them."""
    return crc32("".join(re.findall(r"\w", text.lower())).encode()) % FOLDS


def public_files(folder: Path, language: str) -> list[Path]:
    """Those at the top are in English."""
    at_the_top = folder.glob("*.jsonl") if language == FALLBACK else ()
    return sorted([*folder.glob(f"*/{language}.jsonl"), *at_the_top])


def public(folder: Path, language: str, without: int | None) -> Iterator[Example]:
    taught = {f"{skill}.{intent}" for skill, intent, _ in files.intents(language)}
    intents, tagged = _mappings()
    rows = (
        json.loads(line)
        for file in public_files(folder, language)
        for line in file.read_bytes().splitlines()
    )
    seen = set()
    for row in rows:
        text, label = respelt(row["text"], language), row.get("intent", _PERSONAS)
        meant = tuple(each for each in intents.get(label, intents[_OTHERS]) if each in taught)
        if meant and fold_of(row["text"]) != without and text not in seen:
            seen.add(text)
            example = Example((Piece(text),), meant)
            if label in tagged and "slots" in row:
                skill, mapping = tagged[label]
                unmarked = mapping.get("unmarked", "").split()
                slots = [slot for slot in row["slots"] if slot[1].lower() not in unmarked]
                example = _with_slots(example, slots, skill, mapping["slots"])
            yield example


def _mappings() -> tuple[dict[str, list[str]], dict[str, tuple[str, Mapping[str, Any]]]]:
    """By public label: the intents that it may be, and whose slots its own stand for."""
    maps: dict[str, Any] = {file.parent.name: read(file) for file in SKILLS.glob("*/public.yaml")}
    intents, tagged = defaultdict(list), {}
    for skill, mapping in sorted((maps | read(FOLDER / "public.yaml")).items()):
        for intent, labels in mapping["intents"].items():
            for label in labels.split():
                intents[label].append(f"{skill}.{intent}")
        for label in mapping.get("tagged", "").split():
            tagged[label] = skill, mapping
    return dict(intents), tagged


def _with_slots(
    example: Example, slots: list[list[str]], skill: str, ours: Mapping[str, str]
) -> Example:
    """A line whose slots cannot all be found in it teaches only its intent."""
    text, pieces, done = example.text, [], 0
    wanted = [(words, ours[name]) for name, words in slots if name in ours]
    for start, words, slot in sorted((_place(w, text), w, slot) for w, slot in wanted):
        if start < done:
            return example
        pieces += [Piece(text[done:start]), Piece(words, slot)]
        done = start + len(words)
    return replace(example, pieces=(*pieces, Piece(text[done:])), tagged_for=skill)


def _place(words: str, text: str) -> int:
    found = re.search(rf"(?<![a-zA-Z]){re.escape(words)}(?![a-zA-Z])", text)
    return found.start() if found else -1
