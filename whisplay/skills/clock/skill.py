"""From a question about the time or a day to its answer.

The model needs no tool for this: each prompt holds the clock.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime, time
from functools import partial

from whisplay.contracts import Entity, Reply, Slot, Step
from whisplay.language import times
from whisplay.language.times.places import Place
from whisplay.skills.base import Skill
from whisplay.skills.clock import zones
from whisplay.skills.clock.days import when_of, with_day
from whisplay.skills.request import Request
from whisplay.understanding.tokens import folded

_LONGEST_PLACE = 4
"""Words."""


@dataclass(frozen=True)
class _Asked:
    """The last question, of which the next may change one part."""

    intent: str
    there: Place | None = None
    source: Place | None = None
    at: times.When | None = None
    day: date | None = None


class ClockSkill(Skill):
    open_to_guests = True

    def on_time(self, request: Request) -> Step:
        return self._about_places(request, _Asked(request.intent))

    on_difference = on_zone = on_time

    def on_later(self, request: Request) -> Step:
        now = self.around.clock.now()
        whens = times.combined([each.value for each in request.entities(*times.TIME_KINDS)]) or []
        seconds = whens[0].seconds if len(whens) == 1 and zones.places(request) == {} else None
        if not (seconds and 0 < seconds < times.DAY):
            return None
        then = datetime.fromtimestamp(now.timestamp() + seconds, now.tzinfo)
        span = times.say_span(seconds, request.language)
        return request.reply("later", span=span, time=times.names(then, request.language)["time"])

    def on_set_zone(self, request: Request) -> Step:
        zone = zones.zone(request, None, self.around.clock.now())
        return Reply(request.words.joined(request.say("cannot_set"), zone))

    def on_both(self, request: Request) -> Step:
        if (places := zones.places(request)) is None:
            return None
        now, there = self.around.clock.now(), places.get("place")
        names = times.names(now.astimezone(there.zone) if there else now, request.language)
        if there:
            said = request.say("date_there", place=there.name, **names)
        else:
            said = request.say(request.intent, **names)
        return Reply(said, topic=_Asked("date", day=None if there else now.date()))

    on_year = on_month = on_both

    def on_date(self, request: Request) -> Step:
        now, slot = self.around.clock.now(), request.slot("day")
        when = when_of(request, slot) if slot else None
        later = when and (when.days_later or when.months_later)
        if slot and (later or not (when and when.unit == "day" and when.ahead == 0)):
            return with_day(request, slot, now, partial(self._date, request))
        if not (guess := request.slot("guess")):
            return self.on_both(request)

        def checked(day: date, name: str) -> Reply:
            line = "is_today" if day == now.date() else "not_today"
            return request.reply(line, **times.names(now, request.language))

        return with_day(request, guess, now, checked)

    def on_until(self, request: Request) -> Step:
        now = self.around.clock.now()
        if not (slot := request.slot("day")):
            day = request.before and request.topic and request.topic.day
            return self._count(request, day, "") if day else None
        if not ((when := when_of(request, slot)) and when.hour is not None):
            return with_day(request, slot, now, partial(self._count, request))
        at = times.moment(when, local := now.replace(tzinfo=None))
        if not at or (minutes := round((at - local).total_seconds() / 60)) <= 0:
            return None
        said = request.say("until_time", span=times.say_span(minutes * 60, request.language))
        return Reply(said, topic=_Asked("until"))

    def on_again(self, request: Request) -> Step:
        """The last question, of another place, time or day."""
        last: _Asked = request.topic or _Asked("time")
        about_a_day = last.intent in ("date", "until")
        if request.slot("day"):
            intent = last.intent if about_a_day else "date"
            return self.handle(replace(request, parse=replace(request.parse, intent=intent)))
        if not (request.parse.slots or zones.places(request)):
            return self._date(request, last.day, "") if last.day else None
        return self._about_places(request, _Asked("time") if about_a_day else last)

    def _about_places(self, request: Request, asked: _Asked) -> Step:
        now, places = self.around.clock.now(), zones.places(request)
        if request.slot("day") or request.entities("delay") or _has_a_stray_number(request):
            return None
        if places is None:
            return self._where(request, asked)
        there, source = places.get("place", asked.there), places.get("from", asked.source)
        at = asked.at
        if request.entities("time"):
            parts = [each.value for each in request.entities("time", "part_of_day", "day")]
            whens = times.combined(parts) or []
            if len(whens) != 1 or not (there or source):
                return None
            at = whens[0]
        if at:
            said = zones.converted(request, at, source, there, now)
        elif asked.intent == "zone" and not (there and source):
            said = zones.zone(request, there or source, now)
        elif asked.intent == "time" and not (there and source):
            said = zones.time_in(request, there or source, now)
        elif there or source:
            said = zones.difference(request, source, there, now)
        else:
            return request.ask("place", request.say("which_place"), unsure=True)
        return Reply(said, topic=_Asked(asked.intent, there, source, at)) if said else None

    def _where(self, request: Request, asked: _Asked) -> Step:
        """A place that it does not know may be near one that it does."""
        slot, language = request.slot("place"), request.language
        if not slot or request.slot("from") or len(slot.text.split()) > _LONGEST_PLACE:
            return None
        if times.parse(folded(slot.text, language), language):
            return None

        def near(answer: Request) -> Step:
            return self._about_places(answer, asked) if zones.places(answer) else None

        blank = replace(request, parse=replace(request.parse, slots=()), handle=near)
        return blank.ask("place", request.say("where", place=slot.text), unsure=True)

    def _date(self, request: Request, day: date, name: str) -> Reply:
        ahead = (day - self.around.clock.now().date()).days
        line = "named_day" if name else {1: "tomorrow", -1: "yesterday"}.get(ahead, "day")
        said = request.say(line, name=name[:1].upper() + name[1:], **_names(day, request))
        return Reply(said, topic=_Asked("date", day=day))

    def _count(self, request: Request, day: date, name: str) -> Reply:
        if (ahead := (day - self.around.clock.now().date()).days) < 0:
            return self._date(request, day, name)
        span = times.say_span(ahead * times.DAY, request.language)
        if request.slot("weeks") and ahead >= 14:
            rest = times.say_span(ahead % 7 * times.DAY, request.language)
            span = request.say(
                "weeks_and_days" if ahead % 7 else "weeks", weeks=ahead // 7, span=rest
            )
        said = request.say("until" if ahead else "today", span=span, **_names(day, request))
        return Reply(said, topic=_Asked("until", day=day))


def _names(day: date, request: Request) -> dict[str, object]:
    return times.names(datetime.combine(day, time()), request.language)


def _has_a_stray_number(request: Request) -> bool:
    """As in "GMT plus five", where the place alone would give a wrong time."""
    owners: list[Entity | Slot] = [*request.entities(*times.TIME_KINDS), *request.slots("place")]
    owners += request.slots("from")
    return any(
        number.value > 1 and not any(each.start <= number.start < each.end for each in owners)
        for number in request.entities("number")
    )
