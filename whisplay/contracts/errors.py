"""The faults that an owner can act on."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias


class WhisplayError(Exception):
    """A fault that an owner can act on. The message says what failed and what to do.

    `brief` is one plain sentence for the voice and the screen: no path, address or key.
    """

    def __init__(self, message: str, *, brief: str | None = None) -> None:
        super().__init__(message)
        self.brief = brief or message


class UsageError(WhisplayError):
    """A bad setting or argument: exit status 2."""


class DeclinedError(WhisplayError):
    """Nothing went wrong, but the answer is no, as when there is no timer to cancel."""


class EngineError(WhisplayError):
    """A speech engine, language model or download failed."""


class UnclearSpeechError(WhisplayError):
    """There was speech, and no transcript of it that can be trusted."""

    def __init__(self) -> None:
        brief = "Sorry, I didn't catch that. Please say it again."
        super().__init__("The speech could not be made out.", brief=brief)


class DeviceError(WhisplayError):
    """The board, microphone or speaker failed."""


class StoreError(WhisplayError):
    """Memory could not be read or written."""


class NotAllowedError(WhisplayError):
    """This speaker may not do that. `brief` is the whole reply."""


class OutsideError(WhisplayError):
    """Another program refused, and `brief` quotes it: that is outside text."""


OnWarning: TypeAlias = Callable[[str | None], None]
"""Reports a lasting fault in a few plain words, or its end with None. Any thread may call it."""


@dataclass(frozen=True)
class Finding:
    """One line of `whisplay doctor`."""

    part: str
    state: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    remedy: str = ""
