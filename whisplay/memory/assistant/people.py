"""Who is meant by a name that was heard."""

import difflib
import unicodedata
from contextlib import suppress

from whisplay.contracts import GUEST, Heard, Introduction, StoreError, SwitchPerson, ToolResult
from whisplay.memory.facts.naming import own_name
from whisplay.memory.model.people import DEFAULT, person_key, shown_name
from whisplay.memory.service import MemoryService

_ALIKE = 0.85


def switch(
    memory: MemoryService, action: SwitchPerson, heard: Heard
) -> ToolResult[Introduction | None]:
    name, known, own = person_key(action.name), [person_key(heard.speaker)], ""
    with suppress(StoreError):  # What is said while the store is down must still be kept apart.
        known += memory.people()
        own = own_name(memory.facts.list())
    shown = name and shown_name(name)
    if own and name not in known and _letters(name) in _forms(own):
        return ToolResult(Introduction("known", shown), person=DEFAULT, private=True)
    if action.if_new == "add" or name in known:
        return ToolResult(Introduction("known", shown), person=name, private=True)
    if action.if_new == "ignore":
        return ToolResult(None)
    # Recognition spells one name in several ways, which must not split a person's memory.
    spellings = {_letters(person): person for person in known if person not in (DEFAULT, GUEST)}
    if own:
        spellings.setdefault(_letters(own.casefold()), own)
    if alike := difflib.get_close_matches(_letters(name), spellings, 1, _ALIKE):
        return ToolResult(Introduction("alike", shown_name(spellings[alike[0]])), private=True)
    if action.if_new == "welcome":
        return ToolResult(Introduction("new", shown), person=name, private=True)
    return ToolResult(Introduction("stranger", shown), private=True)


def _forms(name: str) -> set[str]:
    """Whole, and the first name alone."""
    return {_letters(form.casefold()) for form in (name, name.split()[0])}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))
