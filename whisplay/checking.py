"""Checks JSON from outside against a type: a file's, a route's or a tool's arguments."""

import re
from typing import Any

import msgspec

_PLAINLY = {
    "str": "text in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list in square brackets",
    "object": "an object in braces",
}


class InvalidError(ValueError):
    def __init__(self, message: str, key: str) -> None:
        super().__init__(message)
        self.key = key
        """The outermost key whose value is wrong or missing, if there is one."""


def checked(value: object, shape: Any, name: str = "it", *, strict: bool = False) -> Any:
    """`value` as a `shape`. Unless `strict`, "5" passes for 5 and "true" for true."""
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", fault):
        path, fault = f"{path}.{missing[1]}", "is missing"
    elif expected := re.fullmatch(r"Expected `(\w+)[^`]*`, got .*", fault):
        fault = f"must be {_PLAINLY.get(expected[1], expected[1])}"
    else:
        fault = f"is not valid ({fault.rstrip('.')})"
    steps = re.findall(r"\.(\w+)|\[(\d+|\.\.\.)\]", path)
    places = [_place(key, index) for key, index in reversed(steps)]
    outermost = next((key for key, _ in steps if key), "")
    raise InvalidError(f"{' of '.join([*places, name])} {fault}", outermost)


def _place(key: str, index: str) -> str:
    if key:
        return f'"{key}"'
    return f"entry {int(index) + 1}" if index.isdigit() else "an entry"
