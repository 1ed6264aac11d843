"""Changing the settings file, for `whisplay setup` and the page alike."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from whisplay.contracts import UsageError
from whisplay.settings.declaration import Setting
from whisplay.settings.envfile import parse_env, with_values
from whisplay.settings.loading import resolved
from whisplay.settings.models import SERVICES
from whisplay.settings.sections import Settings, declared
from whisplay.settings.speech import Speech

_SPEECH_KEY_ADDRESSES = {
    Speech.openai_asr_key: Speech.openai_asr_url,
    Speech.openai_tts_key: Speech.openai_tts_url,
}


def text_of(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig") if file.exists() else ""
    except UnicodeError:
        raise UsageError(f"To let setup change {file}, save it as UTF-8.") from None
    except OSError as error:
        raise UsageError(f"{file} cannot be read: {error.strerror}.") from error


def meaning(text: str, file: Path, environ: Mapping[str, str]) -> Settings:
    """What `text` would mean if it were saved as `file`."""
    return resolved(parse_env(text, str(file)), file, environ)


def with_keys_kept_home(text: str, values: Mapping[str, str], now: Settings) -> str:
    """`text` with `values`, such that no key already stored can go to another address."""
    before = meaning(text, now.file, now.environ)
    after = meaning(with_values(text, values), now.file, now.environ)

    def moves(key: Setting[Any], url: Setting[Any]) -> bool:
        stored = after.values[key.name] and after.sources[key.name] != key.follows
        changed = before.values[url.name] != after.values[url.name]
        return bool(stored and changed) and (key.name not in values or key.name in now.environ)

    addresses = {service.key: service.url for service in SERVICES.values()}
    addresses |= {key: key.sent_to for key in declared() if key.sent_to}
    if any(moves(key, url) for key, url in addresses.items()):
        raise UsageError(
            "The stored key is not sent to a new address. Type the key for this one, or remove it."
        )
    # These addresses follow OpenAI's unless they are set, and would take their own keys along.
    staying = [url.name for key, url in _SPEECH_KEY_ADDRESSES.items() if moves(key, url)]
    if fixed := now.environ.keys() & staying:
        raise UsageError(f"Set {min(fixed)} first, or its key would go to the new address.")
    return with_values(text, {**values, **{name: str(before.values[name]) for name in staying}})
