"""Stores a fact, with any model or none: for whom the speaker says, and as long."""

from dataclasses import replace
from functools import partial

from whisplay.contracts import (
    Erased,
    FindRevision,
    FindTold,
    Forget,
    Perform,
    Remember,
    Reply,
    Step,
    Stored,
    ToErase,
)
from whisplay.language import remembering
from whisplay.language.answering import agreement, said_back
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question
from whisplay.language.times import say_moment
from whisplay.memory.facts.correcting import with_value
from whisplay.memory.facts.keeping import lasts, may_need_a_reply
from whisplay.settings import Settings
from whisplay.skills.base import Skill
from whisplay.skills.remember.statement import as_said, pause_at, statement_in
from whisplay.skills.remember.until import end_to_come
from whisplay.skills.request import Request

_LONGEST_VALUE = 8
"""Words."""


class RememberSkill(Skill):
    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.memory.enabled

    def on_store(self, request: Request) -> Step:
        parse, now = request.parse, self.around.clock.now()
        # "Remember we went to Rome?" asks, though "Could you remember ...?" may not.
        if not (fact := request.slot("fact")) or parse.text[len(parse.plain) :] in ("?", "？"):
            return None
        # "I bought gifts for everyone" shares nothing.
        to_all = any(
            each.start < fact.start or pause_at(parse.text, fact.end)
            for each in request.slots("everyone")
        )
        end = end_to_come(request.slots("until"), now)
        statement, may_ask = statement_in(request, ends=bool(end)), is_question(parse.text)
        if remembering.names_a_thing(statement):
            return None if may_ask else _asking(request, statement, to_all)
        if not remembering.is_a_statement(statement):
            return None
        doubtful = may_ask or fact.label == "doubtful"
        if doubtful and not (remembering.is_whole(statement) or lasts(statement)):
            return None
        seconds = end.timestamp() - now.timestamp() if end else None
        action = Remember(remembering.closed(statement), ttl_seconds=seconds, for_everyone=to_all)
        until = end and request.say("until", end=say_moment(end, now.date(), request.language))
        return _storing(request, action, until or "")

    def on_correct(self, request: Request) -> Step:
        if not (right := request.slot("right")) or is_question(request.parse.text):
            return None
        words = as_said(request, right.start, right.end)
        revision = FindRevision(words, request.text("wrong"), right.label == "meant")
        return Perform(revision, partial(_store_if_found, request))

    def on_replace(self, request: Request) -> Step:
        """What cannot be erased without a question becomes history instead."""
        old, right = request.slot("old"), request.slot("right")
        if not (old and right) or is_question(request.parse.text):
            return None
        if not (request.parse.by_template or pause_at(request.parse.text, old.end)):
            return None  # "Forget that the code is 4821" gives no new one.
        if not (content := with_value(old.text, as_said(request, right.start, right.end))):
            return None
        action = Remember(remembering.closed(content), replaces=old.text)
        if old.label == "history" or not request.parse.sure:
            return _storing(request, action)

        def then(outcome: Erased | ToErase) -> Step:
            erased = isinstance(outcome, Erased) and outcome.forgotten
            return _storing(request, action, after=request.say("erased") if erased else "")

        return Perform(Forget(old.text), then, request.say("failed"))

    def fallback(self, request: Request) -> Step:
        """An allergy never gives way unremarked, and a new one may be for everyone.

        Memory is asked only if the words hint at it, since asking ends a turn's head start.
        """
        if not may_need_a_reply(request.heard.text):
            return None
        return Perform(FindTold(), partial(_store_if_found, request))


def _asking(request: Request, thing: str, to_all: bool) -> Reply:
    """For the value of what "Remember my locker code" only names."""

    def answered(answer: Request) -> Step:
        said, slot = answer.heard.text, answer.slot("value")
        if not slot or answer.slot("unknown") or agreement(said) is not None or is_question(said):
            return None
        statement = as_said(answer, answer.slots("value")[0].start)
        if remembering.is_whole(statement):
            if not set(terms(thing)) & set(terms(statement)):
                return None
        elif len(statement.split()) > _LONGEST_VALUE:
            return None
        else:
            statement = remembering.wording_for(thing).say("is", thing=thing, value=statement)
        return _storing(answer, Remember(remembering.closed(statement), for_everyone=to_all))

    question = request.say("what_is", thing=said_back(thing))
    return replace(request, handle=answered).ask("value", question)


def _store_if_found(request: Request, action: Remember | None) -> Step:
    return _storing(request, action) if action else None


def _storing(request: Request, action: Remember, until: str = "", after: str = "") -> Step:
    """Says what was kept and what gave way to it, and offers to share it if that is of use."""
    stop = remembering.wording_for(action.content).say("full_stop")
    fields = {
        "terms": (request.say("for_everyone") if action.for_everyone else "") + until,
        "statement": said_back(action.content.removesuffix(stop)),
    }

    def reply(stored: Stored) -> Reply:
        text = request.say("stored", **fields) + after
        if stored.replaced:
            old = remembering.listed(stored.replaced, remembering.wording_for(text))
            text += request.say("replaced", old=old)
        if not stored.shareable:
            return Reply(text)
        to_all = replace(action, content=stored.content, replaces=stored.id, for_everyone=True)
        share = Perform(to_all, lambda _: request.reply("shared"), request.say("failed"))
        return Reply(text + request.say("share"), if_yes=share)

    failed = request.say("held" if action.corrects else "failed", **fields)
    return Perform(action, reply, failed, request.say("shall_store", **fields))
