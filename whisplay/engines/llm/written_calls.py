"""Finds the tool calls that a model wrote as text and its server passed on as text. Pure."""

import json
import re
from typing import Any

_TAGS = ("<tool_call>", "<tool_calls>", "[TOOL_CALLS]", "<|python_tag|>", "<function=")
_KEYS = "name|function|tool|tool_name|tool_calls?|type|arguments|parameters"
_TAG = "|".join(map(re.escape, _TAGS))
_START = re.compile(rf"""{_TAG}|(?:```\w*\s*)?(?:\[\s*)?\{{\s*["'](?:{_KEYS})["']""")
_MAY_START = re.compile(
    "(?:"
    + "|".join(re.escape(tag[:length]) for tag in _TAGS for length in range(1, len(tag)))
    + r"""|`{1,2}|(?:```\w*\s*)?(?:\[\s*)?(?:\{\s*(?:["']\w*)?)?)\Z"""
)
_ARGUMENTS = ("arguments", "parameters", "args")
_NAMED = re.compile(r"(?:<function=|\[TOOL_CALLS\])([\w.-]+)(?:>|\[ARGS\])?\s*\Z")

Call = tuple[str, dict[str, Any]]


class WrittenCalls:
    """For one reply. From where a call may begin, the text is held until the reply ends."""

    def __init__(self) -> None:
        self._held = ""

    def feed(self, chunk: str) -> str:
        text = self._held + chunk
        start = _START.search(text) or _MAY_START.search(text)
        free = start.start() if start else len(text)
        self._held = text[free:]
        return text[:free]

    def finish(self) -> tuple[str, list[Call] | None]:
        """Held text that was no call after all, and the calls: None if one cannot be read.

        Words after a call are dropped, as they were written before its result was known.
        """
        held, self._held = self._held, ""
        meant = re.search(rf"""{_TAG}|["'](?:{"|".join(_ARGUMENTS)})["']\s*:""", held)
        try:
            calls = _calls(held)
        except (ValueError, RecursionError):
            calls = []
        return ("", calls or None) if meant else (held, [])


def _calls(text: str) -> list[Call]:
    calls, end = list[Call](), 0
    while (start := text.find("{", end)) >= 0:
        named = _NAMED.search(text, end, start)
        value, end = json.JSONDecoder().raw_decode(text, start)
        calls += [(named[1], value)] if named else _within(value)
    return calls


def _within(value: Any) -> list[Call]:
    if isinstance(value, list):
        return [call for each in value for call in _within(each)]
    if not isinstance(value, dict):
        raise ValueError("no call")
    for wrapper in ("function", "tool_call", "tool_calls"):
        if isinstance(value.get(wrapper), dict | list):
            return _within(value[wrapper])
    name = next((value[k] for k in ("name", "tool", "tool_name", "function") if k in value), None)
    arguments = next((value[key] for key in _ARGUMENTS if key in value), None) or {}
    arguments = json.loads(arguments) if isinstance(arguments, str) else arguments
    if not (isinstance(name, str) and isinstance(arguments, dict)):
        raise ValueError("no call")
    return [(name, arguments)]
