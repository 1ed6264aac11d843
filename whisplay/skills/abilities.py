"""Answers "What can you do?" from what this device has."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from whisplay.contracts import Heard, Reply, Step
from whisplay.language.politeness import bare
from whisplay.language.templates import wordings


@dataclass(frozen=True)
class Abilities:
    own: Sequence[str]
    """Those that the wording has no phrase for, such as "undo", go unmentioned."""
    connected: Sequence[str]
    """Those that it has no phrase for are named."""


def match(abilities: Callable[[Heard], Abilities], heard: Heard) -> Step:
    said = bare(heard.text)[:100]  # Not as a command: "can you" is what is being asked.
    for reading in (r for w in wordings("help", said) for r in w.readings(said)):
        words, have = reading.wording, abilities(heard)
        own = [said for name, said in words.data["own"].items() if name in have.own]
        known = words.data["connected"].items()
        connected = [
            next((said for key, said in known if re.search(key, name, re.IGNORECASE)), "")
            or words.say("use", name=name)
            for name in have.connected
        ]
        return Reply(
            " ".join(
                words.say(line, things=words.say("and").join(filter(None, parts)))
                for line, things in (("can", own), ("also", connected))
                if any(parts := [words.say("comma").join(things[:-1]), *things[-1:]])
            )
        )
    return None
