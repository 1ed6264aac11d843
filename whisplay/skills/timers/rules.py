"""Understands commands about timers, alarms and reminders."""

from dataclasses import dataclass, replace
from functools import partial

from whisplay.contracts import Heard, Intent, Reply, Step
from whisplay.language import Language, language_of
from whisplay.language.phrases.commands import Forms, command
from whisplay.language.phrases.everyday import said_back
from whisplay.language.phrases.timers import TABLES
from whisplay.language.times import Marked, When, moment
from whisplay.skills.timers.actions import (
    AboutTimers,
    CancelTimer,
    ExtendTimer,
    ListTimers,
    Outcome,
    SetTimer,
)
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.tools import wanted_by
from whisplay.skills.timers.wording import Wording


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


def match(file: TimerFile, heard: Heard) -> Step:
    words = command(heard.text)
    for language in sorted(TABLES, key=lambda name: name != language_of(words)):
        if order := _heard(words, language):
            return _step(order, language, file)
    return None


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


def _answer(earlier: _Command, language: Language, file: TimerFile, heard: Heard) -> Step:
    """The command of the turn before, completed by the answer to our question about it."""
    table, words = TABLES[language], command(heard.text)
    if earlier.action == "cancel":
        order = _filled(replace(earlier, sure=False), table.only_which, Marked(words, language))
    else:
        if earlier.kind in ("", "timer") and table.only_number.fullmatch(words):
            words += table.usual_unit
        order = _filled(earlier, table.only_when, Marked(words, language))
    return _step(order, language, file) if order else None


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


def _step(order: _Command, language: Language, file: TimerFile) -> Step:
    now, when = file.now(), order.when
    wording, answer = Wording(language, now.local.date()), partial(_answer, order, language, file)
    lines, seconds, at = wording.lines, None, ""
    if order.action == "unsupported":
        return Reply(lines.unsupported)
    if order.action == "start":
        counts_down = order.kind in ("", "timer")
        if not when or (counts_down and when.hour is not None and when.around is None):
            return Reply(lines.how_long if counts_down else lines.what_time, if_answered=answer)
    if when and when.seconds is not None and when.hour is None:
        seconds = when.seconds
    elif when and (order.action == "start" or when.hour is not None):
        if not (due := moment(when, now.local, waking=order.waking)):
            return Reply(lines.refusals["time"])
        at = due.isoformat(" ", "minutes")
    which = order.name, order.kind, seconds, at
    action = {
        "start": SetTimer(seconds, at, order.name, order.kind, language),
        "ask": ListTimers(*which),
        "cancel": CancelTimer(*which, all=order.every),
        "extend": ExtendTimer(*which, more=order.more or 0),
    }[order.action]
    ours = [*file.read(), *file.just_rung]
    if isinstance(action, AboutTimers) and not (order.sure or wanted_by(action, now).among(ours)):
        return None

    def reply(outcome: Outcome) -> Reply:
        which_one = order.action == "cancel" and outcome.get("several")
        text = wording.outcome(outcome, order.kind, ask_which=bool(which_one))
        return Reply(text, if_answered=answer if which_one else None)

    return Intent(action, reply, lines.refusals["damaged"] if file.damage else lines.failed)
