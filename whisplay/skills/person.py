"""Hears who is speaking. Recognition's capitals are only a hint, so in doubt it asks."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from whisplay.contracts import Heard, Introduction, Perform, Reply, Step, SwitchPerson, UsageError
from whisplay.language import language_of
from whisplay.language.politeness import bare
from whisplay.language.templates import Wording, wording, wordings


def match(heard: Heard) -> Step:
    words = bare(heard.text)
    for table in wordings("person", heard.text):
        if table.fits("to_default", words):
            return _switch(SwitchPerson("default", "add"), table)
        if found := table.fits("addition", words):
            return _switch(SwitchPerson(found["name"], "add"), table)
        found = table.fits("introduction", words)
        if not found or table.fits("of_another", found["rest"] or ""):
            continue
        name = found["name"]
        if table.fits("surely_a_name", name):
            action = SwitchPerson(name, "welcome")
        elif table.fits("not_a_name", name):
            # Someone who was added as "Happy" is still not meant by "I'm happy".
            if name.islower():
                continue
            action = SwitchPerson(name, "ignore")
        else:
            action = SwitchPerson(name, "ask" if table.fits("perhaps_a_name", name) else "ignore")
        return _switch(action, table, more=bool(found["rest"]))
    return None


def match_if_voice_does(key_of: Callable[[str], str], heard: Heard) -> Step:
    """As `match`, but a spoken name counts only in the voice of that person."""
    step = match(heard)
    if not (heard.voice and isinstance(step, Perform) and isinstance(step.action, SwitchPerson)):
        return step
    with suppress(UsageError):
        if heard.voice.nearest == key_of(step.action.name):
            return step
    if step.action.if_new == "ignore":
        return None
    return Reply(wording("voices", language_of(heard.text)).say("must_match"), private=True)


def _switch(action: SwitchPerson, table: Wording, *, more: bool = False) -> Perform[Any]:
    """`more` was said after the name. It belongs in the new person's session, not this one."""

    def reply(met: Introduction | None) -> Reply | None:
        if met is None:
            return None
        called = met.name or wording("voices", table.language).say("default")
        if met.outcome == "other_voice":
            return Reply(table.say("other_voice", name=called))
        if met.outcome == "newcomer":
            question = "ask_member_again" if action.if_new == "admit" else "ask_member"
            admitted = _switch(SwitchPerson(met.name, "admit"), table, more=more)
            return Reply(table.say(question, name=called), if_yes=admitted)
        if met.outcome in ("alike", "stranger"):
            question = table.say(f"ask_{met.outcome}", name=met.name)
            agreed = _switch(SwitchPerson(met.name, "add"), table, more=more)
            return Reply(question, if_yes=agreed)
        if not met.name:
            return Reply(table.say("back_to_default"))
        greeting = table.say("welcome" if met.outcome == "new" else "hello", name=met.name)
        return Reply(greeting + (table.say("say_again") if more else ""))

    return Perform(action, reply, None if action.if_new == "ignore" else table.say("failed"))
