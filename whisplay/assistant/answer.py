"""The answer to one set of words: skills or the model, then the voice, then what is kept."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from whisplay.assistant import deeds, dialogue
from whisplay.assistant.consent import declined
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.router import Taken
from whisplay.assistant.session import Session
from whisplay.assistant.speaking import Speech
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    GUEST,
    Audio,
    Connector,
    DeclinedError,
    Forget,
    Mark,
    Memory,
    Message,
    Origin,
    Recall,
    Recalled,
    Reply,
    Voice,
    WhisplayError,
)
from whisplay.language.answering import agreement

_WITHHELD = "(Not kept, as it may quote an outside source.)"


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
        self.session = session
        """A new one, if the voice is someone else's. The loop takes it up once this is kept."""
        self.voice: Voice | None = None
        self.taken: Taken | None = None
        self._held: dialogue.Held | None = None

    def confirm(self) -> None:
        """The speaker has finished, and these were their words."""
        self.stopwatch.input_ended()
        self.go.set()
        self._show()

    @property
    def fault(self) -> WhisplayError | None:
        """Why something that was asked for was not done."""
        faults = (self.taken.fault if self.taken else None, *self.toolbox.faults.values())
        return next((each for each in faults if each and not isinstance(each, DeclinedError)), None)

    @property
    def given(self) -> tuple[Recalled, ...]:
        """Nothing once something is forgotten, as it may be among them."""
        return () if self.toolbox.forgot else (*self.toolbox.given, *self.recall.lines)

    async def give(self, text: str, origin: Origin, audio: Audio | None = None) -> None:
        self.text = text
        self._show()
        await self.speech.say(self._words(origin, audio))

    def keep(self, *, interrupted: bool) -> list[Awaitable[Mark | None]]:
        """Put the exchange, as far as it was heard, in history and memory."""
        session, heard = self.session, self.speech.heard
        if not (self.go.is_set() and self.text):
            return []
        session.asked, change = self.taken, self.toolbox.last_change
        session.language = self.toolbox.heard.language or session.language
        if self.taken and self.taken.reply.topic is not None:
            session.topics[self.taken.skill] = self.taken.reply.topic
        session.held, session.asked_at = self._held, self._parts.clock.monotonic()
        if interrupted and heard.strip() != self.speech.written.strip():
            # A yes would answer a question that was not heard out.
            session.held = None
            if self.taken and (asks := self.taken.reply.if_yes) and asks.action.needs_yes():
                session.asked = None
        session.undo = change.undo if change else session.undo
        session.just_changed = change is not None
        if self.toolbox.forgot or Forget.tool in self.toolbox.faults:
            session.forget()
        if self.toolbox.off_the_record or (self.taken and self.taken.reply.private):
            return []
        repeated = self.toolbox.wary and heard.strip() == session.last_reply
        session.add(self.text, heard, outside=self.toolbox.outside or repeated)
        if self.toolbox.outside or repeated or (self.toolbox.wary and not self.taken):
            heard = _WITHHELD  # Memory would summarise it, and bring it into later prompts.
        session.last_reply = self.speech.written.strip() or session.last_reply
        skill = self.taken.skill if self.taken else ""
        return [
            session.follow_save(
                memory.record(session.scope, self.text, heard, interrupted=interrupted, skill=skill)
            )
            for memory in self._parts.memories
            if session.scope.person != GUEST
        ]

    async def _words(self, origin: Origin, audio: Audio | None) -> AsyncGenerator[str, None]:
        parts, session = self._parts, self.session
        await session.history()
        heard = session.heard(self.text, origin, audio, self.voice)
        self.toolbox.open(parts.tool_sources, heard)
        self.toolbox.wary = session.holds_outside_text(self._options.max_messages)
        held = session.held
        agreed = agreement(self.text) if held else None
        if agreed is None:
            asked = session.question(parts.clock.monotonic())
            self.taken = await parts.router.route(heard, asked, self.toolbox)
        elif not agreed:
            self.taken = Taken("", Reply(declined(self.text), private=True))
        if self.toolbox.results or self.taken:
            self.stopwatch.resume()
        if self.taken:
            yield self.taken.reply.text
            return
        if held and agreed:
            prompt, calls = held.messages, held.calls
            self.toolbox.given += held.given
            self.toolbox.confirmations += held.confirmations
            self.toolbox.agreed, self.toolbox.outside = held.needed.action, held.outside
        else:
            prompt, calls = await self._prompt(), []
        rounds, said = self._options.max_tool_rounds, ""
        words = dialogue.converse(parts.model, prompt, self.toolbox, rounds, calls)
        try:
            async with aclosing(words):
                async for chunk in words:
                    said += chunk
                    yield chunk
        except dialogue.Held as stopped:
            self._held, stopped.given = stopped, self.given
            stopped.confirmations = self.toolbox.confirmations
            yield "\n" * bool(said) + stopped.needed.question
        except WhisplayError as error:
            if not self.toolbox.confirmations:
                raise
            yield "\n" * bool(said) + " ".join(self.toolbox.confirmations)
            raise deeds.after_deeds(error, self.text) from None
        else:
            if self.recall.credit and (credit := self.recall.credit(said)):
                yield credit

    async def _prompt(self) -> list[Message]:
        parts, session = self._parts, self.session
        sources: list[Memory | Connector] = [*parts.memories, *parts.connectors]
        self.recall = await dialogue.recall(sources, session.scope, self.text)
        self.toolbox.outside |= self.recall.outside
        history = await session.history()  # Recall may have found that some of it is forgotten.
        self.stopwatch.lap("recall")
        self._show()
        return dialogue.prompt(self.text, history, self.recall, parts.clock.now(), self._options)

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
                person=self.session.scope.person,
            )
