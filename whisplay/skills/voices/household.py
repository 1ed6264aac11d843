"""The household's voices, for turns, commands and the page alike. People go by their keys."""

import asyncio
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from whisplay.contracts import (
    GUEST,
    Audio,
    OnWarning,
    UsageError,
    Voice,
    VoiceEncoder,
    VoiceSample,
    WhisplayError,
)
from whisplay.skills.voices import prints
from whisplay.skills.voices.file import VoiceFile

log = logging.getLogger(__name__)

_SAMPLE_SECONDS, _ENROLMENT_SECONDS = 0.7, 4.0
_SAME_VOICE = 0.6


class UnusableSpeechError(UsageError):
    """Silence, noise, too little speech, or more than one voice."""


@dataclass(frozen=True)
class Enrolled:
    seconds: float
    alike: tuple[str, ...]
    """The members who may be taken for this person."""
    replaced_another: bool
    """The print that they had was of an unlike voice."""


class Voices:
    def __init__(
        self, file: VoiceFile, encoder: VoiceEncoder, on_warning: OnWarning = lambda text: None
    ) -> None:
        self.file = file
        self.encoder = encoder
        self._on_warning = on_warning

    async def people(self) -> dict[str, int]:
        """Who has a print, and how many turns have improved it."""
        saved = await asyncio.to_thread(self.file.read)
        return {person: saved[person].turns for person in sorted(saved)}

    async def sample(self, audio: Audio, label: str = "The recording") -> VoiceSample:
        sample = await self.encoder.encode(audio)
        if sample is None or sample.seconds < _SAMPLE_SECONDS:
            found = "too little speech" if sample else "no speech, only silence or noise"
            raise UnusableSpeechError(f"{label} holds {found}. Record a whole sentence.")
        return sample

    async def enrol(self, person: str, samples: Sequence[VoiceSample]) -> Enrolled:
        """It replaces any print that they had."""
        if person == GUEST:
            raise UsageError(f"{GUEST} stands for an unknown voice. Give a name.")
        if (seconds := sum(sample.seconds for sample in samples)) < _ENROLMENT_SECONDS:
            raise UnusableSpeechError(
                f"That is {seconds:.1f} seconds of speech, and a print needs "
                f"{_ENROLMENT_SECONDS:g}. Give about four sentences."
            )
        for at, sample in enumerate(samples):
            others = [*samples[:at], *samples[at + 1 :]]
            if others and prints.print_of(others).likeness(sample.vector) < _SAME_VOICE:
                raise UnusableSpeechError(
                    f"Recording {at + 1} does not sound like the rest. Give one person's voice."
                )
        new = prints.print_of(samples)

        def save() -> Mapping[str, prints.Print]:
            with self.file.changing() as saved:
                before, saved[person] = dict(saved), new
            return before

        before = await asyncio.to_thread(save)
        alike = [who for who in before if before[who].likeness(new.enrolled) >= prints.VERY_ALIKE]
        twins = tuple(who for who in alike if who != person)
        return Enrolled(round(seconds, 1), twins, person in before and person not in alike)

    async def remove(self, person: str) -> bool:
        return await asyncio.to_thread(self.file.remove, person)

    async def warm(self) -> None:
        if await self.people():
            await self.encoder.warm()

    async def identify(self, audio: Audio) -> Voice | None:
        """While the file or the model is broken, nobody is recognised."""
        try:
            saved = await asyncio.to_thread(self.file.read) if self.file.path.exists() else {}
            sample = await self.encoder.encode(audio) if saved else None
        except WhisplayError as error:
            log.warning("%s", error)
            self._on_warning(error.brief)
            return Voice(GUEST, short=False)
        self._on_warning(None)
        if not saved:
            return None
        return prints.judge(sample, saved) if sample else Voice(enrolled=tuple(saved))

    async def improve(self, voice: Voice) -> None:
        def save(sample: VoiceSample, person: str) -> None:
            with self.file.changing() as saved:
                if better := prints.improved(sample, person, saved):
                    saved[person] = better

        if voice.sample and voice.person not in (None, GUEST):
            await asyncio.to_thread(save, voice.sample, voice.person or "")
