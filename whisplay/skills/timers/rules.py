"""Understands commands about timers, alarms and reminders."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from whisplay.contracts import Clock, Intent, Reply, Skill, ToolResult
from whisplay.language import Language, language_of
from whisplay.language.phrases.commands import Forms, command
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.timer_lines import TABLES as LINES
from whisplay.language.phrases.timers import TABLES
from whisplay.language.when import Marked, When, moment
from whisplay.skills.timers.wording import Wording

_TOOLS = {
    "start": "setTimer",
    "ask": "listTimers",
    "cancel": "cancelTimer",
    "extend": "extendTimer",
}

LastExchange = Callable[[], tuple[str, str]]
"""What the user said in the turn before, and the reply."""


@dataclass(frozen=True)
class _Command:
    action: str
    kind: str = ""
    name: str = ""
    when: When | None = None
    more: int | None = None
    every: bool = False
    waking: bool = False
    sure: bool = True
    """False if the words may be about something else, as "how long is left?" may."""


def skill(clock: Clock, last_exchange: LastExchange) -> Skill:
    def match(text: str) -> Intent | None:
        words, now = command(text), clock.now().replace(tzinfo=None)
        for language in sorted(TABLES, key=lambda name: name != language_of(words)):
            if heard := _heard(words, language) or _answer(words, language, *last_exchange()):
                return _intent(heard, Wording(language, now.date()), now)
        return None

    return match


def _heard(words: str, language: Language) -> _Command | None:
    table = TABLES[language]
    if not table.cue.search(words):
        return None
    marked = Marked(words, language)
    kinds = {found.start(): k for k, cue in table.kinds.items() if (found := cue.search(words))}
    kind = kinds[min(kinds)] if kinds else ""
    actions = {
        "unsupported": table.unsupported,
        "cancel": table.cancel,
        "extend": table.extend,
        "ask": table.ask,
        "start": table.start,
    }
    waking = bool(table.waking.search(words))
    for action, forms in actions.items():
        base = _Command(action, kind, waking=waking, sure=bool(kind) or action == "start")
        if heard := _filled(base, forms, marked):
            # "The fire alarm" need not be one of ours.
            foreign = kind == "alarm" and heard.name and action != "start"
            return replace(heard, sure=False) if foreign else heard
    return None


def _answer(words: str, language: Language, asked: str, reply: str) -> _Command | None:
    """The command of the turn before, completed by the answer to our question about it."""
    table, lines = TABLES[language], LINES[language]
    if not reply.endswith((lines.how_long, lines.what_time, lines.which)):
        return None
    if not (earlier := _heard(command(asked), language)):
        return None
    if earlier.action == "cancel":
        return _filled(replace(earlier, sure=False), table.only_which, Marked(words, language))
    if reply.endswith(lines.how_long) and table.only_number.fullmatch(words):
        words += table.usual_unit
    return _filled(earlier, table.only_when, Marked(words, language))


def _filled(base: _Command, forms: Forms, marked: Marked) -> _Command | None:
    if (groups := forms.match(marked.text)) is None:
        return None
    names = [marked.words(text) for group, text in groups.items() if group.startswith("name")]
    whens = [text for group, text in groups.items() if group.startswith("when")]
    first = marked.when(whens[0]) if whens else When()
    if len(whens) > 1 and names and (first.seconds or first.hour is not None):
        # "Remind me at five that the game is at seven": the last time is part of the message.
        names[-1] += " " + marked.words(whens.pop())
    return replace(
        base,
        name=said_back(names[-1]) if names else base.name,
        when=marked.when("".join(whens)) if whens else base.when,
        more=marked.when(groups.get("more", "")).seconds,
        every="all" in groups,
    )


def _intent(heard: _Command, wording: Wording, now: datetime) -> Intent:
    lines, when = wording.lines, heard.when
    if heard.action == "unsupported":
        return _only_say(lines.unsupported)
    arguments: dict[str, Any] = {"kind": heard.kind, "name": heard.name, "all": heard.every}
    if heard.action == "start":
        counts_down = heard.kind in ("", "timer")
        if not when or (counts_down and when.hour is not None and when.around is None):
            return _only_say(lines.how_long if counts_down else lines.what_time)
        arguments["language"] = wording.language
    if when and when.seconds is not None and when.hour is None:
        arguments["seconds"] = when.seconds
    elif when and (heard.action == "start" or when.hour is not None):
        if not (at := moment(when, now, waking=heard.waking)):
            return _only_say(lines.refusals["time"])
        arguments["at"] = at.isoformat(" ", "minutes")
    if heard.more is not None:
        arguments["more"] = heard.more

    def reply(result: ToolResult) -> Reply | None:
        if not heard.sure and (result.error or not any(result.data.values())):
            return None
        return Reply(wording.outcome(result, heard.kind, ask_which=heard.action == "cancel"))

    return Intent(_TOOLS[heard.action], arguments, reply)


def _only_say(line: str) -> Intent:
    return Intent("listTimers", {}, lambda _: Reply(line))
