"""Timers and what became of them -> the words to say. Pure."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime

from whisplay.language.times import DAY, Repeat, say_day, say_repeat, say_span, say_time
from whisplay.language.wording import wording
from whisplay.skills.timers.actions import Outcome, Shown

_MOST_LISTED, _MOST_NAMED = 5, 3
_SECONDS_MATTER_BELOW = 120
_SAID_BY_LENGTH_BELOW = 6 * 3600
SMALL_HOURS = 4
"""Before this hour, "tomorrow" is the day that has just begun."""


class Lines:
    def __init__(self, language: str, now: datetime) -> None:
        self._words, self._language, self._now = wording("timers", language), language, now
        self.say = self._words.say

    def outcome(self, outcome: Outcome, kind: str = "") -> str:
        timers = outcome.timers
        match outcome.did:
            case "silence":
                return self.say("silenced")
            case "list" if not timers:
                return self.say(f"no_{kind or 'thing'}")
            case "set":
                return self.joined(self._summed(timers, self._started))
            case "cancel" if outcome.skipped:
                both = (Outcome("cancel", timers), Outcome("skip", outcome.skipped))
                return self.joined(map(self.outcome, both))
            case "cancel" if len(timers) > 1:
                return self.say("cancelled_all", count=len(timers))
            case "cancel" if timers[0].kind == "stopwatch":
                return self.about("stopped", timers[0])
            case "cancel":
                return self.about("cancelled" if timers[0].seconds else "cancelled_at", timers[0])
            case "skip" | "snooze":
                return self.joined(self.about(outcome.did, timer) for timer in timers)
            case "restore":
                return self.joined([self.say("restored"), self.listed(timers)])
        return self.listed(timers)

    def listed(self, timers: Sequence[Shown], *, asked: str = "") -> str:
        """`asked` is "left" or "gone", if it was about that."""

        def line(timer: Shown) -> str:
            if timer.kind == "stopwatch":
                return "gone_paused" if timer.paused else "gone"
            if asked == "gone" and timer.seconds and timer.seconds_left > 0:
                return "gone_and_left"
            if timer.paused:
                return "paused" if timer.seconds else "paused_at"
            if timer.seconds_left <= 0:
                return "over"
            if not timer.seconds or (timer.kind != "timer" and timer.seconds_left > DAY):
                return "due_in" if asked else "set_for"
            if timer.kind != "timer":
                return "due_in"
            return "left_named" if timer.name else "left" if len(timers) == 1 else "left_of_many"

        said = self._summed(timers, lambda timer: self.about(line(timer), timer))
        said, more = said[:_MOST_LISTED], len(said) - _MOST_LISTED
        return self.joined([*said, self.say("more", count=more)] if more > 0 else said)

    def not_found(self, line: str, others: Sequence[Shown]) -> str:
        """With what there is, in short."""
        if len(others) < _MOST_NAMED:
            return self.joined([self.say(line), self.listed(others)])
        first = [self.about("in_short", timer) for timer in others[:_MOST_NAMED]]
        them = self._words.listed([each[0].lower() + each[1:] for each in first])
        return self.joined([self.say(line), self.say("there_are", count=len(others), them=them)])

    def ringing(self, timer: Shown) -> str:
        return self.about(f"{timer.kind}_rings{'_named' if timer.name else ''}", timer)

    def joined(self, lines: Iterable[str]) -> str:
        return self._words.joined(*dict.fromkeys(lines))

    def label(self, name: str) -> str:
        """For the screen."""
        return name.removeprefix(self.say("task", name=""))

    def for_person(self, who: str, name: str) -> str:
        """A reminder's words, with whom it is for."""
        return self._words.joined(self._words.data["before_a_person"] + who, self._led(name))

    def about(self, line: str, timer: Shown, **fields: str) -> str:
        kind, name, left, language = timer.kind, timer.name, timer.seconds_left, self._language
        if kind == "reminder" and not self._is_for_another(name):
            name = self._led(name)
        it = f"named_{kind}" if name else "by_length" if kind == "timer" and timer.seconds else kind
        due, length = datetime.fromisoformat(timer.at), say_span(timer.seconds, language)
        time = say_time(due, language)
        at = once = self.say("at", time=time, day=say_day(due.date(), self._now.date(), language))
        if timer.repeat:
            at = self.say("repeating", at=at, every=self._every(timer.repeat))
        if left >= _SECONDS_MATTER_BELOW and not timer.seconds % 60:
            left = round(left / 60) * 60
        rounded = abs(left - timer.seconds_left) > max(2, left / 200)
        span = say_span(left, language) if left > 0 else ""
        said = self.say(
            line,
            it=self.say(it, name=name, length=length),
            name=name,
            length=length,
            left=span,
            roughly=self.say("roughly", span=span) if rounded else span,
            gone=say_span(max(0, timer.seconds - timer.seconds_left), language),
            time=time,
            once=once,
            at=at,
            **fields,
        )
        return said[0].upper() + said[1:]

    def _summed(self, timers: Sequence[Shown], say: Callable[[Shown], str]) -> list[str]:
        """Those that differ only in their time of day make one sentence."""
        groups: dict[object, list[Shown]] = {}
        for timer in timers:
            daily = timer.repeat and timer.repeat.every == "day" and not timer.paused
            key = (timer.kind, timer.name, timer.repeat) if daily else timer.id
            groups.setdefault(key, []).append(timer)

        def summed(first: Shown, *others: Shown) -> str:
            if not (others and first.repeat):
                return say(first)
            dues = sorted(
                (datetime.fromisoformat(t.at) for t in (first, *others)), key=datetime.time
            )
            times = self._words.listed([say_time(due, self._language) for due in dues])
            return self.about("set_for_times", first, times=times, every=self._every(first.repeat))

        return [summed(*group) for group in groups.values()]

    def _every(self, repeat: Repeat) -> str:
        every = say_repeat(repeat, self._language)
        if not repeat.until:
            return every
        last = say_day(date.fromisoformat(repeat.until), self._now.date(), self._language)
        return self.say("ending", every=every, day=last)

    def _led(self, name: str) -> str:
        led = not name or name.partition(" ")[0] in self._words.data["leads"].values()
        return name if led else self.say("bare_name", name=name)

    def _is_for_another(self, name: str) -> bool:
        return name.startswith(self._words.data["before_a_person"])

    def _started(self, timer: Shown) -> str:
        if timer.kind == "stopwatch":
            return self.say("stopwatch_started")
        if timer.kind == "timer" and timer.seconds:
            return self.about("started_named" if timer.name else "started", timer)
        soon = 0 < timer.seconds < _SAID_BY_LENGTH_BELOW
        if timer.kind == "reminder" and timer.name and not self._is_for_another(timer.name):
            said = self.about("remind_in" if soon else "remind_at", timer)
        else:
            said = self.about("due_in" if soon else "set_for", timer)
        doubtful = self._now.hour < SMALL_HOURS and not soon and timer.seconds_left < DAY
        return self.joined([said, self.about("that_is_in", timer) if doubtful else ""])
