"""lists.json, which the daemon, the command line and the owner's editor share."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from whisplay import disk, lenient_json
from whisplay.contracts import StoreError
from whisplay.language.items import list_key, same, tidy

VERSION = 1
MOST_BYTES = 2**20


class Item(NamedTuple):
    text: str
    done: bool = False


Contents = dict[str, list[Item]]


class ListFile:
    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> Contents:
        return self._load()[0]

    @contextmanager
    def editing(self) -> Iterator[Contents]:
        """What is changed in the block is saved as it ends, unless it raises."""
        try:
            with disk.locked(self._path.parent):
                lists, data = self._load()
                before = _written(lists, data)
                yield lists
                if (content := _written(lists, data)) != before:
                    if len(content) > MOST_BYTES:
                        raise OSError(0, "it would be larger than 1 MB")
                    disk.replace_file(self._path, [content], self._keep_last)
        except OSError as error:
            raise StoreError(
                f"{self._path} cannot be written: {error.strerror}.",
                brief="I could not save the lists.",
            ) from error

    def _keep_last(self) -> None:
        if self._path.exists():
            disk.keep_as(self._path, self._path.with_name(f"{self._path.name}.bak"))

    def _load(self) -> tuple[Contents, dict[str, Any]]:
        try:
            with self._path.open("rb") as file:
                return parse(file.read(MOST_BYTES + 1))
        except (FileNotFoundError, NotADirectoryError):
            return {}, {}
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"{self._path} cannot be read, and is left as it is: {cause}. "
                f"Mend it, or put {self._path.name}.bak in its place.",
                brief="The lists file is damaged.",
            ) from error


def parse(content: bytes) -> tuple[Contents, dict[str, Any]]:
    """The lists, and the whole of the JSON. Raises ValueError with the cause."""
    if len(content) > MOST_BYTES:
        raise ValueError("it is larger than 1 MB")
    try:
        parsed = lenient_json.parse(content, if_blank={"lists": {}})
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    data = parsed.data
    for key, where in parsed.repeated:
        raise ValueError(f'line {parsed.line_of(where)}: "{key}" is there twice')
    if isinstance(data, dict) and str(data.get("version", VERSION)) not in ("1", "1.0"):
        raise ValueError(f"its version is {data['version']!r:.20}, and this Whisplay reads 1")
    if not (isinstance(data, dict) and isinstance(data.get("lists"), dict)):
        raise ValueError('it has no "lists", in braces')
    lists: Contents = {}
    for name, entries in data["lists"].items():
        if not (list_key(name) and isinstance(entries, list | None)):
            raise ValueError(f'"{name}" must be a name, with its items in square brackets')
        items = (_item(entry, name) for entry in entries or ())
        lists.setdefault(list_key(name), []).extend(item for item in items if item.text)
    return lists, data


def reworded(content: bytes, reword: Callable[[str], str]) -> bytes:
    lists, data = parse(content)
    new = {
        name: [item._replace(text=reword(item.text)) for item in items]
        for name, items in lists.items()
    }
    return content if new == lists else _written(new, data)


def merged(here: bytes, backup: bytes, gap: str) -> bytes:
    """What is here stays as it is. A `gap` in an item stands for a code that was taken out."""
    (lists, data), (other, other_data) = parse(here), parse(backup)
    for name, items in other.items():
        known = [item.text for item in lists.get(name, ())]
        cut = [".+".join(map(re.escape, text.split(gap))) for text in known if gap in text]
        lists.setdefault(name, []).extend(
            item
            for item in items
            if not any(same(item.text, text) for text in known)
            and not any(re.fullmatch(pattern, item.text) for pattern in cut)
        )
    parse(content := _written(lists, other_data | data))
    return content


def _item(entry: Any, name: str) -> Item:
    fields = entry if isinstance(entry, dict) else {"text": entry}
    text, done = fields.get("text"), str(fields.get("done") or False).lower()
    if type(text) in (str, int) and done in ("true", "false") and fields.keys() <= {"text", "done"}:
        return Item(tidy(str(text)), done == "true")
    raise ValueError(
        f'{entry!r:.60} in "{name}" must be text in quotes, or {{"text": "...", "done": true}}'
    )


def _written(lists: Contents, data: dict[str, Any]) -> bytes:
    entries = {
        name: [item._asdict() if item.done else item.text for item in items]
        for name, items in lists.items()
    }
    whole = data | {"version": VERSION, "lists": entries}
    return json.dumps(whole, indent=2, ensure_ascii=False).encode(errors="replace") + b"\n"
