"""What a user said, as sentences: cutting them apart, and telling a question from the rest."""

from itertools import pairwise

from whisplay.language.facts.tables import wording_of
from whisplay.language.politeness import without_politeness
from whisplay.language.speakable.boundaries import sentence_ends


def sentences(text: str) -> list[str]:
    return [part.strip() for part in with_spaces(text.replace("’", "'")) if part.strip()]


def with_spaces(text: str) -> list[str]:
    """Its sentences as written, so that they add up to it."""
    return [text[start:end] for start, end in pairwise([0, *sentence_ends(text), len(text)])]


def is_question(sentence: str) -> bool:
    return bool(wording_of(sentence).question.search(sentence))


def question_in(said: str) -> str | None:
    """The last thing asked, without the words that lead up to it."""
    bare = (without_politeness(sentence) for sentence in reversed(sentences(said)))
    return next((sentence for sentence in bare if is_question(sentence)), None)


def as_sentence(text: str) -> str:
    """With a capital, unless its first word has one elsewhere, like "iPad"."""
    text = text.strip()
    return text[0].upper() + text[1:] if text and text.split()[0].islower() else text


def clip(text: str, limit: int) -> str:
    """On one line, and no longer than `limit`."""
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: max(0, limit - 1)].rstrip() + "…"
