"""Text without the control codes that could drive a terminal."""

import re

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def escaped(json_text: str) -> str:
    """The same JSON. Python's encoder lets the codes from 7F to 9F through."""
    return _CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", json_text)
