"""What a skill, or another part, says in one language."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from whisplay.language.data import FALLBACK, FOLDER, load, read

SKILLS = FOLDER.with_name("skills")


class Wording:
    """The `replies` of `skills/NAME/CODE.yaml`, or else of `language/CODE/NAME.yaml`."""

    def __init__(self, name: str, language: str) -> None:
        self.language = language
        self.data: Mapping[str, Any] = read(file_of(name, language) or _stand_in(name))

    def say(self, reply: str, /, **fields: object) -> str:
        return str(self.data["replies"][reply]).format(**fields)

    def listed(self, things: Sequence[str], last: str = "and") -> str:
        """As "a, b and c". `last` may also be "or"."""
        joins = load(self.language, "commands")["listing"]
        return str(joins[last]).join(filter(None, [joins["comma"].join(things[:-1]), *things[-1:]]))

    def joined(self, *sentences: str) -> str:
        return str(load(self.language, "commands")["listing"]["gap"]).join(filter(None, sentences))


@cache
def wording(name: str, language: str) -> Wording:
    return Wording(name, language)


def file_of(name: str, language: str) -> Path | None:
    places = (SKILLS / name / f"{language}.yaml", FOLDER / language / f"{name}.yaml")
    return next((file for file in places if file.exists()), None)


def _stand_in(name: str) -> Path:
    return file_of(name, FALLBACK) or SKILLS / name / f"{FALLBACK}.yaml"
