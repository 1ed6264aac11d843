"""Which language is being spoken: the household's usual one, until the sound proves otherwise.

Whisper's odds are not proof. They take a strong accent for the speaker's mother tongue.
"""

from collections import Counter, deque
from collections.abc import Mapping, Sequence

from whisplay.language.data import FALLBACK, languages

REMEMBERED = 5
RIVAL_ODDS = 3
"""How many times likelier than the usual one a language must sound, for it to be tried too."""
STRANGER_ODDS = 0.9
"""With no languages set, one that has not been heard here must also be this likely."""


class Languages:
    def __init__(self, listed: Sequence[str]) -> None:
        self._listed = listed
        self._lately = deque([listed[0] if listed else FALLBACK] * 2, REMEMBERED)

    @property
    def usual(self) -> str:
        """The commonest of late, so that one mistake does not stick."""
        return Counter(self._lately).most_common(1)[0][0]

    def rival(self, odds: Mapping[str, float]) -> str | None:
        """Another language in which the words are worth writing out, to see if they fit better."""
        known = {*(self._listed or languages()), *self._lately}
        if not self._listed:
            known |= {language for language, p in odds.items() if p >= STRANGER_ODDS}
        best = max(known, key=lambda language: odds.get(language, 0))
        return best if odds.get(best, 0) > RIVAL_ODDS * odds.get(self.usual, 0) else None

    def heard(self, language: str) -> None:
        self._lately.append(language)
