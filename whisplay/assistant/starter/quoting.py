"""Answers from the record, for a model too small to be trusted with what it is reminded of."""

import re
from functools import partial

from whisplay.assistant.starter.allergies import bearing_on
from whisplay.assistant.starter.answers import best_answer
from whisplay.contracts import KeepTold, LookUp, Notes, Perform, Quote, Reply, Step
from whisplay.language.answering import said_back
from whisplay.language.searching import cues
from whisplay.language.sentences import question_in
from whisplay.language.wording import Wording, wording
from whisplay.skills.base import Skill
from whisplay.skills.request import Request

_MOST_QUOTED = 3


class Quoting(Skill):
    open_to_guests = True
    precedence = -100

    @property
    def name(self) -> str:
        """It speaks for the model, so its turns are the model's, and may hold facts."""
        return ""

    def fallback(self, request: Request) -> Step:
        """Memory alone knows what is to be kept, or calls for a caution."""
        said, table = request.heard.text.replace("’", "'"), wording("quoting", request.language)
        return Perform(LookUp(), partial(_answer, said, table))


def _answer(said: str, table: Wording, notes: Notes) -> Step:
    if notes.only_tells:
        return Perform(KeepTold(), lambda _: Reply(table.say("kept")), table.say("failed"))
    if allergies := bearing_on(said, [*notes.told, *notes.facts]):
        quoted = " ".join(_quoted(table, allergy) for allergy in allergies)
        return _quote(table.say("caution", quoted=quoted), *allergies)
    if notes.last_time:
        return _quote(
            table.say("last_time", said=table.say("between").join(notes.last_time[:_MOST_QUOTED]))
        )
    question = None if cues.means_last_time(said) else question_in(said)
    if question and (fact := best_answer(question, notes.facts, notes.closeness)):
        return _quote(_quoted(table, fact), fact)
    return None


def _quote(reply: str, *facts: str) -> Step:
    return Perform(Quote(facts), lambda _: Reply(reply), reply)


def _quoted(table: Wording, fact: str) -> str:
    statement = fact.rstrip(".。!！ ")
    if re.match(table.data["first_hand"], statement, re.IGNORECASE):
        return table.say("told", statement=said_back(statement))
    return table.say("noted", statement=statement)
