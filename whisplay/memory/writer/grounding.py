"""Whether what a model wrote rests on what the user said. It does not judge the grammar."""

import functools
import re
import unicodedata
from collections.abc import Sequence

from whisplay.language import HAN, numbers
from whisplay.language.data import languages
from whisplay.language.patterns import Patterns
from whisplay.language.searching.terms import terms
from whisplay.language.sentences import is_question, sentences
from whisplay.language.times import Marked, find_past
from whisplay.memory.model.records import Exchange

_WORD = re.compile(rf"[{HAN}]|[^\W_{HAN}]+")
_said = Patterns("summaries")
_NAME_WITHIN = rf"(?<!^)(?<![.!?] )(?<![A-Za-z])[A-Z][^\W\d_{HAN}]+"
_RESTS_ON = 0.6
"""The share of an unquoted fact that must be in one sentence of the user's."""
_ON_TOPIC = 0.3
"""The share of a summary's sentence that must be in the conversation."""


def holds(text: str, quote: str) -> bool:
    """Ignoring case and punctuation."""
    return bool(terms(quote)) and _words(quote) in _words(text)


def share(statement: str, text: str) -> float:
    """How much of `statement` is in `text`."""
    wanted = set(terms(statement))
    return len(wanted.intersection(terms(text))) / len(wanted) if wanted else 0.0


def quote_for(fact: str, talk: Sequence[Exchange]) -> str:
    """The user's sentence behind a fact that came with no quote, if there is one."""
    said = [one for e in talk for one in sentences(e.user) if not is_question(one)]
    best = max(said, key=lambda sentence: share(fact, sentence), default="")
    return best if share(fact, best) >= _RESTS_ON else ""


def borne_out(fact: str, said: str, own: str, assistant: str) -> bool:
    """Its names and numbers are the user's `own`, and it owes more to them than to the assistant.

    Where `said`, the utterance that it quotes, speaks of a time, it may give a date for it.
    """
    if any(_speaks_of_time(said, language) for language in languages()):
        fact = _said("date").sub("–", fact)
    words, known = set(terms(fact)), set(terms(own))
    borrowed = words.intersection(terms(assistant)) - known
    names = re.findall(rf"{_NAME_WITHIN}|^[A-Z]\w+(?={_said.source('after_a_name')})", fact)
    return (
        known.issuperset(terms(" ".join(names)))
        and _digits(fact) <= _numbers(own)
        and len(borrowed) <= len(words & known)
    )


def supported(text: str, conversation: str) -> list[str]:
    """The sentences of a title or summary that the conversation bears out, each once."""
    spoken, figures = set(terms(conversation)), _numbers(conversation)
    kept, reporting = [], set(terms(_said.text("reporting")))
    for sentence in dict.fromkeys(sentences(text)):
        found = terms(sentence)
        words = set(found) - reporting
        loops = len(found) > 8 and len(set(found)) < len(found) / 2
        if not words or loops or _said.found("echo", sentence):
            continue
        on_topic = len(words & spoken) >= _ON_TOPIC * len(words)
        if on_topic and _digits(_said("date").sub(" ", sentence)) <= figures:
            kept.append(sentence)
    return kept


def _words(text: str) -> str:
    folded = re.sub("['’]", "", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(_WORD.findall(folded))} "


def _digits(text: str) -> set[str]:
    runs = re.findall(r"\d+", re.sub(r"(?<=\d),(?=\d{3})|:00", "", text))
    return {run.lstrip("0") for run in runs}


def _numbers(text: str) -> set[str]:
    """In digits or in words, and a code that was said digit by digit."""
    found = _digits(text)
    for language in languages():
        figures = re.sub(
            numbers.pattern(language), functools.partial(_figure, language), text.lower()
        )
        found |= _digits(figures) | _digits(re.sub(r"(?<=\d)[\s,-]+(?=\d)", "", figures))
    return found


def _figure(language: str, found: re.Match[str]) -> str:
    return f"{numbers.value(found[0], language):.15g}"


def _speaks_of_time(said: str, language: str) -> bool:
    return bool(find_past(said, language)) or Marked(said, language).text != said
