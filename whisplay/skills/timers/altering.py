"""A wish about what is set already -> which it means, and the change that it asks for. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import islice
from typing import Any

from whisplay.language.times import DAY, When, combined, days_ahead, moment
from whisplay.skills.timers.actions import AboutTimers, ChangeTimer, ExtendTimer
from whisplay.skills.timers.choosing import chosen
from whisplay.skills.timers.timer import Instant, Timer
from whisplay.skills.timers.wish import Query, Wish, as_meant

_EARLIEST_ERRAND = 7


def which(wish: Wish, timers: Sequence[Timer], now: Instant) -> dict[str, Any] | None:
    """The fields of an `AboutTimers`. None if its times are not one that can be looked for."""
    whens = combined(wish.parts)
    if whens is None or len(whens) > 1 or any(p.bound in ("beside", "until") for p in wish.parts):
        return None
    when = whens[0] if whens else When()
    meant = _fields(wish, when, now.local)
    if meant and when.weekday == now.local.weekday() and wish.intent != "agenda":
        # Said on a Friday, "my Friday alarm" may be next week's.
        later = _fields(wish, replace(when, not_today=True), now.local) or meant
        fitting = (each for each in (meant, later) if chosen(AboutTimers(**each), timers, now))
        meant = next(fitting, meant)
    if meant and isinstance(wish.which, int):
        found = chosen(AboutTimers(**meant), timers, now)
        meant["ids"] = tuple(timer.id for timer in found[wish.which :][:1]) or ("",)
    return meant


def _fields(wish: Wish, when: When, now: datetime) -> dict[str, Any] | None:
    fields: dict[str, Any] = {"name": wish.name, "kind": wish.kind, "ids": wish.ids}
    fields |= {"every": when.every or "", "weekdays": tuple(when.weekdays)}
    fields["next"] = wish.which == "next"
    if when.hour is not None:
        clock = When(hour=when.hour, minute=when.minute, pm=when.pm, around=when.around)
        if not (at := moment(clock, now)):
            return None
        fields |= {"at": f"{at:%H:%M}", "either_half": when.is_bare_hour}
    else:
        fields |= {"seconds": when.seconds, "around": when.around}
    if when.names_a_day:
        if not (days := days_ahead(as_meant(when, now), now.date())):
            return None
        fields |= {"on": days[0].isoformat(), "days": (days[1] - days[0]).days}
    elif when.lasting or wish.intent == "agenda":
        fields |= {"on": now.date().isoformat(), "days": when.lasting // DAY + 1}
    return fields


def altering(
    wish: Wish, meant: dict[str, Any], timers: Sequence[Timer], now: Instant
) -> ChangeTimer | Query:
    how: Any = "move" if wish.intent == "restart" else wish.intent
    action = (ExtendTimer if how == "extend" else ChangeTimer)(**meant, how=how, all=wish.all)
    found = chosen(action, timers, now)
    if (news := combined(wish.new)) is None or len(news) > 1:
        return Query("unclear")
    new = news[0] if news else None
    by_the_clock = len(found) == 1 and not found[0].length
    if wish.number is not None and not (how == "move" and by_the_clock):
        new = When(round(wish.number * 60))
    elif wish.number is not None and not new and wish.number in range(24):
        new = When(hour=int(wish.number))
    if new and new.is_length:
        if how == "move" and by_the_clock and wish.new[0].kind == "length":
            # "Move it ten minutes" does not say which way.
            return Query("what_time", wish)
        return replace(action, more=new.seconds or 0)
    if how in ("extend", "shorten") or (new and how == "snooze"):
        return Query("how_long", wish, unsure=bool(new))
    if wish.intent != "move" or len(found) != 1:
        return replace(action, all=wish.all and how != "move")
    to = _new_time(wish, found[0], new or When(), now)
    if isinstance(to, Query):
        return to
    if found[0].repeat and new and new.names_a_day and not (action.on or action.next):
        if new.hour is None or to.date() not in (t.date() for t in islice(found[0].times(now), 7)):
            return Query("set_anew")
        action = replace(action, on=to.date().isoformat())  # "Make my alarm eight tomorrow"
    return replace(action, to=to.isoformat(" ", "minutes"))


def _new_time(wish: Wish, timer: Timer, new: When, now: Instant) -> datetime | Query:
    """What was not said stays as it is."""
    due = next(timer.times(now))
    if new.every or new.lasting:
        return Query("set_anew")
    if timer.kind == "timer" and new.pm is new.around is None:
        return Query("how_long", wish)
    if new.hour is None and not new.names_a_day:
        return Query("what_time", wish)
    if new.hour is new.around is None:
        new = replace(new, hour=due.hour, minute=due.minute, pm=due.hour >= 12)
    elif new.is_bare_hour:
        new = replace(new, hour=(hour := _nearest(new.hour or 0, due, timer.kind)), pm=hour >= 12)
    if not (to := moment(as_meant(new, now.local), now.local)):
        return Query("which_day", wish)
    same_day = datetime.combine(due, to.time())
    return same_day if not new.names_a_day and same_day > now.local else to


def _nearest(hour: int, due: datetime, kind: str) -> int:
    """The hour, of 24, that is nearest to `due`. Only an alarm moves into the small hours."""
    earliest = 0 if kind == "alarm" else min(due.hour, _EARLIEST_ERRAND)
    hours = [each for each in range(hour % 12, 25, 12) if each >= earliest]
    return min(reversed(hours), key=lambda each: abs(each - due.hour))
