"""What the screen, the terminal and the browser show."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Phase = Literal["starting", "idle", "listening", "recognising", "thinking", "speaking", "ringing"]
Mark = Literal["remembered", "recalled", "forgotten"]


@dataclass(frozen=True)
class Progress:
    label: str
    done: int
    total: int
    """In the unit of `done`; 0 if unknown."""


@dataclass(frozen=True)
class Countdown:
    name: str
    due: float
    """On the monotonic clock."""


@dataclass(frozen=True)
class Card:
    """What a reply is about, such as a list, laid out to be taken in at a glance."""

    title: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Status:
    """All that the screen, the terminal and the browser show."""

    phase: Phase = "starting"
    level: float = 0.0
    """Loudness of the voice being listened to, 0 to 1."""
    heard: str = ""
    reply: str = ""
    position: int = 0
    """How many characters of `reply` have been spoken."""
    mark: Mark | None = None
    card: Card | None = None
    error: str = ""
    """Why the last turn failed. The next turn clears it."""
    warnings: tuple[str, ...] = ()
    """Faults that last, such as a full disk or a missing microphone."""
    progress: Progress | None = None
    person: str = ""
    timers: tuple[Countdown, ...] = ()
    battery: int | None = None
    wifi: int | None = None
    """Signal in percent; 0 when disconnected, None with no radio."""
    link: str = ""
    """An address to show as a QR code."""
    language: str = ""
    """Of the last turn, for the labels."""
