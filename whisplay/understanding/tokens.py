"""Text as tokens: a word, a figure, a sign, or one character of a script with no spaces."""

import re
from collections.abc import Callable
from functools import cache, lru_cache

from whisplay.language import HAN
from whisplay.language.scripts import to_one_script

_PUNCTUATION = r"""\s,.!?;:'"’‘“”()\[\]…—–_，。！？、；：（）「」-"""
TOKEN = re.compile(rf"\d+(?:[.:]\d+)*|[^\W\d_{HAN}]+|[^{_PUNCTUATION}]")


def folded(text: str, language: str) -> str:
    """In lower case and the language's usual script, character for character."""
    return "".join(map(_folder(language), text))


@lru_cache(4096)
def words_of(text: str, language: str) -> tuple[str, ...]:
    return tuple(TOKEN.findall(folded(text, language)))


@cache
def _folder(language: str) -> Callable[[str], str]:
    convert = to_one_script(language)

    @lru_cache(8192)
    def fold(character: str) -> str:
        if "\ud800" <= character <= "\uf8ff":  # Half a character, or one that marks a time.
            return " "
        if "！" < character < "～" and character != "，":  # The wide forms of ASCII.
            character = chr(ord(character) - ord("！") + ord("!"))
        return convert(character).lower().replace("’", "'")[0]

    return fold
