"""A server's own account of a failure."""

import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

_OVERFLOW = re.compile(
    "context_length_exceeded|maximum context length|prompt is too long"
    "|exceeds the available context size|exceeds the maximum number of tokens"
)


class Refusal(Exception):
    """It may quote the key, so it is never shown as is."""

    def __init__(
        self, body: Any, status: int = 0, headers: Mapping[str, str] | None = None
    ) -> None:
        self.wait = _wait(headers or {})
        """The seconds after which the server asks to be tried again, if it says."""
        body = body[0] if isinstance(body, list) and body else body
        error = body.get("error") or body if isinstance(body, dict) else body
        fields = error if isinstance(error, dict) else {}
        code = fields.get("code")
        self.status = status or (code if isinstance(code, int) else 0)
        self.text = str(fields.get("message") or error) + (
            f" ({code})" if code and isinstance(code, str) else ""
        )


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
