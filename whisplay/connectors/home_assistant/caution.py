"""Whether something asked of the home may unlock, open or disarm."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from whisplay.connectors.home_assistant.relevance import says
from whisplay.connectors.mcp.tools import Listed

# To Home Assistant, unlocking is turning off, and opening is turning on.
GUARDED = {
    "HassTurnOff": {"lock", "alarm_control_panel"},
    "HassTurnOn": {"cover", "valve"},
    "HassSetPosition": {"cover", "valve"},
    "HassOpenCover": {"cover"},
}
_DEVICE = re.compile(r"^- names: (.+)\n  domain: (\w+)", re.M)
_OPEN = {"en": "open {}", "zh": "打开{}"}
_DEEDS = {
    ("HassTurnOff", "lock"): {"en": "unlock {}", "zh": "解锁{}"},
    ("HassTurnOff", "alarm_control_panel"): {"en": "disarm {}", "zh": "撤防{}"},
    ("HassTurnOn", "cover"): _OPEN,
    ("HassTurnOn", "valve"): _OPEN,
}


def is_guarded(intent: str, domains: Collection[str], words: str) -> bool:
    """With no `domains`, it could reach any device."""
    if intent.startswith(("HassGet", "HassClimateGet")):
        return False
    guarded = GUARDED.get(intent, set())
    # A script, a relay or the owner's own sentence can open a door, and only its words tell.
    return bool(guarded.intersection(domains or guarded)) or says("opening", words)


def tool_needs_yes(tool: Listed, devices: str, given: Mapping[str, Any]) -> bool:
    """`devices` is Home Assistant's list of them. A tool that is not an intent is a script."""
    intent = tool.name.rpartition("__")[2]
    if tool.read_only or not intent.startswith("Hass"):
        return not tool.read_only
    name, domain = str(given.get("name") or "").strip().casefold(), given.get("domain") or []
    domains = {str(each) for each in (domain if isinstance(domain, list) else [domain])}
    domains |= _kinds(name, devices)
    return "script" in domains or is_guarded(intent, domains, name)


def deed(tool: Listed, devices: str, given: Mapping[str, Any]) -> dict[str, str]:
    """By language: "unlock Front Door", which the tool's name would give as turning it off."""
    intent, name = tool.name.rpartition("__")[2], str(given.get("name") or "").strip()
    for kind in sorted(_kinds(name.casefold(), devices)):
        if words := _DEEDS.get((intent, kind)):
            return {language: each.format(name) for language, each in words.items()}
    return {}


def _kinds(name: str, devices: str) -> set[str]:
    return {
        kind
        for names, kind in _DEVICE.findall(devices)
        if name in (each.strip(" '\"").casefold() for each in names.split(","))
    }
