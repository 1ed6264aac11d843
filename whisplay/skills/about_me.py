"""Answers "What do you remember about me?" from the facts, so that nothing is invented."""

from functools import partial

from whisplay.contracts import Intent, Reply, ToolResult
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.about_me import TABLES, AboutMe
from whisplay.language.phrases.everyday import said_back


def match(text: str) -> Intent | None:
    words = bare(text)
    for table in tables_for(text, TABLES):
        if table.question.match(words):
            return Intent("listLocalMemory", {}, partial(_reply, table))
    return None


def _reply(table: AboutMe, result: ToolResult) -> Reply:
    if result.error:
        return Reply(table.failed)
    facts = [said_back(fact).rstrip(".。!！") for fact in result.data["facts"]]
    if not facts:
        return Reply(table.nothing)
    more = table.more.format(count=result.data["more"]) if result.data["more"] else ""
    return Reply(table.known.format(facts=table.separator.join(facts)) + more)
