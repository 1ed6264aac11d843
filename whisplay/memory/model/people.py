"""A person's name as a key, and as it is shown."""

import shlex
import unicodedata

from whisplay.contracts import UsageError

DEFAULT = ""
NAME_BYTES = 64
"""Escaped three times over, it still fits in a file's name."""
_QUOTES = " \"'“”‘「」"
_STOPS = ".,!?;:。、"


def person_key(name: str) -> str:
    """One key for "ana", "Ana" and "Ana.". What is inside a name is left, as it may be an id."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    if not (spaced := " ".join(folded.replace("’", "'").split())):
        return DEFAULT
    key = spaced.lstrip(_QUOTES).rstrip(_QUOTES + _STOPS)
    if not (key.isprintable() and any(map(str.isalnum, key)) and len(key.encode()) <= NAME_BYTES):
        raise UsageError(
            f"{name[:80]!r} cannot be a person's name. A name needs a letter or a digit, "
            f"no control characters, and {NAME_BYTES} bytes at most.",
            brief="I can't use that as a name.",
        )
    return DEFAULT if key == "default" else key


def check_command(key: str) -> str:
    """It always names the person: without, it would check the device's own, who may be another."""
    return f"whisplay memory check --person={shlex.quote(key or 'default')}"


def shown_name(key: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in key.split()) or "default"
