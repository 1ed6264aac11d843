"""Who is meant by a name that was heard, and whether that voice may become them."""

import difflib
import unicodedata
from contextlib import suppress

from whisplay.contracts import (
    GUEST,
    Heard,
    Introduction,
    StoreError,
    SwitchPerson,
    ToolResult,
    Voice,
)
from whisplay.memory.facts.naming import own_name
from whisplay.memory.model.people import DEFAULT, person_key, shown_name
from whisplay.memory.service import MemoryService

_ALIKE = 0.85


def switch(
    memory: MemoryService, action: SwitchPerson, heard: Heard
) -> ToolResult[Introduction | None]:
    name, known, own = person_key(action.name), [person_key(heard.speaker)], ""
    voice = heard.voice
    known += voice.enrolled if voice else ()
    with suppress(StoreError):  # What is said while the store is down must still be kept apart.
        facts = memory.facts.list()
        known += filter(None, memory.people())
        # Where nobody uses the default memory, its name must not let a guest in.
        if memory.sessions.list() or any(not fact.given_by for fact in facts):
            known.append(DEFAULT)
        own = own_name(facts)
    shown = name and shown_name(name)
    if own and name not in known and _letters(name) in _forms(own):
        name = DEFAULT
    if name not in known and action.if_new not in ("add", "admit"):
        if action.if_new == "ignore":
            return ToolResult(None)
        if alike := _spelt_like(name, known, own):
            return ToolResult(Introduction("alike", shown_name(alike)), private=True)
    if voice and (not voice.enrolled or (name in voice.enrolled and voice.nearest != name)):
        return ToolResult(Introduction("other_voice", shown), private=True)
    if voice and name not in known and not _is_a_members(voice, asked=action.if_new == "admit"):
        return ToolResult(Introduction("newcomer", shown), private=True)
    if name in known or action.if_new == "add":
        return ToolResult(Introduction("known", shown), person=name, private=True)
    if action.if_new == "ask":
        return ToolResult(Introduction("stranger", shown), private=True)
    return ToolResult(Introduction("new", shown), person=name, private=True)


def _is_a_members(voice: Voice, *, asked: bool) -> bool:
    """A yes is seldom long enough to be sure of."""
    return (voice.nearest if asked else voice.person) in voice.enrolled


def _spelt_like(name: str, known: list[str], own: str) -> str | None:
    """Recognition spells one name in several ways, which must not split a person's memory."""
    spellings = {_letters(person): person for person in known if person not in (DEFAULT, GUEST)}
    if own:
        spellings.setdefault(_letters(own.casefold()), own)
    alike = difflib.get_close_matches(_letters(name), spellings, 1, _ALIKE)
    return spellings[alike[0]] if alike else None


def _forms(name: str) -> set[str]:
    """Whole, and the first name alone."""
    return {_letters(form.casefold()) for form in (name, name.split()[0])}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name)))
