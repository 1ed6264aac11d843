"""When a fact that was given an end stops holding."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any

from whisplay.contracts import Entity, Slot
from whisplay.language import language_of
from whisplay.language.times import TIME_KINDS, When, moment
from whisplay.understanding.sentence import Sentence

_SUNDAY = When(weekday=6)


def end_to_come(slots: Sequence[Slot], now: datetime) -> datetime | None:
    """None for an end that does not exist, or has passed."""
    try:
        end = _end(_when(slots), now) if slots else None
    except OverflowError:
        return None
    return end if end and now.timestamp() < end.timestamp() and end.year <= now.year + 99 else None


def _when(slots: Sequence[Slot]) -> When:
    fields: dict[str, Any] = {}
    for entity in (each for slot in slots for each in _entities(slot)):
        if entity.kind == "rest_of_week":
            return _SUNDAY
        if entity.kind in TIME_KINDS:
            fields |= entity.value.fields
    fields.pop("but", None)
    when = When(**fields)
    this_week = when.unit in ("week", "weekend") and when.ahead == 0 and when.weekday is None
    return _SUNDAY if this_week else when


def _entities(slot: Slot) -> Sequence[Entity]:
    """The time may be in another language than the fact, by which the sentence was read."""
    return slot.entities or Sentence(slot.text, language_of(slot.text)).entities()


def _end(when: When, now: datetime) -> datetime | None:
    """In local time. A day lasts to its end."""
    local = now.replace(tzinfo=None)
    if when == When():
        return None
    if (seconds := when.seconds or when.lasting) and when.hour is None:
        return now + timedelta(seconds=seconds)
    if when.hour is None and (when.around is None or when.around >= 19):
        last_minute = moment(replace(when, hour=23, minute=59, around=None), local)
        end = last_minute and datetime.combine(last_minute, time(23, 59, 59))
    else:
        end = moment(when, local)
    return end and end.replace(tzinfo=now.tzinfo)
