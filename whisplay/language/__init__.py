"""Words, with no clock, device or network. This module tells which language a text is in.

en/, zh/        each language's own words; data.py reads their YAML
numbers.py      number words
times/          durations, dates and times, to come and past
politeness.py   the words around a sentence that add nothing to it
remembering.py  what memory, as a library, is asked to keep
sentences.py    what a user said, cut into sentences
commands.py     a command, without what surrounds it
wording.py      what a skill says
arithmetic.py   sums as they are spoken
sounds.py       names that sound alike
patterns.py     patterns that hold in every language at once
faults.py       an error's brief, translated
answering.py    yes and no, and words said back
facts/          how facts are worded
searching/      search terms, and words that point at earlier talk
speakable/      a reply, cut into sentences that are fit to be said
reasoning.py    a model's thinking, kept out of its reply
scripts.py      which voice reads a text
"""

import re
from functools import cache

from whisplay.language.data import FALLBACK, languages, load

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
"""Chinese characters, as the inside of a regular expression's character class."""


def language_of(text: str, otherwise: str = "") -> str:
    """By its script alone. `otherwise` is for a text with no letters."""
    counts = {each: len(letters.findall(text)) for each, letters in _scripts().items()}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else otherwise or FALLBACK


def told_by_script() -> list[str]:
    """The languages that `language_of` can give. The fallback comes last."""
    return list(_scripts())


def same_script(language: str) -> list[str]:
    letters = load(language, "commands")["letters"]
    return [each for each in languages() if load(each, "commands")["letters"] == letters]


@cache
def _scripts() -> dict[str, re.Pattern[str]]:
    """The fallback's comes last, so that it loses a tie: its words turn up in every language."""
    others = sorted(
        {min(same_script(each)) for each in languages() if FALLBACK not in same_script(each)}
    )
    return {each: re.compile(load(each, "commands")["letters"]) for each in (*others, FALLBACK)}
