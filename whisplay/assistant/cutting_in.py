"""Hearing a person over the assistant's own sound, and telling the two apart."""

import asyncio
import logging
from collections import deque
from dataclasses import replace

import numpy as np

from whisplay.assistant.options import Options
from whisplay.assistant.utterance import Ended, Paused, Utterance
from whisplay.assistant.wording import is_stop, mentions_stop, mentions_wake_word
from whisplay.contracts import (
    LISTENING_RATE,
    VOICE_FRAME,
    Audio,
    EchoCanceller,
    Frame,
    Samples,
    Transcriber,
    VoiceDetector,
    WakeDetector,
    WhisplayError,
)
from whisplay.language import data

log = logging.getLogger(__name__)

EASE_OVER_ECHO = 0.4
"""What is left of an echo lowers a word's score, and someone who was just answered is likelier to
be talking to it. So the wake word then needs only this share of its usual score."""
_ECHO_LASTS = round(0.7 * LISTENING_RATE)
_REMEMBERED = 2 * LISTENING_RATE
"""A wake word, and the time that its echo takes to come back and be recognised."""
_LEFT_OVER = 0.25
"""What is left of an echo is seldom louder than this share of it."""
_FADE, _MUTED, _HOLD_FRAMES = 0.8, 0.02, 3
_LONGEST_STOP = 2.0


class OwnSound:
    """What the speaker has just played. While it is silent, this does no work."""

    def __init__(self, canceller: EchoCanceller) -> None:
        self.echoing = False
        self._canceller = canceller
        self._recent: deque[tuple[int, Samples, str]] = deque()
        self._now = 0
        self._echo_level, self._open_for = 0.0, 0

    @property
    def words(self) -> str:
        return " ".join(dict.fromkeys(words for _, _, words in self._recent))

    def remove(self, frame: Frame) -> tuple[Samples, Samples]:
        """The frame less its echo; and that again, muted wherever nobody speaks over the echo."""
        self._now += len(frame.heard)
        while self._recent and self._recent[0][0] < self._now - _REMEMBERED:
            self._recent.popleft()
        if frame.sounding:
            self._recent.append((self._now, frame.played(), frame.words))
        self.echoing = bool(self._recent) and self._now - self._recent[-1][0] <= _ECHO_LASTS
        if not self.echoing:
            return frame.heard, frame.heard
        played = self._recent[-1][1] if frame.sounding else np.zeros_like(frame.heard)
        left, echo = self._canceller.cancel(frame.heard, played)
        muted = left.copy()
        for start in range(0, len(left), VOICE_FRAME):
            part = slice(start, start + VOICE_FRAME)
            self._echo_level = max(float(echo[part].std()), _FADE * self._echo_level)
            someone = left[part].std() > _LEFT_OVER * self._echo_level
            self._open_for = _HOLD_FRAMES if someone else max(0, self._open_for - 1)
            muted[part] *= 1 if self._open_for else _MUTED
        return left, muted

    def said(self, word: str, detector: WakeDetector) -> bool:
        """Whether it has just said `word`, or something that sounds like it. Blocks."""
        if not self._recent:
            return False
        if mentions_wake_word(self.words, word):
            return True
        detector.reset()
        sound = np.concatenate([played for _, played, _ in self._recent])
        # A word is recognised only some time after its end.
        alike = detector.hear(np.pad(sound, (0, _ECHO_LASTS)), EASE_OVER_ECHO)
        detector.reset()
        return alike is not None


class StopListener:
    """Listens for a bare "stop" while an alarm rings."""

    def __init__(self, detector: VoiceDetector, transcriber: Transcriber, options: Options) -> None:
        self._detector, self._transcriber = detector, transcriber
        self._options = replace(
            options, answer_early=True, pause_seconds=0.25, record_max_seconds=_LONGEST_STOP
        )
        self._utterances: asyncio.Queue[Utterance] = asyncio.Queue()
        self._utterance: Utterance | None = None
        self._own_stops: set[Utterance] = set()

    def hear(self, samples: Samples, own_words: str) -> None:
        if not self._utterance or self._utterance.ended:
            self._utterance = Utterance("follow-up", self._detector, self._options, brief=True)
            self._utterances.put_nowait(self._utterance)
        self._utterance.hear(samples)
        if self._utterance.speaking and mentions_stop(own_words):
            self._own_stops.add(self._utterance)

    async def wait(self) -> None:
        """Returns once it has been said."""
        while True:
            utterance = await self._utterances.get()
            while not isinstance(event := await utterance.next(), Ended):
                # If recognition has fallen behind, only the latest pause is worth its time.
                if not isinstance(event, Paused) or not utterance.is_latest(event):
                    continue
                if utterance in self._own_stops or self._utterances.qsize() > 1:
                    continue
                try:
                    if await self._says_stop(event.audio):
                        return
                except WhisplayError as error:
                    log.debug("Could not listen for a stop: %s", error)
            self._own_stops.discard(utterance)

    async def _says_stop(self, audio: Audio) -> bool:
        tables = (data.load(language, "stopping") for language in data.languages())
        expected = tuple(each for table in tables for each in table.get("alike", {}).items())
        return is_stop(await self._transcriber.transcribe(replace(audio, expected=expected)))
