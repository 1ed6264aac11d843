"""What can be done to the lists, by voice or from anywhere else. Every call waits on the disk."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from whisplay.contracts import StoreError, UsageError
from whisplay.skills.lists.file import Item, ListFile
from whisplay.skills.lists.items import list_key, same, surely, tidy

MOST_ITEMS, MOST_CHARS, _TICKED_KEPT = 500, 200, 20


@dataclass(eq=False)
class Change:
    name: str
    before: tuple[Item, ...] | None
    after: tuple[Item, ...] | None = None
    """None where there is no such list."""
    changed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    """Already there to add, or not there to take off."""


class Lists:
    """Calls raise UsageError for what cannot be asked, and StoreError for the file's faults."""

    def __init__(self, path: Path) -> None:
        self.file = ListFile(path)
        self.additions: deque[Change] = deque(maxlen=8)
        """The latest."""

    def waiting(self) -> dict[str, list[str]]:
        """Each list, without what is ticked off."""
        return {
            name: [item.text for item in items if not item.done]
            for name, items in self.file.read().items()
        }

    def spoken_names(self) -> list[str]:
        """The latest items that are short enough to be a thing's name."""
        try:
            items = [item.text for items in self.file.read().values() for item in items]
        except StoreError:
            return []  # Whoever asks for a list is told.
        return [text for text in items if len(text.split()) <= 3][-100:]

    def add(self, name: str, texts: Sequence[str], instead_of: Sequence[str] = ()) -> Change:
        """It starts the list if need be. What was ticked off is wanted again."""
        if len(texts) > MOST_ITEMS or any(len(text) > MOST_CHARS for text in (name, *texts)):
            raise UsageError("That is too long for a list.")
        with self._changing(name, starts=True) as (items, change):
            items[:] = [item for item in items if item.text not in instead_of]
            for text in filter(None, map(tidy, texts)):
                if any(same(text, item.text) and not item.done for item in items):
                    change.unchanged.append(text)
                else:
                    items[:] = [*(item for item in items if not same(text, item.text)), Item(text)]
                    change.changed.append(text)
            if change.changed and len(items) > MOST_ITEMS:
                raise UsageError(f"A list holds {MOST_ITEMS} things at most.")
        self.additions.append(change)
        return change

    def remove(self, name: str, texts: Sequence[str], *, tick: bool = False) -> Change:
        """An item that is ticked off stays in the file, until later ones push it out."""
        with self._changing(name) as (items, change):
            for text in texts:
                found = surely(text, [item.text for item in items if not item.done])
                if not found and not tick:
                    found = [item.text for item in items if same(text, item.text)][:1]
                if len(found) > 1:
                    raise UsageError(f"That could be {' or '.join(found)}.")
                items[:] = [item for item in items if item.text not in found]
                items += [Item(each, done=True) for each in found if tick]
                (change.changed if found else change.unchanged).append(found[0] if found else text)
            for old in [item for item in items if item.done and tick][:-_TICKED_KEPT]:
                items.remove(old)
        return change

    def clear(self, name: str) -> Change:
        """The list itself goes too."""
        with self.file.editing() as lists:
            items = lists.pop(list_key(name), None)
        waiting = [item.text for item in items or () if not item.done]
        return Change(list_key(name), None if items is None else tuple(items), changed=waiting)

    def reverse(self, change: Change) -> None:
        """What has been changed since then stays."""
        before, after = change.before or (), change.after or ()
        with self.file.editing() as lists:
            items = [i for i in lists.get(change.name, ()) if i in before or i not in after]
            for place, item in enumerate(before):
                if item not in after and item not in items:
                    items.insert(place, item)
            lists[change.name] = items
            if change.before is None and not items:
                del lists[change.name]

    @contextmanager
    def _changing(self, name: str, *, starts: bool = False) -> Iterator[tuple[list[Item], Change]]:
        if not (key := list_key(name)):
            raise UsageError("A list needs a name.")
        with self.file.editing() as lists:
            change = Change(key, tuple(lists[key]) if key in lists else None)
            yield lists.setdefault(key, []) if starts else lists.get(key, []), change
            change.after = tuple(lists[key]) if key in lists else None
