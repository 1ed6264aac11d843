"""A whole timers.json at a time, for a restore and for forgetting. Damage is a ValueError."""

import json
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from whisplay import lenient_json
from whisplay.skills.timers.file import from_entry, parse, to_entry
from whisplay.skills.timers.timer import Instant, Timer


def load(content: bytes) -> dict[str, Any]:
    if damage := parse(content)[1]:
        raise ValueError(damage)
    return dict(lenient_json.parse(content, if_blank={"version": 1, "timers": []}).data)


def reworded(content: bytes, reword: Callable[[str], str]) -> bytes:
    data = load(content)
    new = [
        entry if (name := reword(old := from_entry(entry).name)) == old else entry | {"name": name}
        for entry in data["timers"]
    ]
    return content if new == data["timers"] else _written(data, new)


def merged(here: bytes, backup: bytes, now: Instant) -> bytes:
    """Those that are here, and those of the backup that are still to come."""
    data = load(here)
    known = [from_entry(entry) for entry in data["timers"]]
    coming = filter(None, (_still_to_come(from_entry(e), now) for e in load(backup)["timers"]))
    new = [to_entry(timer) for timer in coming if not any(_same(timer, each) for each in known)]
    return _written(data, data["timers"] + new)


def _still_to_come(timer: Timer, now: Instant) -> Timer | None:
    if timer.unanswered:
        return None
    if timer.paused is not None:
        return timer
    if timer.length:  # It may have been started on another board.
        left = (timer.due - now.wall).total_seconds()
        return timer.counting(left, now) if 0 < left <= timer.length else None
    if timer.left(now) > 0:
        return timer
    return timer.following(now) if timer.repeat else None


def _same(one: Timer, other: Timer) -> bool:
    setting = attrgetter("kind", "name", "due", "repeat")
    return one.id == other.id or setting(one) == setting(other)


def _written(data: dict[str, Any], entries: list[Any]) -> bytes:
    return json.dumps(data | {"timers": entries}, indent=1).encode()
