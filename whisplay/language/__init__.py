"""Words, with no clock, device or network. This module tells which language a text is in.

en/, zh/        each language's own words; data.py reads their YAML
numbers.py      number words
times/          durations, dates and times, to come and past
politeness.py   the words around a sentence that add nothing to it
remembering.py  an order to remember
sentences.py    what a user said, cut into sentences
commands.py     a command, without what surrounds it
templates.py    each skill's commands and replies
classifier.py   what words mean, where no template fits
answering.py    yes and no, and words said back
facts/          how facts are worded
searching/      search terms, and words that point at earlier talk
speakable/      a reply, cut into sentences that are fit to be said
reasoning.py    a model's thinking, kept out of its reply
scripts.py      which voice reads a text
"""

import re
from typing import Literal

Language = Literal["en", "zh"]

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff"
"""Chinese characters, as the inside of a regular expression's character class."""

_HAN = re.compile(f"[{HAN}]")
_LATIN_WORD = re.compile("[A-Za-z]+")


def language_of(text: str) -> Language:
    """Chinese if its characters are at least as many as the Latin words."""
    characters = len(_HAN.findall(text))
    return "zh" if characters and characters >= len(_LATIN_WORD.findall(text)) else "en"
