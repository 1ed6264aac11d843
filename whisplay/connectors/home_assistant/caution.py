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
    domains |= {
        kind
        for names, kind in _DEVICE.findall(devices)
        if name in (each.strip(" '\"").casefold() for each in names.split(","))
    }
    return "script" in domains or is_guarded(intent, domains, name)
