"""Words that are an order only by the turn before: an answer, or a second thought. Pure."""

from collections.abc import Sequence
from dataclasses import replace

from whisplay.language import numbers
from whisplay.language.answering import said_back
from whisplay.language.commands import command
from whisplay.language.templates import Wording, wording, wordings
from whisplay.language.times import Timed, When, combined
from whisplay.skills.timers.actions import AboutTimers
from whisplay.skills.timers.altering import which
from whisplay.skills.timers.choosing import chosen
from whisplay.skills.timers.orders import Order
from whisplay.skills.timers.timer import KINDS, Instant, Timer

_AT_THE_END = 10_000


def completed(order: Order, question: str, text: str) -> Order | None:
    """With the time or the length that was asked for."""
    words = order.words
    timed = Timed(_as_length(text, words) if question == "how_long" else text, words.language)
    if not timed.parts:
        return None
    if timed.rest and "filler" not in words.cues(timed.rest):
        unnamed = order.intent == "set" and order.kind == "reminder" and not order.name
        if not (unnamed and "led" in words.cues(timed.rest)):
            return None
        order = replace(order, name=said_back(timed.rest))
    parts = [*order.parts, *(replace(part, at=_AT_THE_END) for part in timed.parts)]
    if order.intent == "set" and (question == "how_long" or combined(parts) is None):
        sorts = {part.sort for part in timed.parts}
        parts = [*(part for part in order.parts if part.sort not in sorts), *timed.parts]
    intent = {"add": "extend", "take": "shorten"}.get(order.intent, order.intent)
    return replace(order, intent=intent, parts=tuple(parts))


def picked(order: Order, text: str, timers: Sequence[Timer], now: Instant) -> Order | None:
    """By the answer to "Which one?", of those in `order.ids`."""
    words, ids = order.words, order.ids
    for reading in wording("which", words.language).readings(text):
        if reading.intent == "all":
            return replace(order, all=True)
        if reading.intent == "place":
            place = reading.slots["place"]
            return replace(order, ids=(ids[place],), all=False) if place < len(ids) else None
        timed = Timed(reading.slots["which"], words.language)
        kind = next((kind for kind in KINDS if kind in words.cues(text)), "")
        when = (combined(timed.parts) or [When()])[0]
        meant = which(Order("ask", words, kind, said_back(timed.rest)), when, now.local)
        offered = [timer for timer in timers if timer.id in ids]
        if meant and (found := chosen(AboutTimers(**meant), offered, now)):
            return replace(order, ids=tuple(timer.id for timer in found))
    return None


def second_thought(said: str, timers: Sequence[Timer], ids: tuple[str, ...]) -> Order | None:
    """About `ids`, which the turn before set or changed."""
    counts = all(timer.length for timer in timers if timer.id in ids)
    for words in wordings("timers", said):
        if corrected := words.fits("correction", said):
            text = command(said[corrected.end() :])
            timed = Timed(_as_length(text, words) if counts else text, words.language)
            if timed.parts and (not timed.rest or "filler" in words.cues(timed.rest)):
                parts = tuple(replace(part, at=0, slip=False) for part in timed.parts)
                return Order("move", words, parts=parts, ids=ids)
        timed = Timed(command(said), words.language)
        for reading in wording("second_thoughts", words.language).readings(timed.rest or "-"):
            if bool(timed.parts) == (reading.intent in ("move", "extend", "shorten")):
                parts, all_ = tuple(timed.parts), reading.intent == "cancel"
                return Order(reading.intent, words, parts=parts, all=all_, ids=ids)
    return None


def _as_length(text: str, words: Wording) -> str:
    bare = numbers.parse(text, words.language) is not None
    return words.say("usual_unit", number=text) if bare else text
