"""Puts a fact right, and speaks up when what was told in passing calls for more than keeping."""

from functools import partial

from whisplay.contracts import (
    Erased,
    FindRevision,
    FindTold,
    Forget,
    Heard,
    Perform,
    Remember,
    Step,
    ToErase,
)
from whisplay.language import remembering
from whisplay.language.facts.tables import wording_of
from whisplay.language.sentences import is_question
from whisplay.skills.remember import storing


def match(heard: Heard) -> Step:
    if not (correction := remembering.correction(heard.text)):
        return None
    if correction.erase:
        return Perform(FindRevision(), partial(_erase_first, correction.erase))
    return Perform(FindRevision(), _store)


def match_told(heard: Heard) -> Step:
    """An allergy never gives way unremarked, and one that is new may be for everyone.

    Memory is asked only if the words hint at it, since asking ends a turn's head start.
    """
    said = heard.text.replace("’", "'")
    table = wording_of(said)
    of_home = table.about_home.search(said) and remembering.is_whole(said) and not is_question(said)
    if of_home or table.allergy.search(said) or table.tolerance.search(said):
        return Perform(FindTold(), _store)
    return None


def _store(action: Remember | None) -> Step:
    return storing(action, remembering.wording_for(action.content)) if action else None


def _erase_first(old: str, action: Remember | None) -> Step:
    """What cannot be erased without a question becomes history instead."""
    if action is None:
        return None
    table = remembering.wording_for(old)

    def then(outcome: Erased | ToErase) -> Step:
        erased = isinstance(outcome, Erased) and outcome.forgotten
        return storing(action, table, after=table.say("erased") if erased else "")

    return Perform(Forget(old), then, table.say("failed"))
