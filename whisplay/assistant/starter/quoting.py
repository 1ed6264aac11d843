"""Answers from the record, for a model too small to be trusted with what it is reminded of."""

import functools

from whisplay.contracts import Intent, Reply, ToolResult
from whisplay.language import language_of
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.quote import TABLES, Quote

_MOST_QUOTED = 3


def match(text: str) -> Intent | None:
    """Memory sees every turn, since it alone knows what is to be kept or calls for a caution."""
    table = TABLES[language_of(text)]
    return Intent("quoteLocalMemory", {"query": text}, functools.partial(_reply, table))


def _reply(table: Quote, result: ToolResult) -> Reply | None:
    if result.data.get("kept"):
        return Reply(table.kept)
    if allergies := result.data.get("allergies"):
        return Reply(table.caution.format(quoted=" ".join(_quoted(table, a) for a in allergies)))
    if fact := result.data.get("fact"):
        return Reply(_quoted(table, fact))
    if said := result.data.get("said"):
        return Reply(table.last_time.format(said=table.between.join(said[:_MOST_QUOTED])))
    return None


def _quoted(table: Quote, fact: str) -> str:
    statement = fact.rstrip(".。!！ ")
    if table.first_hand.search(statement):
        return table.told.format(statement=said_back(statement))
    return table.noted.format(statement=statement)
