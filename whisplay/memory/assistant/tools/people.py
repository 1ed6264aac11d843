"""switchPerson, for the skill that hears who is speaking. No model is given it."""

import difflib
import unicodedata
from contextlib import suppress

from whisplay.contracts import Scope, StoreError, Tool, ToolResult
from whisplay.memory.assistant.tools.calls import Arguments, queued, text_argument
from whisplay.memory.model.people import person_key, shown_name
from whisplay.memory.service import MemoryService

_ALIKE = 0.85


def tools(memory: MemoryService) -> list[Tool]:
    return [Tool("switchPerson", "Change who speaks.", {}, queued(memory, _switch), False)]


def _switch(memory: MemoryService, arguments: Arguments, scope: Scope) -> ToolResult:
    """`if_new` says what to do for a stranger: "add", "welcome", "ask" or "ignore"."""
    name, if_new = person_key(text_argument(arguments, "name")), arguments.get("if_new")
    if if_new == "add":
        return _switched(name)
    known = [person_key(scope.person)]
    with suppress(StoreError):  # What is said while the store is down must still be kept apart.
        known += memory.people()
    if name in known:
        return _switched(name)
    if if_new == "ignore":
        return ToolResult()
    # Recognition spells one name in several ways, which must not split a person's memory.
    spellings = {_letters(person): person for person in known if person}
    if alike := difflib.get_close_matches(_letters(name), spellings, 1, _ALIKE):
        return ToolResult({"alike": shown_name(spellings[alike[0]])}, private=True)
    if if_new == "welcome":
        return _switched(name, new=True)
    return ToolResult({"stranger": shown_name(name)}, private=True)


def _switched(name: str, *, new: bool = False) -> ToolResult:
    data = {"person": name and shown_name(name), "new": new}
    return ToolResult(data, person=name, private=True)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))
