"""Forgets what follows "forget", with any model or none, and asks first when in doubt."""

import re
from dataclasses import replace

from whisplay.contracts import (
    DeleteSetAside,
    Doubt,
    Erased,
    FindToForget,
    Forget,
    Heard,
    Intent,
    Reply,
    Step,
)
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.forget import TABLES, Forgetting

_READ_OUT = 3
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[.!?])(?<!\b[DM]r\.)(?<!Mrs\.)(?<!\b\w\.)\s+")


def match(heard: Heard) -> Step:
    intents = map(_match_sentence, _SENTENCE_END.split(heard.text))
    return next(filter(None, intents), None)


def _match_sentence(text: str) -> Step:
    for table in tables_for(text, TABLES):
        words = bare(table.preamble.sub("", bare(text)))
        words, moved_on = table.next_request.subn("", words)
        command = table.command.match(words)
        if found := command or table.perhaps.match(words):
            return _intent(_group(found), table, certain=bool(command) and not moved_on)
    return None


def _group(found: re.Match[str]) -> str:
    return found[found.lastindex or 0].strip()


def _intent(subject: str, table: Forgetting, *, certain: bool) -> Step:
    subject = table.reason.sub("", subject)
    if table.everything.match(subject):
        done = table.forgotten_everything
        return _forget(Forget("", "everything"), done, table) if certain else None
    if table.just_said.match(subject):
        return _forget(Forget("", "last"), table.forgotten_that, table)
    if table.this_talk.match(subject):
        return _forget(Forget("", "session"), table.forgotten_that, table)
    subject = table.lead_in.sub("", subject)
    if not subject or table.not_a_subject.search(subject):
        return None
    action, done = Forget(subject), table.forgotten.format(subject=said_back(subject))
    if certain:
        return _forget(action, done, table)
    return Intent(FindToForget(subject), lambda doubt: doubt and _ask(doubt, action, done, table))


def _forget(action: Forget, done: str, table: Forgetting) -> Intent[Erased | Doubt]:
    def reply(outcome: Erased | Doubt) -> Reply:
        if isinstance(outcome, Doubt):
            return _ask(outcome, action, done, table)
        text = done if outcome.forgotten else table.nothing
        if not outcome.note:
            return Reply(text)
        delete = Intent(DeleteSetAside(), lambda _: Reply(table.damaged_deleted), table.failed)
        return Reply(text + table.damaged, if_yes=delete)

    return Intent(action, reply, table.failed)


def _ask(doubt: Doubt, action: Forget, done: str, table: Forgetting) -> Reply:
    facts = doubt.matches
    found = [said_back(fact).rstrip(".。!！") for fact in facts[:_READ_OUT]]
    if len(facts) > _READ_OUT:
        found.append(table.more.format(count=len(facts) - _READ_OUT))
    if doubt.sessions > 1 or not facts:
        found.append(table.talk.format(count=doubt.sessions))
    question = table.ask.format(found=table.separator.join(found))
    question = table.ask_everything if action.extent == "everything" else question
    return Reply(question, if_yes=_forget(replace(action, confirmed=True), done, table))
