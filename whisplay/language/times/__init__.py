"""Durations, dates and times, in any language that has a times.yaml.

Words become a `When`: by `parse` or `parse_duration` for a whole phrase, and by `Marked` or
`find_past` within a sentence. `moment` places it in the future, and `days_meant` in the past.
"""

from whisplay.language.times.coming import moment
from whisplay.language.times.grammar import MOMENT, SPAN, When, months, weekdays
from whisplay.language.times.past import days_meant, local, mention
from whisplay.language.times.reading import Marked, find_past, parse, parse_duration
from whisplay.language.times.saying import names, say_moment, say_span

__all__ = [
    "MOMENT",
    "SPAN",
    "Marked",
    "When",
    "days_meant",
    "find_past",
    "local",
    "mention",
    "moment",
    "months",
    "names",
    "parse",
    "parse_duration",
    "say_moment",
    "say_span",
    "weekdays",
]
