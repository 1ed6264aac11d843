"""The `mcpServers` file, as other programs write it and people edit it."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from whisplay import lenient_json
from whisplay.contracts import UsageError
from whisplay.settings.kinds import ADDRESS, FLAG, Kind, number

T = TypeVar("T")

_MOST_BYTES = 2**20

BAD_CREDENTIALS = "it refused the credentials"


@dataclass(frozen=True)
class ServerEntry:
    name: str
    command: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    cwd: Path = Path("/")
    """Not the settings' folder, as many programs read a .env that they find where they start."""
    url: str = field(default="", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    allowed: frozenset[str] | None = None
    """None is all its tools."""
    barred: frozenset[str] = frozenset()
    approved: frozenset[str] = frozenset()
    """These need no yes."""
    seconds: float = 15

    def offers(self, tool: str) -> bool:
        return tool not in self.barred and (self.allowed is None or tool in self.allowed)


def read(path: Path) -> tuple[list[ServerEntry], list[str]]:
    """The servers, and why any was left out. It raises UsageError if the file is no use."""
    try:
        if path.stat().st_size > _MOST_BYTES:
            raise ValueError("it is over 1 MB")
        parsed = lenient_json.parse(path.read_bytes(), if_blank={"mcpServers": {}})
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: {error}.") from None
    for key, holder in parsed.repeated:
        raise UsageError(f'{path}: line {parsed.line_of(holder)}: "{key}" is given twice.')
    servers = _first(_folded(parsed.data), "mcpServers", "servers")
    if not isinstance(servers, dict):
        raise UsageError(f'{path} must hold {{"mcpServers": {{"NAME": {{...}}}}}}.')
    entries, faults = [], []
    for name, given in servers.items():
        try:
            if not _is_off(keys := _folded(given)):
                entries.append(_entry(name, keys, path.parent))
        except ValueError as error:
            faults.append(f'{path}: line {parsed.line_of(given)}: "{name}" is left out: {error}.')
    return entries, faults


def _folded(given: object) -> dict[str, Any]:
    """An allow-list must not be lost to the way that its name is spelt."""
    pairs = given.items() if isinstance(given, dict) else ()
    return {re.sub(r"[\W_]", "", key).lower(): value for key, value in pairs if value is not None}


def _first(keys: Mapping[str, Any], *names: str) -> Any:
    return next((keys[name.lower()] for name in names if name.lower() in keys), None)


def _is_off(keys: Mapping[str, Any]) -> bool:
    off = _value("disabled", FLAG, keys.get("disabled", False))
    return off or not _value("enabled", FLAG, keys.get("enabled", True))


def _entry(name: str, keys: Mapping[str, Any], folder: Path) -> ServerEntry:
    command, url = _texts(keys, "command"), "".join(_texts(keys, "url", "httpUrl", "serverUrl"))
    if bool(command) == bool(url):
        raise ValueError('it needs either a "command" or a "url"')
    if keys.get("type") == "sse":
        raise ValueError("the older SSE transport is not spoken; give its Streamable HTTP address")
    headers = {key: " ".join(value.split()) for key, value in _pairs(keys, "headers").items()}
    for key, value in headers.items():
        if not (value.isascii() and value.isprintable()):
            raise ValueError(f"the header {key} holds a character that HTTP cannot carry")
    if url:
        _value("url", ADDRESS, url)
    lists = "tools", "allowedTools", "includeTools"
    allowed = _names(keys, *lists) if _first(keys, *lists) is not None else frozenset("*")
    return ServerEntry(
        name,
        tuple(_placed(word, folder) for word in (*command, *_texts(keys, "args")) if command),
        _pairs(keys, "env"),
        folder / _placed("".join(_texts(keys, "cwd")) or "/", folder),
        url.strip() if "://" in url or not url else f"http://{url.strip()}",
        headers,
        None if "*" in allowed else allowed,
        _names(keys, "excludeTools", "disabledTools"),
        _names(keys, "autoApprove", "alwaysAllow"),
        _value("timeoutSeconds", number(0.1, 300), keys.get("timeoutseconds", 15)),
    )


def _value(name: str, kind: Kind[T], given: object) -> T:
    try:
        return kind.read(str(given).strip(), Path())
    except ValueError:
        raise ValueError(f'"{name}" takes {kind.expects}') from None


def _texts(keys: Mapping[str, Any], *names: str) -> list[str]:
    given = _first(keys, *names)
    values = given if isinstance(given, list) else [] if given in (None, "") else [given]
    if not all(type(value) in (str, int, float) for value in values):
        raise ValueError(f'"{names[0]}" takes text, or a list of texts')
    return [str(value) for value in values]


def _names(keys: Mapping[str, Any], *names: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\s,;]+", " ".join(_texts(keys, *names))))


def _pairs(keys: Mapping[str, Any], name: str) -> dict[str, str]:
    given = keys.get(name) or {}
    if not isinstance(given, dict) or any(isinstance(v, dict | list) for v in given.values()):
        raise ValueError(f'"{name}" takes {{"NAME": "value"}}')
    for key, value in given.items():
        if re.search(r"\$\{[\w:-]+\}", str(value)):
            raise ValueError(f"nothing is filled in for ${{...}}; write out the value of {key}")
    spelt = {k: str(v).lower() if isinstance(v, bool) else v for k, v in given.items()}
    return {key: str(value) for key, value in spelt.items() if value is not None}


def _placed(word: str, folder: Path) -> str:
    """A path is from the home folder, or from the file's."""
    if word.startswith("~/"):
        return os.path.expanduser(word)  # noqa: PTH111 (it never raises)
    looks_like_one = not word.startswith("/") and ("/" in word or "." in word)
    return str(folder / word) if looks_like_one and os.path.exists(folder / word) else word  # noqa: PTH110 (nor this)
