"""How a request fails: with a server's own account of it, or with none."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

_MOST_CHARS = 4000
_OVERFLOW = re.compile(
    "context_length_exceeded|maximum context length|prompt is too long"
    "|exceeds the available context size|exceeds the maximum number of tokens"
)


class Unreachable(Exception):
    """The connection could not be made, or broke. Its cause says why."""

    def __init__(self, *, timed_out: bool) -> None:
        super().__init__()
        self.timed_out = timed_out


class CutOff(Exception):
    """A stream closed with no end mark, or at a limit on tokens that is the server's own."""


class Refusal(Exception):
    """It may quote the key, so it is never shown as is."""

    def __init__(
        self, body: Any, status: int = 0, headers: Mapping[str, str] | None = None
    ) -> None:
        self.wait = _wait(headers or {})
        """The seconds after which the server asks to be tried again, if it says."""
        error = _error_in(body)
        code = error.get("code")
        self.status = status or (code if isinstance(code, int) else 0)
        self.text = _words(error)
        # OpenRouter's own message is only "Provider returned error".
        if isinstance(more := error.get("metadata"), dict) and (raw := more.get("raw")):
            with suppress(ValueError, TypeError, RecursionError):
                raw = json.loads(raw)
            self.text += f": {_words(_error_in(raw))}"
        self.text = self.text[:_MOST_CHARS]


def _error_in(body: Any) -> dict[str, Any]:
    body = body[0] if isinstance(body, list) and body else body
    error = body.get("error") or body if isinstance(body, dict) else body
    return error if isinstance(error, dict) else {"message": str(error)}


def _words(error: Mapping[str, Any]) -> str:
    code = error.get("code")
    named = f" ({code})" if code and isinstance(code, str) else ""
    return f"{error.get('message') or error}{named}"


def _wait(headers: Mapping[str, str]) -> float | None:
    asked = headers.get("retry-after", "")
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", asked):
        return float(asked)
    with suppress(ValueError, OverflowError):
        # By the server's clock if it shows it, since a Pi's may be wrong.
        sent = headers.get("date")
        now = parsedate_to_datetime(sent).timestamp() if sent else time.time()
        return max(0, parsedate_to_datetime(asked).timestamp() - now)
    return None


def overflowed(refusal: str) -> bool:
    return bool(_OVERFLOW.search(refusal.lower()))
