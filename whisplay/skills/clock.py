"""Tells the time and the date. The model needs no tool for this: each prompt holds the clock."""

from datetime import timedelta

from whisplay.contracts import Clock, Heard, Reply, Step
from whisplay.language.phrases.clock import TABLES
from whisplay.language.phrases.commands import command
from whisplay.language.times import names


def match(clock: Clock, heard: Heard) -> Step:
    words = command(heard.text)
    for language, questions in TABLES.items():
        for question in questions:
            if question.asked.match(words) is not None:
                at = clock.now() + timedelta(question.days_ahead)
                return Reply(question.answer.format(**names(at, language)))
    return None
