"""A request about a list: what it still lacks, its action, and the words for the result."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from whisplay.contracts import Action, Heard, Perform, Reply, Step
from whisplay.language.answering import agreement
from whisplay.language.commands import command
from whisplay.language.items import ListWords, alike, matching, surely, usual_lists
from whisplay.skills.lists.household import MOST_ITEMS
from whisplay.skills.lists.tools import (
    AddToList,
    ClearList,
    Outcome,
    ReadList,
    RemoveFromList,
    Shown,
)


@dataclass(frozen=True)
class Request:
    words: ListWords
    known: Shown
    damaged: bool = False
    recent: str = ""
    """The list that the last reply named."""
    intent: str = ""
    name: str = ""
    items: tuple[str, ...] = ()
    confirms: bool = False
    """Some words were not understood, so it is said back as a question."""

    def step(self) -> Step:
        if self.damaged or self.intent == "names":
            return self.read()
        if not self.name:
            return self._choose_list()
        if self.intent == "clear":
            return self._clear()
        if self.intent in ("add", "remove", "tick") and not self.items:
            return self._ask(f"{self.intent}_what", self._given_items)
        if self.intent in ("remove", "tick"):
            return self._remove()
        if self.intent in ("add", "create"):
            return self._add()
        return self._confirmed(self.read()) if self.intent == "read" else self.read()

    def holders(self) -> list[str]:
        """The lists that have the first item."""
        known = self.known.items() if self.items else ()
        return [name for name, items in known if matching(self.items[0], items)]

    def read(self) -> Perform[Shown]:
        action = ReadList(self.name if self.intent != "names" else "", self.intent != "has")
        return self._intent(action, self._tell)

    def _choose_list(self) -> Step:
        if self.intent == "create":
            return self._ask("call_it", self._given_name)
        holders = self.holders() if self.intent != "add" else []
        choice = [self.recent] if self.recent in (holders or self.known) else holders
        choice = choice or list(self.known)
        if len(choice) > 1:
            question = self.words.say("which_list", "", [*map(self.words.spoken, choice)], "or")
            return Reply(question, if_answered=self._answer(self._given_name))
        if choice or self.intent == "add":
            return replace(self, name=choice[0] if choice else "shopping").step()
        return replace(self, intent="names").read()

    def _add(self) -> Step:
        if len(self.known.get(self.name, ())) + len(self.items) > MOST_ITEMS:
            return self._intent(AddToList(self.name, self.items), self._report, "full")
        return self._confirmed(self._intent(AddToList(self.name, self.items), self._report))

    def _remove(self) -> Step:
        there = self.known.get(self.name, [])
        items = tuple(self.words.at_place(item, there) for item in self.items)
        for item in items:
            if len(found := matching(item, there)) > 1:
                return replace(self, items=tuple(i for i in items if i != item))._which(found)
        meant = tuple(next(iter(alike(item, there)), item) for item in items)
        if not all(map(surely, items, meant)):
            asked = replace(self, items=meant, confirms=True)._remove()
            return replace(asked, unsure=self.confirms) if isinstance(asked, Reply) else asked
        action = RemoveFromList(self.name, items, self.intent == "tick")
        return self._confirmed(self._intent(action, self._report))

    def _which(self, choices: list[str]) -> Reply:
        def chosen(text: str) -> Step:
            picked = matching(self.words.at_place(text, choices), choices)
            return replace(self, items=(*self.items, *picked)).step() if len(picked) == 1 else None

        question = self.words.say("which_item", "", choices, "or")
        return Reply(question, if_answered=self._answer(chosen))

    def _clear(self) -> Step:
        clear = self._intent(ClearList(self.name), lambda _: self._say("cleared"))
        if self.name not in self.known:
            return self.read()
        there = self.known[self.name]
        return Reply(self.words.say("clear" if there else "delete", self.name, there), clear)

    def _confirmed(self, intent: Perform[Any]) -> Step:
        question = self.words.say(f"shall_{self.intent}", self.name, self.items)
        return Reply(question, intent, unsure=True) if self.confirms else intent

    def _report(self, outcome: Outcome) -> Step:
        if self.intent == "create":
            return self._say("exists" if self.name in self.known else "started")
        parts = {
            f"{self.intent}_done": outcome.changed,
            "already" if self.intent == "add" else "absent": outcome.unchanged,
        }
        return self._sentences(parts)

    def _tell(self, shown: Shown) -> Step:
        if self.intent == "names":
            names = [*map(self.words.spoken, shown)]
            return Reply(self.words.say("names" if names else "no_lists", "", names))
        if self.known and self.name not in (*self.known, *usual_lists()):
            return Reply(
                self.words.say("no_such", self.name, [*map(self.words.spoken, self.known)])
            )
        there = shown.get(self.name, [])
        if self.intent == "has" and self.items:
            like = [each for item in self.items for each in alike(item, there)]
            found = [each for each in like if any(surely(item, each) for item in self.items)]
            absent = [item for item in self.items if not any(surely(item, each) for each in found)]
            nearest = [each for each in like if absent and each not in found]
            return self._sentences({"present": found, "absent": absent, "nearest": nearest})
        return Reply(self.words.say("holds" if there else "empty", self.name, there))

    def _sentences(self, parts: dict[str, Any]) -> Reply:
        lines = (self.words.say(line, self.name, items) for line, items in parts.items() if items)
        return Reply(" ".join(lines))

    def _say(self, line: str) -> Reply:
        return Reply(self.words.say(line, self.name))

    def _intent(
        self, action: Action[Any], then: Callable[[Any], Step], failed: str = "failed"
    ) -> Perform[Any]:
        return Perform(action, then, self.words.say("damaged" if self.damaged else failed))

    def _ask(self, line: str, take: Callable[[str], Step]) -> Reply:
        return Reply(self.words.say(line, self.name), if_answered=self._answer(take), unsure=True)

    def _answer(self, take: Callable[[str], Step]) -> Callable[[Heard], Step]:
        """Any words could be an item, so those that sound like something else are passed on."""

        def answered(heard: Heard) -> Step:
            text = command(heard.text)
            if (agreed := agreement(heard.text)) is not None:
                return None if agreed else self._say("left")
            return take(text) if text and "no_answer" not in self.words.wording.cues(text) else None

        return answered

    def _given_items(self, text: str) -> Step:
        items = self.words.items(text, text)
        return replace(self, items=items).step() if items else None

    def _given_name(self, text: str) -> Step:
        name = self.words.name_given(text)
        fits = self.words.is_name(name) if self.intent == "create" else name in self.known
        return replace(self, name=name).step() if fits else None
