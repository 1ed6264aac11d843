"""Where the first few words of a sentence can be cut off and said alone."""

import re
from collections.abc import Iterator
from functools import cache

from whisplay.language import HAN, language_of
from whisplay.language.data import load
from whisplay.language.speakable.notation import patterns
from whisplay.language.speakable.wording import language_is_settled, words

_CLAUSE_END = r"""(?P<clause>[,;:][*_"”]*(?=\s)|[，；：])"""
# Marks whose meaning rests on what closes them.
_UNSETTLED = re.compile(r"[<\[`\\]|~~~")
_PLAIN = re.compile(rf"[A-Za-z{HAN}\s'’\"“”,;:，；：、*#-]*")


def opening_ends(text: str) -> Iterator[int]:
    """The ends of the first clause and of the phrases before it, earliest first."""
    for cut in _cuts().finditer(text):
        head = text[: cut.end()]
        limits = load(language_of(head), "speakable")["opening"]
        count = len(words(re.sub("['’]", "", head)))
        if count > limits["most"] or _UNSETTLED.search(head):
            return
        if not (_PLAIN.fullmatch(head) or language_is_settled(head)):
            continue
        fewest = limits["fewest"] + 2 * bool(patterns("binds_tightly").fullmatch(cut["next"] or ""))
        dangles = patterns("needs_the_next_word").fullmatch(cut["word"] or "")
        if cut["clause"] or (count >= fewest and not dangles):
            yield cut.end()


@cache
def _cuts() -> re.Pattern[str]:
    return re.compile(f"{_CLAUSE_END}|{patterns.source('phrase_end')}")
