"""Rules about facts, as pure functions of text. Each language has a table of its own."""

from whisplay.memory.facts.health import is_about_health
from whisplay.memory.facts.keeping import (
    as_sentence,
    infer,
    is_question,
    is_standing,
    kind_of,
    may_last,
    only_tells,
    question_in,
    sentences,
)
from whisplay.memory.facts.replacing import gist, supersedes

__all__ = [
    "as_sentence",
    "gist",
    "infer",
    "is_about_health",
    "is_question",
    "is_standing",
    "kind_of",
    "may_last",
    "only_tells",
    "question_in",
    "sentences",
    "supersedes",
]
