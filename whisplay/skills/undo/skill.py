"""Reverses the last turn that changed something. Whatever made a change says how."""

from dataclasses import replace
from functools import partial

from whisplay.contracts import FindToUndo, Learned, Perform, Reply, Step
from whisplay.language.answering import said_back
from whisplay.skills.base import Skill
from whisplay.skills.request import Request


class UndoSkill(Skill):
    open_to_guests = True
    precedence = -1

    def on_undo(self, request: Request) -> Step:
        return self._undo(request, Reply(request.say("nothing"), private=True))

    def on_last(self, request: Request) -> Step:
        """Of the turn before. With no change there, "cancel that" may be another skill's."""
        if (undo := request.heard.undo) and request.heard.just_changed:
            return replace(undo.latest or undo, question=request.say("shall_undo"))
        return None if request.parse.by_template else self.on_wrong(request)

    def on_wrong(self, request: Request) -> Step:
        """It may be about an answer, so it undoes only a change that the turn before made."""
        return self._undo(request, None) if request.parse.sure else None

    def _undo(self, request: Request, otherwise: Step) -> Step:
        if undo := request.heard.undo:
            meant = request.intent == "undo" or request.heard.just_changed
            return replace(undo, question=request.say("shall_undo")) if meant else None
        if not self.around.memory:
            return otherwise
        # Only memory knows of a fact that was kept after its turn, or in an earlier run.
        return Perform(FindToUndo(), partial(_from_memory, request, otherwise))


def _from_memory(request: Request, otherwise: Step, learned: Learned | None) -> Step:
    if not learned or (request.intent != "undo" and not learned.just_now):
        return otherwise
    if request.parse.sure and not learned.acted_since:
        return learned.undo
    facts = request.words.listed([said_back(fact.rstrip(".!。！")) for fact in learned.facts])
    return Reply(request.say("shall_unlearn", facts=facts), if_yes=learned.undo, private=True)
