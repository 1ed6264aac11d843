"""Reverses the last change to memory, a list or a timer. Whatever made it says how."""

from functools import partial

from whisplay.contracts import FindToUndo, Heard, Learned, Perform, Reply, Step
from whisplay.language.remembering import listed, wording_for
from whisplay.language.templates import Reading, readings


def match(heard: Heard) -> Step:
    for reading in readings("undo", heard.text):
        if heard.undo:
            return heard.undo if reading.intent == "undo" or heard.just_changed else None
        # Only memory knows of a fact that was kept after its turn, or in an earlier run.
        return Perform(FindToUndo(), partial(_from_memory, reading))
    return None


def match_nothing(heard: Heard) -> Step:
    """For when `match` found nothing, or there is no memory to ask."""
    asked = (each for each in readings("undo", heard.text) if each.intent == "undo")
    return next((Reply(each.wording.say("nothing"), private=True) for each in asked), None)


def _from_memory(reading: Reading, learned: Learned | None) -> Step:
    if not learned or (reading.intent != "undo" and not learned.just_now):
        return None
    if not learned.acted_since:
        return learned.undo
    table = wording_for(learned.facts[0])
    question = table.say("ask_undo", facts=listed(learned.facts, table))
    return Reply(question, if_yes=learned.undo, private=True)
