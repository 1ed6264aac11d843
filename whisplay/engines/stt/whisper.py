"""Recognition with faster-whisper, in process.

Whisper pads all sound to 30 s, and encoding that padding is most of its work. Here the window
is sized to the speech. The model was not trained so and sometimes loops: then it gets a wider one.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import LISTENING_RATE, Audio, EngineError, Samples, UsageError
from whisplay.engines.listening.vad import without_long_pauses
from whisplay.engines.models.cache import ModelCache, Source
from whisplay.engines.runtime.lazy_import import imported_on_first_use
from whisplay.engines.runtime.onnx import cores
from whisplay.engines.runtime.worker import Worker, checkpoint
from whisplay.language import HAN

SIZES = ("tiny", "tiny.en", "base", "base.en", "small", "small.en", "medium", "medium.en")

FULL_SECONDS = 30
SHORTEST_SECONDS = 8
SECOND_TRY_SECONDS = 15
MARGIN_SECONDS = 3
TAIL_SAMPLES = LISTENING_RATE // 4
"""Of silence after the words. The window's padding does not sound like silence to the model."""
FRAMES_PER_SECOND = 100
TOKENS_PER_SECOND = 10
"""More than anyone says, in Chinese too."""
BEAMS = 2
"""A second beam mends words and loops for little time. More mend nothing more."""
DOUBTFUL = -1.0
"""Mean log probability of the tokens: the level at which Whisper itself tries again."""
LONG_SECONDS = 13
"""Beyond this, finding the pauses costs less than encoding them."""

HOME_LANGUAGES = ("en", "zh")
HOME_WEIGHT = 20
LAST_WEIGHT = 3
TELLS_LANGUAGE_SECONDS = 1.5
"""A shorter scrap, perhaps from a dropped guess, does not change the remembered language."""


def model_folder(cache: ModelCache, model: str) -> Path:
    if model in SIZES:
        ready = ("config.json", "tokenizer.json", "vocabulary.txt", "model.bin")
        original = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
        return cache.get(
            f"whisper-{model}",
            Source(f"Systran/faster-whisper-{model}", ready, optional=True),
            Source(f"openai/whisper-{model}", original, convert="whisper"),
        )
    folder = Path(model).expanduser()
    # Without tokenizer.json, faster-whisper would go to the network at every start.
    if not all((folder / name).is_file() for name in ("model.bin", "tokenizer.json")):
        raise UsageError(
            f"{model!r} is not a Whisper model. Give one of {', '.join(SIZES)}, or a folder that "
            "holds a CTranslate2 model.bin and its tokenizer.json.",
            brief="My speech recognition setting is wrong.",
        )
    return folder


def pieces(samples: Samples) -> list[Samples]:
    """Cut at the quietest moments, into pieces that fit Whisper's window."""
    longest, step = (FULL_SECONDS - 2) * LISTENING_RATE, LISTENING_RATE // 5
    cut_off = []
    while len(samples) > longest:
        # The last piece keeps a few seconds, since Whisper invents words for a scrap.
        latest = min(longest, (len(samples) - 4 * LISTENING_RATE) // step * step)
        earliest = latest - 10 * LISTENING_RATE
        loudness = samples[earliest:latest].reshape(-1, step).std(axis=1)
        cut = earliest + int(loudness.argmin()) * step + step // 2
        cut_off.append(samples[:cut])
        samples = samples[cut:]
    return [*cut_off, samples]


def choose_language(odds: Mapping[str, float], last: str) -> str:
    """A few words say little about their language, so the likely ones get a head start."""

    def weighted(language: str) -> float:
        home = HOME_WEIGHT if language in (*HOME_LANGUAGES, last) else 1
        return odds[language] * home * (LAST_WEIGHT if language == last else 1)

    return max(odds, key=weighted)


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9']+|[^\W_]", text.lower())


def repeats(text: str) -> bool:
    """Whether some words come twice running, or the opening words come round again."""
    # Many Chinese words are one character twice.
    undoubled = re.sub(rf"([{HAN}])\1", r"\1", text.lower())
    words = _words(undoubled)
    line = f" {' '.join(words)} "
    return bool(re.search(r"( \S.*?)\1(?= )", line)) or (
        len(words) > 3 and line.count(f" {' '.join(words[:3])} ") > 1
    )


class _Recogniser:
    """The loaded model. Only the worker's thread touches it."""

    def __init__(self, folder: Path, language: str | None) -> None:
        # FFmpeg takes 15 MB, and faster-whisper needs it only to read files.
        with imported_on_first_use("av"):
            from faster_whisper import WhisperModel
        from tokenizers.decoders import ByteLevel

        try:
            self._whisper = WhisperModel(
                str(folder), device="cpu", compute_type="int8", cpu_threads=cores()
            )
        except Exception as error:  # tokenizers raises nothing narrower.
            raise EngineError(
                f"The Whisper model in {folder} does not load ({error}). "
                "Delete that folder and run `whisplay models pull`.",
                brief="My speech recognition model is damaged.",
            ) from error
        # The model gives its tokens as text, so the tokenizer's 20 MB of tables can go.
        self._end_of_text = self._whisper.hf_tokenizer.token_to_id("<|endoftext|>")
        self._whisper.hf_tokenizer, self._spelling = None, ByteLevel()
        known = self._whisper.supported_languages
        if language and language not in known:
            raise UsageError(
                f"This Whisper model has no language {language!r}. It has: {', '.join(known)}.",
                brief="My language setting is wrong.",
            )
        self._detects = not language and len(known) > 1
        self._language = language or "en"
        self._simplifier: Any = None

    def warm(self) -> None:
        encoded = self._encode(np.zeros(LISTENING_RATE, np.float32), SHORTEST_SECONDS)
        self._decode(encoded, self._language, limit=2)

    def transcribe(self, samples: Samples) -> str:
        if not samples.any():
            return ""
        if len(samples) > LONG_SECONDS * LISTENING_RATE:
            # Whisper also tends to stop at a long pause, and miss the words after it.
            samples = without_long_pauses(samples)
        heard = [self._transcribe_piece(piece) for piece in pieces(samples)]
        return ("" if self._language == "zh" else " ").join(heard).strip()

    def _transcribe_piece(self, samples: Samples) -> str:
        seconds = len(samples) / LISTENING_RATE
        # Whole seconds, since the engine keeps buffers for each size that it has seen.
        window = min(max(round(seconds) + MARGIN_SECONDS, SHORTEST_SECONDS), FULL_SECONDS)
        limit = min(round(seconds * TOKENS_PER_SECOND) + 12, 220)
        earlier = None
        for size in sorted({window, max(window, SECOND_TRY_SECONDS), FULL_SECONDS}):
            encoded = self._encode(samples, size)
            language = self._language_of(encoded)
            text, endless, score = self._decode(encoded, language, limit)
            # People repeat themselves too, but only then do two windows hear the same.
            said, last_try = _words(text), size >= SECOND_TRY_SECONDS
            looped = endless or (repeats(text) and said != earlier)
            # The full window takes 100 MB more, which mere doubt is not worth.
            if not looped and (last_try or (text and score > DOUBTFUL)):
                break
            earlier = said
        checkpoint()
        if seconds >= TELLS_LANGUAGE_SECONDS:
            self._language = language
        return self._simplified(text) if language == "zh" else text

    def _encode(self, samples: Samples, window: float) -> Any:
        checkpoint()
        features = self._whisper.feature_extractor(np.pad(samples, (0, TAIL_SAMPLES)))
        frames = round(window * FRAMES_PER_SECOND / 2) * 2
        return self._whisper.encode(np.pad(features, ((0, 0), (0, frames - features.shape[1]))))

    def _language_of(self, encoded: Any) -> str:
        if not self._detects:
            return self._language
        checkpoint()
        (odds,) = self._whisper.model.detect_language(encoded)
        return choose_language({token.strip("<|>"): p for token, p in odds}, self._language)

    def _decode(self, encoded: Any, language: str, limit: int) -> tuple[str, bool, float]:
        """The text, whether it ran to the limit, and its mean log probability."""
        checkpoint()
        model, prompt = self._whisper.model, ["<|startoftranscript|>"]
        if model.is_multilingual:
            prompt += [f"<|{language}|>", "<|transcribe|>"]
        # Timestamps stay on, as the model loops far less with them. CTranslate2 generates at
        # most half of max_length.
        (result,) = model.generate(
            encoded,
            [prompt],
            beam_size=BEAMS,
            max_length=2 * limit,
            return_scores=True,
        )
        tokens = list(zip(result.sequences_ids[0], result.sequences[0], strict=True))
        written = [token for number, token in tokens if number < self._end_of_text]
        text = self._spelling.decode(written).replace("\ufffd", "").strip()
        return text, len(tokens) >= limit - 1, result.scores[0]

    def _simplified(self, text: str) -> str:
        """Whisper writes either script as it pleases, and memory is searched by character."""
        if self._simplifier is None:
            from opencc import OpenCC

            self._simplifier = OpenCC("t2s")
        return str(self._simplifier.convert(text))


class Whisper:
    def __init__(self, cache: ModelCache, model: str, language: str | None) -> None:
        self._cache = cache
        self._model = model
        self._worker = Worker(
            "Speech recognition", lambda: _Recogniser(model_folder(cache, model), language)
        )

    def fetch(self) -> None:
        model_folder(self._cache, self._model)

    async def warm(self) -> None:
        await self._worker.run(_Recogniser.warm)

    async def transcribe(self, audio: Audio) -> str:
        return await self._worker.run(lambda recogniser: recogniser.transcribe(audio.samples))

    async def close(self) -> None:
        await self._worker.close()
