"""Pure judgements of the words heard: are they finished, more than the wake word, or a "stop"?"""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import islice

from whisplay.language import data

_MISHEARD, _SOUNDS_ALIKE = 0.5, 0.7
_CONSONANTS = str.maketrans("fzcqdpg", "vskktbj", "aeiouy")

# Words that seldom close a sentence. Being wrong costs a longer wait, never a lost word.
_OPEN_WORDS = (
    "a an the thee my your our their his its and or but because if than that's which whose "
    "for to of with from at in on into about between until by as "
    "um uh er erm hmm i'm i'd i'll i've it's what's where's who's how's called named is are very"
)
_OPEN_PHRASES = (
    r"(can|could|would|will) you|(tell|remind) me|(know|think|said|says) that|and then",
    r"^(please |(can|could) you )?remember( that)?",
    r"how (many|much|do i)|^turn (off|up|down)|(i|we) (need|want|would like)|i'd like",
    r"(tell me|know|wonder|explain) (how|what|when|where|why|who|whether)",
    r"remind me to \w+",
    # Before a pause, "for" and "to" are stressed, and so get written as numbers or dropped.
    r"(timer|alarm|reminder|recipe|weather|look|looking|search|me|want|need|like|how|going),? "
    r"(4|2|four|fore|two|too)",
    r"(set|start) (a|an|the) (\w+ )?(timer|alarm|reminder)",
)
_OPEN_END = re.compile(
    rf"(\b({'|'.join([*_OPEN_WORDS.split(), *_OPEN_PHRASES])})"
    r"|和|跟|或者|但是|因为|如果|然后|还有|是|想要|关于|就是|那个|一个|把|给|帮我|提醒我|记住|叫|嗯|呃)\W*$"
)
_TRAILING_OFF = re.compile(r"(\.\.\.|…|[,，、:：-])\s*$")
# "What are you thinking about?" and "Do you know where my key is?" end on such words, and end.
# "What is the capital of?" does not, though recognition gives it a question mark too.
_STRANDED = re.compile(
    r"\b(what|where|who|which|how)\b\S*( \S+){2,}"
    r" ((?<=ing )(for|to|with|at|about|on)|(?<=made )(of|from)|is|are|called)\?$"
    r"|\bwhere\b.* from\?$|^what .* (i|we) (need|want)\?$"
    r"|^(turn|switch|put|is|are) .*\w (on|in)[.?]$|^(go|come|carry) (on|in)\W*$|^(不)?是\W*$"
)


def sounds_unfinished(text: str) -> bool:
    text = text.strip().lower().replace("’", "'")
    if _TRAILING_OFF.search(text):
        return True
    return bool(_OPEN_END.search(text)) and not _STRANDED.search(text)


def without_wake_word(text: str, wake_words: Sequence[str], *, certain: bool = False) -> str:
    """`text` less an opening "Hey Jarvis" or "Jarvis,". Names are words too, so no more than that.

    If it is `certain` that the sound began with the wake word, however it was written down.
    """
    for word in wake_words:
        name = re.escape(re.split("[ _]", word)[-1])
        called = rf"(hey|hi|ok|okay)\W+{name}(?![\w'’])|{name}(?=[,.!?，。！？]|$)"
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
