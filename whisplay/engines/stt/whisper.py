"""Recognition with faster-whisper, in process.

Whisper pads all sound to 30 s, and encoding that padding is most of its work. Here the window
is sized to the speech. The model was not trained so and sometimes loops: then it decodes again,
with padding that was encoded once and for all.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from whisplay.contracts import (
    LISTENING_RATE,
    Audio,
    EngineError,
    Samples,
    UnclearSpeechError,
    UsageError,
)
from whisplay.engines.listening.vad import without_long_pauses
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime.lazy_import import imported_on_first_use
from whisplay.engines.runtime.onnx import cores
from whisplay.engines.runtime.worker import Worker, checkpoint
from whisplay.engines.stt.languages import Languages
from whisplay.engines.stt.loops import loops, repeats
from whisplay.engines.stt.near_names import near_misses, respelled, sounds_like
from whisplay.engines.stt.sizing import SIZES, sized
from whisplay.language.data import FALLBACK
from whisplay.language.scripts import to_one_script
from whisplay.language.wording import wording

FULL_SECONDS = 30
SHORTEST_SECONDS = 8
MARGIN_SECONDS = 3
TAIL_SAMPLES = LISTENING_RATE // 4
"""Of silence after the words. The window's padding does not sound like silence to the model."""
FRAMES_PER_SECOND = 100
TOKENS_PER_SECOND = 10
"""More than anyone says, in Chinese too."""
BEAMS = 2
"""A second beam mends words and loops for little time. More mend nothing more."""
DOUBTFUL, HOPELESS = -1.2, -1.6
"""Scores. Decoding again mends nothing above the first; hardly a word is right below the second."""
LONG_SECONDS = 13
"""Beyond this, finding the pauses costs less than encoding them."""

RIVAL_SCORE, RIVAL_MARGIN = -0.9, 0.15
"""What another language must score, and by how much it must beat the usual one."""
NAME_MARGIN = 0.1
"""By how much the score may fall for a name's sake."""
COMMON = 3000
"""Tokens are numbered roughly by frequency. Those that open with "Ġ" start a word."""
TELLS_LANGUAGE_SECONDS = 1.5
"""A shorter scrap, perhaps from a dropped guess, does not change the remembered language."""


def model_folder(cache: ModelCache, model: str) -> Path:
    if model in SIZES:
        return sized(cache, model)
    folder = Path(model).expanduser()
    # Without tokenizer.json, faster-whisper would go to the network at every start.
    if not all((folder / name).is_file() for name in ("model.bin", "tokenizer.json")):
        raise UsageError(
            f"FASTER_WHISPER_MODEL_SIZE_OR_PATH: {model!r} is not a Whisper model. Give one of "
            f"{', '.join(SIZES)}, or a folder that holds a CTranslate2 model.bin and its "
            "tokenizer.json.",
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


@dataclass(frozen=True)
class _Reading:
    text: str
    language: str
    endless: bool
    """It ran to the limit of tokens, or in a loop."""
    score: float
    """The mean log probability of its tokens."""

    @property
    def worth(self) -> float:
        return -math.inf if self.endless or not self.text else self.score


class _Recogniser:
    """The loaded model. Only the worker's thread touches it."""

    def __init__(self, folder: Path, languages: Sequence[str]) -> None:
        # FFmpeg takes 15 MB, and faster-whisper needs it only to read files.
        with imported_on_first_use("av"):
            from faster_whisper import WhisperModel
        from tokenizers import decoders, pre_tokenizers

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
        numbers = self._whisper.hf_tokenizer.get_vocab()
        self._tokens = "\n".join(["", *sorted(numbers, key=numbers.__getitem__), ""])
        self._everyday = {t[1:].lower() for t, n in numbers.items() if t[:1] == "Ġ" and n < COMMON}
        del numbers
        self._whisper.hf_tokenizer, self._spelling = None, decoders.ByteLevel()
        self._splitter = pre_tokenizers.ByteLevel()
        known = self._whisper.supported_languages
        if unknown := [language for language in languages if language not in known]:
            raise UsageError(
                f"FASTER_WHISPER_LANGUAGE: this Whisper model has no language {unknown[0]!r}. "
                f"It has: {', '.join(known)}.",
                brief="My language setting is wrong.",
            )
        self._detects = len(languages) != 1 and len(known) > 1
        self._languages = Languages(languages)
        # This takes 100 MB for a moment, so it is done before the other engines load.
        self._empty = np.array(self._encode(np.zeros(1, np.float32), FULL_SECONDS))

    def warm(self) -> None:
        encoded = self._encode(np.zeros(LISTENING_RATE, np.float32), SHORTEST_SECONDS)
        self._decode(encoded, self._languages.usual, limit=2)

    def transcribe(self, audio: Audio, names: Sequence[str]) -> str:
        samples = audio.samples
        if not samples.any():
            return ""
        if len(samples) > LONG_SECONDS * LISTENING_RATE:
            # Whisper also tends to stop at a long pause, and miss the words after it.
            samples = without_long_pauses(samples)
        first, *rest = pieces(samples)
        heard = [self._transcribe_piece(first, names, audio.opening.title(), audio.expected)]
        heard += [self._transcribe_piece(piece, names) for piece in rest]
        return wording("assistant", self._languages.usual).joined(*heard).strip()

    def _transcribe_piece(
        self,
        samples: Samples,
        names: Sequence[str],
        opening: str = "",
        expected: Sequence[tuple[str, float]] = (),
    ) -> str:
        seconds = len(samples) / LISTENING_RATE
        # Whole seconds, since the engine keeps buffers for each size that it has seen.
        window = min(max(round(seconds) + MARGIN_SECONDS, SHORTEST_SECONDS), FULL_SECONDS)
        limit = min(round(seconds * TOKENS_PER_SECOND) + 12, 220)
        encoded = self._encode(samples, window)
        reading = self._read(encoded, self._languages.usual, limit, DOUBTFUL)
        if rival := self._rival(encoded):
            other = self._read(encoded, rival, limit, -math.inf)
            if other.worth > max(reading.worth + RIVAL_MARGIN, RIVAL_SCORE):
                reading = other
        if opening and not re.match(rf"\W*{re.escape(opening)}[,.!?]", reading.text, re.I):
            # Its last sound may have joined the next word. Where none follows, this repeats it.
            led = self._decode(encoded, reading.language, limit, opening=f"{opening},")
            if led.worth > HOPELESS and led.text.count(opening.split()[-1]) == 1:
                reading = led
        if reading.text and reading.worth < HOPELESS:
            raise UnclearSpeechError
        text, language = reading.text, reading.language
        if expected and sounds_like(text, expected[0][0]):
            return self._best_of(expected, encoded)
        # A prompt would sway every utterance, so it is only used to check a near miss.
        if misses := near_misses(text, names, self._everyday):
            prompt = ", ".join(miss.name for miss in misses) + "."
            prompted = self._decode(encoded, language, limit, prompt)
            if prompted.worth > reading.worth - NAME_MARGIN:
                text = respelled(text, misses, prompted.text)
        checkpoint()
        if seconds >= TELLS_LANGUAGE_SECONDS:
            self._languages.heard(language)
        # Whisper writes either script as it pleases, and memory is searched by character.
        return to_one_script(language)(text)

    def _encode(self, samples: Samples, window: float) -> Any:
        checkpoint()
        features = self._whisper.feature_extractor(np.pad(samples, (0, TAIL_SAMPLES)))
        frames = round(window * FRAMES_PER_SECOND / 2) * 2
        return self._whisper.encode(np.pad(features, ((0, 0), (0, frames - features.shape[1]))))

    def _read(self, encoded: Any, language: str, limit: int, doubtful: float) -> _Reading:
        reading = self._decode(encoded, language, limit)
        if reading.worth > doubtful and not repeats(reading.text):
            return reading
        heard = np.array(encoded)
        padded = np.concatenate([heard, self._empty[:, heard.shape[1] :]], axis=1)
        return self._decode(encoded.from_array(padded), language, limit)

    def _rival(self, encoded: Any) -> str | None:
        if not self._detects:
            return None
        checkpoint()
        (odds,) = self._whisper.model.detect_language(encoded)
        return self._languages.rival({token.strip("<|>"): p for token, p in odds})

    def _decode(
        self, encoded: Any, language: str, limit: int, before: str = "", opening: str = ""
    ) -> _Reading:
        checkpoint()
        model, prompt = self._whisper.model, ["<|startoftranscript|>"]
        if before:
            prompt = ["<|startofprev|>", *self._tokens_of(before), *prompt]
        if model.is_multilingual:
            prompt += [f"<|{language}|>", "<|transcribe|>"]
        if opening:
            prompt += ["<|0.00|>", *self._tokens_of(opening)]
        # Timestamps stay on, as the model loops far less with them. CTranslate2 generates at
        # most half of max_length, and at most what the prompt leaves of it.
        (result,) = model.generate(
            encoded,
            [prompt],
            beam_size=BEAMS,
            patience=1 / BEAMS,  # It stops when the best beam ends; the other may be looping.
            max_length=min(limit + max(limit, len(prompt)), 448),
            return_scores=True,
        )
        tokens = list(zip(result.sequences_ids[0], result.sequences[0], strict=True))
        written = [token for number, token in tokens if number < self._end_of_text]
        text = self._spelling.decode(written).replace("\ufffd", "").strip()
        return _Reading(text, language, len(tokens) >= limit - 1 or loops(text), result.scores[0])

    def _best_of(self, words: Sequence[tuple[str, float]], encoded: Any) -> str:
        """Left to itself, the model writes the commoner of two words that sound alike."""
        model, opening = self._whisper.model, ["<|startoftranscript|>"]
        opening += [f"<|{FALLBACK}|>", "<|transcribe|>"] * model.is_multilingual
        copies = np.repeat(np.array(encoded), len(words), axis=0)
        spelt = [self._numbers(self._tokens_of(word.title())) for word, _ in words]
        fits = model.align(
            encoded.from_array(copies), self._numbers(opening), spelt, FRAMES_PER_SECOND
        )
        scores = [np.log(np.add(fit.text_token_probs, 1e-12)).sum() for fit in fits]
        return words[int(np.add(scores, [start for _, start in words]).argmax())][0]

    def _numbers(self, tokens: Sequence[str]) -> list[int]:
        return [self._tokens.count("\n", 0, self._tokens.index(f"\n{each}\n")) for each in tokens]

    def _tokens_of(self, text: str) -> list[str]:
        """Longest first, which is near enough to the tokenizer's own way for a prompt."""
        tokens = []
        for word, _ in self._splitter.pre_tokenize_str(text):
            rest = word
            while rest:
                starts = (rest[:end] for end in range(len(rest), 0, -1))
                tokens.append(next(each for each in starts if f"\n{each}\n" in self._tokens))
                rest = rest[len(tokens[-1]) :]
        return tokens


class Whisper:
    def __init__(
        self,
        folder: Callable[[], Path],
        languages: Sequence[str] = (),
        names: Callable[[], Sequence[str]] = tuple,
    ) -> None:
        """`folder` fetches the model. `names` is asked at each utterance, on the model's thread."""
        self._folder = folder
        self._names = names
        self._worker = Worker("Speech recognition", lambda: _Recogniser(folder(), languages))

    def fetch(self) -> None:
        self._folder()

    async def warm(self) -> None:
        await self._worker.run(_Recogniser.warm)

    async def transcribe(self, audio: Audio) -> str:
        return await self._worker.run(lambda model: model.transcribe(audio, self._names()))

    async def close(self) -> None:
        await self._worker.close()
