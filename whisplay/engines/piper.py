"""Speech from a Piper voice, in process."""

from __future__ import annotations

import functools
import importlib
import json
import math
import re
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from whisplay.contracts import Audio, EngineError, OnSound, Samples, UsageError
from whisplay.engines.head_start import HeadStart
from whisplay.engines.models import ModelCache, Source
from whisplay.engines.onnx import cores, open_session
from whisplay.engines.pauses import SENTENCE_SECONDS, has_words, pause_after, sounding
from whisplay.engines.staged_voice import StagedSession, stages_of
from whisplay.engines.worker import Worker, checkpoint
from whisplay.sound import silence
from whisplay.tasks import from_any_thread

if TYPE_CHECKING:
    from piper import PiperVoice

REPO = "rhasspy/piper-voices"
PEAK = 0.9
"""Leaves room for resampling to overshoot without clipping."""
MAX_PHONEMES = 240
"""For one run of the model, whose memory grows with the length of the sound."""

_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


def voice_file(cache: ModelCache, voice: str) -> Path:
    """The .onnx of a voice given by name or by path, fetched if need be."""
    if voice.endswith(".onnx"):
        path = Path(voice).expanduser()
        for needed in (path, Path(f"{path}.json")):
            if not needed.is_file():
                raise UsageError(
                    f"{needed} does not exist. A Piper voice is an .onnx with its .onnx.json.",
                    brief="My voice file is missing.",
                )
        return path
    if not (name := _NAME.fullmatch(voice)):
        raise UsageError(
            f"{voice!r} is not a Piper voice. Give a name such as en_US-ljspeech-medium, "
            "or the path of an .onnx file.",
            brief="My voice setting is wrong.",
        )
    locale, language, speaker, quality = name.groups()
    file = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
    source = Source(REPO, (f"{file}.json", file), optional=language != "en")
    return cache.get(f"piper-{voice}", source) / f"{voice}.onnx"


@functools.cache
def _choose_language_only_when_it_changes() -> None:
    """Piper tells espeak-ng its language for every sentence, and each time leaks 1.4 kB."""
    bridge: Any = importlib.import_module("piper.espeakbridge")
    bridge.set_voice = functools.lru_cache(1)(bridge.set_voice)


def load_voice(cache: ModelCache, voice: str) -> PiperVoice:
    path = voice_file(cache, voice)
    stages = stages_of(cache, path)
    session: Any = StagedSession(stages) if stages else open_session(path, cores())
    from piper import PiperConfig, PiperVoice

    _choose_language_only_when_it_changes()
    try:
        config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
    except (ValueError, KeyError, TypeError) as error:
        raise EngineError(
            f"{path}.json is not a Piper voice's configuration; replace it.",
            brief="My voice file is damaged.",
        ) from error
    return PiperVoice(session, config)


class _Opening:
    """The part of one text's sound that goes to `early`, if any does."""

    def __init__(self, head_start: HeadStart, rate: int, text: str, early: OnSound) -> None:
        self.end = 0
        self.gain = math.inf
        self._head_start, self._rate, self._text, self._early = head_start, rate, text, early

    def watching(self, voice: PiperVoice) -> PiperVoice:
        if not (isinstance(voice.session, StagedSession) and (share := self._head_start.share)):
            return voice
        run = functools.partial(voice.session.run, first_share=share, on_progress=self._offer)
        session: Any = SimpleNamespace(run=run)
        return replace(voice, session=session)

    def _offer(self, made: Samples, samples_to_come: int) -> None:
        if not self.end and (part := self._head_start.opening(made, self._rate, samples_to_come)):
            self.end = part.stop
            self.gain = _gain(made, self._head_start.peak)
            self._early(Audio(made[part] * self.gain, self._rate, self._text))


def speak(
    voice: PiperVoice, text: str, head_start: HeadStart | None = None, early: OnSound | None = None
) -> Audio:
    rate, head_start = voice.config.sample_rate, head_start or HeadStart()
    opening = _Opening(head_start, rate, text, early) if early else None
    parts: list[Samples] = []
    # Piper would read [[this]] as phonemes, and stop at a NUL.
    plain = re.sub(r"[\[\]\x00-\x1f\ud800-\udfff]", " ", text)
    for sentence in voice.phonemize(plain) if has_words(text) else []:
        for phonemes in _runs(sentence):
            checkpoint()
            watched = None if parts else opening
            maker, began = watched.watching(voice) if watched else voice, time.perf_counter()
            sound = np.asarray(maker.phoneme_ids_to_audio(voice.phonemes_to_ids(phonemes)), "f")
            head_start.learn(sound, rate, time.perf_counter() - began)
            kept = sounding(sound, rate)
            parts.append(sound[(watched and watched.end) or kept.start : kept.stop])
        parts.append(silence(SENTENCE_SECONDS, rate).samples)
    if not parts:
        return Audio(silence(0).samples, rate, text)
    samples = np.concatenate([*parts[:-1], silence(pause_after(text), rate).samples])
    samples *= min(_gain(samples), opening.gain if opening else math.inf)
    return Audio(samples, rate, text, continues=bool(opening and opening.end))


def _gain(samples: Samples, peak: float = 0) -> float:
    return PEAK / float(np.abs(samples).max(initial=max(peak, 0.05)))


def _runs(phonemes: list[str]) -> list[list[str]]:
    """Cut between words, into runs that the model can take."""
    runs = []
    while len(phonemes) > MAX_PHONEMES:
        spaces = (i for i in range(MAX_PHONEMES, 0, -1) if phonemes[i] == " ")
        cut = next(spaces, MAX_PHONEMES)
        runs.append(phonemes[:cut])
        phonemes = phonemes[cut:]
    return [*runs, phonemes] if phonemes else runs


class Piper:
    def __init__(self, cache: ModelCache, voice: str) -> None:
        self._cache = cache
        self._voice = voice
        self._head_start = HeadStart()
        self._worker = Worker("The Piper voice", lambda: load_voice(cache, voice))

    def fetch(self) -> None:
        stages_of(self._cache, voice_file(self._cache, self._voice))

    async def warm(self) -> None:
        await self.synthesize("OK.")

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        on_loop = from_any_thread()
        relay = (lambda audio: on_loop(functools.partial(early, audio))) if early else None
        return await self._worker.run(lambda voice: speak(voice, text, self._head_start, relay))

    async def close(self) -> None:
        await self._worker.close()
