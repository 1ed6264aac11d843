"""One utterance as it is heard: where speech starts, pauses, goes on and ends.

Time here is counted in sound, so a busy processor cannot cut anyone off.
"""

import asyncio
from dataclasses import dataclass
from typing import Literal

import numpy as np

from whisplay.assistant.options import Options
from whisplay.assistant.patience import LONGEST_PAUSE, Judgement, pause_after
from whisplay.contracts import (
    LISTENING_RATE,
    VOICE_FRAME,
    Audio,
    DeviceError,
    Samples,
    VoiceDetector,
)

FRAME_SECONDS = VOICE_FRAME / LISTENING_RATE
_SPEECH_BEGINS, _SPEECH_GOES_ON = 0.5, 0.35
_SHORTEST_SPEECH = 0.15
_LEAD_IN, _LEAD_OUT = 0.4, 0.2
_PRE_ROLL = 0.32
_GUESS_AFTER = 0.06
_HASTY_GUESSES = 4
_SURE, _LONGEST_FADE = 0.8, 0.3
"""In noise, the detector's odds take up to this long to fall once the sound is gone."""
_WAKE_WORD_TAIL = 0.25
"""A wake word can be recognised this long before the speaker has finished it."""
_BREATH = 0.2
_AFTER_RELEASE = 0.2
"""People let go during their last syllable, and some sound is still on its way."""
_DEAD_LEVEL = 16 / 32768
"""A working microphone picks up more than this in any room."""

Trigger = Literal["button", "wake word", "follow-up"]


@dataclass(frozen=True)
class Paused:
    """The speaker may have finished."""

    audio: Audio


@dataclass(frozen=True)
class Resumed:
    """They had not."""


@dataclass(frozen=True)
class Ended:
    audio: Audio | None
    """None if there was no speech."""


def has_speech(audio: Audio, detector: VoiceDetector) -> bool:
    detector.reset()
    starts = range(0, len(audio.samples) - VOICE_FRAME + 1, VOICE_FRAME)
    voiced = 0
    for start in starts:
        likely = detector.probability(audio.samples[start : start + VOICE_FRAME])
        voiced = voiced + 1 if likely >= (_SPEECH_GOES_ON if voiced else _SPEECH_BEGINS) else 0
        if voiced * FRAME_SECONDS >= _SHORTEST_SPEECH:
            return True
    return False


class Utterance:
    def __init__(
        self, trigger: Trigger, detector: VoiceDetector, options: Options, *, brief: bool = False
    ) -> None:
        """A `brief` one ends at its first pause, whatever its words."""
        self._brief = brief
        self.trigger = trigger
        self.ended = False
        self._detector = detector
        self._options = options
        self._events: asyncio.Queue[Paused | Resumed | Ended | DeviceError] = asyncio.Queue()
        self._frames: list[Samples] = []
        self._rest: Samples = np.zeros(0, np.float32)
        self.held = trigger == "button"
        self._released_at: float | None = None
        self._wake_word, self._tail_until = "", 0.0
        self._voiced = 0
        """Frames of unbroken speech up to now."""
        self._sounded_until = 0.0
        """The end of the speech so far, less the detector's fade."""
        self._speech: tuple[float, float] | None = None
        self._paused: Paused | None = None
        self._pauses = 0
        self._levels: list[float] = []
        self._judgement: Judgement | None = None
        """Of the speech up to this pause; None until its words are known."""
        self._longest_gap = 0.0
        detector.reset()

    @property
    def dead_microphone(self) -> bool:
        return self._seconds > 0.5 and max(self._levels) < _DEAD_LEVEL

    @property
    def speaking(self) -> bool:
        """Not for a blip, which would never end the utterance."""
        return self._speech is not None and self._voiced > 0

    def is_latest(self, pause: Paused) -> bool:
        return pause is self._paused

    @property
    def _opens_with_wake_word(self) -> bool:
        """Speech ran on from the wake word, and half a word would be misheard as another."""
        woken = self.trigger == "wake word"
        return woken and self._speech is not None and self._speech[0] < self._tail_until + _BREATH

    async def next(self) -> Paused | Resumed | Ended:
        event = await self._events.get()
        if isinstance(event, DeviceError):
            raise event
        return event

    def begin(self, pre_roll: Samples, wake_word: str) -> None:
        self._wake_word = wake_word
        if self.trigger == "wake word":
            self._tail_until = len(pre_roll) / LISTENING_RATE + _WAKE_WORD_TAIL
        else:
            pre_roll = pre_roll[-round(_PRE_ROLL * LISTENING_RATE) :]
        # Whole frames, so that no later one waits for the microphone's next run.
        self.hear(pre_roll[len(pre_roll) % VOICE_FRAME :])

    def hear(self, samples: Samples) -> None:
        self._rest = np.concatenate([self._rest, samples])
        while len(self._rest) >= VOICE_FRAME and not self.ended:
            frame, self._rest = self._rest[:VOICE_FRAME], self._rest[VOICE_FRAME:]
            self._frames.append(frame)
            self._levels.append(float(frame.std()))
            self._track(self._detector.probability(frame))
            self._decide()

    def go_hands_free(self) -> None:
        self.held = False

    def release(self) -> None:
        self._released_at = self._seconds
        self._decide()

    def judge(self, audio: Audio, judgement: Judgement) -> None:
        """Only the present pause's counts."""
        if self._paused and self._paused.audio is audio:
            self._judgement = judgement
            self._decide()

    def fail(self, error: DeviceError) -> None:
        self.ended = True
        self._events.put_nowait(error)

    @property
    def _seconds(self) -> float:
        return len(self._frames) * FRAME_SECONDS

    def _track(self, likely: float) -> None:
        if likely < (_SPEECH_GOES_ON if self._voiced else _SPEECH_BEGINS):
            self._voiced = 0
            return
        self._voiced += 1
        now, run = self._seconds, self._voiced * FRAME_SECONDS
        if self._speech:
            self._longest_gap = max(self._longest_gap, now - FRAME_SECONDS - self._speech[1])
            self._speech = (self._speech[0], now)
        elif run >= _SHORTEST_SPEECH and now > self._tail_until:
            self._speech = (now - run, now)
        if likely < _SURE and self._is_only_noise() and now - self._sounded_until < _LONGEST_FADE:
            return
        self._sounded_until = now
        if self._paused:
            self._paused = self._judgement = None
            self._events.put_nowait(Resumed())

    def _decide(self) -> None:
        if self.ended:
            return
        options = self._options
        quiet = self._seconds - (self._speech[1] if self._speech else 0)
        if self._is_over(quiet):
            self.ended = True
            self._events.put_nowait(Ended(self._audio(*self._speech) if self._speech else None))
        elif self._speech and not self._paused:
            silent = self._seconds - self._sounded_until
            early = options.answer_early and silent >= self._quiet_before_a_guess()
            if early or (not self.held and quiet >= options.pause_seconds):
                self._pauses += 1
                self._paused = Paused(self._audio(*self._speech))
                self._events.put_nowait(self._paused)

    def _room_level(self) -> float:
        """Not the very quietest frame, which may be from before a fan or a tap came on."""
        return sorted(self._levels)[len(self._levels) // 8]

    def _is_only_noise(self) -> bool:
        """Whether the last frame is no louder than the room, where speech is far louder."""
        room = self._room_level()
        return self._levels[-1] < 1.25 * room and max(self._levels) > 4 * room

    def _quiet_before_a_guess(self) -> float:
        """Longer for a halting speaker, and during an ending too soft to count as speech."""
        background = max(1.5 * self._room_level(), 0.05 * max(self._levels))
        hasty = self._pauses < _HASTY_GUESSES and self._levels[-1] <= background
        return _GUESS_AFTER if hasty else _LEAD_OUT

    def _is_over(self, quiet: float) -> bool:
        options = self._options
        began = self._speech[0] if self._speech else 0
        if (self._speech or self.held) and self._seconds - began >= options.record_max_seconds:
            return True
        if self._released_at is not None:
            return not self._voiced or self._seconds - self._released_at >= _AFTER_RELEASE
        if self.held:
            return False
        if not self._speech:
            return quiet - self._tail_until >= options.listen_seconds and not self._voiced
        if self._brief:
            return quiet >= options.pause_seconds
        if not (self._judgement and self._judgement.finished):
            return quiet >= max(LONGEST_PAUSE, options.pause_seconds)
        if options.pause_is_fixed:
            return quiet >= options.pause_seconds
        spoke = self._speech[1] - began
        # A breath after the wake word is no hesitation.
        gap = 0 if self._opens_with_wake_word else self._longest_gap
        return quiet >= pause_after(self._judgement, spoke, gap, options.pause_seconds)

    def _audio(self, start: float, end: float) -> Audio:
        opening = self._wake_word if self._opens_with_wake_word else ""
        start = 0 if opening else max(self._tail_until, start - _LEAD_IN)
        first = round(start / FRAME_SECONDS)
        last = round((end + _LEAD_OUT) / FRAME_SECONDS)
        return Audio(np.concatenate(self._frames[first:last]), LISTENING_RATE, opening=opening)
