"""Tells a sentence in a language that has no folder here, which gets no English word put in."""

import re

from whisplay.language import HAN
from whisplay.language.speakable.notation import patterns

_OTHER_SCRIPT = re.compile(rf"(?![\x00-\u036f\u1e00-\u2fff{HAN}\uff00-\uffef])[^\W\d]")


def is_foreign(sentence: str) -> bool:
    if len(_OTHER_SCRIPT.findall(sentence)) > max(2, len(re.findall(f"[a-z{HAN}]", sentence)) / 2):
        return True
    foreign, common = (len(patterns(each).findall(sentence)) for each in ("foreign", "common"))
    return foreign > common and not re.search(f"[{HAN}]", sentence)
