"""Where a sentence ends. An answer, once given, holds whatever text comes next."""

import re
from collections.abc import Iterator
from typing import Literal

from whisplay.language import HAN
from whisplay.language.speakable.markup import EMOJI, FENCE
from whisplay.language.speakable.notation import patterns

_CLOSERS = rf"""(?:["'”’)）」』》】*_`{EMOJI}]|\[\^?\d+\]|\])*"""
_STOP = rf"(?P<stop>[.!?…。！？]+){_CLOSERS}"
_MARK = re.compile(
    rf"(?P<fence>{FENCE})|(?P<line>\n)|{_STOP}"
    rf"|(?P<clause>[,;:](?=\s)|[，；：、])|(?P<space>[ \t](?=\S))|(?P<han>[{HAN}](?=[{HAN}]))"
)
_ANY_STOP = re.compile(_STOP)
_FINAL_STOP = re.compile(rf"{_STOP}\Z")
_HAN = re.compile(f"[{HAN}]")

# A sentence with no stop is broken at the first such place past each length, in letters.
_RUN_ON_AT_CLAUSE = 160
_RUN_ON_AT_WORD = 240
_RUN_ON_ANYWHERE = 400
_LETTERS_PER_HAN = 3

_LIST_NUMBER = re.compile(r"[\s#>*_-]*\d{1,2}")
_NEARBY = 80
_INITIALISM = re.compile(r"(?<![A-Za-z])(?:[A-Z]\.)+[A-Z]\Z")
_NEXT_WORD = re.compile(r"""\s+[*_"“(\[]*+(?:([A-Za-z]++)(?=.)|[^A-Za-z\s])""", re.DOTALL)

_Ends = Literal["yes", "no", "unless a name follows", "if a sentence follows"]


def sentence_end(text: str) -> int | None:
    """The length of the first sentence, line or code block; None until that is certain."""
    for mark in _MARK.finditer(text):
        before = text[: mark.start()]
        if mark["fence"]:
            return len(before.rstrip()) or _block_end(text, mark)
        if mark["line"]:
            if before.strip():
                return len(before.rstrip())
        elif mark["stop"]:
            ends = _stops_here(before, mark["stop"], text[mark.end() :])
            if ends is not False:
                return mark.end() if ends else None
        elif _breaks_run_on(text, mark):
            return mark.start() if mark["space"] else mark.end()
    return None


def sentence_ends(text: str) -> Iterator[int]:
    """In a text that is whole. Only a stop ends one, however long it runs on."""
    start = 0
    for stop in _ANY_STOP.finditer(text):
        before = text[max(start, stop.start() - _NEARBY) : stop.start()]
        if _stops_here(before, stop["stop"], text[stop.end() : stop.end() + _NEARBY]):
            yield (start := stop.end())


def looks_finished(text: str) -> bool:
    """Whether `text`, in which no sentence is known to end, could be a whole one."""
    stop = _FINAL_STOP.search(text)
    if not stop or re.search(FENCE, text):
        return False
    if stop["stop"] != ".":
        return True
    # Figures alone may be the start of a sentence in either language.
    return any(map(str.isalpha, text)) and _full_stop_ends(text[: stop.start()]) != "no"


def _block_end(text: str, fence: re.Match[str]) -> int | None:
    closing = re.compile(f"{fence[0]}{fence[0][0]}*+(?=.)", re.DOTALL).search(text, fence.end())
    return closing.end() if closing else None


def _stops_here(before: str, stop: str, rest: str) -> bool | None:
    if re.fullmatch(r"(?:\[\^?\d*)?|~+", rest):  # a closing quote or a citation may yet come
        return None
    if stop[-1] in "。！？" or _HAN.match(rest):
        return stop != "." or _full_stop_ends(before) != "no"
    if not rest[0].isspace():
        return False
    ends = _full_stop_ends(before) if stop == "." else "yes"
    if ends in ("yes", "no"):
        return ends == "yes"
    if re.match(r"[^\S\n]*\n", rest):
        return True
    following = _NEXT_WORD.match(rest)
    if not following:
        return None
    if _HAN.search(following[0]):
        return True
    word = following[1] or ""
    if ends == "if a sentence follows":
        return bool(patterns("starts_a_sentence").fullmatch(word))
    return word[:1].isupper() and not patterns("follows_a_time").fullmatch(word)


def _full_stop_ends(before: str) -> _Ends:
    if _LIST_NUMBER.fullmatch(before) or patterns.found("never_last", before):
        return "no"
    if patterns.found("initial", before):
        return "yes" if patterns.found("letter_as_name", before) else "no"
    if patterns.found("saint", before) and not patterns.found("street", before):
        return "no"
    if patterns.found("may_be_last", before):
        return "unless a name follows"
    return "if a sentence follows" if _INITIALISM.search(before) else "yes"


def _breaks_run_on(text: str, mark: re.Match[str]) -> bool:
    before = text[: mark.start()].lstrip()
    length = len(before) + (_LETTERS_PER_HAN - 1) * len(_HAN.findall(before))
    if mark["clause"]:
        return length >= _RUN_ON_AT_CLAUSE
    # Away from figures, so that a number and its unit stay together.
    between_words = not re.search(r"\d", before[-8:]) and text[mark.end()].isalpha()
    return length >= (_RUN_ON_AT_WORD if between_words else _RUN_ON_ANYWHERE)
