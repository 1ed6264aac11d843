"""Reads an order to remember, for the skill that obeys it and for memory, which looks for facts."""

from dataclasses import dataclass

from whisplay.language import language_of
from whisplay.language.phrases.remember import TABLES, Remembering
from whisplay.language.phrases.tables import tables_for
from whisplay.language.politeness import bare
from whisplay.language.times import Marked, When


@dataclass(frozen=True)
class Order:
    table: Remembering
    statement: str = ""
    """Empty if it gives nothing to keep, like "Remember my locker code"."""
    with_end: str = ""
    """The statement, after any words that say until when."""
    until: When | None = None
    for_everyone: bool = False

    @property
    def fact(self) -> str:
        return self.statement + self.table.full_stop


def read(said: str) -> Order | None:
    """None if it is no order to remember."""
    words, empty = bare(said), None
    asked = said.rstrip().endswith(("?", "？"))
    for table in tables_for(said, TABLES):
        rest, commands = table.command.subn("", words, count=1)
        if not commands:
            continue
        empty = Order(table)
        if asked and not table.request.search(said):
            continue
        if table.request.search(said):
            rest = rest.removesuffix(table.question_word)
        with_end, shared = table.for_everyone.subn("", rest, count=1)
        statement, until = _without_end(with_end, table)
        if not shared:
            statement, shared = table.for_everyone.subn("", statement, count=1)
        if _is_a_statement(statement):
            for_everyone = bool(shared or table.all_remember.match(words))
            return Order(table, statement, with_end, until, for_everyone)
    return empty


def _is_a_statement(words: str) -> bool:
    """Its opening decides the language of a mixed one."""
    language = "zh" if language_of(words[:1]) == "zh" else language_of(words)
    return bool(words) and not TABLES[language].not_a_statement.search(words)


def _without_end(statement: str, table: Remembering) -> tuple[str, When | None]:
    marked = Marked(statement, table.language)
    if not (found := table.until.match(marked.text)):
        return statement, None
    until = When(weekday=6) if found["week"] else marked.when(found[0])
    return marked.words(marked.text[found.end() :]), until
