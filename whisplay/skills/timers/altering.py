"""An order about what is set already -> which it means, and the change that it asks for. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from whisplay.language.times import DAY, Part, When, days_ahead, moment
from whisplay.skills.timers.actions import ChangeTimer, ExtendTimer
from whisplay.skills.timers.choosing import chosen
from whisplay.skills.timers.orders import Order, Query, as_meant
from whisplay.skills.timers.timer import Instant, Timer

_EARLIEST_ERRAND = 7


def which_and_new(order: Order) -> tuple[Sequence[Part], Sequence[Part]]:
    """The times that say which one is meant, and those that say what to change it by, or to."""
    parts = order.parts
    if not parts or order.intent not in ("add", "take", "extend", "shorten", "snooze", "move"):
        return parts, ()
    place = parts[0].at if order.intent in ("add", "take") else max(parts[-1].at, order.kind_at)
    new = [part for part in parts if part.at == place]
    if order.intent != "move":
        new = [part for part in new if "seconds" in part.fields] or new * (order.intent == "snooze")
    return [part for part in parts if part not in new], new


def which(order: Order, when: When, now: datetime) -> dict[str, Any] | None:
    """The fields of an `AboutTimers`. None if there is no such time."""
    fields: dict[str, Any] = {"name": order.name, "kind": order.kind, "ids": order.ids}
    fields |= {"next": order.next, "every": when.every or "", "weekdays": tuple(when.weekdays)}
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
    elif when.lasting or order.intent == "agenda":
        fields |= {"on": now.date().isoformat(), "days": when.lasting // DAY + 1}
    return fields


def altering(
    order: Order, meant: dict[str, Any], new: When | None, timers: Sequence[Timer], now: Instant
) -> ChangeTimer | Query:
    how: Any = {"add": "extend", "take": "shorten", "restart": "move"}.get(
        order.intent, order.intent
    )
    action = (ExtendTimer if how == "extend" else ChangeTimer)(**meant, how=how, all=order.all)
    found = chosen(action, timers, now)
    one_day = action.on or action.next
    if one_day and how in ("move", "extend", "shorten") and any(t.repeat for t in found):
        return Query("all_days")
    if new and new.is_length:
        by_the_clock = len(found) == 1 and not found[0].length
        if how == "move" and by_the_clock and not order.has_a_length("from_now"):
            # "Move it ten minutes" does not say which way.
            return Query("what_time", replace(order, parts=(), ids=(found[0].id,)))
        return replace(action, more=new.seconds or 0)
    if new and how in ("extend", "shorten", "snooze"):
        return Query("how_long", replace(order, parts=()), unsure=True)
    if how in ("extend", "shorten"):
        return Query("how_long", order)
    if order.intent != "move" or len(found) != 1:
        return replace(action, all=order.all and how != "move")
    to = _new_time(replace(order, parts=(), ids=(found[0].id,)), found[0], new or When(), now)
    return to if isinstance(to, Query) else replace(action, to=to.isoformat(" ", "minutes"))


def _new_time(order: Order, timer: Timer, new: When, now: Instant) -> datetime | Query:
    """What was not said stays as it is."""
    due = next(timer.times(now))
    if new.every or new.lasting or (timer.repeat and new.names_a_day):
        return Query("set_anew")
    if timer.kind == "timer" and new.pm is new.around is None:
        return Query("how_long", order)
    if new.hour is None and not new.names_a_day:
        return Query("what_time", order)
    if new.hour is new.around is None:
        new = replace(new, hour=due.hour, minute=due.minute, pm=due.hour >= 12)
    elif new.is_bare_hour:
        new = replace(new, hour=(hour := _nearest(new.hour or 0, due, timer.kind)), pm=hour >= 12)
    if not (to := moment(as_meant(new, now.local), now.local)):
        return Query("which_day", order)
    same_day = datetime.combine(due, to.time())
    return same_day if not new.names_a_day and same_day > now.local else to


def _nearest(hour: int, due: datetime, kind: str) -> int:
    """The hour, of 24, that is nearest to `due`. Only an alarm moves into the small hours."""
    earliest = 0 if kind == "alarm" else min(due.hour, _EARLIEST_ERRAND)
    hours = [each for each in range(hour % 12, 25, 12) if each >= earliest]
    return min(reversed(hours), key=lambda each: abs(each - due.hour))
