"""Hears who is speaking. Recognition's capitals are only a hint, so in doubt it asks."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from whisplay.contracts import Heard, Intent, Introduction, Reply, Step, SwitchPerson, UsageError
from whisplay.language import language_of
from whisplay.language.phrases import bare, tables_for
from whisplay.language.phrases.person import TABLES, Person
from whisplay.language.templates import wording


def match(heard: Heard) -> Step:
    words = bare(heard.text)
    for table in tables_for(heard.text, TABLES):
        if table.to_default.match(words):
            return _switch(SwitchPerson("default", "add"), table)
        if found := table.addition.match(words):
            return _switch(SwitchPerson(found["name"], "add"), table)
        found = table.introduction.match(words)
        if not found or table.of_another.match(found["rest"] or ""):
            continue
        name = found["name"]
        if table.surely_a_name.match(name):
            action = SwitchPerson(name, "welcome")
        elif table.not_a_name.search(name):
            # Someone who was added as "Happy" is still not meant by "I'm happy".
            if name.islower():
                continue
            action = SwitchPerson(name, "ignore")
        else:
            action = SwitchPerson(name, "ask" if table.perhaps_a_name.match(name) else "ignore")
        return _switch(action, table, more=bool(found["rest"]))
    return None


def match_if_voice_does(key_of: Callable[[str], str], heard: Heard) -> Step:
    """As `match`, but a spoken name counts only in the voice of that person."""
    step = match(heard)
    if not (heard.voice and isinstance(step, Intent) and isinstance(step.action, SwitchPerson)):
        return step
    with suppress(UsageError):
        if heard.voice.likely[:1] == (key_of(step.action.name),):
            return step
    if step.action.if_new == "ignore":
        return None
    return Reply(wording("voices", language_of(heard.text)).say("must_match"), private=True)


def _switch(action: SwitchPerson, table: Person, *, more: bool = False) -> Intent[Any]:
    """`more` was said after the name. It belongs in the new person's session, not this one."""

    def reply(met: Introduction | None) -> Reply | None:
        if met is None:
            return None
        if met.outcome in ("alike", "stranger"):
            question = table.ask_alike if met.outcome == "alike" else table.ask_stranger
            agreed = _switch(SwitchPerson(met.name, "add"), table, more=more)
            return Reply(question.format(name=met.name), if_yes=agreed)
        if not met.name:
            return Reply(table.back_to_default)
        greeting = table.welcome if met.outcome == "new" else table.hello
        return Reply(greeting.format(name=met.name) + (table.say_again if more else ""))

    return Intent(action, reply, None if action.if_new == "ignore" else table.failed)
