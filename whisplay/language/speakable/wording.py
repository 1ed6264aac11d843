"""One written sentence -> the words that a voice should say for it."""

import re
from importlib import import_module

from whisplay.language import HAN, language_of, told_by_script
from whisplay.language.data import FALLBACK, load
from whisplay.language.speakable.boundaries import looks_finished
from whisplay.language.speakable.foreign import is_foreign
from whisplay.language.speakable.markup import FENCE, plain
from whisplay.language.speakable.notation import ONE_SPELLING, Rules, patterns, rewrite

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_LEAD_IN = re.compile(rf"(?:\s*\d\d?[.)] )?[A-Za-z{HAN}\s'’\"“”,;:，；：、*#]*")
_TIDY: Rules = [
    (r"[#~～^/$]", " "),
    (r"—|--+| [-–] ", ", "),
    (r"\s+", " "),
    (r" (?=[,.;:!?)，。！？](?!\w))", ""),
    (r",(?: ?,)+", ","),
    (r"^[ ,.;:!?…，。-]+|(?<=[.!?]),| $", ""),
]


def say(written: str, otherwise: str) -> str:
    """`otherwise` is the language for a sentence that has no words to tell by."""
    return _say_in(language_for(written, otherwise), written)


def language_for(written: str, otherwise: str) -> str:
    """The words before the first figure or sign decide, so that later ones change nothing.

    Failing those, the text up to the first stop at which a stall could have it said.
    """
    if language_is_settled(written):
        return language_of(_lead_in(written))
    text = plain(_deciding_front(written) or written, "")
    for language in told_by_script():
        if re.search(load(language, "speakable")["tells"], text):
            return language
    return otherwise


def language_is_settled(written: str) -> bool:
    return patterns.found("prose", _lead_in(written))


def language_can_change_words(written: str) -> bool:
    """Whether what follows may yet have `written` said differently, as "USB 3." by Chinese."""
    return not (language_is_settled(written) or _deciding_front(written) or _neutral(written))


def words(spoken: str) -> list[str]:
    """Each Chinese character counts as one."""
    return _WORD.findall(spoken)


def begins_with(spoken: str, front: str) -> bool:
    expected = words(front)
    return words(spoken)[: len(expected)] == expected


def after(spoken: str, said: str) -> str:
    """`spoken`, less the words at its front that were already said."""
    start = 0
    for word, earlier in zip(_WORD.finditer(spoken), words(said), strict=False):
        if word[0] != earlier:
            break
        start = word.end()
    if not start:
        return spoken
    rest = spoken[start:]
    if spoken[start - 1].isdigit():  # the stream stalled inside "3.14"
        rest = re.sub(
            r"^\.([0-9]+)", lambda m: " ".join([load(FALLBACK, "speakable")["point"], *m[1]]), rest
        )
    first = _WORD.search(rest)
    return rest[first.start() :] if first else ""


def _say_in(language: str, written: str) -> str:
    own = import_module(f"whisplay.language.{language}.speakable")
    if is_foreign(unlinked := plain(written, "")):
        spoken = rewrite(unlinked, _TIDY[1:])  # Its voice reads its signs.
    else:
        spoken = rewrite(plain(written, own.LINK), [*ONE_SPELLING, *own.RULES, *_TIDY])
    return spoken if _WORD.search(spoken) else ""


def _neutral(written: str) -> bool:
    return len({tuple(words(_say_in(language, written))) for language in told_by_script()}) == 1


def _deciding_front(written: str) -> str:
    for stop in re.finditer("[.!?…。！？]+", re.split(FENCE, written)[0]):
        front = written[: stop.end()]
        decimal_point = re.search(r"\d\.\Z", front) and not patterns.found("prose", front)
        if not decimal_point and looks_finished(front) and not _neutral(front):
            return front
    return ""


def _lead_in(written: str) -> str:
    match = _LEAD_IN.match(written)
    return match[0] if match else ""
