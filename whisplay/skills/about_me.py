"""Answers "What do you remember about me?" from the facts, so that nothing is invented."""

from functools import partial

from whisplay.contracts import Heard, Intent, Known, ListFacts, Reply, Step
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.about_me import TABLES, AboutMe
from whisplay.language.phrases.everyday import said_back


def match(heard: Heard) -> Step:
    words = bare(heard.text)
    for table in tables_for(heard.text, TABLES):
        if table.question.match(words):
            return Intent(ListFacts(), partial(_reply, table), table.failed)
    return None


def _reply(table: AboutMe, known: Known) -> Reply:
    facts = [said_back(fact).rstrip(".。!！") for fact in known.facts]
    if not facts:
        return Reply(table.nothing)
    more = table.more.format(count=known.more) if known.more else ""
    return Reply(table.known.format(facts=table.separator.join(facts)) + more)
