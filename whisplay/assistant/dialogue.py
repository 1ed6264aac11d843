"""What one conversation carries from turn to turn. It is the one owner of the prompt's history."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from typing import Any

from whisplay.assistant.steps import SkillReply
from whisplay.contracts import (
    Audio,
    Heard,
    Mark,
    MemoryChange,
    Message,
    Origin,
    Perform,
    SavedHistory,
    Scope,
    Voice,
)
from whisplay.understanding.parser import language_of_turn

log = logging.getLogger(__name__)

_LOAD_SECONDS = 2.0
_SAME_SPEAKER_SECONDS = 30


class Dialogue:
    def __init__(
        self, scope: Scope, saved: SavedHistory | None, most_exchanges: int, *, resumed: bool
    ) -> None:
        """Memory's copy is read only to resume a session, and after something is forgotten."""
        self.scope = scope
        self.asked: SkillReply | None = None
        """The turn before, if a skill took it or it asked for a yes: the one open question."""
        self.asked_at = 0.0
        self.last_reply = ""
        self.language = ""
        """Of the last turn."""
        self.topics: dict[str, Any] = {}
        self.undo: Perform[Any] | None = None
        self.just_changed = False
        self.begun = False
        self.named_by: str | None = None
        """If its person was chosen by name: whose voice said so, or GUEST."""
        self._saved = saved
        self._most_messages = 2 * most_exchanges
        self._history: list[Message] = []
        self._stale = resumed
        self._since_outside: int | None = None
        """How many messages follow the last reply that drew on outside text."""

    def question(self, now: float) -> SkillReply | None:
        """`asked`, but one that takes any voice for its speaker's soon lapses."""
        lapsed = now - self.asked_at > _SAME_SPEAKER_SECONDS
        return None if self.asked and self.asked.reply.same_speaker and lapsed else self.asked

    async def history(self) -> Sequence[Message]:
        if self._stale and self._saved:
            try:
                async with asyncio.timeout(_LOAD_SECONDS):
                    self._history = list(await self._saved.history(self.scope))
            except TimeoutError:
                log.warning("Answering without the earlier turns: memory is slow.")
            else:
                self._stale = False
                self.last_reply = self._history[-1].content if self._history else ""
        return self._history

    def heard(self, text: str, origin: Origin, audio: Audio | None, voice: Voice | None) -> Heard:
        resumed = self._history[-2:-1] if not self.language else ()
        return Heard(
            text,
            self.scope.person,
            self.scope.session_id,
            origin,
            audio,
            self.last_reply,
            self.undo,
            self.just_changed,
            voice,
            language=language_of_turn(text, self.language),
            topics=self.topics,
            resumed_after=resumed[0].content if resumed else "",
        )

    def holds_outside_text(self, max_messages: int) -> bool:
        """In a prompt of that many messages; 0 is all of them."""
        shown = min(
            max_messages // 2 * 2 if max_messages else self._most_messages, len(self._history)
        )
        return self._since_outside is not None and self._since_outside < shown

    def add(self, user: str, assistant: str, *, outside: bool = False) -> None:
        if outside:
            self._since_outside = 0
        elif self._since_outside is not None:
            self._since_outside += 2
        self._history += [Message("user", user), Message("assistant", assistant)]
        del self._history[: -self._most_messages]

    def follow_save(self, saving: Awaitable[Mark | None]) -> Awaitable[Mark | None]:
        """A fact that is kept after its turn is the last change, and memory's to undo."""
        saved, undo = asyncio.ensure_future(saving), None if self.just_changed else self.undo

        def done(_: object) -> None:
            failed = saved.cancelled() or saved.exception()
            if not failed and saved.result() == "remembered" and self.undo is undo:
                self.undo = None

        saved.add_done_callback(done)
        return saved

    def forget(self) -> None:
        """Drop all of it, and take back from memory what was not forgotten."""
        self._history, self.last_reply, self._stale = [], "", True
        self.topics = {}
        self.undo = self._since_outside = None
        if self.asked and self.asked.call:  # It holds a prompt.
            self.asked = None

    def follow(self, change: MemoryChange) -> None:
        is_ours = change.person == self.scope.person
        # Whoever's code it was, an undo could put it back on a list.
        if change.without_codes or (is_ours and self.scope.session_id in change.shrunk_sessions):
            self.forget()
