"""What the timer tools return -> the words to say. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from whisplay.language import Language
from whisplay.language.phrases.timer_lines import TABLES, Lines
from whisplay.language.times import say_moment, say_span
from whisplay.skills.timers.actions import Outcome

_MOST_LISTED = 5
_MISSED_AFTER_SECONDS = 90
_SECONDS_MATTER_BELOW = 600

Described = Mapping[str, Any]


@dataclass(frozen=True)
class Wording:
    language: Language
    today: date

    @property
    def lines(self) -> Lines:
        return TABLES[self.language]

    def outcome(self, data: Outcome, kind: str, *, ask_which: bool) -> str:
        lines = self.lines
        if why := data.get("refused"):
            return lines.refusals[why]
        if "silenced" in data:
            return lines.silenced
        if started := data.get("set"):
            return self._started(started[0])
        if gone := data.get("cancelled"):
            several = lines.cancelled_all.format(count=len(gone))
            return several if len(gone) > 1 else self._say(lines.cancelled, gone[0])
        if not data["timers"]:
            return lines.none[kind]
        listed = self._listed(data["timers"])
        if data.get("several"):
            return lines.gap.join([listed, lines.which if ask_which else lines.say_which])
        return lines.gap.join([lines.not_found, listed]) if "error" in data else listed

    def ringing(self, timer: Described) -> str:
        if timer["seconds_left"] < -_MISSED_AFTER_SECONDS:
            return self._say(self.lines.missed, timer)
        rings = self.lines.rings_named if timer["name"] else self.lines.rings
        return self._say(rings[timer["kind"]], timer)

    def _started(self, timer: Described) -> str:
        lines = self.lines
        if timer["kind"] == "reminder" and timer["name"]:
            return self._say(lines.remind_in if timer["seconds"] else lines.remind_at, timer)
        if timer["kind"] == "timer" and timer["seconds"]:
            return self._say(lines.started_named if timer["name"] else lines.started, timer)
        return self._say(lines.due_in if timer["seconds"] else lines.set_for, timer)

    def _listed(self, timers: Sequence[Described]) -> str:
        lines = self.lines

        def line(timer: Described) -> str:
            if timer["seconds_left"] <= 0:
                return lines.over
            if not timer["seconds"]:
                return lines.due_at
            return lines.left if timer["kind"] == "timer" else lines.due_in

        said = [self._say(line(timer), timer) for timer in timers[:_MOST_LISTED]]
        more = len(timers) - _MOST_LISTED
        return lines.gap.join([*said, lines.more.format(count=more)] if more > 0 else said)

    def _say(self, line: str, timer: Described) -> str:
        lines, kind, name, left = self.lines, timer["kind"], timer["name"], timer["seconds_left"]
        if kind == "reminder" and name and not name.startswith(lines.leads):
            name = lines.bare_name.format(name=name)
        it = (lines.named if name else lines.unnamed)[kind]
        if kind == "timer" and timer["seconds"] and not name:
            it = lines.by_length
        if left >= _SECONDS_MATTER_BELOW:
            left = round(left / 60) * 60
        length = say_span(timer["seconds"], self.language)
        said = line.format(
            it=it.format(name=name, length=length),
            name=name,
            length=length,
            left=say_span(max(0, left), self.language),
            at=say_moment(datetime.fromisoformat(timer["at"]), self.today, self.language),
        )
        return said[0].upper() + said[1:]
