"""Forgets what follows "forget", with any model or none, and asks first when in doubt."""

import re
from collections.abc import Mapping
from typing import Any

from whisplay.contracts import Intent, Reply, ToolResult
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.forget import TABLES, Forget

_READ_OUT = 3
_SENTENCE_END = re.compile(r"(?<=[。！？])|(?<=[.!?])(?<!\b[DM]r\.)(?<!Mrs\.)(?<!\b\w\.)\s+")


def match(text: str) -> Intent | None:
    intents = map(_match_sentence, _SENTENCE_END.split(text))
    return next(filter(None, intents), None)


def _match_sentence(text: str) -> Intent | None:
    for table in tables_for(text, TABLES):
        words = bare(table.preamble.sub("", bare(text)))
        words, moved_on = table.next_request.subn("", words)
        command = table.command.match(words)
        if found := command or table.perhaps.match(words):
            return _intent(_group(found), table, certain=bool(command) and not moved_on)
    return None


def _group(found: re.Match[str]) -> str:
    return found[found.lastindex or 0].strip()


def _intent(subject: str, table: Forget, *, certain: bool) -> Intent | None:
    subject = table.reason.sub("", subject)
    if table.everything.match(subject):
        done = table.forgotten_everything
        return _forget({"everything": True}, done, table) if certain else None
    if table.just_said.match(subject):
        return _forget({"last": True}, table.forgotten_that, table)
    if table.this_talk.match(subject):
        return _forget({"last": True, "whole": True}, table.forgotten_that, table)
    subject = table.lead_in.sub("", subject)
    if not subject or table.not_a_subject.search(subject):
        return None
    done = table.forgotten.format(subject=said_back(subject))
    return _forget({"query": subject, "tentative": not certain}, done, table)


def _forget(arguments: Mapping[str, Any], done: str, table: Forget) -> Intent:
    def reply(result: ToolResult) -> Reply | None:
        data = result.data
        if data.get("ask"):
            confirmed = {**arguments, "tentative": False, "confirmed": True}
            question = table.ask_everything if "everything" in arguments else _question(data, table)
            return Reply(question, if_yes=_forget(confirmed, done, table))
        if arguments.get("tentative"):
            return None
        if result.error:
            return Reply(table.failed + (table.held if data.get("held") else ""))
        text = done if data.get("forgotten") else table.nothing
        if data.get("damaged_files"):
            return Reply(text + table.damaged, if_yes=_delete_damaged(table))
        return Reply(text)

    return Intent("forgetOnRequest", arguments, reply)


def _question(data: Mapping[str, Any], table: Forget) -> str:
    facts = data["facts"]
    found = [said_back(fact).rstrip(".。!！") for fact in facts[:_READ_OUT]]
    if len(facts) > _READ_OUT:
        found.append(table.more.format(count=len(facts) - _READ_OUT))
    if data["sessions"] > 1 or not facts:
        found.append(table.talk.format(count=data["sessions"]))
    return table.ask.format(found=table.separator.join(found))


def _delete_damaged(table: Forget) -> Intent:
    def reply(result: ToolResult) -> Reply:
        return Reply(table.failed if result.error else table.damaged_deleted)

    return Intent("deleteDamagedMemory", {}, reply)
