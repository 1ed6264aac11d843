"""Tells a sentence in a language that has no folder here, which gets no English word put in."""

import re

from whisplay.language import HAN

_ENGLISH = re.compile(
    r"\b(?:the|is|are|was|it|its|and|of|to|for|at|with|you|your|about|that|this|will|be|or|from"
    r"|add|use|today)\b",
    re.IGNORECASE,
)
# Common words of French, German, Spanish, Italian, Portuguese, Dutch, Swedish and Polish that
# English does not have. With a capital, most could be part of a name: Los Angeles, La Paz.
_OPENERS = (
    "il|elle|ils|nous|vous|je|c'est|les|une|es|sind|ist|das|der|ein|eine|ich|wir|sie|heute|morgen"
    "|hace|hoy|está|están|una|sono|oggi|ci|fa|faz|hoje|são|het|een|det|är|jest|dziś"
)
_OTHERS = (
    "fait|est|sont|et|le|la|des|du|de|à|avec|dans|sur|environ|und|nicht|mit|für|von|bis|etwa|auf|im"
    "|zu|beträgt|kostet|bei|el|los|las|y|con|para|por|que|del|unos|cuesta|è|di|che|della|gli|circa"
    "|é|em|uma|não|zijn|niet|och|att|się"
)
_FOREIGN = re.compile(rf"(?<![\w.'’/-])(?:(?i:{_OPENERS})|{_OTHERS})(?![\w'’/-])")
_OTHER_SCRIPT = re.compile(rf"(?![\x00-\u036f\u1e00-\u2fff{HAN}\uff00-\uffef])[^\W\d]")


def is_foreign(sentence: str) -> bool:
    if len(_OTHER_SCRIPT.findall(sentence)) > max(2, len(re.findall(f"[a-z{HAN}]", sentence)) / 2):
        return True
    foreign, english = (len(words.findall(sentence)) for words in (_FOREIGN, _ENGLISH))
    return foreign > english and not re.search(f"[{HAN}]", sentence)
