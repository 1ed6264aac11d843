"""The lists' actions, and the tools that do them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from whisplay.contracts import BY_RULE, Action, Card, Heard, Perform, Reply, Tool, ToolResult
from whisplay.language.wording import wording
from whisplay.skills.lists.file import Item
from whisplay.skills.lists.household import Change, Lists
from whisplay.skills.lists.items import list_key
from whisplay.skills.lists.saying import say
from whisplay.tools import tool

Name = Annotated[str, '"shopping", "to-do" or any other']
Shown = dict[str, list[str]]


@dataclass(frozen=True)
class Outcome:
    changed: Sequence[str]
    unchanged: Sequence[str]


@dataclass(frozen=True)
class AddToList(Action[Outcome]):
    tool = "addToList"

    list: Name
    items: tuple[str, ...] = ()
    instead_of: Annotated[tuple[str, ...], BY_RULE] = ()


@dataclass(frozen=True)
class RemoveFromList(Action[Outcome]):
    tool = "removeFromList"

    list: Name
    items: tuple[str, ...]
    tick: Annotated[bool, "It was bought or done"] = False


@dataclass(frozen=True)
class ClearList(Action[Outcome]):
    tool = "clearList"

    list: Name

    def needs_yes(self) -> bool:
        return True

    def in_words(self, language: str) -> str:
        return say(wording("lists", language), "clearing", list_key(self.list))


@dataclass(frozen=True)
class ReadList(Action[Shown]):
    tool = "readList"
    writes = False

    list: Annotated[str, "Leave it out for every list"] = ""
    show: Annotated[bool, BY_RULE] = True


@dataclass(frozen=True)
class UndoListChange(Action[None]):
    tool = "undoListChange"

    list: str
    before: tuple[Item, ...] | None
    after: tuple[Item, ...] | None


def list_tools(lists: Lists) -> list[Tool]:
    async def add(action: AddToList, heard: Heard) -> ToolResult[Outcome]:
        change = await asyncio.to_thread(lists.add, action.list, action.items, action.instead_of)
        return _result(change, heard, "added", "as_it_was" if action.instead_of else "taken_back")

    async def remove(action: RemoveFromList, heard: Heard) -> ToolResult[Outcome]:
        change = await asyncio.to_thread(lists.remove, action.list, action.items, tick=action.tick)
        return _result(change, heard, "tick_done" if action.tick else "remove_done", "put_back")

    async def clear(action: ClearList, heard: Heard) -> ToolResult[Outcome]:
        change = await asyncio.to_thread(lists.clear, action.list)
        return _result(change, heard, "cleared", "put_back")

    async def read(action: ReadList, heard: Heard) -> ToolResult[Shown]:
        shown, name = await asyncio.to_thread(lists.waiting), list_key(action.list)
        if name not in shown:
            return ToolResult(shown)
        title = say(wording("lists", heard.language), "heading", name)
        card = Card(title[:1].upper() + title[1:], tuple(shown[name]))
        return ToolResult({name: shown[name]}, card=card if card.lines and action.show else None)

    async def undo(action: UndoListChange, heard: Heard) -> ToolResult[None]:
        await asyncio.to_thread(lists.reverse, Change(action.list, action.before, action.after))
        return ToolResult(None)

    return [
        tool(AddToList, add, "Add items to a household list, starting it if need be."),
        tool(RemoveFromList, remove, "Take items off a list, or tick them off."),
        tool(ClearList, clear, "Delete a whole list. The device asks the user first."),
        tool(ReadList, read, "Read a household list."),
        tool(UndoListChange, undo),
    ]


def _result(change: Change, heard: Heard, done: str, undone: str) -> ToolResult[Outcome]:
    words = wording("lists", heard.language)
    line = say(words, undone if change.changed else "as_it_was", change.name, change.changed)
    undo = Perform(
        UndoListChange(change.name, change.before, change.after),
        lambda _: Reply(line),
        words.say("failed"),
    )
    outcome = Outcome(change.changed, change.unchanged)
    if change.before == change.after:
        return ToolResult(outcome, confirmation=words.say("left"))
    only_the_list = "started" if change.before is None else "cleared"
    said = say(words, done if change.changed else only_the_list, change.name, change.changed)
    return ToolResult(outcome, undo=undo, confirmation=said)
