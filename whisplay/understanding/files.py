"""What the language files teach. docs/extending.md explains their entries."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from whisplay.language.data import FOLDER, read
from whisplay.language.wording import SKILLS

TALK, UNSUPPORTED = "talk", "unsupported"
"""These have intents as a skill does: for what is no request, and for what no skill can do."""
ANSWER, UNCLEAR = f"{TALK}.answer", f"{TALK}.unclear"
"""An answer to an open question, and a follow-up with nothing to follow."""
FACT, SMALL_TALK = f"{TALK}.fact", f"{TALK}.small_talk"
_QUESTIONS = f"{TALK}.general", f"{TALK}.household_question"


def is_a_request(intent: str) -> bool:
    """It asks for something, whether or not a skill can give it."""
    return intent in _QUESTIONS or not intent.startswith(f"{TALK}.")


@cache
def files(language: str) -> dict[str, Path]:
    found = {file.parent.name: file for file in sorted(SKILLS.glob(f"*/{language}.yaml"))}
    return found | {name: FOLDER / language / f"{name}.yaml" for name in (TALK, UNSUPPORTED)}


def intents(language: str) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    """Each skill's name, intent and entry."""
    for skill, file in files(language).items():
        for intent, entry in read(file).get("intents", {}).items():
            yield skill, intent, entry or {}


def rules(skill: str, language: str) -> Mapping[str, str]:
    common: dict[str, str] = read(FOLDER / language / "commands.yaml")["rules"]
    return {**common, **read(files(language)[skill]).get("rules", {})}


def terms(language: str) -> Iterator[tuple[str, Any, str]]:
    """Each entity's kind, its value, and one way to say it."""
    for file in files(language).values():
        for kind, entry in read(file).get("entities", {}).items():
            for value, phrases in entry.items() if isinstance(entry, dict) else [(None, entry)]:
                for phrase in filter(None, map(str.strip, str(phrases).split(","))):
                    yield kind, phrase if value is None else value, phrase


def lines(block: str | None) -> list[str]:
    return [line.strip() for line in (block or "").splitlines() if line.strip()]
