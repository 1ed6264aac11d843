"""Who may see which wing of a palace, and names and text in the form that MemPalace takes."""

import hashlib
import re
from dataclasses import dataclass

_PERSONAL = "whisplay_person_"
_MAX_TEXT_CHARS = 90_000


@dataclass(frozen=True)
class Wings:
    """A named person has one wing. The default person has every wing that is no one's."""

    default: str

    def home(self, person: str) -> str:
        if not person:
            return self.default
        digest = hashlib.sha256(person.encode(errors="surrogatepass")).hexdigest()[:16]
        return f"{_PERSONAL}{re.sub(r'[^a-z0-9]', '', person.lower())[:24]}_{digest}"

    def allows(self, person: str, wing: str) -> bool:
        if person:
            return wing == self.home(person)
        return not re.sub(r"[ -]", "_", wing.casefold()).startswith(_PERSONAL)

    def chosen(self, person: str, asked: object) -> str | None:
        """The wing that a model's call goes to; None where the default person names none."""
        if person:
            return self.home(person)
        wing = as_name(asked)
        return wing if not wing or self.allows(person, wing) else self.default


def as_name(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    return re.sub(r"[^\w .'-]+|\.{2,}", "-", value)[:128].strip("_ .'-") or None


def as_text(text: str) -> str:
    return text.replace("\0", " ").encode(errors="replace").decode().strip()[:_MAX_TEXT_CHARS]
