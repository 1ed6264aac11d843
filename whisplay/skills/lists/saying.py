"""The words for a list and its items."""

from collections.abc import Sequence

from whisplay.language.data import load
from whisplay.language.wording import Wording

MOST_SAID = 15
"""Items in one reply."""


def spoken(words: Wording, name: str) -> str:
    return str(words.data["usual"].get(name, name))


def say(words: Wording, reply: str, name: str = "", items: Sequence[str] = ()) -> str:
    said = list(items[:MOST_SAID])
    if len(items) > MOST_SAID:
        said.append(words.say("more", count=len(items) - MOST_SAID))
    title = words.say("title", name=spoken(words, name))
    return words.say(reply, list=title, items=words.listed(said), count=len(items))


def say_added(words: Wording, name: str, items: Sequence[str]) -> str:
    """It counts them, so that it can be heard where the items were parted."""
    if len(items) > 1:
        return say(words, "added_several", name, items)
    return say(words, "added_as_one" if len(parted(words, items[0])) > 1 else "added", name, items)


def parted(words: Wording, item: str) -> list[str]:
    return item.split(load(words.language, "commands")["listing"]["and"])
