"""Whether something asked of the home may unlock, open or disarm, or is meant for later.

Nothing here is learned, so no guard rests on how sure the parser is.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from whisplay.language import language_of
from whisplay.language.commands import command
from whisplay.language.data import languages, load
from whisplay.language.times.reading import MARK, Marked
from whisplay.language.wording import wording
from whisplay.skills.home_assistant.actions import SKILL, Home, SentenceMatch
from whisplay.skills.mcp.tools import Listed

_RUNS = {"script", "scene", "button", "input_button", "automation"}
"""These do whatever the owner made them do."""
# To Home Assistant, unlocking is turning off, and opening is turning on.
_GUARDED = {
    "HassTurnOff": {"lock", "alarm_control_panel"},
    "HassTurnOn": {"cover", "valve", *_RUNS},
    "HassToggle": {"lock", "alarm_control_panel", "cover", "valve", *_RUNS},
    "HassSetPosition": {"cover", "valve"},
    "HassOpenCover": {"cover"},
}
_DEVICE = re.compile(r"^- names: (.+)\n  domain: (\w+)", re.M)
_DEEDS = {
    ("HassTurnOff", "lock"): "unlock",
    ("HassTurnOff", "alarm_control_panel"): "disarm",
    ("HassTurnOn", "cover"): "open",
    ("HassTurnOn", "valve"): "open",
    **{("HassTurnOn", kind): "press" if "button" in kind else "run" for kind in _RUNS},
}
_TAKE_ANY_WORDS = ("List", "Broadcast", "Search")


class Caution:
    def __init__(self, harmless: Collection[str]) -> None:
        """`harmless` is the owner's list of entities and sentences."""
        self._harmless = {_plain(each) for each in harmless}

    def sentence_needs_yes(self, text: str, match: SentenceMatch) -> bool:
        if not match.exact:
            return True
        if not match.intent.startswith("Hass"):  # An automation, or the owner's own intent.
            return not self._all_harmless([text])
        if self._all_harmless(match.entities):
            return False
        return _is_guarded(match.intent, match.domains, text)

    def tool_needs_yes(
        self, tool: Listed, devices: str, home: Home, given: Mapping[str, Any]
    ) -> bool:
        """`devices` is Home Assistant's list of them. A tool that is not an intent is a script."""
        if tool.read_only:
            return False
        if not (intent := _intent(tool)):
            return not self._all_harmless([tool.name.replace("__", ".", 1)])
        name, domain = str(given.get("name") or "").strip().casefold(), given.get("domain") or []
        named = [it for it, names in home.devices.items() if name in map(str.casefold, names)]
        if self._all_harmless(named):
            return False
        domains = {str(each) for each in (domain if isinstance(domain, list) else [domain])}
        return _is_guarded(intent, domains | _kinds(name, devices), name)

    def _all_harmless(self, things: Collection[str]) -> bool:
        return bool(things) and self._harmless.issuperset(map(_plain, things))


def is_for_later(text: str) -> bool:
    """It names a time, a length of time, or something to wait for."""
    language = language_of(text)
    rest = re.sub("|".join(load(language, "home")["not_times"]), " ", text.lower())
    return _says("later", rest) or bool(MARK.search(Marked(rest, language, plans=True).text))


def would_be_early(tool: Listed, given: Mapping[str, Any], said: str) -> bool:
    """The user named a time, and the call, which acts at once, has no place for one."""
    intent = _intent(tool)
    holds_it = any(part in intent for part in _TAKE_ANY_WORDS) if intent else bool(given)
    return not (tool.read_only or holds_it) and is_for_later(said)


def deed(tool: Listed, devices: str, given: Mapping[str, Any]) -> dict[str, str]:
    """By language: "unlock Front Door", which the tool's name would give as turning it off."""
    name = str(given.get("name") or "").strip()
    for kind in sorted(_kinds(name.casefold(), devices)):
        if verb := _DEEDS.get((_intent(tool), kind)):
            return {each: wording(SKILL, each).say(verb, name=name) for each in languages()}
    return {}


def _is_guarded(intent: str, domains: Collection[str], words: str) -> bool:
    """With no `domains`, it could reach any device."""
    if intent.startswith(("HassGet", "HassClimateGet")):
        return False
    guarded = _GUARDED.get(intent, set())
    # A relay can open a door, and only its words tell.
    return bool(guarded.intersection(domains or guarded)) or _says("opening", words)


def _says(group: str, text: str) -> bool:
    """In any language, as a device's name may be in another than the sentence."""
    patterns = (load(language, "home")[group] for language in languages())
    return any(re.search(pattern.replace("\n", ""), text.lower()) for pattern in patterns)


def _intent(tool: Listed) -> str:
    name = tool.name.rpartition("__")[2]
    return name if name.startswith("Hass") else ""


def _plain(text: str) -> str:
    """As `command` leaves a sentence. An entity's id stays as it is."""
    return command(text).casefold()


def _kinds(name: str, devices: str) -> set[str]:
    return {
        kind
        for names, kind in _DEVICE.findall(devices)
        if name in (each.strip(" '\"").casefold() for each in names.split(","))
    }
