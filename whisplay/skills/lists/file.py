"""lists.json: each list's items, by its name."""

import re
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

from whisplay.checking import checked
from whisplay.skills.lists.items import list_key, same, tidy
from whisplay.store import DataFile, Json, Restoring, Store


class Item(NamedTuple):
    text: str
    done: bool = False


Contents = dict[str, list[Item]]


class ListsJson(DataFile[Contents]):
    name, key, shape = "lists.json", "lists", Contents
    entry_id, said = "text", ("text",)

    def merge(self, here: Contents, backup: Contents, restoring: Restoring) -> None:
        """An item that has lost a code stands for the item with it."""
        gap = restoring.gap
        for name, items in backup.items():
            known = [item.text for item in here.get(name, ())]
            cut = [".+".join(map(re.escape, text.split(gap))) for text in known if gap in text]
            here.setdefault(name, []).extend(
                item
                for item in items
                if not any(same(item.text, text) for text in known)
                and not any(re.fullmatch(pattern, item.text) for pattern in cut)
            )

    def parse(self, written: bytes) -> Json:
        """Each list gets its usual name, and each item its long form."""
        data = super().parse(written)
        lists: dict[str, list[Json]] = {}
        for name, entries in data["lists"].items():
            if not list_key(name):
                raise ValueError(f'"{name}" is no name for a list')
            entries = checked(entries, list[Any] | None, f'"{name}"') or ()
            items = (_in_full(entry, name) for entry in entries)
            lists.setdefault(list_key(name), []).extend(item for item in items if item["text"])
        return data | {"lists": lists}

    def dump(self, data: Json) -> bytes:
        lists = {name: [*map(_in_short, items)] for name, items in data["lists"].items()}
        return super().dump(data | {"lists": lists})

    def decode(self, data: Json) -> Contents:
        lists = data["lists"].items()
        return {name: [Item(it["text"], it["done"]) for it in items] for name, items in lists}

    def encode(self, content: Contents) -> Json:
        return {"lists": {name: [it._asdict() for it in items] for name, items in content.items()}}


class ListFile:
    def __init__(self, path: Path) -> None:
        self._store = Store(ListsJson(), path)

    def read(self) -> Contents:
        return {name: list(items) for name, items in self._store.read().items()}

    def editing(self) -> AbstractContextManager[Contents]:
        return self._store.editing()


def _in_full(entry: Any, name: str) -> Json:
    fields = entry if isinstance(entry, dict) else {"text": entry}
    place, text = f'{entry!r:.60} in "{name}"', fields.get("text")
    text = checked(str(text) if type(text) is int else text, str, f"the text of {place}")
    done = checked(fields.get("done") or False, bool, f'"done" of {place}')
    return fields | {"text": tidy(text), "done": done}


def _in_short(item: Json) -> Any:
    keys = {key: value for key, value in item.items() if key != "done" or value}
    return keys if len(keys) > 1 else item["text"]
