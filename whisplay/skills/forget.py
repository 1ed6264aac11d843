"""Forgets what follows "forget", with any model or none, and asks first when in doubt."""

import re
from dataclasses import replace
from functools import partial

from whisplay.contracts import (
    DeleteSetAside,
    Erased,
    FindToForget,
    Forget,
    Heard,
    Perform,
    Reply,
    Step,
    ToErase,
)
from whisplay.language.answering import said_back
from whisplay.language.searching import secrets
from whisplay.language.sentences import sentences
from whisplay.language.templates import Reading, Wording, first_reading, wordings

_READ_OUT = 3
_MOST_CLAUSES = 8
_CLAUSE_END = re.compile(r"[,;] |[，；]|(?<=\w) (?=because |since )")


def match(heard: Heard) -> Step:
    spoken = wordings("forget", heard.text)
    if not any("verb" in wording.cues(heard.text) for wording in spoken):
        return None
    return next(filter(None, map(_in_sentence, sentences(heard.text)[:_MOST_CLAUSES])), None)


def _in_sentence(sentence: str) -> Step:
    clauses = _CLAUSE_END.split(sentence)[:_MOST_CLAUSES]
    for place, clause in enumerate(clauses):
        found = first_reading("forget", clause)
        if found and found.intent not in ("never_mind", "afterwards"):
            cues = found.wording.cues
            moved_on = any(not cues(rest) & {"reason"} for rest in clauses[place + 1 :])
            return _step(found, offhand="offhand" in cues(sentence), moved_on=moved_on)
    found = first_reading("forget", sentence)
    if found and found.intent == "afterwards" and "thing" in found.wording.cues(sentence):
        return _step(found, offhand=False, moved_on=False)
    return None


def _step(found: Reading, *, offhand: bool, moved_on: bool) -> Step:
    """`moved_on` to another request, "forget the weather" may only be a change of subject."""
    wording, subject = found.wording, str(found.slots.get("subject", "")).strip(" ,，")
    cues = wording.cues(subject)
    match found.intent:
        case "everything":
            return None if moved_on else _forget(Forget("", "everything"), wording)
        case "last":
            return _forget(Forget("", "last"), wording)
        case "session":
            return _forget(Forget("", "session"), wording)
        case "talk":
            return _forget(Forget(subject, "talk"), wording)
        case "memory":
            return _forget(Forget(subject), wording)
        case "forget" if not moved_on:
            plain = secrets.names_one(subject) or secrets.has_number(subject)
            if plain or ("personal" in cues and not offhand):
                return _forget(Forget(subject), wording)
            then = partial(_if_found, Forget(subject), wording, offhand)
            return Perform(FindToForget(subject, loosely=True), then)
    if "elsewhere" in cues:
        return None
    return Perform(FindToForget(subject), lambda it: it and _ask(it, Forget(subject), wording))


def _if_found(action: Forget, wording: Wording, offhand: bool, doubt: ToErase | None) -> Step:
    """Words that only occur in something stored are as likely to mean "never mind"."""
    if doubt and doubt.named:
        return _forget(action, wording)
    return replace(_ask(doubt, action, wording), unsure=True) if doubt and not offhand else None


def _forget(action: Forget, wording: Wording) -> Perform[Erased | ToErase]:
    failed = wording.say("failed")

    def reply(outcome: Erased | ToErase) -> Reply:
        if isinstance(outcome, ToErase):
            return _ask(outcome, action, wording)
        text = _done(outcome, action, wording) if outcome.forgotten else wording.say("nothing")
        if not outcome.note:
            return Reply(text)
        delete = Perform(DeleteSetAside(), lambda _: Reply(wording.say("damaged_deleted")), failed)
        return Reply(text + wording.say("damaged"), if_yes=delete)

    return Perform(action, reply, failed)


def _done(erased: Erased, action: Forget, wording: Wording) -> str:
    if not action.query:
        return wording.say(f"forgotten_{'everything' if action.extent == 'everything' else 'that'}")
    subject = action.query
    if erased.kind == "secret":
        subject = secrets.label(subject) if secrets.names_one(subject) else ""
    form = "forgotten" if subject else "forgotten_unnamed"
    return wording.say(form, kind=wording.say(erased.kind), subject=said_back(subject))


def _ask(doubt: ToErase, action: Forget, wording: Wording) -> Reply:
    things = [said_back(fact).rstrip(".。!！") or wording.say("secret") for fact in doubt.matches]
    things += [wording.say("said", words=words.rstrip(".。!！")) for words in doubt.said if words]
    found = things[:_READ_OUT]
    if found and (more := len(doubt.matches) + len(doubt.said) - len(found)):
        found.append(wording.say("more", count=more))
    if doubt.sessions > 1 or not things:
        found.append(wording.say("talk", count=doubt.sessions))
    if doubt.items:
        found.append(wording.say("items", count=doubt.items))
    form = "ask_everything" if action.extent == "everything" else "ask"
    question = wording.say(form, found=wording.say("separator").join(found))
    return Reply(question, if_yes=_forget(replace(action, confirmed=True), wording))
