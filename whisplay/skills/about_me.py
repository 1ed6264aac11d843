"""Answers "What do you remember about me?", "Who is Osk?" and "Why do you say that?" from memory.

Nothing is invented that way. Where memory has nothing, the question is the model's.
"""

from collections.abc import Sequence
from functools import partial
from typing import Any

from whisplay.contracts import Heard, Known, ListFacts, Perform, Recount, Reply, Step, Told
from whisplay.language.answering import said_back
from whisplay.language.sentences import as_sentence
from whisplay.language.templates import Wording, first_reading
from whisplay.language.times import names

_READ_OUT = 5
_STOPS = ".。!！"


def match(heard: Heard) -> Step:
    if not (found := first_reading("about_me", heard.text.replace("，", ""))):
        return None
    wording = found.wording
    if found.intent == "me":
        return Perform(ListFacts(), partial(_all, wording), wording.say("failed"))
    asks: Any = found.intent
    action = Recount(asks, found.slots.get("subject", "").strip())
    return Perform(action, partial(_told, wording)) if action.subject or heard.last_reply else None


def _all(wording: Wording, known: Known) -> Reply:
    facts = [said_back(fact).rstrip(_STOPS) for fact in known.facts]
    if not facts:
        return Reply(wording.say("only_secrets" if known.more else "nothing"))
    text = wording.say("known", facts=wording.say("separator").join(facts))
    return Reply(text + _more(wording, known.more))


def _told(wording: Wording, told: Sequence[Told]) -> Reply | None:
    text = wording.say("gap").join(_line(wording, each) for each in told[:_READ_OUT])
    return Reply(text + _more(wording, len(told) - _READ_OUT)) if told else None


def _line(wording: Wording, told: Told) -> str:
    form = "noted" if not told.words else "said" if told.words == told.fact else "worded"
    day = names(told.at, wording.language) if told.at else {}
    return wording.say(
        form,
        when=wording.say("day" if day else "no_day", **day),
        fact=as_sentence(said_back(told.fact)).rstrip(_STOPS),
        words=told.words.rstrip(_STOPS),
    )


def _more(wording: Wording, count: int) -> str:
    return wording.say("more", count=count) if count > 0 else ""
