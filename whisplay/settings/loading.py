"""From the environment and the settings file to checked values."""

import difflib
import logging
import os
import re
from collections.abc import Collection, Mapping
from pathlib import Path

from whisplay.contracts import UsageError
from whisplay.settings.envfile import EnvFile, read_env_file
from whisplay.settings.masking import masked
from whisplay.settings.openai_servers import fit_to_servers
from whisplay.settings.sections import Settings, declared

log = logging.getLogger(__name__)

# What whisplay-ai-chatbot's template has in place of a value.
PLACEHOLDER = re.compile(r"openai_api_key|your_\w+|/path/to/.*", re.IGNORECASE)


def load(
    env_file: Path | None = None,
    environ: Mapping[str, str] | None = None,
    *,
    may_be_new: bool = False,
) -> Settings:
    """Read `env_file`, or ./.env if there is one. Reports every bad value at once."""
    environ = os.environ if environ is None else environ
    path = (env_file or Path(".env")).absolute()
    required = env_file and not may_be_new
    file = read_env_file(path) if required or os.path.lexists(path) else EnvFile()
    return resolved(file, path, environ)


def resolved(file: EnvFile, path: Path, environ: Mapping[str, str]) -> Settings:
    values: dict[str, object] = {}
    sources: dict[str, str] = {}
    problems = list(file.problems)
    for setting in declared():
        name = setting.name
        text = environ.get(name, file.values.get(name, "")).strip()
        sources[name] = "environment" if name in environ else str(path)
        if not text or PLACEHOLDER.fullmatch(text):
            text, sources[name] = setting.default, "default"
        try:
            values[name] = setting.kind.read(text, path.parent) if text else None
        except (ValueError, OSError) as error:
            hint = error.strerror if isinstance(error, OSError) else error
            problems.append(
                f"{name} is {masked(setting, text)!r:.200} ({sources[name]}), "
                f"but it takes {setting.kind.expects}. {hint}".rstrip()
            )
        if not text and setting.follows:
            values[name] = values.get(setting.follows)
            if sources[setting.follows] != "default":
                sources[name] = setting.follows
    unknown = tuple(name for name in file.values if name not in sources)
    for name in unknown:
        if meant := near_miss(name, sources):
            log.warning("%s in %s is not a setting. Did you mean %s?", name, path, meant)
    if problems:
        raise UsageError("\n  ".join(["Bad settings:", *problems]), brief="A setting is wrong.")
    fit_to_servers(values, sources)
    overrides = {name: environ[name] for name in sources if name in environ}
    return Settings(values, sources, path, unknown, overrides)


def near_miss(name: str, known: Collection[str]) -> str | None:
    """The setting that `name` is a slip for.

    whisplay-ai-chatbot has many names that differ from ours by a whole word (OPENAI_IMAGE_MODEL,
    OPENAI_LLM_MODEL). Those are other features, so only misspelt or missing words count.
    """
    spelt = name.upper().replace("-", "_")
    close = difflib.get_close_matches(spelt, known, 5, 0.8)
    # Of names that are equally close, the one declared first is the more commonly used.
    order = list(known)
    close.sort(key=lambda each: (-_likeness(spelt, each), order.index(each)))
    for candidate in close:
        ours, theirs = candidate.split("_"), spelt.split("_")
        missing = "".join(word for word in ours if word not in theirs)
        extra = "".join(word for word in theirs if word not in ours)
        if not extra or _likeness(missing, extra) >= 0.65:
            return candidate
    return None


def _likeness(first: str, second: str) -> float:
    return difflib.SequenceMatcher(None, first, second).ratio()


def export(settings: Settings) -> None:
    """Put proxies and the like where libraries look for them. Some prefer the lower-case name."""
    chosen = [
        setting.name for setting in declared() if setting.exported and settings.is_set(setting)
    ]
    values = {name: str(settings.values[name]) for name in chosen}
    # A server on this machine is never reached through a proxy.
    direct = [values.get("NO_PROXY"), os.environ.get("no_proxy"), "localhost,127.0.0.1,::1"]
    hosts = ",".join(filter(None, direct)).split(",")
    values["NO_PROXY"] = ",".join(dict.fromkeys(hosts))
    for name, value in values.items():
        os.environ[name] = value
        if name.endswith("_PROXY"):
            os.environ[name.lower()] = value
