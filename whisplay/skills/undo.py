"""Reverses the last change to memory, a list or a timer. Whatever made it says how."""

from whisplay.contracts import Heard, Reply, Step
from whisplay.language.templates import readings


def match(heard: Heard) -> Step:
    for reading in readings("undo", heard.text):
        if reading.intent == "undo":
            return heard.undo or Reply(reading.wording.say("nothing"), private=True)
        return heard.undo if heard.just_changed else None
    return None
