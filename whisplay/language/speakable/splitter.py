"""Cuts a reply into pieces as it streams.

Where a sentence ends, and how it is worded, depend on the text alone. A stall or an opening
only hands over the front of a sentence early: the sentence is still worded whole, and the words
already said are taken off. So no chunking or timing changes what is heard.
"""

from dataclasses import dataclass

from whisplay.language.data import FALLBACK
from whisplay.language.reasoning import ThinkingFilter
from whisplay.language.speakable.boundaries import looks_finished, sentence_end
from whisplay.language.speakable.notation import patterns
from whisplay.language.speakable.opening import opening_ends
from whisplay.language.speakable.wording import (
    after,
    begins_with,
    language_can_change_words,
    language_for,
    say,
    words,
)

_FEWEST_WORDS_TO_SPLIT = 5


@dataclass(frozen=True)
class Piece:
    written: str
    """For the screen and history. A reply's pieces add up to it, less its thinking."""
    spoken: str
    """For the voice. Empty where there is nothing to say, as for a code block."""


class Splitter:
    """For one reply."""

    def __init__(self) -> None:
        self._thinking = ThinkingFilter()
        self._language = FALLBACK  # of the last sentence, for one such as "25°C"
        self._text = ""  # from the start of the unfinished sentence
        self._given = Piece("", "")  # the front of it that was handed over early

    def feed(self, chunk: str) -> list[Piece]:
        """The sentences that `chunk` completes."""
        self._text += self._thinking.feed(chunk)
        pieces = []
        while end := sentence_end(self._text):
            pieces += self._close(end)
        return pieces

    def stall(self) -> list[Piece]:
        """The stream has gone quiet: release a sentence that was held only for look-ahead."""
        text = self._text.rstrip()
        if not looks_finished(text) or language_can_change_words(text):
            return []
        spoken = say(text, self._language)
        sequels = patterns.items("sequels") if text.endswith(".") else ()
        if all(begins_with(say(self._text + more, self._language), spoken) for more in sequels):
            return self._give(len(text))
        return []

    def opening(self) -> Piece | None:
        """The first few words of the unfinished sentence, if they can be said already."""
        if self._given.written:
            return None
        head = _opening(self._text, say(self._text, self._language), self._language)
        return self._give(len(head.written))[0] if head else None

    def finish(self) -> list[Piece]:
        """The reply is over: all that is left."""
        self._text += self._thinking.finish()
        return self.feed("") + self._close(len(self._text))

    def _give(self, end: int) -> list[Piece]:
        before = self._given
        if end <= len(before.written):
            return []
        self._given = now = Piece(self._text[:end], say(self._text[:end], self._language))
        rest = now.written[len(before.written) :]
        if begins_with(now.spoken, before.spoken):
            return [Piece(rest, after(now.spoken, before.spoken))]
        return [Piece(rest, say(rest, language_for(now.written, self._language)))]

    def _close(self, end: int) -> list[Piece]:
        pieces = self._give(end)
        end = len(self._given.written)
        self._language = language_for(self._text[:end], self._language)
        self._text, self._given = self._text[end:], Piece("", "")
        return pieces


def split_opening(piece: Piece) -> list[Piece]:
    """A whole sentence as its opening and the rest or, with no good place to cut, as it is."""
    if len(words(piece.spoken)) >= _FEWEST_WORDS_TO_SPLIT:
        head = _opening(piece.written, piece.spoken, FALLBACK)
        if head and (rest := after(piece.spoken, head.spoken)):
            return [head, Piece(piece.written[len(head.written) :], rest)]
    return [piece]


def _opening(written: str, spoken: str, language: str) -> Piece | None:
    for end in opening_ends(written):
        head = say(written[:end], language)
        if head and begins_with(spoken, head) and not language_can_change_words(written[:end]):
            return Piece(written[:end], head)
    return None
