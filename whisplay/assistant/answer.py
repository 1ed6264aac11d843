"""The answer to one set of words: skills or the model, then the voice, then what is kept."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from whisplay.assistant import dialogue
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.router import Taken
from whisplay.assistant.session import Session
from whisplay.assistant.speaking import Speech
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import Audio, Forget, Mark, Origin, Recall, WhisplayError


class Answer:
    """Until `go` is set this is a guess: it does not speak, save or call a tool."""

    def __init__(
        self, parts: Parts, options: Options, status: StatusFeed, session: Session
    ) -> None:
        self.go = asyncio.Event()
        self.text = ""
        self.recall = Recall()
        self.stopwatch = Stopwatch()
        self.toolbox = Toolbox(self.go, status)
        self.speech = Speech(parts, status, self.go, self.stopwatch, hurry=options.live)
        self._parts = parts
        self._options = options
        self._status = status
        self._session = session
        self.taken: Taken | None = None

    def confirm(self) -> None:
        """The speaker has finished, and these were their words."""
        self.stopwatch.input_ended()
        self.go.set()
        self._show()

    @property
    def fault(self) -> WhisplayError | None:
        """Why something that was asked for was not done."""
        return (self.taken and self.taken.fault) or next(iter(self.toolbox.faults.values()), None)

    async def give(self, text: str, origin: Origin, audio: Audio | None = None) -> None:
        self.text = text
        self._show()
        await self.speech.say(self._words(origin, audio))

    def keep(self, *, interrupted: bool) -> list[Awaitable[Mark | None]]:
        """Put the exchange, as far as it was heard, in history and memory."""
        session, heard = self._session, self.speech.heard
        if not (self.go.is_set() and self.text):
            return []
        session.asked, change = self.taken, self.toolbox.last_change
        session.undo = change.undo if change else session.undo
        session.just_changed = change is not None
        if self.toolbox.forgot or Forget.tool in self.toolbox.faults:
            session.forget()
        if self.toolbox.off_the_record or (self.taken and self.taken.reply.private):
            return []
        session.add(self.text, heard)
        session.last_reply = self.speech.written.strip() or session.last_reply
        return [
            memory.record(session.scope, self.text, heard, interrupted=interrupted)
            for memory in self._parts.memories
        ]

    async def _words(self, origin: Origin, audio: Audio | None) -> AsyncGenerator[str, None]:
        parts, session, scope = self._parts, self._session, self._session.scope
        await session.history()
        heard = session.heard(self.text, origin, audio)
        self.toolbox.open(parts.tool_sources, heard)
        self.taken = await parts.router.route(heard, session.asked, self.toolbox)
        if self.toolbox.results or self.taken:
            self.stopwatch.resume()
        if self.taken:
            yield self.taken.reply.text
            return
        self.recall = await dialogue.recall(parts.memories, scope, self.text)
        history = await session.history()  # Recall may have found that some of it is forgotten.
        self.stopwatch.lap("recall")
        self._show()
        prompt = dialogue.prompt(self.text, history, self.recall, parts.clock.now(), self._options)
        words = dialogue.converse(parts.model, prompt, self.toolbox, self._options.max_tool_rounds)
        async with aclosing(words):
            async for chunk in words:
                yield chunk

    def _show(self) -> None:
        if self.go.is_set():
            self._status.update(
                phase="thinking" if self.text else "recognising",
                level=0.0,
                heard=self.text,
                reply="",
                position=0,
                mark="recalled" if self.recall.items else None,
                card=None,
            )
