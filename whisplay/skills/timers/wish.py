"""A parse's slots and entities -> what is wished of the timers. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise

from whisplay.contracts import Entity, Slot
from whisplay.language.answering import said_back
from whisplay.language.times import TIME_KINDS, Part, When, combined, moment
from whisplay.skills.request import Request
from whisplay.skills.timers.wording import SMALL_HOURS

_BY_A_LENGTH = ("extend", "shorten", "snooze")


@dataclass(frozen=True)
class Wish:
    intent: str
    kind: str = ""
    name: str = ""
    who: str = ""
    """The person to remind, if that is not the speaker."""
    parts: tuple[Part, ...] = ()
    """When a new one is due, or which one is meant."""
    new: tuple[Part, ...] = ()
    """What to change it by, or to."""
    within: tuple[Part, ...] = ()
    """The times among a reminder's own words."""
    number: float | None = None
    """One that was said with no unit."""
    which: str | int = ""
    """The value of a `which_one` entity."""
    occasion: str | int = ""
    """What its words tell of the time of day: "waking", or an hour."""
    waking: bool = False
    ids: tuple[str, ...] = ()
    spares: bool = False
    """It is for all but some."""

    @property
    def all(self) -> bool:
        return self.which == "all"

    @property
    def singles_out(self) -> bool:
        return bool(self.name or self.parts or self.ids or self.which not in ("", "it"))


@dataclass(frozen=True)
class Query:
    """What is said in place of an action."""

    line: str
    wish: Wish | None = None
    """What an answer would complete."""
    unsure: bool = False


@dataclass(frozen=True)
class Topic:
    """What a reply was about, for an "it" or an "and another" that follows."""

    ids: tuple[str, ...] = ()
    wish: Wish | None = None


def wish_of(request: Request, intent: str = "") -> Wish:
    """`intent` is for an answer, which has none of its own."""
    intent = intent or request.intent
    times = request.entities(*TIME_KINDS)
    names, asides = _names(request), request.slots("aside")
    inner = [each for each in times if _is_in(each, names)]
    outer = [each for each in times if each not in inner]
    outer = [each for each in outer if not _is_in(each, asides)] or outer
    nouns, plurals, whiches = (
        [each for each in request.entities(kind) if not _is_in(each, [*names, *times])]
        for kind in ("timer_kind", "timer_kinds", "which_one")
    )
    which = ["all" if plurals else "", *(e.value for e in whiches if not _is_in(e, asides))][-1]
    nouns = sorted([*nouns, *plurals], key=lambda each: each.start)
    verbs = [slot.label for slot in request.slots("kind")]
    kinds = [each.value for each in nouns] or verbs
    kind = kinds[0] if len(set(kinds)) == 1 or (kinds and intent == "set") else ""
    if intent == "set":
        kind = kind or _unnamed_kind(request, outer)
        names, own = _without_trailing_times(request, names, outer)
        outer, inner = [*outer, *own], [each for each in inner if each not in own]
    new = _new_times(intent, outer, nouns)
    number = slot.value("number") if (slot := request.slot("length")) else None
    return Wish(
        intent,
        kind,
        _name(request, names, kind if intent == "set" else ""),
        said_back(request.text("who")),
        parts=tuple(each.value for each in outer if each not in new),
        new=tuple(each.value for each in new),
        within=tuple(each.value for each in inner),
        number=None if any("seconds" in each.value.fields for each in outer) else number,
        which="next" if request.slot("once") else which,
        occasion=request.value("occasion") or "",
        waking="alarm" in verbs,
    )


def each_wish(request: Request) -> list[Wish]:
    """Those to set. There are several if each has its own time: "rice in 20 and peas in 5"."""
    wish, names = wish_of(request), _names(request)
    bare = [slot for slot in request.slots("length") if slot.value("number")]
    if wish.kind == "timer" and bare and len(both := _lengths(request, bare)) > 1:
        wish = replace(wish, parts=both, number=None)
    times = [part for part in wish.parts if part.sort == "time" and not part.slip]
    only_lengths = not names and all(part.kind == "length" and part.also for part in times[1:])
    if len(times) < 2 or len(times) < len(wish.parts):
        return [wish]
    if only_lengths and wish.kind == "timer":
        return [replace(wish, parts=(time,)) for time in times]
    if len(names) != len(times):
        return [wish]
    pairs = zip(names, times, strict=True)
    return [replace(wish, name=_name(request, [s], wish.kind), parts=(t,)) for s, t in pairs]


def all_but(request: Request, but: Slot) -> tuple[Wish, list[Wish]]:
    """What is said before "except", and each one that is named after it."""

    def within(start: int, end: int) -> Wish:
        slots = tuple(each for each in request.parse.slots if start <= each.start < end)
        entities = tuple(each for each in request.parse.entities if start < each.end <= end)
        return wish_of(
            replace(request, parse=replace(request.parse, slots=slots, entities=entities))
        )

    names = [within(s.start, s.end) for s in _names(request) if s.start > but.start]
    after = within(but.end, len(request.parse.text))
    return within(0, but.start), names or [after]


def completed(wish: Wish, answer: Wish, *, sets: bool) -> Wish | None:
    """With the time or the length that was asked for."""
    said = (*answer.parts, *answer.new)
    if not said and answer.number is None:
        return None
    if not sets:
        return replace(wish, new=said, number=answer.number)
    parts = (*wish.parts, *said)
    if wish.kind == "timer" or combined(parts) is None:
        sorts = {part.sort for part in said} or {"time"}
        parts = (*(part for part in wish.parts if part.sort not in sorts), *said)
    return replace(wish, parts=parts, number=answer.number, name=wish.name or answer.name)


def following(wish: Wish, before: Wish) -> Wish:
    """As "and her drops at six" is for the same person, on the same days."""
    days = ("every", "day")
    has_days = any(part.sort in days or "seconds" in part.fields for part in wish.parts)
    kept = () if has_days else tuple(p for p in before.parts if p.sort in days or p.bound)
    return replace(
        wish,
        name=wish.name or before.name * (wish.kind == "reminder"),
        who=wish.who or before.who,
        parts=(*kept, *wish.parts),
        waking=before.waking,
    )


def as_meant(when: When, now: datetime) -> When:
    """Someone still up after midnight means by "tomorrow" the day that has just begun."""
    tomorrow = (when.unit, when.ahead, when.days_later) == ("day", 1, 0)
    if not (tomorrow and now.hour < SMALL_HOURS):
        return when
    today = replace(when, ahead=0)
    at = moment(today, now, waking=True)
    return today if at and at > now + timedelta(minutes=1) else when


def _lengths(request: Request, bare: Sequence[Slot]) -> tuple[Part, ...]:
    """In the order said. A number with no unit is minutes."""
    whole = request.entities("length")
    parts = [each.value for each in whole]
    for slot in bare:
        if not any(each.start <= slot.start < each.end for each in whole):
            seconds = round(slot.value("number") * 60)
            parts.append(Part({"seconds": seconds}, at=slot.start, also=True, kind="length"))
    return tuple(sorted(parts, key=lambda part: part.at))


def _unnamed_kind(request: Request, times: Sequence[Entity]) -> str:
    before = request.before and request.topic and request.topic.wish
    if request.slot("also") and before and before.kind:
        return str(before.kind)
    counts = {each.kind for each in times} == {"length"} or request.slot("length")
    return "timer" if counts else "reminder"


def _without_trailing_times(
    request: Request, names: list[Slot], outer: Sequence[Entity]
) -> tuple[list[Slot], list[Entity]]:
    """A name's last words say when it is due if nothing else does, but not "a table for 7 pm"."""
    if not names or any(each.value.sort == "time" for each in outer):
        return names, []
    slot, data = names[-1], request.words.data
    times = [each for each in slot.entities if each.kind in TIME_KINDS - {"length"}]
    runs_on = all(b.value.at <= a.end + 1 for a, b in pairwise(times))
    if not (times and runs_on and times[-1].end == slot.end and times[0].value.at > slot.start):
        return names, []
    is_a_clause = _lead(request, slot) in data["clauses"].values()
    if is_a_clause or times[0].value.words.split()[0].lower() in data["owning"]:
        return names, []
    text = request.parse.text[slot.start : times[0].value.at].strip()
    return [*names[:-1], replace(slot, text=text)], times


def _lead(request: Request, slot: Slot) -> str:
    """The word that a reminder's own are said back after."""
    data, before = request.words.data, ["", *request.parse.text[: slot.start].lower().split()]
    opening = slot.text.lower().split()[0]
    bare = request.say("task", name="").strip() if slot.name == "task" else ""
    return str(data["leads"].get(before[-1]) or data["clauses"].get(opening, bare))


def _is_in(entity: Entity, spans: Sequence[Slot | Entity]) -> bool:
    return any(each.start <= entity.start and entity.end <= each.end for each in spans)


def _names(request: Request) -> list[Slot]:
    """A time or a kind alone is none."""
    others = request.entities(*TIME_KINDS, "timer_kind", "timer_kinds", "which_one")
    taken = {(each.start, each.end) for each in others}
    slots = [*request.slots("name"), *request.slots("task")]
    return [slot for slot in slots if (slot.start, slot.end) not in taken]


def _name(request: Request, slots: Sequence[Slot], new_kind: str) -> str:
    """A new reminder's words keep the "to" or "that" which leads them."""
    if not slots:
        # A near miss that is no slot may be any word, as "pause" is near to "peas".
        known = [each.value for each in request.entities("timer") if each.exact]
        return known[-1] if known and not new_kind else ""
    name = request.words.joined(*(slot.text for slot in slots))
    if not new_kind:
        known = [each.value for each in request.entities("timer") if each.text == name]
        return known[0] if known else said_back(name)
    if new_kind == "reminder":
        name = name[0].lower() + name[1:] if slots[0].name == "task" else name
        return request.words.joined(_lead(request, slots[0]), said_back(name))
    opening, _, rest = name.partition(" ")
    return said_back(rest if rest and opening.lower() in request.words.data["articles"] else name)


def _new_times(intent: str, times: list[Entity], nouns: list[Entity]) -> list[Entity]:
    """Those that do not say which one is meant, as "my 8 am alarm" and "from Friday" do."""
    if intent in _BY_A_LENGTH and (lengths := [t for t in times if "seconds" in t.value.fields]):
        apart = [t for t in lengths if not any(0 <= noun.start - t.end <= 1 for noun in nouns)]
        return (apart or lengths)[:1]
    if intent not in ("move", *_BY_A_LENGTH):
        return []
    run = [each for each in times[-1:] if not nouns or each.start > nouns[0].start]
    for each in reversed(times[:-1]):
        if not run or run[0].value.at > each.end + 1 or run[0].value.bound == "until":
            break
        run.insert(0, each)
    return run
