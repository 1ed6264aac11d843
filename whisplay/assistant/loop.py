"""The inbox. It alone starts and cancels turns, and it owns the session and its idle deadline."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from whisplay.assistant.audible import audible
from whisplay.assistant.background import BetweenTurns
from whisplay.assistant.dialogue import Dialogue
from whisplay.assistant.listening import Listener
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.turn import Postscript, Turn
from whisplay.assistant.utterance import Trigger, Utterance
from whisplay.contracts import (
    GUEST,
    Audio,
    Mark,
    MemoryChange,
    Origin,
    Scope,
    TurnReport,
    UnclearSpeechError,
    Volume,
    WhisplayError,
)
from whisplay.ids import new_id
from whisplay.tasks import stop

log = logging.getLogger(__name__)

_CLICK_SECONDS = 0.5
_GRACE_SECONDS = {"recognising": 6, "thinking": 2, "speaking": 2}
"""How long an alarm waits for each phase of a turn. Words cut off unrecognised would be lost."""
_GRACE_POLL_SECONDS = 0.5
_ECHO_SECONDS = 0.3
_ECHO_SECONDS_AT_A_PRESS = 0.1
_CLEAN_SCREEN = {"heard": "", "reply": "", "position": 0, "mark": None, "card": None, "error": ""}

Story = Callable[[Turn], Awaitable[None]]


@dataclass(frozen=True)
class _Running:
    turn: Turn
    task: asyncio.Task[None]
    report: asyncio.Future[TurnReport] | None
    utterance: Utterance | None


class Assistant:
    """Its public methods post to the inbox and return at once. Call them on the event loop."""

    def __init__(
        self, parts: Parts, options: Options, status: StatusFeed, between_turns: BetweenTurns
    ) -> None:
        self.status = status
        self.listener = Listener(parts, options, status)
        self.session: Dialogue | None = None
        self.postscript: Postscript | None = None
        self.volume: Volume | None = None
        self._parts = parts
        self._options = options
        self._between_turns = between_turns
        self._inbox: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue()
        self._running: _Running | None = None
        self._waiting: deque[tuple[Story, asyncio.Future[TurnReport]]] = deque()
        self._press: tuple[float, bool] | None = None
        """When the button went down, and whether that cut a turn off."""
        self._idle_deadline: asyncio.Task[None] | None = None
        self._impatience: asyncio.Task[None] | None = None
        self._saving: set[asyncio.Task[None]] = set()
        self._watchers: list[Callable[[TurnReport], None]] = []
        if parts.saved_history:
            parts.saved_history.watch(self._on_memory_change)

    def button(self, pressed: bool) -> None:
        handle = self._on_press if pressed else self._on_release
        self._inbox.put_nowait(partial(handle, self._parts.clock.monotonic()))

    def end_utterance(self) -> None:
        """The speaker has finished: answer without waiting for a pause."""
        self._inbox.put_nowait(self._on_end_of_utterance)

    def wake(self) -> None:
        self._inbox.put_nowait(self._on_wake)

    def ask(self, words: str | Audio, origin: Origin = "typed") -> asyncio.Future[TurnReport]:
        """A turn from text or a recording. It cuts off any other."""
        if isinstance(words, str):
            return self._cut_in(lambda turn: turn.typed(words, origin))
        return self._cut_in(lambda turn: turn.recorded(words))

    def refuse(self, error: WhisplayError) -> asyncio.Future[TurnReport]:
        """A turn whose input could not be had. It shows and says why."""

        async def story(turn: Turn) -> None:
            raise error

        return self._cut_in(story)

    def announce(self, text: str, ring_seconds: float = 0) -> asyncio.Future[TurnReport]:
        """Say `text` once the present turn is over, ringing until stopped or the limit.

        Ringing waits for someone who is talking, but not for a long or slow reply.
        """

        async def story(turn: Turn) -> None:
            if not ring_seconds:
                await turn.announce(text)
                return
            silence = partial(self._inbox.put_nowait, partial(self._on_stop, turn))
            # What is said near an alarm was not meant for us, so it must not leave the device.
            private = self._options.own_recognition
            stopping = self.listener.awaiting_stop(silence) if private else nullcontext()
            async with audible(self.volume), stopping:
                await turn.ring(text, ring_seconds)

        report = asyncio.Future[TurnReport]()
        self._waiting.append((story, report))
        if ring_seconds and (not self._impatience or self._impatience.done()):
            self._impatience = asyncio.create_task(self._cut_long_replies())
        self._inbox.put_nowait(self._rest)
        return report

    def start_session(self, person: str | None = None, session_id: str | None = None) -> None:
        """End the conversation and open another; by default the device's own person's."""
        self._inbox.put_nowait(partial(self._on_new_session, person, session_id))

    def ready(self) -> None:
        self._inbox.put_nowait(self._rest)

    def watch_turns(self, watcher: Callable[[TurnReport], None]) -> None:
        self._watchers.append(watcher)

    async def saved(self) -> None:
        """Wait until memory has kept every finished turn."""
        if self._saving:
            await asyncio.wait(self._saving)

    async def run(self) -> None:
        try:
            while True:
                await (await self._inbox.get())()
        finally:
            await self._finish()
            await stop(self._idle_deadline, self._impatience)

    def end_session(self, then: Dialogue | None = None) -> None:
        if self.session:
            for memory in self._parts.memories:
                memory.end_session(self.session.scope)
        self.session = then
        self.status.update(person=then.scope.person if then else self._options.default_person)

    def _on_memory_change(self, change: MemoryChange) -> None:
        if self.session:
            self.session.follow(change)

    def _cut_in(self, story: Story) -> asyncio.Future[TurnReport]:
        report = asyncio.Future[TurnReport]()
        self._inbox.put_nowait(partial(self._begin, story, report))
        return report

    async def _on_press(self, at: float) -> None:
        cutting_in = self._running is not None
        self._press = (at, cutting_in)
        shown = self.status.current
        sounding = cutting_in and (shown.phase in ("speaking", "ringing") or bool(shown.error))
        self.listener.ignore_echo(_ECHO_SECONDS_AT_A_PRESS, sounding=sounding)
        await self._listen("button", chime=not cutting_in)

    async def _on_release(self, at: float) -> None:
        press, self._press = self._press, None
        utterance = self._running.utterance if self._running else None
        if not (press and utterance and utterance.trigger == "button"):
            return
        pressed_at, cut_in = press
        if at - pressed_at >= _CLICK_SECONDS:
            utterance.release()
        elif cut_in:
            await self._finish()
            await self._rest()
        else:
            utterance.go_hands_free()

    async def _on_end_of_utterance(self) -> None:
        if self._running and self._running.utterance:
            self._running.utterance.release()

    async def _on_wake(self) -> None:
        running = self._running
        listening = running and running.utterance and not running.utterance.ended
        if not running or (self.listener.own_sound and not listening):
            await self._listen("wake word")

    async def _on_stop(self, turn: Turn) -> None:
        if self._running and self._running.turn is turn:
            await self._finish()
            await self._rest()

    async def _cut_long_replies(self) -> None:
        clock, seen, since = self._parts.clock, None, 0.0
        while self._waiting:
            running, phase = self._running, self.status.current.phase
            if seen != (running, phase):
                seen, since = (running, phase), clock.monotonic()
            overdue = clock.monotonic() - since >= _GRACE_SECONDS.get(phase, math.inf)
            if running and overdue and (running.turn.answer.text or phase == "recognising"):
                self._inbox.put_nowait(partial(self._on_long_reply, running))
            await clock.sleep(_GRACE_POLL_SECONDS)

    async def _on_long_reply(self, running: _Running) -> None:
        if running is self._running and self._waiting:
            await self._finish()
            await self._rest()

    async def _on_turn_over(self, task: asyncio.Task[None]) -> None:
        running = self._running
        if not running or running.task is not task:
            return
        await self._finish()
        self.listener.ignore_echo(_ECHO_SECONDS)
        turn, utterance = running.turn, running.utterance
        said_goodbye = any(result.ends_conversation for result in turn.answer.toolbox.results)
        goes_on = turn.heard_words and not (said_goodbye or turn.error or self._waiting)
        if isinstance(turn.error, UnclearSpeechError):
            # Only after being called, or a television would be asked again without end.
            goes_on = bool(utterance and utterance.trigger == "wake word" and not self._waiting)
        if goes_on and utterance and utterance.trigger != "button":
            await self._listen("follow-up")
        else:
            await self._rest()

    async def _on_new_session(self, person: str | None, session_id: str | None) -> None:
        cut_off = self._running is not None
        await self._finish()
        session = self._open_session(person, session_id)
        session.begun = bool(session_id)
        session.named_by = None if person is None else GUEST
        if cut_off:
            await self._rest()

    async def _on_idle(self, deadline: asyncio.Task[None]) -> None:
        if deadline is self._idle_deadline and not self._running:
            self.end_session()
            self.status.update(**_CLEAN_SCREEN)

    async def _listen(self, trigger: Trigger, *, chime: bool = True) -> None:
        # Listening starts before the last turn is wound up, so that no word is missed.
        utterance = self.listener.listen(trigger)
        await self._begin(lambda turn: turn.spoken(utterance, chime=chime), None, utterance)

    async def _begin(
        self,
        story: Story,
        report: asyncio.Future[TurnReport] | None,
        utterance: Utterance | None = None,
    ) -> None:
        await self._finish()
        self.listener.set_resting(False)
        self._between_turns.allow(False)
        # The last reply stays up while a follow-up is only awaited.
        stays = utterance and utterance.trigger == "follow-up"
        cleared = {} if stays else _CLEAN_SCREEN
        self.status.update(phase="listening" if utterance else "thinking", level=0.0, **cleared)
        turn = Turn(self._parts, self._options, self.status, self.session or self._open_session())
        task = asyncio.create_task(turn.run(story, self.postscript))
        task.add_done_callback(lambda _: self._inbox.put_nowait(partial(self._on_turn_over, task)))
        self._running = _Running(turn, task, report, utterance)

    async def _finish(self) -> None:
        """Stop the turn if it still runs, keep what was heard of it, and report."""
        running = self._running
        if not running:
            return
        if running.utterance:
            running.utterance.ended = True
        await stop(running.task)
        self._running = None
        turn, report = running.turn, running.turn.report()
        if turn.whose is not turn.session:
            self._take_up(turn.whose)
        turn.whose.begun |= bool(report.transcript or report.reply)
        savings = turn.answer.keep(interrupted=turn.interrupted or turn.error is not None)
        if report.transcript and self._parts.voices and turn.answer.voice:
            savings.append(self._parts.voices.improve(turn.answer.voice))
        for saving in savings:
            task = asyncio.create_task(self._mark_when_saved(saving))
            self._saving.add(task)
            task.add_done_callback(self._saving.discard)
        for watcher in self._watchers:
            watcher(report)
        if report.transcript:
            log.info("Turn: %s", ", ".join(f"{k} {ms} ms" for k, ms in report.timings_ms.items()))
            log.debug("Heard %r and replied %r", report.transcript, report.reply)
        if running.report and not running.report.done():
            running.report.set_result(report)
        if (named := turn.answer.named_session()) and named is not turn.whose:
            self._take_up(named)
        self._restart_idle_deadline()

    async def _rest(self) -> None:
        if self._running:
            return
        if self._waiting:
            await self._begin(*self._waiting.popleft())
            return
        self.status.update(phase="idle", level=0.0)
        self.listener.set_resting(True)
        self._between_turns.allow(True)

    def _open_session(self, person: str | None = None, session_id: str | None = None) -> Dialogue:
        person = self._options.default_person if person is None else person
        scope = Scope(person, session_id or new_id("session", self._parts.clock.now()))
        saved, most = self._parts.saved_history, self._options.max_exchanges
        return self._take_up(Dialogue(scope, saved, most, resumed=bool(session_id)))

    def _take_up(self, session: Dialogue) -> Dialogue:
        self.end_session(then=session)
        self._restart_idle_deadline()
        return session

    def _restart_idle_deadline(self) -> None:
        clock = self._parts.clock
        due = clock.monotonic() + self._options.session_idle_seconds

        async def wait() -> None:
            await clock.sleep(due - clock.monotonic())
            self._inbox.put_nowait(partial(self._on_idle, deadline))

        if self._idle_deadline:
            self._idle_deadline.cancel()
        self._idle_deadline = deadline = asyncio.create_task(wait())

    async def _mark_when_saved(self, saving: Awaitable[Mark | None]) -> None:
        try:
            if mark := await saving:
                self.status.update(mark=mark)
        except WhisplayError as error:
            log.warning("%s", error)
