"""Where the first few words of a sentence can be cut off and said alone."""

import re
from collections.abc import Iterator

from whisplay.language import HAN, language_of
from whisplay.language.speakable.wording import language_is_settled, words

_MOST_WORDS = {"en": 8, "zh": 20}
_FEWEST_WORDS = {"en": 2, "zh": 4}

_PREPOSITIONS = (
    "about|above|across|after|against|along|among|around|as|at|before|behind|below|between|by"
    "|during|for|from|in|inside|into|near|on|outside|over|through|to|under|until|with|within|without"
)
_CONJUNCTIONS = (
    "although|and|because|but|how|if|or|since|so|than|that|unless|what|when|where|which|while"
    "|who|why"
)
_AUXILIARIES = (
    "are|can|could|did|do|does|had|has|have|is|may|might|must|shall|should|was|were|will|would"
)
_DETERMINERS = "a|an|any|each|every|her|his|its|my|our|some|the|their|these|this|those|your"
_STARTS_A_PHRASE = f"{_PREPOSITIONS}|{_CONJUNCTIONS}|{_AUXILIARIES}|{_DETERMINERS}|of"
_LEANS_FORWARD = re.compile(
    rf"{_STARTS_A_PHRASE}|am|be|been|not|very|quite|such|just|also|all|i|we|he|she|they"
    r"|\w+['’](?:s|m|re|ll|ve|d|t)",
    re.IGNORECASE,
)
_CUT = re.compile(
    rf"(?P<clause>(?:[,;:][*_\"”]*(?=\s)|[，；：]))"
    rf"|(?<![\w'’/°.-])(?P<word>[A-Za-z][A-Za-z'’-]*)[*_]*(?= (?P<next>{_STARTS_A_PHRASE}) )"
    rf"|[{HAN}](?<![不也都还就很])(?=可以|需要|应该|因为|如果|但是|已经|大约|位于|通常)"
)
# Marks whose meaning rests on what closes them.
_UNSETTLED = re.compile(r"[<\[`\\]|~~~")
_PLAIN = re.compile(rf"[A-Za-z{HAN}\s'’\"“”,;:，；：、*#-]*")


def opening_ends(text: str) -> Iterator[int]:
    """The ends of the first clause and of the phrases before it, earliest first."""
    for cut in _CUT.finditer(text):
        head = text[: cut.end()]
        language, count = language_of(head), len(words(re.sub("['’]", "", head)))
        if count > _MOST_WORDS[language] or _UNSETTLED.search(head):
            return
        if not (_PLAIN.fullmatch(head) or language_is_settled(head)):
            continue
        # "Of" binds tightly: "The capital of France" is one phrase, unless the wait grows long.
        fewest = _FEWEST_WORDS[language] + 2 * (cut["next"] == "of")
        if cut["clause"] or (count >= fewest and not _LEANS_FORWARD.fullmatch(cut["word"] or "")):
            yield cut.end()
