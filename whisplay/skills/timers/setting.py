"""A wish to set something -> its action, or what it lacks. Pure."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import get_args

from whisplay.language.times import DAY, Part, When, combined, days_ahead, is_vague, schedule
from whisplay.language.times.plans import through_the_day
from whisplay.skills.timers.actions import SetTimer, Weekday
from whisplay.skills.timers.wish import Query, Wish, as_meant

_EITHER_HALF = range(1, 5)  # An alarm at these hours is as likely to be for the afternoon.
_SHORT = ("minute", "hour")


def setting(wish: Wish, now: datetime) -> SetTimer | Query:
    if wish.kind == "stopwatch":
        return SetTimer(DAY, kind=wish.kind)
    if wish.number is not None and wish.kind == "timer":
        return SetTimer(round(wish.number * 60), name=wish.name, kind=wish.kind)
    needs_words = wish.who or any("early" in part.fields for part in wish.parts)
    if wish.kind == "reminder" and needs_words and not wish.name:
        return Query("what_for", wish)
    end = next((part for part in wish.parts if _is_an_end(part, wish)), None)
    parts = _without(end, wish, now.date())
    if (whens := combined(parts)) is None:
        return _clash(wish)
    whens = through_the_day(whens) if wish.kind == "reminder" else whens
    first = whens[0] if whens else When()
    if edges := [p for p in parts if p.bound == "beside" or "lasting" in p.fields]:
        if first.every in _SHORT:
            return Query("repeat")
        return Query("what_time", replace(wish, parts=tuple(p for p in parts if p not in edges)))
    if first.is_length:
        seconds = first.seconds or 0
        if len(whens) > 1:
            return Query("unclear")
        if wish.kind == "timer" or seconds % DAY or not 0 < seconds < 366 * DAY:
            return SetTimer(seconds, name=wish.name, kind=wish.kind)
        whens = [replace(first, hour=now.hour, minute=now.minute, pm=now.hour >= 12)]
    elif wish.kind == "timer" and first.pm is first.around is None and not first.every:
        return Query("how_long", wish)
    if question := next(filter(None, (_lacks(when, wish) for when in whens or [first])), ""):
        return Query(question, wish)
    placed = first.unit or first.day or first.days_later
    if first.not_today and first.weekday == now.weekday() + 1 and not placed:
        return Query("which_week", wish)  # "Next Friday", on a Thursday
    if isinstance(around := wish.occasion, int):
        whens = [replace(when, around=around) if when.is_bare_hour else when for when in whens]
    # An alarm for another day is for getting up, unless it is named for something else.
    later = replace(first, hour=None, minute=0) != When()
    for_getting_up = wish.occasion == "waking" or (wish.kind == "alarm" and later and not wish.name)
    if for_getting_up and not wish.waking and first.is_bare_hour and first.hour in _EITHER_HALF:
        return Query("which_half", wish)
    at_night = first.hour in _EITHER_HALF and now.hour >= (first.hour or 0) + 12
    if wish.kind == "reminder" and not later and whens[0].is_bare_hour and at_night:
        return Query("which_half", wish)
    action = _by_the_clock(wish, whens, now, waking=wish.waking or for_getting_up)
    return _ending(action, end, now.date()) if end and isinstance(action, SetTimer) else action


def _is_an_end(part: Part, wish: Wish) -> bool:
    """As are "until Friday", "for a week", "every day in June" and "every hour today"."""
    others = {k: v for each in wish.parts if each is not part for k, v in each.fields.items()}
    if "every" in part.fields or "hour" in part.fields:
        return False
    when, every = When(**{k: v for k, v in part.fields.items() if k != "but"}), others.get("every")
    if part.bound == "until" or when.lasting or (part.kind == "length" and wish.kind != "timer"):
        days = [each for each in wish.parts if each.sort == "day" and each is not part]
        weekly = not when.lasting and all("weekday" in each.fields for each in days)
        whole_days = not (when.seconds or when.lasting) % DAY
        return bool(every) or ("hour" in others and whole_days and (weekly or not days))
    if not every or part.bound:
        return False
    hourly_for_a_day = every in _SHORT and when.names_a_day and "hour" not in others
    return hourly_for_a_day or (is_vague(when) and every != "year")


def _without(end: Part | None, wish: Wish, today: date) -> list[Part]:
    """What ends repeats, even if that was not said, and "in June" also says when it starts."""
    parts = [part for part in wish.parts if part is not end]
    if not end:
        return parts
    if not any("every" in part.fields for part in parts):
        weekly = any("weekday" in part.fields and not part.bound for part in parts)
        parts.append(Part({"every": "week" if weekly else "day"}))
    is_a_period = not end.bound and When(**end.fields).names_a_day
    if is_a_period and (days := days_ahead(When(**end.fields), today)) and days[0] > today:
        parts.append(Part({"year": days[0].year, "month": days[0].month, "day": days[0].day}))
    return parts


def _ending(action: SetTimer, end: Part, today: date) -> SetTimer | Query:
    when, first = When(**end.fields), datetime.fromisoformat(action.at).date()
    if seconds := when.lasting or when.seconds:
        over = None if seconds % DAY else first + timedelta(seconds=seconds)
    else:
        days = days_ahead(when, today) if when.names_a_day else None
        over = days[1] if days else None
    return replace(action, until=(over - timedelta(1)).isoformat()) if over else Query("repeat")


def _clash(wish: Wish) -> Query:
    """Its times make no one time, so it says why it asks again."""
    said = {name for part in wish.parts for name in part.fields}
    if wish.kind == "timer" and {"hour", "seconds"} <= said and not any(p.slip for p in wish.parts):
        return Query("starts_now")
    return Query("one_time", replace(wish, parts=()), unsure=True)


def _by_the_clock(
    wish: Wish, whens: list[When], now: datetime, *, waking: bool
) -> SetTimer | Query:
    place = partial(schedule, now=now, waking=waking)
    plans = [plan for when in whens if (plan := place(as_meant(when, now)))]
    repeats = {repeat and replace(repeat, day=0) for _, repeat in plans}
    if len(plans) < len(whens) or len(repeats) > 1:
        return _clash(wish)
    repeat, first = repeats.pop(), whens[0]
    if not repeat and first.hour is None and plans[0][0] <= now:
        return Query("what_time", wish)
    one_weekday = {when.weekday for when in whens} == {now.weekday()}
    if one_weekday and not repeat and {at.date() == now.date() for at, _ in plans} == {True, False}:
        # One of its times has gone by today, so all of them are next week's.
        plans = [plan for when in whens if (plan := place(replace(when, not_today=True)))]
    at, *also = dict.fromkeys(at.isoformat(" ", "minutes") for at, _ in plans)
    action = SetTimer(None, at, wish.name, wish.kind, also_at=tuple(also))
    if not repeat:
        return action
    days = tuple(get_args(Weekday)[day] for day in repeat.weekdays)
    return replace(
        action, every=repeat.every, interval=repeat.interval, weekdays=days, nth=repeat.nth
    )


def _lacks(when: When, wish: Wish) -> str:
    """The question to ask, if there is one."""
    dated = when.names_a_day or when.weekdays or when.seconds
    if when.every in _SHORT and not is_vague(when):
        return ""
    if is_vague(when) or (when.every in ("week", "fortnight", "month", "year") and not dated):
        return "which_day"
    if when.hour is not None:
        return ""
    # Its own words may tell against the usual hour: "after lunch", "the bus leaves at 8".
    own = {name for part in wish.within for name in part.fields}
    doubt = when.around is None and (when.loosely or own & {"hour", "around", "loosely"})
    return "what_time" if doubt or when == When() or when.early or wish.kind != "reminder" else ""
