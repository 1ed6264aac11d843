"""Answers "What do you remember about me?", "Who is Osk?" and "Why do you say that?" from memory.

Nothing is invented that way. Where memory has nothing, the question is the model's.
"""

from collections.abc import Sequence
from functools import partial

from whisplay.contracts import Known, ListFacts, Perform, Recount, Reply, Step, Told
from whisplay.language.answering import said_back
from whisplay.language.sentences import as_sentence
from whisplay.language.times import names
from whisplay.settings import Settings
from whisplay.skills.base import Skill
from whisplay.skills.request import Request

_READ_OUT = 5
_STOPS = ".。!！"


class AboutMeSkill(Skill):
    precedence = -1

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.memory.enabled

    def on_me(self, request: Request) -> Step:
        return Perform(ListFacts(), partial(_all, request), request.say("failed"))

    def on_who(self, request: Request) -> Step:
        return _recounting(request, Recount("who", subject := request.text("subject")), subject)

    def on_mentions(self, request: Request) -> Step:
        subject = request.text("subject")
        return _recounting(request, Recount("mentions", subject), subject)

    def on_when(self, request: Request) -> Step:
        return _recounting(request, Recount("when"), request.heard.last_reply)

    def on_why(self, request: Request) -> Step:
        return _recounting(request, Recount("why"), request.heard.last_reply)


def _all(request: Request, known: Known) -> Reply:
    facts = [said_back(fact).rstrip(_STOPS) for fact in known.facts]
    if not facts:
        return request.reply("only_secrets" if known.more else "nothing")
    text = request.say("known", facts=request.say("separator").join(facts))
    return Reply(text + _more(request, known.more))


def _recounting(request: Request, action: Recount, about: str) -> Step:
    def reply(told: Sequence[Told]) -> Reply | None:
        text = request.words.joined(*(_line(request, each) for each in told[:_READ_OUT]))
        return Reply(text + _more(request, len(told) - _READ_OUT)) if told else None

    return Perform(action, reply) if about else None


def _line(request: Request, told: Told) -> str:
    form = "noted" if not told.words else "said" if told.words == told.fact else "worded"
    day = names(told.at, request.language) if told.at else {}
    return request.say(
        form,
        when=request.say("day" if day else "no_day", **day),
        fact=as_sentence(said_back(told.fact)).rstrip(_STOPS),
        words=told.words.rstrip(_STOPS),
    )


def _more(request: Request, count: int) -> str:
    return request.say("more", count=count) if count > 0 else ""
