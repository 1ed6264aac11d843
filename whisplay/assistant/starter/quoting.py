"""Answers from the record, for a model too small to be trusted with what it is reminded of."""

from functools import partial

from whisplay.assistant.starter.allergies import bearing_on
from whisplay.assistant.starter.answers import best_answer
from whisplay.contracts import Heard, KeepTold, LookUp, Notes, Perform, Quote, Reply, Step
from whisplay.language import language_of
from whisplay.language.answering import said_back
from whisplay.language.searching import cues
from whisplay.language.sentences import question_in
from whisplay.language.templates import Wording, wording

_MOST_QUOTED = 3


def match(heard: Heard) -> Step:
    """Memory sees every turn, since it alone knows what is to be kept or calls for a caution."""
    return Perform(LookUp(), partial(_answer, heard.text.replace("’", "'")))


def _answer(said: str, notes: Notes) -> Step:
    table = wording("quoting", language_of(said))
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
    if table.fits("first_hand", statement):
        return table.say("told", statement=said_back(statement))
    return table.say("noted", statement=statement)
