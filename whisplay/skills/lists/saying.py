"""The words for a list and its items."""

from collections.abc import Sequence

from whisplay.language.data import load
from whisplay.language.wording import Wording

MOST_SAID = 12
"""Items in one reply."""
_SAID_OF_MORE = 8


def how_many_said(items: Sequence[str]) -> int:
    return len(items) if len(items) <= MOST_SAID else _SAID_OF_MORE


def spoken(words: Wording, name: str) -> str:
    return str(words.data["usual"].get(name, name))


def say(words: Wording, reply: str, name: str = "", items: Sequence[str] = ()) -> str:
    said = list(items[: how_many_said(items)])
    if more := len(items) - len(said):
        said.append(words.say("more", count=more))
    title = words.say("title", name=spoken(words, name))
    return words.say(reply, list=title, items=words.listed(said), count=len(items))


def say_added(words: Wording, name: str, items: Sequence[str]) -> str:
    """It counts them, so that it can be heard where the items were parted."""
    if len(items) > 1:
        return say(words, "added_several", name, items)
    return say(words, "added_as_one" if len(parted(words, items[0])) > 1 else "added", name, items)


def parted(words: Wording, item: str) -> list[str]:
    return item.split(load(words.language, "commands")["listing"]["and"])
