"""The `timers` skill: an order becomes an action, or a question about what it lacks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, get_args

from whisplay.contracts import FindDated, Heard, Intent, Reply, Step
from whisplay.language import numbers
from whisplay.language.answering import said_back
from whisplay.language.commands import command
from whisplay.language.searching import secrets
from whisplay.language.sentences import is_question
from whisplay.language.templates import wording
from whisplay.language.times import (
    Part,
    Timed,
    When,
    combined,
    days_ahead,
    is_vague,
    moment,
    schedule,
)
from whisplay.skills import dated
from whisplay.skills.timers import orders
from whisplay.skills.timers.actions import (
    AboutTimers,
    CancelTimer,
    ChangeTimer,
    ExtendTimer,
    ListTimers,
    Outcome,
    SetTimer,
    SilenceTimer,
    Weekday,
)
from whisplay.skills.timers.changes import RefusedError, change
from whisplay.skills.timers.choosing import chosen
from whisplay.skills.timers.file import TimerFile
from whisplay.skills.timers.orders import Order
from whisplay.skills.timers.tools import is_about_the_ringing
from whisplay.skills.timers.wording import SMALL_HOURS, Lines

_DAY = 86400
_MOST_FACTS = 5


class TimerSkill:
    def __init__(self, file: TimerFile, *, remembers: bool) -> None:
        self._file, self._remembers = file, remembers

    def match(self, heard: Heard) -> Step:
        text = command(heard.text) or heard.text[:20]  # "Okay" is all politeness.
        return next(filter(None, map(self._step, orders.read(text))), None)

    def guess(self, heard: Heard) -> Step:
        """With words left over it reads out or asks, and changes nothing before a yes."""
        words = wording("timers", "en")
        timed = Timed(command(heard.text), "en")
        cues, order = words.cues(timed.rest), orders.by_cues(timed, words)
        if "not_ours" in cues or not (cues & {"timer", "alarm", "reminder", "recap"}):
            return None
        if "alarm" in cues and secrets.names_one(heard.text):
            return None  # The house's alarm.
        if not order:
            named = cues & {"timer", "alarm", "reminder"} and not is_question(command(heard.text))
            return Reply(words.say("unclear"), unsure=True) if named else None
        if order.intent == "set" and order.kind == "reminder" and order.parts:
            return Reply(words.say("unclear"), unsure=True)  # What it is about would be lost.
        step = self._step(replace(order, kind=order.kind or "reminder" * ("recap" in cues)))
        if isinstance(step, Reply):
            return replace(step, unsure=True)
        if not (step and isinstance(step.action, SetTimer | CancelTimer | ChangeTimer)):
            return step
        lines, now = self._lines(order), self._file.now()
        try:
            made = change(step.action, self._file.read(), self._file.lately_rung, now)
        except RefusedError as refusal:
            return Reply(self._refusal(order, refusal), unsure=True)
        if made.did not in ("set", "cancel") or len(timers := made.after or made.before) > 1:
            return Reply(words.say("unclear"), unsure=True)
        shown = timers[0].shown(now)
        question = f"shall_{made.did}{'' if shown.seconds else '_at'}"
        return Reply(lines.about(question, shown), if_yes=step, unsure=True)

    def _step(self, order: Order) -> Step:
        if order.intent == "hush":
            silenced = Reply(order.words.say("silenced"))
            return Intent(SilenceTimer(), lambda _: silenced) if self._file.just_rung else None
        if order.intent == "set":
            return self._set(order)
        if order.intent == "unclear":
            return Reply(order.words.say("unclear"), unsure=True)
        parts, new = _which_and_new(order)
        whens, news = combined(parts), combined(new)
        if whens is None or news is None or len(whens) > 1 or len(news) > 1:
            return self._step(replace(order, intent="unclear")) if order.sure else None
        if (which := self._which(order, whens[0] if whens else When())) is None:
            return Reply(order.words.say("time"), unsure=True) if order.sure else None
        ours = [*self._file.read(), *self._file.lately_rung]
        found = chosen(AboutTimers(**which), ours, self._file.now())
        if not (order.sure or found or order.intent == "snooze"):
            return None
        if order.intent in ("ask", "agenda", "recap"):
            return self._list(order, ListTimers(**which))
        if order.intent == "cancel":
            return self._do(order, CancelTimer(**which, all=order.all))
        return self._change(order, which, news[0] if news else None)

    def _set(self, order: Order) -> Step:
        now, whens, kind = self._file.now().local, combined(order.parts), order.kind
        if whens is None:
            return self._ask(replace(order, parts=()), "what_time", unsure=True)
        first = whens[0] if whens else When()
        make = partial(SetTimer, name=order.name, kind=kind, language=order.words.language)
        if order.repeats and not first.every:
            return self._ask(order, "how_often")
        about = order.words.cues(order.name)
        if first.every and ("ends" in about or _a_length_is(order, "lasting")):
            return Reply(order.words.say("no_end"), unsure=True)
        if first.seconds is not None and replace(first, seconds=None) == When():
            if len(whens) > 1:
                return self._step(replace(order, intent="unclear"))
            if kind in ("", "timer") or first.seconds % _DAY or not 0 < first.seconds < 366 * _DAY:
                return self._do(order, make(first.seconds))
            whens = [replace(first, hour=now.hour, minute=now.minute, around=now.hour)]
        elif kind in ("", "timer") and first.around is None and not first.every:
            return self._ask(order, "how_long")
        if question := next(filter(None, (_lacks(when, kind) for when in whens or [first])), ""):
            return self._ask(order, question)
        if "hints_a_day" in about and not (_names_a_day(first) or first.every or first.seconds):
            return self._ask(order, "which_day")
        usual_hour = first.hour is first.around is None and first.every not in ("minute", "hour")
        if usual_hour and first.seconds is None and _hints_a_time(order):
            return self._ask(order, "what_time")
        # An alarm for another day is for getting up.
        waking = order.waking or (kind == "alarm" and replace(first, hour=None, minute=0) != When())
        plans = [schedule(_as_meant(when, now), now, waking=waking) for when in whens]
        times = [plan[0].isoformat(" ", "minutes") for plan in plans if plan]
        if usual_hour and any(plan and plan[0] <= now and not plan[1] for plan in plans):
            return self._ask(order, "what_time")
        repeats = {plan[1] and replace(plan[1], day=0) for plan in plans if plan}
        if len(times) < len(plans) or len(repeats) > 1:
            return self._ask(replace(order, parts=()), "what_time", unsure=True)
        action = make(at=times[0], also_at=tuple(dict.fromkeys(t for t in times if t != times[0])))
        if repeat := repeats.pop():
            days = tuple(get_args(Weekday)[day] for day in repeat.weekdays)
            action = replace(action, every=repeat.every, interval=repeat.interval, weekdays=days)
        return self._do(order, action)

    def _which(self, order: Order, when: When) -> dict[str, Any] | None:
        which: dict[str, Any] = {"name": order.name, "kind": order.kind, "ids": order.ids}
        which |= {"next": order.next, "every": when.every or "", "weekdays": tuple(when.weekdays)}
        now = self._file.now().local
        if when.hour is not None:
            if not (at := moment(When(None, when.hour, when.minute, when.around), now)):
                return None
            which |= {"at": f"{at:%H:%M}", "either_half": when.around is None and when.hour < 13}
        else:
            which |= {"seconds": when.seconds, "around": when.around}
        if _names_a_day(when):
            if not (days := days_ahead(_as_meant(when, now), now.date())):
                return None
            which |= {"on": days[0].isoformat(), "days": (days[1] - days[0]).days}
        elif order.intent == "agenda":
            which["on"] = now.date().isoformat()
        return which

    def _list(self, order: Order, action: ListTimers) -> Step:
        lines = self._lines(order)
        if order.intent == "recap":
            action = replace(action, kind="reminder")

        def listed(outcome: Outcome) -> Step:
            narrowed = action != ListTimers(kind=action.kind, next=action.next)
            if order.intent != "agenda":
                nothing = narrowed and not outcome.timers and self._file.read()
                return Reply(
                    lines.say("not_found") if nothing else lines.outcome(outcome, action.kind)
                )
            timers = [
                timer for timer in outcome.timers if timer.kind != "timer" and not timer.paused
            ]

            def reply(facts: Sequence[str] = ()) -> Reply:
                said = [
                    lines.listed(timers),
                    *(lines.say("fact", fact=said_back(f)) for f in facts),
                ]
                return Reply(lines.joined(said) or lines.say("nothing_on"))

            if not self._remembers:
                return reply()
            first = datetime.fromisoformat(action.on).date()
            return Intent(
                FindDated(dated.yearly_words()),
                lambda facts: reply(dated.within(facts, first, action.days)[:_MOST_FACTS]),
                reply().text,
            )

        return Intent(action, listed, lines.say("damaged"))

    def _change(self, order: Order, which: dict[str, Any], new: When | None) -> Step:
        how: Any = {"add": "extend", "take": "shorten", "restart": "move"}.get(
            order.intent, order.intent
        )
        action = (ExtendTimer if how == "extend" else ChangeTimer)(**which, how=how, all=order.all)
        now = self._file.now()
        found = chosen(action, self._file.read(), now)
        if new and new.seconds is not None and replace(new, seconds=None) == When():
            by_the_clock = len(found) == 1 and not found[0].length
            if how == "move" and by_the_clock and not _a_length_is(order, "from_now"):
                # "Move it ten minutes" does not say which way.
                return self._ask(replace(order, parts=(), ids=(found[0].id,)), "what_time")
            return self._do(order, replace(action, more=new.seconds))
        if how in ("extend", "shorten") or (new and how == "snooze"):
            return (
                self._ask(order, "how_long")
                if not new
                else self._ask(replace(order, parts=()), "how_long", unsure=True)
            )
        if order.intent != "move" or len(found) != 1:
            return self._do(
                replace(order, all=False), replace(action, all=order.all and how != "move")
            )
        if not new:
            return self._ask(order, "what_time")
        due = next(found[0].times(now))
        if new.every or (found[0].repeat and _names_a_day(new)):
            return Reply(order.words.say("set_anew"), unsure=True)
        if found[0].kind == "timer" and new.around is None:
            return self._ask(replace(order, parts=(), ids=(found[0].id,)), "how_long")
        if new.hour is None and new.around is None:
            new = replace(new, hour=due.hour, minute=due.minute)
        # What was not said stays: the half of the day, and the day.
        # The exception is that 9 AM, moved "to one" or "to two", goes to the afternoon.
        half = 12 if new.hour in (1, 2) and 7 < due.hour < 12 else min(due.hour, 19)
        new = replace(new, around=half if new.around is None else new.around)
        if not (to := moment(_as_meant(new, now.local), now.local)):
            return self._ask(replace(order, parts=(), ids=(found[0].id,)), "which_day")
        if not _names_a_day(new) and (same_day := datetime.combine(due, to.time())) > now.local:
            to = same_day
        return self._do(order, replace(action, to=to.isoformat(" ", "minutes")))

    def _do(self, order: Order, action: SetTimer | CancelTimer | ChangeTimer) -> Step:
        """It is tried here first, for the words to say if it is refused."""
        lines, timers = self._lines(order), self._file.read()
        failed = lines.say("damaged" if self._file.damage else "failed")
        try:
            if not (isinstance(action, CancelTimer) and is_about_the_ringing(action, self._file)):
                change(action, timers, self._file.lately_rung, self._file.now())
        except RefusedError as refusal:
            said = self._refusal(order, refusal)
            if refusal.why == "several":
                ids = tuple(timer.id for timer in refusal.timers)
                return Reply(said, if_answered=partial(self._pick, order, ids))
            failed = failed if self._file.damage else said
        return Intent(action, lambda outcome: Reply(lines.outcome(outcome)), failed)

    def _refusal(self, order: Order, refusal: RefusedError) -> str:
        lines = self._lines(order)
        there = lines.listed([timer.shown(self._file.now()) for timer in refusal.timers])
        if refusal.why == "several":
            return lines.joined(
                [there, lines.say("cancel_which" if order.intent == "cancel" else "which")]
            )
        if refusal.why == "none" and not there:
            return lines.say(f"no_{order.kind or 'thing'}")
        return lines.joined(
            [lines.say("not_found" if refusal.why == "none" else refusal.why), there]
        )

    def _ask(self, order: Order, question: str, *, unsure: bool = False) -> Reply:
        answer = partial(self._complete, order, question)
        return Reply(order.words.say(question), if_answered=answer, unsure=unsure)

    def _complete(self, order: Order, question: str, heard: Heard) -> Step:
        words, text = order.words, command(heard.text)
        if question == "how_long" and numbers.parse(text, words.language) is not None:
            text = words.say("usual_unit", number=text)
        timed = Timed(text, words.language)
        if not timed.parts:
            return None
        if timed.rest and "filler" not in words.cues(timed.rest):
            unnamed = order.intent == "set" and order.kind == "reminder" and not order.name
            if not (unnamed and "led" in words.cues(timed.rest)):
                return None
            order = replace(order, name=said_back(timed.rest))
        parts = [*order.parts, *(replace(part, at=10_000) for part in timed.parts)]
        if order.intent == "set" and (question == "how_long" or combined(parts) is None):
            sorts = {part.sort for part in timed.parts}
            parts = [*(part for part in order.parts if part.sort not in sorts), *timed.parts]
        intent = {"add": "extend", "take": "shorten"}.get(order.intent, order.intent)
        return self._step(replace(order, intent=intent, parts=tuple(parts)))

    def _pick(self, order: Order, ids: tuple[str, ...], heard: Heard) -> Step:
        """The answer to "Which one?"."""
        words, text = order.words, command(heard.text)
        for reading in wording("which", words.language).readings(text):
            if reading.intent == "all":
                return self._step(replace(order, ids=ids, all=True))
            if reading.intent == "place":
                place = reading.slots["place"]
                return self._step(replace(order, ids=(ids[place],))) if place < len(ids) else None
            timed = Timed(reading.slots["which"], words.language)
            kind = next((k for k in ("timer", "alarm", "reminder") if k in words.cues(text)), "")
            whens = combined(timed.parts) or [When()]
            which = self._which(Order("ask", words, kind, said_back(timed.rest)), whens[0])
            offered = [timer for timer in self._file.read() if timer.id in ids]
            if which and (found := chosen(AboutTimers(**which), offered, self._file.now())):
                return self._step(replace(order, ids=tuple(timer.id for timer in found)))
        return None

    def _lines(self, order: Order) -> Lines:
        return Lines(order.words.language, self._file.now().local)


def _which_and_new(order: Order) -> tuple[Sequence[Part], Sequence[Part]]:
    """The times that say which one is meant, and those that say what to change it by, or to."""
    parts = order.parts
    if not parts or order.intent not in ("add", "take", "extend", "shorten", "snooze", "move"):
        return parts, ()
    place = parts[0 if order.intent in ("add", "take") else -1].at
    new = [part for part in parts if part.at == place]
    if order.intent != "move":
        new = [part for part in new if "seconds" in part.fields] or new * (order.intent == "snooze")
    return [part for part in parts if part not in new], new


def _lacks(when: When, kind: str) -> str:
    """The question to ask, if there is one."""
    if is_vague(when):
        return "which_day"
    if when.every in ("minute", "hour"):
        return ""
    if when == When() or (when.hour is None and (kind != "reminder" or when.early)):
        return "what_time"
    return ""


def _hints_a_time(order: Order) -> bool:
    """Its own words tell against the usual hour: "after lunch", "the bus leaves at 8"."""
    parts = Timed(order.name, order.words.language).parts
    named = any({"hour", "around"} & part.fields.keys() for part in parts)
    return named or "hints_a_time" in order.words.cues(order.name)


def _a_length_is(order: Order, cue: str) -> bool:
    lengths = (part.words.strip() for part in order.parts if "seconds" in part.fields)
    return any(cue in order.words.cues(words) for words in lengths)


def _names_a_day(when: When) -> bool:
    said = (when.ahead, when.weekday, when.day, when.month)
    return any(each is not None for each in said) or bool(when.months_later)


def _as_meant(when: When, now: datetime) -> When:
    """Someone still up after midnight means by "tomorrow" the day that has just begun."""
    tomorrow = (when.unit, when.ahead, when.days_later) == ("day", 1, 0)
    if not (tomorrow and now.hour < SMALL_HOURS):
        return when
    today = replace(when, ahead=0)
    at = moment(today, now, waking=True)
    return today if at and at > now + timedelta(minutes=1) else when
