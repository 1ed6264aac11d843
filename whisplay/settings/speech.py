"""Settings for recognition and the voice."""

import re
from pathlib import Path

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, NAME_OR_PATH, PATH, TEXT, WORDS, Kind, choice, integer

_CLOUDS = ("gemini", "tencent", "volcengine", "aws", "deepseek", "minimax", "qwen")
_RECOGNISERS = ("vosk", "zipformer", "picovoice", "llm8850whisper", "hailowhisper")
_VOICES = ("supertonic", "picovoice", "llm8850melotts")
_KEY = "Its key. OPENAI_API_KEY is sent only to the server at OPENAI_API_BASE_URL."


def _tcp(default_port: int) -> Kind[str]:
    def read(text: str, _: Path) -> str:
        found = re.fullmatch(r"(?:tcp://)?([\w.-]+|\[[\da-fA-F:]+\])(?::(\d{1,5}))?/?", text, re.A)
        if not found or not 0 < (port := int(found[2] or default_port)) < 65536:
            raise ValueError
        return f"tcp://{found[1]}:{port}"

    return Kind("a host and port", read)


def _languages(text: str, folder: Path) -> tuple[str, ...]:
    """Recognisers take a bare code, and refuse one with a country, and "auto"."""
    import yaml

    names = yaml.safe_load(Path(__file__).with_name("language_names.yaml").read_bytes())
    written = (re.split("[-_]", word)[0].lower() for word in WORDS.read(text, folder))
    codes = tuple(dict.fromkeys(names.get(word, word) for word in written))
    if codes != ("auto",) and not all(re.fullmatch("[a-z]{2,3}", code) for code in codes):
        raise ValueError("Such as de, or en,zh.")
    return () if codes == ("auto",) else codes


class Speech(Section):
    title = "Speech"

    asr_server = Setting(
        "ASR_SERVER",
        choice(
            ("faster-whisper", "openai", "wyoming"),
            dict.fromkeys(("test", "whisper", "whisper-http"), "faster-whisper"),
            dict.fromkeys(_CLOUDS, "openai") | dict.fromkeys(_RECOGNISERS, "faster-whisper"),
        ),
        "faster-whisper",
        "What recognises speech.",
    )
    whisper_model = Setting(
        "FASTER_WHISPER_MODEL_SIZE_OR_PATH",
        NAME_OR_PATH,
        "auto",
        "tiny, base, small, or a folder with a CTranslate2 model. "
        "auto: base with 1 GB of RAM, if the board proves quick enough; otherwise tiny.",
        example="auto",
    )
    whisper_languages = optional(
        "FASTER_WHISPER_LANGUAGE",
        Kind("language codes, separated by commas", _languages),
        "The languages spoken, the usual one first, such as de or es,en. "
        "Unset: English, and another only on strong evidence.",
        example="",
    )
    tts_server = Setting(
        "TTS_SERVER",
        choice(
            ("piper", "espeak-ng", "openai", "wyoming"),
            {"test": "piper", "piper-http": "piper", "espeak": "espeak-ng"},
            dict.fromkeys(_CLOUDS, "openai") | dict.fromkeys(_VOICES, "piper"),
        ),
        "piper",
        "What speaks.",
    )
    piper_voice = Setting(
        "PIPER_MODEL_PATH",
        NAME_OR_PATH,
        "en_US-ljspeech-medium",
        "A voice from rhasspy/piper-voices, or an .onnx file.",
        example="en_US-ljspeech-medium",
    )
    piper_chinese_voice = Setting(
        "PIPER_CHINESE_MODEL_PATH", NAME_OR_PATH, "zh_CN-huayan-medium", "The same, for Chinese."
    )
    espeak_voice = optional("ESPEAK_NG_VOICE", TEXT, "Unset: chosen by the text's language.")
    espeak_speed = Setting("ESPEAK_NG_SPEED", integer(80, 500), "175", "Words a minute.")
    espeak_pitch = Setting("ESPEAK_NG_PITCH", integer(0, 99), "50", "Higher is higher.")
    openai_asr_url = optional(
        "OPENAI_ASR_BASE_URL", ADDRESS, "For ASR_SERVER=openai.", follows="OPENAI_API_BASE_URL"
    )
    openai_asr_key = optional(
        "OPENAI_ASR_API_KEY", TEXT, _KEY, secret=True, follows="OPENAI_API_KEY"
    )
    openai_asr_model = Setting(
        "OPENAI_ASR_MODEL",
        TEXT,
        "gpt-transcribe",
        "Its model. Unset, a server other than OpenAI gets whisper-1.",
    )
    openai_tts_url = optional(
        "OPENAI_TTS_BASE_URL", ADDRESS, "For TTS_SERVER=openai.", follows="OPENAI_API_BASE_URL"
    )
    openai_tts_key = optional(
        "OPENAI_TTS_API_KEY", TEXT, _KEY, secret=True, follows="OPENAI_API_KEY"
    )
    openai_tts_model = Setting(
        "OPENAI_VOICE_MODEL",
        TEXT,
        "gpt-realtime-2.1-mini",
        "Its model. Unset, a server other than OpenAI gets tts-1.",
    )
    openai_voice = Setting("OPENAI_VOICE_TYPE", TEXT, "nova", "Its voice.")
    wyoming_asr = Setting(
        "WYOMING_ASR_URI", _tcp(10300), "tcp://localhost:10300", "For ASR_SERVER=wyoming."
    )
    wyoming_tts = Setting(
        "WYOMING_TTS_URI", _tcp(10200), "tcp://localhost:10200", "For TTS_SERVER=wyoming."
    )
    wyoming_voice = optional("WYOMING_TTS_VOICE", TEXT, "Its voice. Unset: the server's own.")
    model_dir = optional(
        "WHISPLAY_MODEL_DIR", PATH, "Where models are kept. Unset: ~/.cache/whisplay/models."
    )
