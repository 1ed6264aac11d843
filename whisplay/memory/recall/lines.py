"""A fact or a piece of a conversation, worded as one line for the model."""

import re
from datetime import date, datetime
from itertools import pairwise

from whisplay.language import times
from whisplay.language.searching import cues
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import clip
from whisplay.language.speakable.boundaries import sentence_ends
from whisplay.language.times.dating import dated
from whisplay.memory.facts.keeping import is_standing
from whisplay.memory.facts.replacing import subject_of
from whisplay.memory.model.records import Fact, time_of

_FACT_CHARS = 400
_READ_CHARS = 6000


def day_of(written: str, now: datetime) -> date | None:
    time = time_of(written)
    if time is None or not 1 < time.year < 9999:  # The ends of the calendar overflow a zone change.
        return None
    return times.local(time, now).date()


def talk_line(text: str, at: str, said: str, limit: int, now: datetime) -> str:
    """Its label has the date, but a model still takes an old "tomorrow" for this one's."""
    return excerpt(_dated(text, at, now) if cues.looks_ahead(text) else text, said, limit)


def fact_line(fact: Fact, now: datetime) -> str:
    text = fact.content
    if not is_standing(fact) and not fact.day:
        text = _dated(text, fact.updated_at, now)
    # An edit by an earlier release may have left another's name in `about`.
    edited = fact.updated_at != fact.created_at and subject_of(text)
    notes = [] if edited or fact.about.casefold() in text.casefold() else [f"about {fact.about}"]
    if fact.day not in text:
        notes.append(f"on {fact.day}")
    return clip(text, _FACT_CHARS) + (f" ({clip(', '.join(notes), 80)})" if notes else "")


def _dated(text: str, at: str, now: datetime) -> str:
    day = day_of(at, now)
    return dated(text[:_READ_CHARS], day)[0] if day and day != now.date() else text


def plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def excerpt(text: str, query: str, limit: int) -> str:
    """One line. From a long exchange, it keeps the sentences of each side that fit the query."""
    if len(text) <= limit:
        return clip(text, limit)
    said, arrow, reply = text.partition("\n→ ")
    wanted = set(terms(query))
    said = _passage(said, wanted, max(limit // 2, limit - len(reply) - len(arrow)))
    return f"{said} → {_passage(reply, wanted, limit - len(said) - len(arrow))}" if reply else said


def _passage(text: str, wanted: set[str], limit: int) -> str:
    text = " ".join(text.split())
    if len(text) <= limit:
        return text
    starts = [0, *sentence_ends(text[:_READ_CHARS])]

    def fit(span: tuple[int, int]) -> list[int]:
        """Of two passages that hold as much, the one that gets to it at once."""
        start, end = span
        return [len(wanted.intersection(terms(text[start:stop]))) for stop in (start + limit, end)]

    best, _ = max(pairwise([*starts, starts[-1] + limit]), key=fit)
    return clip(("…" if best else "") + text[best:].lstrip(), limit)
