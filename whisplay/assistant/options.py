"""What the conversation is made of, and what an owner can tune."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from whisplay.assistant.router import Router
from whisplay.contracts import (
    ChatModel,
    Clock,
    Memory,
    SavedHistory,
    Speaker,
    Synthesizer,
    ToolSource,
    Transcriber,
    TurnEndDetector,
    VoiceDetector,
    VoiceMatcher,
)

MAX_UTTERANCE_CHARS = 20_000
MAX_REPLY_CHARS = 20_000


@dataclass(frozen=True)
class Options:
    system_prompt: str
    session_idle_seconds: float
    max_messages: int
    max_exchanges: int
    """How many a session holds."""
    max_tool_rounds: int
    pause_seconds: float
    answer_early: bool
    listen_seconds: float
    """How long hands-free listening waits for speech to begin."""
    record_max_seconds: float
    wake_cooldown_seconds: float
    wake_words: Sequence[str]
    live: bool
    """Someone is waiting in the room, so the reply opens with its first few words."""
    chimes: bool
    default_person: str = ""
    voice_must_match: bool = False
    pause_is_fixed: bool = False
    """The owner chose `pause_seconds`, so only unfinished words change it."""
    paid_recognition: bool = False
    own_recognition: bool = False
    """It runs in this process. Even a server at localhost may pass sound on."""


@dataclass(frozen=True)
class Parts:
    clock: Clock
    voice_detector: Callable[[], VoiceDetector]
    transcriber: Transcriber
    model: ChatModel
    voice: Synthesizer
    speaker: Speaker | None
    """None if no sound is wanted."""
    memories: Sequence[Memory]
    saved_history: SavedHistory | None
    tool_sources: Sequence[ToolSource]
    router: Router
    voices: VoiceMatcher | None = None
    turn_end: TurnEndDetector | None = None
