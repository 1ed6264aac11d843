"""What is known of one OpenAI-compatible service before it is called."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from yarl import URL

_ALWAYS_THINKS = re.compile(r"deepseek-r1|qwq|(?<!non-)(?<!no-)thinking|minimax-m\d", re.IGNORECASE)


@dataclass(frozen=True)
class Provider:
    name: str
    base_url: str = field(repr=False)
    """It may hold a password, or a key in its query."""
    api_key: str = field(repr=False)
    model: str
    key_setting: str
    """This and the next two are the settings that error messages tell an owner to check."""
    url_setting: str
    model_setting: str
    role: str = "language model"
    """What error messages call it. Speech services are described by a Provider too."""
    tools: bool = True
    stream: bool = True
    thinking: bool = False
    """Whether the model may reason before it answers. Reasoning is never passed on."""
    thinking_on: Mapping[str, Any] = field(default_factory=dict)
    """Request fields that turn reasoning on; services differ. Dropped if they are refused."""
    thinking_off: Mapping[str, Any] = field(default_factory=dict)
    needs_key: bool | None = None
    """None: an https address needs one, and any other is tried without."""
    max_tokens: int | None = None
    connect_seconds: float = 4.0
    first_token_seconds: float = 20.0
    stall_seconds: float = 8.0
    call_seconds: float = 0.0
    """How long the server may be silent when it has tools, if it sends a call only when whole."""
    thinking_seconds: float = 90.0
    """The longest wait for words from a model that keeps sending something else."""

    @property
    def starts_thinking(self) -> bool | None:
        """Whether the model's template may supply the opening think tag; None if there is no sign.

        Ollama always takes the thinking out itself.
        """
        return True if self.name != "ollama" and _ALWAYS_THINKS.search(self.model) else None

    @property
    def endpoint(self) -> str:
        """What paths are added to: the address without its query."""
        return self.base_url.partition("?")[0].rstrip("/")

    @property
    def query(self) -> dict[str, str]:
        # A + in a key is no space.
        query = URL(self.base_url.replace("+", "%2B"), encoded=True).query
        return {name: value for name, value in query.items() if value}

    @property
    def secrets(self) -> list[str]:
        """The key, and whatever in the address may be one."""
        url = URL(self.base_url, encoded=True)
        typed = [
            url.raw_password or url.raw_user or "",
            *re.findall("=([^&]{6,})", url.raw_query_string),
        ]
        return list(filter(None, [self.key, *typed, *map(unquote, typed)]))

    @property
    def key(self) -> str:
        """Empty where `api_key` is a template's placeholder, such as "openai_api_key"."""
        key = self.api_key.strip()
        spelling = key.lower().replace("-", "_").strip("<>")
        return "" if spelling.endswith("api_key") or spelling.startswith("your_") else key
