"""A skill's wording, which is data: `LANGUAGE/skills/SKILL.yaml`. hassil does the matching.

sentences:  for each intent, templates that must account for every word of a command
rules:      `<name>` in a template; those in `LANGUAGE/commands.yaml` serve every skill
lists:      `{name}` as one of these words, for its value. Any other `{name}` takes any words
cues:       patterns that tell intents apart, once the classifier has picked the skill
replies:    what it says, with `{fields}`
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from whisplay.language import language_of
from whisplay.language.commands import command
from whisplay.language.data import FALLBACK, FOLDER, expand, languages, load

if TYPE_CHECKING:
    from hassil import Intents


class Wording:
    """One skill's, in one language."""

    def __init__(self, skill: str, language: str) -> None:
        self.language, self._skill = language, skill
        self._pattern = cache(self._expanded)
        self.data: Mapping[str, Any] = load(language, f"skills/{skill}")

    def say(self, reply: str, /, **fields: object) -> str:
        return str(self.data["replies"][reply]).format(**fields)

    def readings(self, words: str) -> list["Reading"]:
        """Every way in which a template fits the whole of `words`, the most literal first."""
        from hassil import recognize_all

        found = sorted(recognize_all(words, self._intents), key=lambda r: -r.text_chunks_matched)
        return [
            Reading(each.intent.name, {k: slot.value for k, slot in each.entities.items()}, self)
            for each in found
        ]

    def fits(self, entry: str, text: str) -> re.Match[str] | None:
        """Searches by one of the file's own patterns, which may use its `pieces` or English's."""
        return re.search(self._pattern(entry), text, re.IGNORECASE)

    def cues(self, words: str) -> set[str]:
        return {name for name, cue in self._cues.items() if cue.search(words)}

    def _expanded(self, entry: str) -> str:
        english = load(FALLBACK, f"skills/{self._skill}")
        return expand(self.data[entry], english.get("pieces", {}) | self.data.get("pieces", {}))

    @cached_property
    def _cues(self) -> dict[str, re.Pattern[str]]:
        edge = load(self.language, "commands")["word_edge"]
        return {
            name: re.compile(f"{edge}{expand(patterns, {})}{edge}", re.IGNORECASE)
            for name, patterns in self.data.get("cues", {}).items()
        }

    @cached_property
    def _intents(self) -> "Intents":
        from hassil import Intents

        common, sentences = load(self.language, "commands"), self.data["sentences"]
        rules = common["rules"] | self.data.get("rules", {})
        named = re.findall(r"\{(\w+)", str([*sentences.values(), *rules.values()]))
        lists = {
            name: {"values": [{"in": words, "out": value} for words, value in values.items()]}
            for name, values in self.data.get("lists", {}).items()
        }
        return Intents.from_dict(
            {
                "language": self.language,
                "settings": {"ignore_whitespace": not common["word_edge"]},
                "intents": {name: {"data": [{"sentences": s}]} for name, s in sentences.items()},
                "expansion_rules": rules,
                "lists": {name: {"wildcard": True} for name in named} | lists,
            }
        )


@dataclass(frozen=True)
class Reading:
    intent: str
    slots: Mapping[str, Any]
    """A skill passes a reading over unless each of these parses whole."""
    wording: Wording


@cache
def wording(skill: str, language: str) -> Wording:
    return Wording(skill, language)


def wordings(skill: str, text: str) -> list[Wording]:
    """In each language whose letters `text` has, the likeliest first."""
    fitting = (
        language
        for language in sorted(languages(), key=lambda name: name != language_of(text))
        if _has(skill, language) and re.search(load(language, "commands")["letters"], text)
    )
    return [wording(skill, language) for language in fitting]


def readings(skill: str, text: str) -> Iterator[Reading]:
    """Of what was said, less its politeness."""
    if words := command(text):
        for each in wordings(skill, words):
            yield from each.readings(words)


def first_reading(skill: str, text: str) -> Reading | None:
    """Of the intents that fit, the first in the skill's file, at its most literal."""
    return min(
        readings(skill, text),
        key=lambda found: list(found.wording.data["sentences"]).index(found.intent),
        default=None,
    )


@cache
def _has(skill: str, language: str) -> bool:
    return (FOLDER / language / "skills" / f"{skill}.yaml").exists()
