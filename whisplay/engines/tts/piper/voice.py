"""Speech from a Piper voice, in process."""

from __future__ import annotations

import functools
import importlib
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whisplay.contracts import Audio, EngineError, OnSound, UsageError
from whisplay.engines.models.cache import ModelCache, Source
from whisplay.engines.runtime.onnx import cores, open_session
from whisplay.engines.runtime.worker import Worker, checkpoint
from whisplay.engines.tts.pauses import has_words
from whisplay.engines.tts.piper.phrase import Pace, Phrase
from whisplay.engines.tts.piper.stages import StagedSession, stages_of
from whisplay.language.data import FALLBACK
from whisplay.tasks import from_any_thread

if TYPE_CHECKING:
    from piper import PiperVoice

REPO = "rhasspy/piper-voices"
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
    source = Source(REPO, (f"{file}.json", file), optional=language != FALLBACK)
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


def speak(
    voice: PiperVoice, text: str, pace: Pace | None = None, early: OnSound | None = None
) -> Audio:
    phrase = Phrase(voice, text, pace or Pace(), early)
    # Piper would read [[this]] as phonemes, and stop at a NUL.
    plain = re.sub(r"[\[\]\x00-\x1f\ud800-\udfff]", " ", text)
    for sentence in voice.phonemize(plain) if has_words(text) else []:
        for phonemes in _runs(sentence):
            checkpoint()
            phrase.add(phonemes)
        phrase.end_sentence()
    return phrase.finish()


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
        self._pace = Pace()
        self._worker = Worker("The Piper voice", lambda: load_voice(cache, voice))

    def fetch(self) -> None:
        stages_of(self._cache, voice_file(self._cache, self._voice))

    async def warm(self) -> None:
        await self.synthesize("OK.")

    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        on_loop = from_any_thread()
        relay = (lambda audio: on_loop(functools.partial(early, audio))) if early else None
        return await self._worker.run(lambda voice: speak(voice, text, self._pace, relay))

    async def close(self) -> None:
        await self._worker.close()
