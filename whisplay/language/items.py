"""The names of lists and of what is on them. The words are in `LANGUAGE/skills/lists.yaml`."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache

from whisplay.language import HAN, numbers
from whisplay.language.data import expand, languages
from whisplay.language.templates import wording
from whisplay.language.times import parse_duration

_MOST_SAID = 30
_WORD = re.compile(rf"[{HAN}]|[^\W{HAN}]+")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


@cache
def usual_lists() -> dict[str, str]:
    """The lists that every household has, each with a pattern for its names in any language."""
    tables = [wording("lists", language).data["usual"] for language in languages()]
    return {key: expand([table[key]["heard"] for table in tables], {}) for key in tables[0]}


def list_key(name: str) -> str:
    """One list has one key: "Groceries" and 购物清单 are both "shopping"."""
    name = tidy(name).lower()
    for language in languages():
        name = _pattern(language, "around_name").sub("", name) or name
    return next((key for key, names in usual_lists().items() if re.fullmatch(names, name)), name)


def same(one: str, other: str) -> bool:
    return _stems(one) == _stems(other)


def matching(said: str, items: Sequence[str]) -> list[str]:
    """The item itself or, failing that, those with its words: "tomatoes" for "a tin of tomato"."""
    if exact := [item for item in items if item == said] or [i for i in items if same(said, i)]:
        return exact[:1]
    return [item for item in items if _stems(said) in _stems(item)]


def alike(said: str, items: Sequence[str]) -> list[str]:
    """Those that match or, failing that, those within the words: "dishes" for "do the dishes"."""
    return matching(said, items) or [item for item in items if _stems(item) in _stems(said)]


def surely(said: str, item: str) -> bool:
    """Two tins of tomatoes are tomatoes, but ice cream is not cream."""
    bare = (_pattern(language, "how_much").sub("", item) for language in languages())
    return any(same(said, each) for each in (item, *bare))


def _stems(text: str) -> str:
    words = text.casefold()
    for language in languages():
        words = _pattern(language, "no_difference").sub("", words)
    return f" {' '.join(_WORD.findall(words)) or text} "


@cache
def _pattern(language: str, name: str) -> re.Pattern[str]:
    patterns = wording("lists", language).data["patterns"]
    pieces = numbers.pieces(language) | patterns
    return re.compile(expand(patterns[name], pieces), re.IGNORECASE)


class ListWords:
    def __init__(self, language: str) -> None:
        self.language, self.wording = language, wording("lists", language)

    def spoken(self, key: str) -> str:
        return str(self.wording.data["usual"].get(key, {}).get("said", key))

    def title(self, key: str) -> str:
        return self.wording.say("title", name=self.spoken(key))

    def say(self, line: str, key: str = "", items: Sequence[str] = (), last: str = "and") -> str:
        say, said = self.wording.say, list(items[:_MOST_SAID])
        if len(items) > _MOST_SAID:
            said.append(say("more", count=len(items) - _MOST_SAID))
        joined = say(last).join(filter(None, [say("comma").join(said[:-1]), *said[-1:]]))
        return say(line, list=self.title(key), items=joined)

    def items(self, slot: str, sentence: str) -> tuple[str, ...] | None:
        """None if the words are more than things, and empty if they name none, as "that" does."""
        # The matcher drops the commas that part the items.
        written = re.search(r"\W*".join(map(re.escape, re.findall(r"\w|[^\w\s]", slot))), sentence)
        text = (written[0] if written else slot).strip()
        if self._is("vague").fullmatch(text):
            return ()
        if self._is("no_item").search(text):
            return None
        kept = [pair.span() for pair in self._is("together").finditer(text)]
        items, start = list[str](), 0
        for gap in self._is("between").finditer(text):
            # "Call Sam and Jo" is one errand, and "call Sam and wash up" is two.
            errand = self._is("errand")
            goes_on = errand.match(text[start:]) and not errand.match(text[gap.end() :])
            if not (goes_on or any(a <= gap.start() < b for a, b in kept)):
                items.append(text[start : gap.start()])
                start = gap.end()
        items = [self._is("before_item").sub("", item.strip()) for item in [*items, text[start:]]]
        return None if any(map(self._is("vague").fullmatch, items)) else (*filter(None, items),)

    def at_place(self, item: str, there: Sequence[str]) -> str:
        """What "item three" or "the last one" stands for. Other words stand for themselves."""
        if not (found := self._is("place").fullmatch(item)):
            return item
        said = next(filter(None, found.groups()), "")
        place = int(numbers.value(said, self.language)) if said else len(there)
        return there[place - 1] if 0 < place <= len(there) else item

    def is_amount(self, item: str) -> bool:
        return any(read(item, self.language) for read in (numbers.parse, parse_duration))

    def is_name(self, name: str) -> bool:
        return bool(self._is("name").fullmatch(name)) and not self._is("no_name").search(name)

    def name_given(self, answer: str) -> str:
        return list_key(self._is("around_answer").sub("", answer))

    def named_in(self, text: str, known: Iterable[str]) -> str:
        """The one list of ours that the words name, if they do."""
        names = {key: re.escape(key) for key in known} | usual_lists()
        form = self.wording.data["naming"]
        found = [
            k for k, name in names.items() if re.search(form.replace("NAME", name), text, re.I)
        ]
        return found[0] if len(found) == 1 else ""

    def from_its_verb(self, text: str) -> str:
        """The words from a later verb on, unless those before it belong to a request too."""
        found = self._is("order").search(text, 1)
        before = self.wording.cues(text[: found.start()]) if found else set()
        return found[0] if found and not before & {"add", "remove", "mid_question"} else ""

    def wanted(self, text: str) -> tuple[str, ...]:
        """What "we're out of milk" says is needed."""
        found = self._is("wanted").match(text)
        return (self.items(found[1], text) or ()) if found else ()

    def only_asks_to_read(self, text: str) -> bool:
        for name in usual_lists().values():
            text = re.sub(name, " ", text, flags=re.IGNORECASE)
        return not _WORD.search(self._is("reading").sub("", text))

    def _is(self, name: str) -> re.Pattern[str]:
        return _pattern(self.language, name)
