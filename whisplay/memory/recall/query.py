"""What was said, read as a search: its terms, its time and what it follows on from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from whisplay.language import times
from whisplay.language.searching import cues
from whisplay.language.searching.terms import terms
from whisplay.memory.model.records import Exchange

_EARLIER_WEIGHT = 0.7
_HINT_WEIGHT = 0.4
_REPLY_CHARS = 160
_TURNS_BACK = 3
_MAX_CHARS = 2000


@dataclass(frozen=True)
class Query:
    text: str
    """With the turn before it, for a follow-up."""
    weights: Mapping[str, float]
    """The terms of the topic."""
    hints: Mapping[str, float]
    """Terms that count for an entry that has them, and not against one that lacks them."""
    periods: Sequence[tuple[float, float]]
    cued: bool
    """It points at earlier conversations."""
    personal: bool
    last_time: bool
    asks_when: bool
    small_talk: bool
    own_life: bool
    names: Sequence[str]
    before: str
    """The part of `text` that was said earlier."""


def read(said: str, earlier: Sequence[Exchange], now: datetime) -> Query:
    """`earlier` is the conversation so far."""
    text = said = said[:_MAX_CHARS]
    mention = times.mention(said, now)
    cued = cues.points_back(said) or bool(mention and cues.asks_what_we_did(said))
    rest = mention.rest if mention else said
    topic = cues.topic(rest, cued=cued)
    if cued and (mention or cues.means_last_time(said)) and cues.only_asks_for_a_recap(topic):
        topic = []
    if not topic and not (cued if mention else cues.about_talk(said)):
        topic = terms(said)
    weights = dict.fromkeys(topic, 1.0)
    # "My exam is in March" is found by the word, whenever it was said.
    hints = dict.fromkeys(terms(mention.words), _HINT_WEIGHT) if mention else {}
    last_time = cued and not mention and cues.means_last_time(said)
    if earlier and not last_time and cues.follows_on(said):
        hints |= dict.fromkeys(terms(earlier[-1].assistant[:_REPLY_CHARS]), _HINT_WEIGHT)
        for exchange in reversed(earlier[-_TURNS_BACK:]):
            before = exchange.user[:_MAX_CHARS]
            text = f"{before} {text}"
            cued = cued or cues.points_back(before)
            before = found.rest if (found := times.mention(before, now)) else before
            weights = dict.fromkeys(cues.topic(before), _EARLIER_WEIGHT) | weights
            if not cues.follows_on(exchange.user):
                break
    return Query(
        text,
        weights,
        {term: weight for term, weight in hints.items() if term not in weights},
        mention.readings if mention else (),
        cued,
        cues.is_personal(text),
        last_time,
        cues.asks_when(said),
        cues.is_small_talk(text),
        cues.asks_about_own_life(said),
        cues.names(rest),
        text.removesuffix(said).strip(),
    )
