"""Who is meant by a name that was heard."""

import difflib
import unicodedata
from contextlib import suppress

from whisplay.contracts import Heard, Introduction, StoreError, SwitchPerson, ToolResult
from whisplay.memory.model.people import person_key, shown_name
from whisplay.memory.service import MemoryService

_ALIKE = 0.85


def switch(
    memory: MemoryService, action: SwitchPerson, heard: Heard
) -> ToolResult[Introduction | None]:
    name, known = person_key(action.name), [person_key(heard.speaker)]
    with suppress(StoreError):  # What is said while the store is down must still be kept apart.
        known += memory.people()
    shown = name and shown_name(name)
    if action.if_new == "add" or name in known:
        return ToolResult(Introduction("known", shown), person=name, private=True)
    if action.if_new == "ignore":
        return ToolResult(None)
    # Recognition spells one name in several ways, which must not split a person's memory.
    spellings = {_letters(person): person for person in known if person}
    if alike := difflib.get_close_matches(_letters(name), spellings, 1, _ALIKE):
        return ToolResult(Introduction("alike", shown_name(spellings[alike[0]])), private=True)
    if action.if_new == "welcome":
        return ToolResult(Introduction("new", shown), person=name, private=True)
    return ToolResult(Introduction("stranger", shown), private=True)


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))
