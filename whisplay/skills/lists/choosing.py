"""Which list and which items a request means, by its words, the talk so far and the lists."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whisplay.contracts import Reply, Slot, Step
from whisplay.skills.lists.items import SHOPPING, TO_DO, USUAL, holds, list_key, possibly
from whisplay.skills.lists.saying import spoken
from whisplay.skills.lists.tools import Shown
from whisplay.skills.request import Request


@dataclass(frozen=True)
class Topic:
    name: str = ""
    items: tuple[str, ...] = ()
    """What "that" stands for."""
    told: int = 0
    """How many of its items have been read out."""


def last_turn(request: Request) -> Topic:
    return (request.before and request.topic) or Topic()


def pointed_at(request: Request) -> tuple[str, ...]:
    """What "it" or "those" stands for, if that was said."""
    return last_turn(request).items if request.slot("that") else ()


def speaks_of_a_list(request: Request) -> bool:
    return bool(request.entities("list_word") or request.slot("list") or last_turn(request).name)


def item_slots(request: Request) -> list[Slot]:
    return [slot for slot in request.parse.slots if slot.name in ("item", "chore")]


def named_list(request: Request, lists: Shown, slot_name: str = "list") -> str:
    """A list of the household's own called "jobs" comes before the to-do list."""
    if not (slot := request.slot(slot_name)):
        return implied.label if (implied := request.slot("implied")) else ""
    key = list_key(slot.text)
    whole = {e.kind: e.value for e in slot.entities if e.exact and list_key(e.text) == key}
    known = key if key in lists else whole.get("list_name") or whole.get("usual_list")
    longer = [name for name in lists if holds(name, key)]  # "Christmas" for "Christmas presents".
    return str(known or (longer[0] if len(longer) == 1 else key))


def usual_list(request: Request) -> str:
    """Where things of their kind go. It is empty unless they agree."""
    kinds = set(map(_kind, item_slots(request))) - {""}
    return kinds.pop() if len(kinds) == 1 else ""


def lists_to_add_to(request: Request, lists: Shown) -> list[str]:
    if named := named_list(request, lists):
        return [named]
    last = last_turn(request).name
    if last and last not in USUAL:
        return [last]
    if name := usual_list(request) or (request.topic or Topic()).name:
        return [name]
    return list(dict.fromkeys([SHOPPING, *lists])) if lists.keys() - USUAL else [SHOPPING]


def lists_to_look_in(request: Request, lists: Shown, said: Sequence[str] = ()) -> list[str]:
    if named := named_list(request, lists):
        return [named]
    holders = [name for name, items in lists.items() if any(near(request, s, items) for s in said)]
    if (recent := (request.topic or Topic()).name) in (holders or (*lists, *USUAL)):
        return [recent]
    if not holders and (usual := usual_list(request)):
        return [usual]
    return holders or [name for name, items in lists.items() if items] or list(lists)


def near(request: Request, said: str, items: Sequence[str]) -> list[str]:
    """The items that the words may mean, also by their sound."""
    slots = (slot for slot in request.parse.slots if slot.text == said)
    heard = {e.value for slot in slots for e in slot.entities if e.kind == "list_item"}
    return possibly(said, items) or [item for item in items if item in heard]


def at_places(slots: Sequence[Slot], items: Sequence[str]) -> list[str]:
    """What "number three" and "the last one" stand for."""
    numbers = (int(slot.value("list_place") or slot.value("number") or 0) for slot in slots)
    return [items[n - 1 if n > 0 else n] for n in numbers if 0 < abs(n) <= len(items)]


def ask_which_list(request: Request, lists: Shown, names: Sequence[str]) -> Reply:
    def answered(answer: Request) -> Step:
        return request.handle(answer) if named_list(answer, lists) in (*lists, *USUAL) else None

    choice = request.words.listed([spoken(request.words, name) for name in names], "or")
    return replace(request, handle=answered).ask("list", request.say("which_list", items=choice))


def _kind(slot: Slot) -> str:
    foods = [each.text for each in slot.entities if each.kind == "food"]
    if slot.name == "chore" and slot.text not in foods:
        return TO_DO
    return SHOPPING if foods else ""
