"""From a request about a list to its action, and the words for what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from whisplay.contracts import Heard, Perform, Reply, Step, StoreError, Tool
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.lists import choosing
from whisplay.skills.lists.choosing import Topic, last_turn, near, speaks_of_a_list
from whisplay.skills.lists.household import MOST_CHARS, MOST_ITEMS, Lists
from whisplay.skills.lists.items import USUAL, is_amount, list_key, possibly, surely, with_amount
from whisplay.skills.lists.saying import MOST_SAID, how_many_said, parted, say, say_added, spoken
from whisplay.skills.lists.tools import (
    AddToList,
    ClearList,
    Outcome,
    ReadList,
    RemoveFromList,
    Shown,
    list_tools,
)
from whisplay.skills.request import Request


class ListsSkill(Skill):
    open_to_guests = True

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self.lists = Lists(around.settings.data_dir / "lists.json")
        self._tools = list_tools(self.lists)

    def tools(self, heard: Heard) -> Sequence[Tool]:
        return self._tools

    def spoken_names(self) -> Sequence[str]:
        return self.lists.spoken_names()

    def names(self, heard: Heard) -> Mapping[str, Sequence[str]]:
        try:
            lists = self.lists.waiting()
        except StoreError:
            return {}  # Whoever asks for a list is told.
        items = [item for items in lists.values() for item in items]
        return {"list_name": [name for name in lists if name not in USUAL], "list_item": items}

    def handle(self, request: Request) -> Step:
        try:
            return super().handle(request)
        except StoreError:  # Reading it as an action gets the cause reported.
            return Perform(ReadList(), lambda _: None, request.say("damaged"))

    def on_add(self, request: Request) -> Step:
        lists, slots = self.lists.waiting(), choosing.item_slots(request)
        items = [slot.text for slot in slots] or choosing.pointed_at(request)
        names = choosing.lists_to_add_to(request, lists)
        amounts = any(is_amount(s.text) or s.value("length") for s in request.slots("item"))
        if amounts and not request.entities("list_word", "food"):
            return None  # "Add two minutes" has left the list behind.
        if not (items or speaks_of_a_list(request)):
            return None
        if len(names) > 1:
            return choosing.ask_which_list(request, lists, names)
        if not items:
            return _ask_for_items(request, "add_what", names[0])
        adding = _adding(request, AddToList(names[0], tuple(items)), lists)
        if speaks_of_a_list(request) or choosing.usual_list(request):
            return adding
        return Reply(adding.question, if_yes=adding, unsure=True)  # "We're out of luck."

    def on_swap(self, request: Request) -> Step:
        lists, new = self.lists.waiting(), [slot.text for slot in choosing.item_slots(request)]
        last = last_turn(request).items
        if not new or not (last or request.slot("old")):
            return None
        old = [request.text("old")] if request.slot("old") else possibly(new[0], last) or last
        if len(old) > 1:
            return request.ask("old", _which(request, old))
        for name in choosing.lists_to_look_in(request, lists, old):
            if len(found := near(request, old[0], lists.get(name, []))) == 1:
                new = [with_amount(found[0], n, request.words) if is_amount(n) else n for n in new]
                swapping = _adding(request, AddToList(name, tuple(new), tuple(found)), lists)
                return swapping if surely(old[0], found) else Reply(swapping.question, swapping)
        return self.on_add(request) if speaks_of_a_list(request) else None

    def on_move(self, request: Request) -> Step:
        lists = self.lists.waiting()
        said = [slot.text for slot in request.slots("item")] or choosing.pointed_at(request)
        to, source = (
            choosing.named_list(request, lists),
            choosing.named_list(request, lists, "from"),
        )
        for name in [source] if source else [last_turn(request).name, *lists]:
            found = [near(request, each, lists.get(name, [])) for each in said]
            if name == to or not (found and all(len(each) == 1 for each in found)):
                continue
            if not to:
                return request.ask("list", request.say("move_where"), unsure=True)
            moving = _moving(request, tuple(item for [item] in found), name, to)
            return moving if all(map(surely, said, found)) else Reply(moving.question, moving)
        if not (said and request.entities("list_word")):
            return None
        return request.reply("not_moved", items=request.words.listed(said))

    def on_join(self, request: Request) -> Step:
        items = last_turn(request).items
        return self._parting(request, [request.words.listed(items)]) if len(items) > 1 else None

    def on_split(self, request: Request) -> Step:
        parts = [part for item in last_turn(request).items for part in parted(request.words, item)]
        return self._parting(request, parts) if len(parts) > len(last_turn(request).items) else None

    def on_remove(self, request: Request) -> Step:
        lists, said = self.lists.waiting(), [slot.text for slot in request.slots("item")]
        names = choosing.lists_to_look_in(request, lists, said)
        held = any(near(request, each, items) for each in said for items in lists.values())
        if not (held or speaks_of_a_list(request)):
            return None
        if len(names) > 1:
            return choosing.ask_which_list(request, lists, names)
        if not (names and (said or lists.get(names[0]))):
            return _reading(request, names[0]) if names else self.on_names(request)
        there = lists.get(names[0], [])
        if places := request.slots("place"):
            said += choosing.at_places(places, there)
        elif not said and request.slot("all"):
            said += there
        elif not said and (request.slot("that") or request.intent == "tick"):
            said += last_turn(request).items
        if not said:
            return _ask_for_items(request, f"{request.intent}_what", names[0])
        return _removing(request, names[0], said, there)

    on_tick = on_remove

    def on_create(self, request: Request) -> Step:
        lists = self.lists.waiting()
        if not request.entities("list_word"):
            return None
        if not (name := list_key(request.text("list"))):
            return request.ask("list", request.say("call_it"), unsure=True)
        items = tuple(slot.text for slot in choosing.item_slots(request))
        starting = _adding(request, AddToList(name, items), lists)
        if items:
            return starting
        done = Reply(say(request.words, "exists" if name in lists else "started", name))
        question = say(request.words, "shall_create", name)
        return replace(starting, then=lambda _: replace(done, topic=Topic(name)), question=question)

    def on_clear(self, request: Request) -> Step:
        lists = self.lists.waiting()
        if not speaks_of_a_list(request):
            return None
        if len(names := choosing.lists_to_look_in(request, lists)) > 1:
            return choosing.ask_which_list(request, lists, names)
        if not names or (name := names[0]) not in lists:
            return self.on_read(request)
        earlier, cleared = list(self.lists.additions), say(request.words, "cleared", name)

        def done(_: Outcome) -> Step:
            """What was added since the question, as by "clear it and add bread", is wanted."""
            since = [c for c in self.lists.additions if c.name == name and c not in earlier]
            if not (items := tuple(item for c in since for item in (*c.changed, *c.unchanged))):
                return Reply(cleared, topic=Topic())
            kept = Reply(say(request.words, "cleared_but", name, items), topic=Topic(name, items))
            return Perform(AddToList(name, items), lambda _: kept, request.say("failed"))

        asking = "clear_many" if len(lists[name]) > MOST_SAID else "clear"
        if request.heard.goes_on:
            asking = "clear_these"
        question = say(request.words, asking if lists[name] else "delete", name, lists[name])
        return Reply(question, Perform(ClearList(name), done, request.say("failed")))

    def on_read(self, request: Request) -> Step:
        lists = self.lists.waiting()
        if not (speaks_of_a_list(request) or request.slot("implied")):
            return None
        if len(names := choosing.lists_to_look_in(request, lists)) > 1:
            return choosing.ask_which_list(request, lists, names)
        return _reading(request, names[0]) if names else self.on_names(request)

    def on_rest(self, request: Request) -> Step:
        last = last_turn(request)
        return _reading(request, last.name, last.told) if last.told else None

    def on_has(self, request: Request) -> Step:
        lists, said = self.lists.waiting(), [slot.text for slot in request.slots("item")]
        held = any(near(request, each, items) for each in said for items in lists.values())
        if not (held or speaks_of_a_list(request) or request.entities("food")):
            return None
        if not (said and (names := choosing.lists_to_look_in(request, lists, said))):
            return self.on_read(request)
        if len(names) > 1:
            return choosing.ask_which_list(request, lists, names)

        def tell(shown: Shown) -> Reply:
            there = shown.get(names[0], [])
            found = [item for each in said for item in surely(each, there)]
            absent = [each for each in said if not surely(each, there)]
            nearest = [i for each in absent for i in near(request, each, there) if i not in found]
            parts = {"present": found, "absent": absent, "nearest": nearest}
            return Reply(
                _told(request, names[0], parts), topic=Topic(names[0], (*(absent or found),))
            )

        return Perform(ReadList(names[0], show=False), tell, request.say("damaged"))

    def on_names(self, request: Request) -> Step:
        def tell(shown: Shown) -> Reply:
            return Reply(_names(request, shown))

        reading = Perform(ReadList(), tell, request.say("damaged"))
        return reading if speaks_of_a_list(request) or request.slot("implied") else None

    def on_rearrange(self, request: Request) -> Step:
        return replace(request.reply("cannot"), unsure=True) if speaks_of_a_list(request) else None

    def _parting(self, request: Request, items: Sequence[str]) -> Step:
        """The last turn's items become these."""
        last = last_turn(request)
        return _adding(request, AddToList(last.name, (*items,), last.items), self.lists.waiting())


def _adding(request: Request, action: AddToList, lists: Shown) -> Perform[Outcome]:
    words, name = request.words, action.list
    instead = say(words, "instead", name, action.instead_of) if action.instead_of else ""

    def done(outcome: Outcome) -> Reply:
        added = say_added(words, name, outcome.changed) if outcome.changed else ""
        already = _told(request, name, {"already": outcome.unchanged})
        gone = instead if request.intent == "swap" else ""
        return Reply(words.joined(added, already, gone), topic=Topic(name, action.items))

    failed = "full" if len(lists.get(name, ())) + len(action.items) > MOST_ITEMS else "failed"
    if any(len(text) > MOST_CHARS for text in (name, *action.items)):
        failed = "too_long"
    question = say(words, "shall_add", name, action.items)
    if action.instead_of:
        old, new = words.listed(action.instead_of), words.listed(action.items)
        question = words.say(f"shall_{request.intent}", old=old, new=new)
    return Perform(action, done, words.say(failed), question)


def _moving(request: Request, items: tuple[str, ...], source: str, to: str) -> Perform[Outcome]:
    """It adds first, so that a failure loses nothing."""
    done = Reply(say(request.words, "moved", to, items), topic=Topic(to, items))
    removing = Perform(RemoveFromList(source, items), lambda _: done, request.say("failed"))
    question = say(request.words, "shall_move", to, items)
    return Perform(AddToList(to, items), lambda _: removing, request.say("failed"), question)


def _removing(request: Request, name: str, said: Sequence[str], there: Sequence[str]) -> Step:
    """It asks about each that could be several items, and before taking one that is only near."""
    meant = [near(request, each, there) or [each] for each in said]
    if choices := next((each for each in meant if len(each) > 1), None):
        at = meant.index(choices)

        def chosen(answer: Request) -> Step:
            last = answer.parse.slots[-1]
            picked = choosing.at_places([last], choices) if last.name == "place" else []
            if len(picked := picked or near(answer, last.text, choices)) != 1:
                return None
            return _removing(answer, name, [*said[:at], *picked, *said[at + 1 :]], there)

        return replace(request, handle=chosen).ask("item", _which(request, choices))

    def done(outcome: Outcome) -> Reply:
        parts = {f"{request.intent}_done": outcome.changed, "absent": outcome.unchanged}
        return Reply(_told(request, name, parts), topic=Topic(name, tuple(outcome.changed)))

    items = tuple(item for [item] in meant)
    question = say(request.words, f"shall_{request.intent}", name, items)
    action = RemoveFromList(name, items, request.intent == "tick")
    removing = Perform(action, done, request.say("failed"), question)
    return removing if all(map(surely, said, meant)) else Reply(question, if_yes=removing)


def _reading(request: Request, name: str, start: int = 0) -> Perform[Shown]:
    def tell(shown: Shown) -> Reply:
        if name not in (*shown, *USUAL):
            missing = say(request.words, "no_such", name)
            return Reply(request.words.joined(missing, _names(request, shown)))
        there = shown.get(name, [])
        reply = "holds_many" if len(there) > MOST_SAID or request.slot("count") else "holds"
        if start:
            reply = "rest" if there[start:] else "no_more"
        elif len(there) < 2:
            reply = "holds" if there else "empty"
        topic = Topic(
            name, tuple(there) if len(there) == 1 else (), start + how_many_said(there[start:])
        )
        return Reply(say(request.words, reply, name, there[start:]), topic=topic)

    return Perform(ReadList(name), tell, request.say("damaged"))


def _names(request: Request, lists: Shown) -> str:
    names = [spoken(request.words, name) for name in lists]
    return say(request.words, "names" if names else "no_lists", items=names)


def _ask_for_items(request: Request, question: str, name: str) -> Reply:
    return request.ask("item", say(request.words, question, name), unsure=True)


def _which(request: Request, items: Sequence[str]) -> str:
    return request.say("which_item", items=request.words.listed(items[:MOST_SAID], "or"))


def _told(request: Request, name: str, parts: Mapping[str, Sequence[str]]) -> str:
    """Each reply that has items."""
    words = request.words
    return words.joined(
        *(say(words, reply, name, items) for reply, items in parts.items() if items)
    )
