"""Settings -> the recogniser, the voice and the detectors."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from whisplay.contracts import (
    EchoCanceller,
    KnowsNames,
    Synthesizer,
    Transcriber,
    TurnEndDetector,
    VoiceDetector,
    WakeDetector,
)
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.remote.provider import Provider
from whisplay.engines.tts.fallback import VoiceWithStandIn
from whisplay.language import told_by_script
from whisplay.language.data import load
from whisplay.language.searching import secrets
from whisplay.settings import Settings, machine
from whisplay.settings.conversation import Conversation, WakeWord
from whisplay.settings.declaration import Setting
from whisplay.settings.models import SERVICES
from whisplay.settings.openai_servers import is_elsewhere
from whisplay.settings.speech import Speech

_TURN_END_RAM_MB = 800
_VERSION = re.compile(r"(?:[ _.-]+(?:v\d+(?:[._]\d+)*|\d{6,}))+$", re.IGNORECASE)


def transcriber(
    settings: Settings, cache: ModelCache, names: Callable[[], Sequence[str]] = tuple
) -> Transcriber:
    """`names` are the household's own words. They never go to a remote recogniser."""
    speech = settings.speech
    languages = speech.whisper_languages or ()
    if speech.asr_server == "openai":
        from whisplay.engines.stt.openai import OpenAITranscriber

        return OpenAITranscriber(asr_provider(settings), languages)
    if speech.asr_server == "wyoming":
        from whisplay.engines.stt.wyoming import WyomingTranscriber

        uri = speech.wyoming_asr
        return WyomingTranscriber(uri, Speech.wyoming_asr.name, languages)
    from whisplay.engines.stt.sizing import best_for
    from whisplay.engines.stt.whisper import Whisper, model_folder

    if speech.whisper_model.lower() == "auto":
        folder = partial(best_for, machine.identity(), machine.ram_mb(), cache)
    else:
        folder = partial(model_folder, cache, speech.whisper_model)
    return Whisper(folder, languages, names)


def names_from(sources: Sequence[object]) -> list[str]:
    """None with a digit, or that speaks of a code."""
    names = (name for it in sources if isinstance(it, KnowsNames) for name in it.spoken_names())
    return [name for name in names if not (re.search(r"\d", name) or secrets.names_one(name))]


def voice(settings: Settings, cache: ModelCache) -> Synthesizer:
    from whisplay.engines.tts.espeak import Espeak

    speech = settings.speech
    espeak = Espeak(speech.espeak_voice, speech.espeak_speed, speech.espeak_pitch)
    if speech.tts_server == "espeak-ng":
        return espeak
    if speech.tts_server != "piper":
        return VoiceWithStandIn(remote_voice(settings), espeak)
    from whisplay.engines.tts.by_language import VoiceByLanguage
    from whisplay.engines.tts.piper.voice import Piper

    names = {
        each: settings.values[load(each, "speech")["piper_setting"]] for each in told_by_script()
    }
    return VoiceByLanguage({each: Piper(cache, str(name)) for each, name in names.items()}, espeak)


def remote_voice(settings: Settings) -> Synthesizer:
    """With no stand-in, for TTS_SERVER openai or wyoming."""
    speech = settings.speech
    if speech.tts_server == "openai" and "gpt-realtime" in speech.openai_tts_model:
        from whisplay.engines.tts.openai_realtime import RealtimeVoice

        return RealtimeVoice(tts_provider(settings), speech.openai_voice)
    if speech.tts_server == "openai":
        from whisplay.engines.tts.openai import OpenAIVoice

        return OpenAIVoice(tts_provider(settings), speech.openai_voice)
    from whisplay.engines.tts.wyoming import WyomingVoice

    return WyomingVoice(speech.wyoming_tts, Speech.wyoming_tts.name, speech.wyoming_voice)


def asr_provider(settings: Settings) -> Provider:
    own = (Speech.openai_asr_url, Speech.openai_asr_key, Speech.openai_asr_model)
    return _provider(settings, "speech recogniser", *own)


def tts_provider(settings: Settings) -> Provider:
    own = (Speech.openai_tts_url, Speech.openai_tts_key, Speech.openai_tts_model)
    return _provider(settings, "voice server", *own)


def _provider(
    settings: Settings,
    role: str,
    url: Setting[str | None],
    key: Setting[str | None],
    model: Setting[str],
) -> Provider:
    def name_in_use(setting: Setting[str | None]) -> str:
        shared = settings.sources[setting.name] in ("default", setting.follows)
        return setting.follows if shared and setting.follows else setting.name

    address = settings.speech.value(url) or ""
    return Provider(
        name="openai",
        role=role,
        base_url=address,
        api_key=settings.speech.value(key) or "",
        model=settings.speech.value(model),
        key_setting=key.name if is_elsewhere(settings.values, url) else name_in_use(key),
        url_setting=name_in_use(url),
        model_setting=model.name,
        needs_key=address == SERVICES["openai"].url.default,
    )


def voice_detector() -> VoiceDetector:
    from whisplay.engines.listening.vad import SileroDetector

    return SileroDetector()


def turn_end(settings: Settings, cache: ModelCache) -> TurnEndDetector | None:
    """It takes 50 MB, and an owner who has set the pause has no use for it."""
    if settings.is_set(Conversation.pause_seconds) or machine.ram_mb() < _TURN_END_RAM_MB:
        return None
    from whisplay.engines.listening.turn_end import SmartTurn

    return SmartTurn(cache)


def _built_in_wake_words(settings: Settings) -> tuple[str, ...]:
    replaced = settings.wake_word.model_paths and not settings.is_set(WakeWord.words)
    return () if replaced else settings.wake_word.words


def wake_words(settings: Settings) -> list[str]:
    """The names that may open an utterance without being part of it."""
    if not settings.wake_word.enabled:
        return []
    names = (_VERSION.sub("", path.stem) for path in settings.wake_word.model_paths or ())
    custom = (re.sub("[_-]+", " ", name) for name in names)
    return [*_built_in_wake_words(settings), *custom]


def prepare_wake_word(settings: Settings, cache: ModelCache) -> None:
    from whisplay.engines.listening.wake_choice import share_out
    from whisplay.engines.listening.wake_features import streaming_model

    wake = settings.wake_word
    if wake.enabled and (
        wake.model_paths or share_out(_built_in_wake_words(settings), wake.engine)[1]
    ):
        streaming_model(cache)


def wake_detector(settings: Settings, cache: ModelCache) -> WakeDetector:
    from whisplay.engines.listening.wake_choice import EitherEngine

    wake, words = settings.wake_word, _built_in_wake_words(settings)
    return EitherEngine(cache, words, wake.model_paths or (), wake.threshold, wake.engine)


def echo_canceller() -> EchoCanceller:
    from whisplay.engines.listening.echo import KalmanCanceller

    return KalmanCanceller()
