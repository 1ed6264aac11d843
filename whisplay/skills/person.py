"""Hears who is speaking. Recognition's capitals are only a hint, so in doubt it asks."""

from whisplay.contracts import Intent, Reply, ToolResult
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.person import TABLES, Person


def match(text: str) -> Intent | None:
    words = bare(text)
    for table in tables_for(text, TABLES):
        if table.to_default.match(words):
            return _switch("default", "add", table)
        if found := table.addition.match(words):
            return _switch(found["name"], "add", table)
        found = table.introduction.match(words)
        if not found or table.of_another.match(found["rest"] or ""):
            continue
        name = found["name"]
        if table.surely_a_name.match(name):
            if_new = "welcome"
        elif table.not_a_name.search(name):
            # Someone who was added as "Happy" is still not meant by "I'm happy".
            if name.islower():
                continue
            if_new = "ignore"
        else:
            if_new = "ask" if table.perhaps_a_name.match(name) else "ignore"
        return _switch(name, if_new, table, more=bool(found["rest"]))
    return None


def _switch(name: str, if_new: str, table: Person, *, more: bool = False) -> Intent:
    """`more` was said after the name. It belongs in the new person's session, not this one."""

    def reply(result: ToolResult) -> Reply | None:
        data = result.data
        for doubt, question in (("alike", table.ask_alike), ("stranger", table.ask_stranger)):
            if doubt in data:
                agreed = _switch(data[doubt], "add", table, more=more)
                return Reply(question.format(name=data[doubt]), if_yes=agreed)
        if result.person is None:
            return Reply(table.failed) if result.error and if_new != "ignore" else None
        if not result.person:
            return Reply(table.back_to_default)
        greeting = table.welcome if data["new"] else table.hello
        return Reply(greeting.format(name=data["person"]) + (table.say_again if more else ""))

    return Intent("switchPerson", {"name": name, "if_new": if_new}, reply)
