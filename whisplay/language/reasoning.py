"""Takes a model's thinking out of its reply, wherever the chunks cut the tags."""

import re
from functools import cache

from whisplay.language.patterns import Patterns

_NAMES = ("think", "thinking", "mm:think", "thought", "reasoning", "seed:think")
_PAIRS = {f"<{name}>": f"</{name}>" for name in _NAMES} | {
    "[think]": "[/think]",
    "◁think▷": "◁/think▷",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
}
_TAGS = [*_PAIRS, *_PAIRS.values()]
_TAG = re.compile("|".join(map(re.escape, _TAGS)), re.IGNORECASE | re.ASCII)
_LAST_BRACKETS = re.compile(r"(?=([<\[◁].{0,30})\Z)")


class ThinkingFilter:
    """For one reply.

    `starts_inside` is for a model whose template supplies the opening tag. Where that is not known
    (None), a reply that begins as thinking does is held until a closing tag, or its end.
    """

    def __init__(self, *, starts_inside: bool | None = False) -> None:
        self._held = ""
        self._inside = starts_inside
        self._tagged = False
        self.started_inside = False
        """Whether this reply's first tag was a closing one."""

    def feed(self, chunk: str) -> str:
        """The new text that is known not to be thinking."""
        text, shown = self._held + chunk, ""
        while tag := _TAG.search(text):
            opens = tag[0].lower() in _PAIRS
            unopened = not opens and not self._tagged
            self.started_inside |= unopened
            if not (self._inside or unopened):
                shown += text[: tag.start()]
            self._inside, self._tagged, text = opens, True, text[tag.end() :]
        if self._inside is None:
            self._inside = _muses(text)
        free = len(text) - _partial_tag(text) if self._inside is False else 0
        self._held = text[free:]
        return shown + text[:free]

    def thinks_elsewhere(self) -> None:
        """The server sends the thinking in a field of its own, so the text starts outside it."""
        if not self._tagged:
            self._inside = False

    def finish(self) -> str:
        """What was held back as perhaps a tag, or as perhaps thinking, and was neither."""
        held, self._held = self._held, ""
        return "" if self._inside and self._tagged else held


def _muses(text: str) -> bool | None:
    """None while it is too short to tell."""
    start = text.lstrip().lower()
    if start.startswith(_musings()):
        return True
    return None if any(musing.startswith(start) for musing in _musings()) else False


@cache
def _musings() -> tuple[str, ...]:
    groups = Patterns("speakable").items("thinking")
    return tuple(lead + it for each in groups for lead in each["leads"] for it in each["musings"])


def _partial_tag(text: str) -> int:
    """The length of the ending that may grow into a tag."""
    for tail in _LAST_BRACKETS.findall(text):
        if any(tag.startswith(tail.lower()) for tag in _TAGS):
            return len(tail)
    return 0
