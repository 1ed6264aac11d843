"""The places that a request names, and what is said of their time. None stands for here."""

from datetime import datetime, timedelta

from whisplay.language import times
from whisplay.language.times.places import Place, place, place_at
from whisplay.skills.request import Request
from whisplay.understanding.tokens import TOKEN, folded

_SHORTEST_UNTAGGED = 4
"""Letters. A shorter name may be a mere word, as "us" is."""


def places(request: Request) -> dict[str, Place | None] | None:
    """By slot. None if one of them is unknown."""
    said = request.parse.text  # Capitals stay, as they tell Oregon's "OR" from "or".
    text = "".join(
        a if a.isupper() else b for a, b in zip(said, folded(said, request.language), strict=True)
    )
    found, reached = dict[str, Place | None](), 0
    for slot in request.parse.slots:
        if slot.name in ("place", "from") and slot.start >= reached:
            known, reached = place_at(text, slot.start, slot.end, request.language)
            if slot.value("here"):
                known = None
            elif not known:
                return None
            if slot.name in found:
                found["from"] = found.get("from", found[slot.name])
            found["place" if slot.name in found else slot.name] = known
    return found or _untagged(request, text)


def _untagged(request: Request, text: str) -> dict[str, Place | None]:
    """The time here is no answer about a place that the tagger missed."""
    tokens, language = list(TOKEN.finditer(text[:200])), request.language
    runs = (text[a.start() : b.end()] for n, a in enumerate(tokens) for b in tokens[n : n + 4])
    for words in sorted(runs, key=len, reverse=True):
        if len(words.encode()) >= _SHORTEST_UNTAGGED and (
            known := place(words, language, bare=True)
        ):
            return {"place": known}
    return {}


def time_in(request: Request, there: Place | None, now: datetime) -> str:
    at = now.astimezone(there.zone) if there else now
    line = (
        "time" if not there else "time_there" if at.date() == now.date() else "time_and_day_there"
    )
    return request.say(line, place=_name(request, there), **times.names(at, request.language))


def difference(request: Request, source: Place | None, there: Place | None, now: datetime) -> str:
    if there is None:
        source, there = None, source
    gap = round((_offset(there, now) - _offset(source, now)).total_seconds())
    return request.say(
        "ahead" if gap > 0 else "behind" if gap else "level",
        place=_name(request, there),
        source=_name(request, source),
        span=times.say_span(abs(gap), request.language),
    )


def zone(request: Request, there: Place | None, now: datetime) -> str:
    seconds = round(_offset(there, now).total_seconds())
    span = times.say_span(abs(seconds), request.language)
    named = request.say("east" if seconds > 0 else "west" if seconds else "utc", span=span)
    return request.say("zone_there" if there else "zone", place=_name(request, there), zone=named)


def converted(
    request: Request, when: times.When, source: Place | None, there: Place | None, now: datetime
) -> str:
    """Empty if there is no such time."""
    start = now.astimezone(source.zone) if source else now
    if not (at := times.moment(when, start.replace(tzinfo=None))):
        return ""
    # Summer time may have begun or ended by then.
    here = times.local(at.replace(tzinfo=now.tzinfo), now).tzinfo
    zoned = at.replace(tzinfo=source.zone if source else here)
    result = zoned.astimezone(there.zone) if there else times.local(zoned, now)
    whence, where = (
        request.say("there", place=each.name) if each else request.say("here")
        for each in (source, there)
    )
    shift = request.words.data["replies"]["shift"].get((result.date() - at.date()).days, "")
    first, then = (times.say_time(each, request.language) for each in (at, result))
    return request.say("convert", at=first, source=whence, time=then, shift=shift, target=where)


def _offset(where: Place | None, now: datetime) -> timedelta:
    return (now.astimezone(where.zone) if where else now).utcoffset() or timedelta()


def _name(request: Request, where: Place | None) -> str:
    return where.name if where else request.say("here")
