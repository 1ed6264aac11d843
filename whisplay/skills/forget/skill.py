"""Forgets, with any model or none. Only a sure parse of a plain order erases without a yes."""

from dataclasses import replace

from whisplay.contracts import (
    DeleteSetAside,
    Erased,
    FindToForget,
    Forget,
    Perform,
    Reply,
    Slot,
    Step,
    ToErase,
)
from whisplay.language.answering import said_back
from whisplay.language.searching import secrets
from whisplay.settings import Settings
from whisplay.skills.base import Skill
from whisplay.skills.request import Request

_READ_OUT = 3
_STOPS = ".。!！"


class ForgetSkill(Skill):
    precedence = -1

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.memory.enabled or settings.mempalace.enabled

    def on_thing(self, request: Request) -> Step:
        if not (subject := _subject(request)):
            return None
        if request.heard.goes_on or _moves_on(request, subject):
            return self.on_delete(request)
        action, sure, offhand = Forget(subject.text), request.parse.sure, request.slot("offhand")
        secret = secrets.names_one(subject.text) or secrets.has_number(subject.text)
        if sure and (secret or (subject.label == "stored" and not offhand)):
            return _forget(request, action)

        def if_found(doubt: ToErase | None) -> Step:
            """Words that only occur in something stored are as likely to mean "never mind"."""
            if doubt and doubt.named:
                return _forget(request, action) if sure else _ask(request, doubt, action)
            if doubt and not offhand:
                return replace(_ask(request, doubt, action), unsure=True)
            return None

        return Perform(FindToForget(subject.text, loosely=True), if_found)

    def on_delete(self, request: Request) -> Step:
        """It may be about a list, a timer or a file, so it must name a fact, and is asked about."""
        if not (subject := _subject(request)):
            return None
        action = Forget(subject.text)
        return Perform(FindToForget(subject.text), lambda it: it and _ask(request, it, action))

    def on_talk(self, request: Request) -> Step:
        subject = _subject(request)
        return _forget(request, Forget(subject.text, "talk")) if subject else None

    def on_last(self, request: Request) -> Step:
        return _forget(request, Forget("", "last"))

    def on_session(self, request: Request) -> Step:
        return _forget(request, Forget("", "session"))

    def on_everything(self, request: Request) -> Step:
        return _forget(request, Forget("", "everything"))


def _subject(request: Request) -> Slot | None:
    """Whole, even if it was tagged in pieces."""
    if not (slots := request.slots("subject")):
        return None
    start, end = slots[0].start, slots[-1].end
    return replace(slots[0], text=request.parse.text[start:end], end=end)


def _moves_on(request: Request, subject: Slot) -> bool:
    """With more to come, "forget the weather" may only be a change of subject."""
    parse = request.parse
    if parse.text[: subject.start].rstrip().endswith((",", ".")):  # "Forget that, I hate olives"
        return True
    last = max(slot.end for slot in parse.slots)
    more = parse.text[last : parse.text.find(parse.plain) + len(parse.plain)]
    paused = subject.text and parse.text[subject.end : subject.end + 1] in tuple(",;，；")
    # Chinese closes an order with its verb, so there only a pause shows that more follows.
    return bool(more and not parse.by_template and (paused or more.startswith(" ")))


def _forget(request: Request, action: Forget) -> Perform[Erased | ToErase]:
    failed = request.say("failed")

    def reply(outcome: Erased | ToErase) -> Reply:
        if isinstance(outcome, ToErase):
            return _ask(request, outcome, action)
        text = _done(request, outcome, action) if outcome.forgotten else request.say("nothing")
        if not outcome.note:
            return Reply(text)
        delete = Perform(DeleteSetAside(), lambda _: request.reply("damaged_deleted"), failed)
        return Reply(text + request.say("damaged"), if_yes=delete)

    return Perform(action, reply, failed, request.say("shall_forget"))


def _done(request: Request, erased: Erased, action: Forget) -> str:
    if not action.query:
        return request.say(f"forgotten_{'everything' if action.extent == 'everything' else 'that'}")
    subject = action.query
    if erased.kind == "secret":
        subject = secrets.label(subject) if secrets.names_one(subject) else ""
    form = "forgotten" if subject else "forgotten_unnamed"
    return request.say(form, kind=request.say(erased.kind), subject=said_back(subject))


def _ask(request: Request, doubt: ToErase, action: Forget) -> Reply:
    things = [said_back(fact).rstrip(_STOPS) or request.say("secret") for fact in doubt.matches]
    things += [request.say("said", words=words.rstrip(_STOPS)) for words in doubt.said if words]
    found = things[:_READ_OUT]
    if found and (more := len(doubt.matches) + len(doubt.said) - len(found)):
        found.append(request.say("more", count=more))
    if doubt.sessions > 1 or not things:
        found.append(request.say("talk", count=doubt.sessions))
    if doubt.items:
        found.append(request.say("items", count=doubt.items))
    form = "ask_everything" if action.extent == "everything" else "ask"
    question = request.say(form, found=request.say("separator").join(found))
    return Reply(question, if_yes=_forget(request, replace(action, confirmed=True)))
