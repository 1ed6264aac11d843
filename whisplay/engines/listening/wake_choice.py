"""Which engine listens for which wake word."""

from collections.abc import Sequence
from pathlib import Path

from whisplay.contracts import Samples, UsageError, WakeDetector
from whisplay.engines.listening.wake_word import WORDS, WakeWords, spoken_name
from whisplay.engines.models.cache import ModelCache

MICRO_WORDS = ("alexa", "hey jarvis", "hey mycroft", "okay nabu")
_KNOWN = sorted({*WORDS, *MICRO_WORDS})


def share_out(words: Sequence[str], engine: str) -> tuple[list[str], list[str]]:
    """(microWakeWord's, openWakeWord's). `engine` gets the words that both have."""
    names = [*map(spoken_name, words)]
    for word, name in zip(words, names, strict=True):
        if name not in _KNOWN:
            raise UsageError(
                f"There is no wake word {word!r}. Choose from {', '.join(_KNOWN)}, "
                "or give the path of your own model.",
                brief="I do not know that wake word.",
            )
    own = MICRO_WORDS if engine == "microwakeword" else set(MICRO_WORDS) - set(WORDS)
    return [name for name in names if name in own], [name for name in names if name not in own]


class EitherEngine:
    """An engine with no word to listen for is not loaded."""

    def __init__(
        self,
        cache: ModelCache,
        words: Sequence[str],
        model_paths: Sequence[Path],
        threshold: float,
        engine: str,
    ) -> None:
        micro, others = share_out(words, engine)
        self._detectors: list[WakeDetector] = []
        if others or model_paths:
            self._detectors.append(WakeWords(cache, others, model_paths, threshold))
        if micro:
            from whisplay.engines.listening.micro_wake_word import MicroWakeWords

            self._detectors.append(MicroWakeWords(micro, threshold))
        if not self._detectors:
            raise UsageError(f"No wake word is set. Choose from {', '.join(_KNOWN)}.")

    def hear(self, samples: Samples, ease: float = 1) -> str | None:
        heard = [detector.hear(samples, ease) for detector in self._detectors]
        return next(filter(None, heard), None)

    def reset(self) -> None:
        for detector in self._detectors:
            detector.reset()
