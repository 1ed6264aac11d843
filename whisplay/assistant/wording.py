"""Pure judgements of the words heard: are they finished, more than the wake word, or a "stop"?"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import islice

from whisplay.language import data
from whisplay.language.patterns import Patterns

_MISHEARD, _SOUNDS_ALIKE = 0.5, 0.7
_CONSONANTS = str.maketrans("fzcqdpg", "vskktbj", "aeiouy")

_TRAILING_OFF = re.compile(r"(\.\.\.|…|[,，、:：-])\s*$")
_words = Patterns("pauses")


def sounds_unfinished(text: str) -> bool:
    text = text.strip().lower().replace("’", "'")
    if _TRAILING_OFF.search(text):
        return True
    open_end = re.search(rf"{_words.source('open_end')}\W*$", text)
    return bool(open_end) and not _words.found("stranded", text)


def without_wake_word(text: str, wake_words: Sequence[str], *, certain: bool = False) -> str:
    """`text` less an opening "Hey Jarvis" or "Jarvis,". Names are words too, so no more than that.

    If it is `certain` that the sound began with the wake word, however it was written down.
    """
    greeting = _words.source("greeting")
    for word in wake_words:
        name = re.escape(re.split("[ _]", word)[-1])
        called = rf"{greeting}\W+{name}(?![\w'’])|{name}(?=[,.!?，。！？]|$)"
        if found := re.match(rf"\W*({called})\W*", text, re.IGNORECASE):
            return text[found.end() :]
    if not certain:
        return text
    ends = [found.end() for found in islice(re.finditer(r"\w[\w'’]*\W*", text), 4)]
    fits = [(_likeness(text[:end], word), -end) for end in ends for word in wake_words]
    likeness, back = max(fits, default=(0, 0))
    return text[-back:] if likeness >= _MISHEARD else text


def mentions_wake_word(text: str, word: str) -> bool:
    """The name alone counts: a reply may be cut into pieces between "Hey" and "Jarvis"."""
    return word.split()[-1].casefold() in text.casefold()


def is_stop(text: str) -> bool:
    """Whether `text` asks for quiet and holds nothing else."""
    stop, around = _stopping("words"), _stopping("around")
    letters = re.sub(r"[\W_]", "", text.casefold())
    return bool(re.fullmatch(f"({around})*({stop})({stop}|{around})*", letters))


def mentions_stop(text: str) -> bool:
    return bool(re.search(_stopping("words"), re.sub(r"[\W_]", "", text.casefold())))


@cache
def _stopping(kind: str) -> str:
    lists = (data.load(language, "stopping")[kind] for language in data.languages())
    return "|".join(re.sub(r"\W", "", word) for words in lists for word in words)


def _likeness(heard: str, word: str) -> float:
    """By the letters; or by the consonants, which outlast a mishearing, if most of them agree."""
    letters = [re.sub(r"[\W_]", "", text).lower() for text in (heard, word)]
    # Before an "r", a "d" is said as a "j".
    first, second = (text.replace("dr", "jr").translate(_CONSONANTS) for text in letters)
    sounds = SequenceMatcher(None, first, second).ratio() if second else 0
    spelling = SequenceMatcher(None, letters[0], letters[1]).ratio()
    return max(spelling, _MISHEARD if sounds >= _SOUNDS_ALIKE else 0)
