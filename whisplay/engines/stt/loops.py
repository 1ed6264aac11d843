"""Recognisers that lose their way write the same words again and again."""

import re
import zlib

from whisplay.contracts import UnclearSpeechError
from whisplay.language import HAN

_STRETCH_BYTES = 300
_SHRINKS = 2.4
"""Whisper's own mark of a loop: text that compresses by more than this."""


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9']+|[^\W_]", text.lower())


def repeats(text: str) -> bool:
    """Whether some words come twice running, or the opening words come round again."""
    # Many Chinese words are one character twice.
    undoubled = re.sub(rf"([{HAN}])\1", r"\1", text.lower())
    words = _words(undoubled)
    line = f" {' '.join(words)} "
    return bool(re.search(r"( \S.*?)\1(?= )", line)) or (
        len(words) > 3 and line.count(f" {' '.join(words[:3])} ") > 1
    )


def loops(text: str) -> bool:
    """More repetition than people have: "no, no, no, no" is none."""
    data = text.lower().encode()
    stretches = (data[at : at + _STRETCH_BYTES] for at in range(0, len(data), _STRETCH_BYTES))
    return any(len(each) > _SHRINKS * len(zlib.compress(each)) for each in stretches)


def unless_looping(text: str) -> str:
    if loops(text):
        raise UnclearSpeechError
    return text
