"""Durations, dates and times, in any language that has a times.yaml.

Words become a `When`: by `parse` or `parse_duration` for a whole phrase, and by `Marked` or
`find_past` within a sentence. `moment` places it in the future, and `days_meant` in the past.
`find_times` gives a request's pieces of time, `combined` joins them, and `schedule` places a time
that may repeat.
"""

from whisplay.language.times.coming import days_ahead, is_vague, moment
from whisplay.language.times.grammar import DAY, MOMENT, SPAN, When, months, weekdays
from whisplay.language.times.past import days_meant, local, mention
from whisplay.language.times.plans import TIME_KINDS, Part, combined, find_times
from whisplay.language.times.reading import Marked, find_past, parse, parse_duration
from whisplay.language.times.repeats import Repeat, schedule
from whisplay.language.times.saying import (
    names,
    say_day,
    say_moment,
    say_repeat,
    say_span,
    say_time,
)

__all__ = [
    "DAY",
    "MOMENT",
    "SPAN",
    "TIME_KINDS",
    "Marked",
    "Part",
    "Repeat",
    "When",
    "combined",
    "days_ahead",
    "days_meant",
    "find_past",
    "find_times",
    "is_vague",
    "local",
    "mention",
    "moment",
    "months",
    "names",
    "parse",
    "parse_duration",
    "say_day",
    "say_moment",
    "say_repeat",
    "say_span",
    "say_time",
    "schedule",
    "weekdays",
]
