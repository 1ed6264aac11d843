"""The seams between Whisplay's parts: protocols, frozen values and errors."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from PIL.Image import Image

# Errors


class WhisplayError(Exception):
    """A fault that an owner can act on. The message says what failed and what to do.

    `brief` is one plain sentence for the voice and the screen: no path, address or key.
    """

    def __init__(self, message: str, *, brief: str | None = None) -> None:
        super().__init__(message)
        self.brief = brief or message


class UsageError(WhisplayError):
    """A bad setting or argument: exit status 2."""


class EngineError(WhisplayError):
    """A speech engine, language model or download failed."""


class DeviceError(WhisplayError):
    """The board, microphone or speaker failed."""


class StoreError(WhisplayError):
    """Memory could not be read or written."""


# Time


class Clock(Protocol):
    def now(self) -> datetime:
        """Wall time in the device's zone. It may be wrong, and may jump."""

    def monotonic(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...


# Speech

Samples: TypeAlias = "NDArray[np.float32]"
"""Mono, from -1 to 1."""

LISTENING_RATE = 16_000
VOICE_FRAME = 512


@dataclass(frozen=True, eq=False)
class Audio:
    samples: Samples
    rate: int
    text: str = ""
    """The words, where this is the assistant's speech."""
    continues: bool = False
    """It is the rest of the sound before it, and has the same words."""

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


OnSound = Callable[[Audio], None]


class Engine(Protocol):
    """Making an engine costs nothing; its first use fetches and loads what `warm` has not."""

    def fetch(self) -> None:
        """Put its model files on disk, without loading them. Blocks."""

    async def warm(self) -> None:
        """Get ready, so that the first use is as quick as the rest."""

    async def close(self) -> None: ...


class Transcriber(Engine, Protocol):
    async def transcribe(self, audio: Audio) -> str:
        """The words in `audio`, which is at LISTENING_RATE and is known to hold speech."""


class Synthesizer(Engine, Protocol):
    async def synthesize(self, text: str, early: OnSound | None = None) -> Audio:
        """A voice may hand `early` the sound's opening, on the loop, and then returns the rest."""


class VoiceDetector(Protocol):
    def probability(self, frame: Samples) -> float:
        """How likely the next VOICE_FRAME samples are speech. Blocks briefly."""

    def reset(self) -> None: ...


class WakeDetector(Protocol):
    def hear(self, samples: Samples) -> str | None:
        """Take any amount of sound; return a wake word ("hey jarvis") that ends in it. Blocks."""

    def reset(self) -> None: ...


# Devices


class Microphone(Protocol):
    def frames(self) -> AsyncGenerator[Samples, None]:
        """Open the device and yield short runs at LISTENING_RATE, or raise DeviceError."""


class Speaker(Protocol):
    def play(self, audio: Audio) -> Awaitable[None]:
        """Queue `audio` now, to follow earlier sounds with no gap.

        The result completes once it has been heard, or raises DeviceError. It is a future:
        cancelling it silences that sound at once.
        """

    async def warm(self) -> None:
        """Open the device, as sound is likely soon."""

    async def close(self) -> None: ...


class Volume(Protocol):
    """The speaker's, in percent. Both may raise DeviceError."""

    async def get(self) -> int: ...

    async def set(self, percent: int) -> None: ...


class Board(Protocol):
    """Every method may block, and `on_button(pressed)` may be called from any thread."""

    @property
    def watched(self) -> bool:
        """False while nobody can see the screen: no frame is drawn. It must not block."""

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        """Keep `redraw`, and call it from any thread to be shown the present frame."""

    def open(self, on_button: Callable[[bool], None]) -> None: ...

    def show(self, image: Image) -> None: ...

    def set_led(self, colour: tuple[int, int, int]) -> None: ...

    def set_backlight(self, percent: int) -> None: ...

    def close(self) -> None: ...


# Status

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


# Language models and tools


@dataclass(frozen=True)
class Scope:
    """Whose turn this is. It comes from the device, never from the model."""

    person: str = ""
    """Empty for the default person."""
    session_id: str | None = None


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""
    echo: Mapping[str, Any] = field(default_factory=dict)
    """What the provider wants back with this call. Only its adapter looks inside."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""


@dataclass(frozen=True)
class ToolResult:
    data: Mapping[str, Any] = field(default_factory=dict)
    """JSON for the model, and for the skill that words the reply."""
    error: str = ""
    fault: str = ""
    """Why a change that was asked for was not made, in full. The turn reports it as its error."""
    mark: Mark | None = None
    """A turn marked "forgotten" is kept neither in history nor in memory."""
    private: bool = False
    """Keep this turn out of history and memory, though nothing was forgotten."""
    ends_conversation: bool = False
    person: str | None = None
    """Who is speaking from the next turn on."""

    @classmethod
    def of_fault(cls, error: WhisplayError) -> ToolResult:
        """The turn is not kept: memory would later learn from it what was reported as failed."""
        return cls(error=error.brief, fault=str(error), private=True)


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, Any]
    """A JSON schema. `run` checks its own arguments, and may raise WhisplayError."""
    run: Callable[[Mapping[str, Any], Scope], Awaitable[ToolResult]]
    for_model: bool = True
    """False for a tool that only skills call."""


class ChatModel(Engine, Protocol):
    def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        """Text as it comes, with no reasoning in it, then whole tool calls. Closing stops it."""


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Vectors cached under another name do not compare with this one's."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Blocks, and loads its model when first used."""


class Reranker(Protocol):
    def relevance(self, query: str, texts: Sequence[str]) -> list[float]:
        """Log odds that each text answers `query`. Blocks, and loads its model when first used."""


# Skills


@dataclass(frozen=True)
class Reply:
    text: str
    if_yes: Intent | None = None
    """Makes `text` a question: this is done if the next thing said is a yes."""


@dataclass(frozen=True)
class Intent:
    tool: str
    arguments: Mapping[str, Any]
    reply: Callable[[ToolResult], Reply | None]
    """Words the result. None passes what was said on to later skills and the model."""


Skill: TypeAlias = Callable[[str], Intent | None]

# Memory


@dataclass(frozen=True)
class Recalled:
    kind: str
    text: str
    why: str
    id: str = ""
    """The fact's, or else the session's."""


@dataclass(frozen=True)
class Recall:
    """What memory adds to one prompt."""

    standing: str = ""
    """Stays the same through a session, so it goes in the system message."""
    relevant: str = ""
    """Bears on what was just said, so it goes ahead of the user's words."""
    items: tuple[Recalled, ...] = ()
    """What `relevant` holds, for an owner who asks why."""
    history: tuple[Message, ...] | None = None
    """The session so far, less anything forgotten. None if this memory keeps no history."""

    @property
    def fact_ids(self) -> tuple[str, ...]:
        """The facts that this turn called up, without those that stand in every prompt."""
        return tuple(item.id for item in self.items if item.kind == "fact" and item.id)


class Memory(Protocol):
    @property
    def tools(self) -> Sequence[Tool]: ...

    async def start(self) -> None:
        """Load what the first turn needs. A store that is down is no error here."""

    async def context(self, scope: Scope, text: str) -> Recall:
        """Saves nothing, as it may be called on a guess and cancelled."""

    def record(
        self, scope: Scope, user: str, assistant: str, *, interrupted: bool = False
    ) -> Awaitable[Mark | None]:
        """Queue the exchange now, so that a later `context` sees it; complete once it is kept."""

    def end_session(self, scope: Scope) -> None:
        """Queue the session's summary."""

    async def close(self) -> None:
        """Save what is held or, if the store is down, warn and return within seconds."""


Summariser: TypeAlias = Callable[[str, str], Awaitable[str]]
"""(instruction, text) -> a model's answer. It gives way to turns, and may raise WhisplayError."""

OnWarning: TypeAlias = Callable[[str | None], None]
"""Reports a lasting fault in a few plain words, or its end with None. Any thread may call it."""

# Turns


@dataclass(frozen=True)
class TurnReport:
    """How one turn went."""

    transcript: str = ""
    reply: str = ""
    """As written, and as far as it was heard."""
    spoken: tuple[str, ...] = ()
    session_id: str | None = None
    error: str | None = None
    timings_ms: Mapping[str, int] = field(default_factory=dict)
    interrupted: bool = False
    recalled: tuple[Recalled, ...] = ()
    tools: tuple[str, ...] = ()


# Health


@dataclass(frozen=True)
class Finding:
    """One line of `whisplay doctor`."""

    part: str
    state: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    remedy: str = ""
