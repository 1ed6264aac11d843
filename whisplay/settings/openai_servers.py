"""The defaults that depend on which server an OpenAI address names."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from whisplay.settings.declaration import Setting
from whisplay.settings.models import SERVICES
from whisplay.settings.speech import Speech

_OPENAI = SERVICES["openai"]
# OpenAI is retiring these names, but they are the ones that compatible servers answer to.
_COMPATIBLE_NAMES: list[tuple[Setting[Any], Setting[str], str]] = [
    (_OPENAI.url, _OPENAI.model, "gpt-4o-mini"),
    (Speech.openai_asr_url, Speech.openai_asr_model, "whisper-1"),
    (Speech.openai_tts_url, Speech.openai_tts_model, "tts-1"),
]
_SPEECH_KEYS = [
    (Speech.openai_asr_url, Speech.openai_asr_key),
    (Speech.openai_tts_url, Speech.openai_tts_key),
]


def fit_to_servers(values: dict[str, object], sources: dict[str, str]) -> None:
    for address, model, name in _COMPATIBLE_NAMES:
        host = urlsplit(str(values[address.name])).hostname or ""
        if sources[model.name] == "default" and not f".{host}".endswith(".api.openai.com"):
            values[model.name] = name
    # OPENAI_API_KEY is for the server at OPENAI_API_BASE_URL, and goes to no other.
    for url, key in _SPEECH_KEYS:
        if sources[key.name] == key.follows and is_elsewhere(values, url):
            values[key.name], sources[key.name] = None, "default"


def is_elsewhere(values: Mapping[str, object], url: Setting[Any]) -> bool:
    """Whether `url` names another server than OPENAI_API_BASE_URL does."""
    own, shared = (urlsplit(str(values[each.name]).lower()) for each in (url, _OPENAI.url))
    return (own.scheme, own.netloc) != (shared.scheme, shared.netloc)
