"""Finished turns as the page shows them, with the latest kept for a tab that reloads."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from typing import Any

from aiohttp import web

from whisplay.contracts import Recalled, Status, TurnReport, WhisplayError
from whisplay.language.searching.terms import terms
from whisplay.memory import MemoryService, person_key
from whisplay.web.backend import Conversation
from whisplay.web.viewers import Audience, event

KEPT_TURNS = 100  # as in chat.js


class TurnLog:
    def __init__(
        self, conversation: Conversation, memory: MemoryService | None, audience: Audience
    ) -> None:
        self._status, self._memory, self._audience = conversation.status, memory, audience
        self._turns: deque[dict[str, Any]] = deque(maxlen=KEPT_TURNS)
        self._ring: dict[str, str] | None = None
        self._phase = self._status.current.phase
        conversation.watch_turns(self._on_turn)
        conversation.status.watch(self._on_status)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/v1/turns", self._recent)]

    def clear(self) -> None:
        self._turns.clear()

    async def _recent(self, request: web.Request) -> web.Response:
        person = person_key(request.query.get("person", "")) or None
        if memory := self._memory:
            # What another process has forgotten clears the log, once it is noticed.
            with suppress(WhisplayError):
                await asyncio.wrap_future(memory.submit(memory.refresh))
        turns = [turn for turn in self._turns if turn["person"] == person or turn["ring"]]
        return web.json_response(turns)

    def _on_turn(self, report: TurnReport) -> None:
        now, ring, self._ring = self._status.current, self._ring, None
        if not (report.transcript or report.reply or now.error or ring):
            return
        turn = asdict(report) | {
            "id": secrets.token_hex(8),
            "mark": now.mark,
            "ring": ring,
            "apology": now.error,
            "given": [asdict(item) for item in _most_telling_first(report)],
        }
        self._turns.append(turn)
        self._audience.tell(event("turn", turn))

    def _on_status(self, status: Status) -> None:
        if status.phase == "ringing" and self._phase != "ringing":
            self._ring = {"text": status.reply, "at": datetime.now(UTC).isoformat()}
        self._phase = status.phase
        # A fact may be kept after its turn.
        if self._turns and status.mark and status.phase in ("idle", "listening"):
            self._turns[-1]["mark"] = status.mark


def _most_telling_first(report: TurnReport) -> list[Recalled]:
    """What the reply drew on, then what shares the question's words, then in recall's order."""
    asked = set(terms(report.transcript))
    answered = set(terms(report.reply)) - asked

    def bearing(item: Recalled) -> tuple[float, int]:
        held = set(terms(item.text))
        return len(held & answered) / (len(held) or 1), len(held & asked)

    return sorted(report.given, key=bearing, reverse=True)
