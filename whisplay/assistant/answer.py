"""The answer to one set of words: skills or the model, then the voice, then what is kept."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing

from whisplay.assistant import deeds, policy, prompting, speakers, undoing
from whisplay.assistant.consent import PendingCall
from whisplay.assistant.dialogue import Dialogue
from whisplay.assistant.joining import not_done
from whisplay.assistant.options import Options, Parts
from whisplay.assistant.speaking import Speech
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.steps import SkillReply
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.assistant.toolbox import Toolbox
from whisplay.contracts import (
    Audio,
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
from whisplay.language import language_of
from whisplay.language.wording import wording
from whisplay.skills.base import Skill

_WITHHELD = "(Not kept, as it may quote an outside source.)"


class Answer:
    """Until `go` is set this is a guess: it does not speak, save or call a tool."""

    def __init__(
        self, parts: Parts, options: Options, status: StatusFeed, session: Dialogue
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
        self.served: SkillReply | None = None
        self._asked: SkillReply | None = None
        """The question about a model's call."""

    def confirm(self) -> None:
        """The speaker has finished, and these were their words."""
        self.stopwatch.input_ended()
        self.go.set()
        self._show()

    @property
    def language(self) -> str:
        return self.toolbox.heard.language or language_of(self.text, self.session.language)

    @property
    def fault(self) -> WhisplayError | None:
        """Why something that was asked for was not done."""
        faults = (self.served.fault if self.served else None, *self.toolbox.faults.values())
        return next((each for each in faults if each and not isinstance(each, DeclinedError)), None)

    @property
    def given(self) -> tuple[Recalled, ...]:
        """Nothing once something is forgotten, as it may be among them."""
        return () if self.toolbox.forgot else (*self.toolbox.given, *self.recall.lines)

    async def give(self, text: str, origin: Origin, audio: Audio | None = None) -> None:
        self.text = text
        self._show()
        await self.speech.say(self._words(text, origin, audio))

    def named_session(self) -> Dialogue | None:
        """If the words said who is speaking."""
        if (person := self.toolbox.person) is None:
            return None
        said, parts, options = self.toolbox.heard.text, self._parts, self._options
        return speakers.named(person, self.voice, said, self.session, parts, options)

    def keep(self, *, interrupted: bool) -> list[Awaitable[Mark | None]]:
        """Put the exchange, as far as it was heard, in history and memory."""
        session, heard = self.session, self.speech.heard
        if not (self.go.is_set() and self.text):
            return []
        session.asked, change = self.served or self._asked, self.toolbox.last_change
        session.language = self.toolbox.heard.language or session.language
        if self.served and self.served.reply.topic is not None:
            session.topics[self.served.skill] = self.served.reply.topic
        session.asked_at = self._parts.clock.monotonic()
        cut_off = interrupted and heard.strip() != self.speech.written.strip()
        if_yes = self.served.reply.if_yes if self.served else None
        if cut_off and (self._asked or (if_yes and if_yes.action.needs_yes())):
            session.asked = None  # A yes would answer a question that was not heard out.
        session.undo = change.undo if change else session.undo
        session.just_changed = change is not None
        if self.toolbox.forgot or Forget.tool in self.toolbox.faults:
            session.forget()
            if change and change.mark == "forgotten":
                session.undo = undoing.of_forgetting(wording("assistant", self.language))
        if self.toolbox.off_the_record or (self.served and self.served.reply.private):
            return []
        said = self.toolbox.heard.text or self.text
        repeated = self.toolbox.wary and heard.strip() == session.last_reply
        session.add(said, heard, outside=self.toolbox.outside or repeated)
        if self.toolbox.outside or repeated or (self.toolbox.wary and not self.served):
            heard = _WITHHELD  # Memory would summarise it, and bring it into later prompts.
        session.last_reply = self.speech.written.strip() or session.last_reply
        skill = self.served.skill if self.served else ""
        return [
            session.follow_save(
                memory.record(session.scope, said, heard, interrupted=interrupted, skill=skill)
            )
            for memory in self._parts.memories
            if policy.is_recorded(session.scope.person)
        ]

    async def _words(
        self, text: str, origin: Origin, audio: Audio | None
    ) -> AsyncGenerator[str, None]:
        parts, session = self._parts, self.session
        await session.history()
        heard = session.heard(text, origin, audio, self.voice)
        self.toolbox.open(parts.tool_sources, heard)
        self.toolbox.wary = session.holds_outside_text(self._options.max_messages)
        asked = session.question(parts.clock.monotonic())
        served = await parts.router.route(heard, asked, self.toolbox)
        pending = served.call if served else None
        self.served = None if pending else served
        if self.toolbox.results or self.served:
            self.stopwatch.resume()
        if self.served:
            reply, lines = self.served.reply, wording("assistant", heard.language)
            if reply.rest and (theirs := self.named_session()):
                yield reply.text + "\n"
                self._go_on_in(theirs)
                async with aclosing(self._words(reply.rest, origin, audio)) as words:
                    async for chunk in words:
                        yield chunk
            else:
                yield lines.joined(not_done(reply.rest, heard.language), reply.text)
            return
        if pending:
            prompt, calls = pending.messages, pending.calls
            self.toolbox.given += pending.given
            self.toolbox.confirmations += pending.confirmations
            self.toolbox.agreed, self.toolbox.outside = pending.needed.action, pending.outside
        else:
            prompt, calls = await self._prompt(text), []
        rounds, said = self._options.max_tool_rounds, ""
        words = prompting.converse(parts.model, prompt, self.toolbox, rounds, calls)
        try:
            async with aclosing(words):
                async for chunk in words:
                    said += chunk
                    yield chunk
        except PendingCall as stopped:
            stopped.given, stopped.confirmations = self.given, self.toolbox.confirmations
            self._asked = SkillReply("", Reply(stopped.needed.question), call=stopped)
            yield "\n" * bool(said) + stopped.needed.question
        except WhisplayError as error:
            if not self.toolbox.confirmations:
                raise
            yield "\n" * bool(said) + " ".join(self.toolbox.confirmations)
            raise deeds.after_deeds(error, heard.language) from None
        else:
            if self.recall.credit and (credit := self.recall.credit(said)):
                yield credit

    def _go_on_in(self, session: Dialogue) -> None:
        """The rest of the words are as a turn of their own, by the person who was named."""
        actions, self.toolbox = self.toolbox.actions, Toolbox(self.go, self._status)
        self.session, self.served, self.toolbox.actions = session, None, actions
        self._status.update(person=session.scope.person)

    async def _prompt(self, text: str) -> list[Message]:
        parts, session = self._parts, self.session
        sources: list[Memory | Skill] = [*parts.memories, *parts.router.skills.values()]
        usable = policy.usable(session.scope.person, sources)
        self.recall = await prompting.recall(usable, session.scope, text)
        self.toolbox.outside |= self.recall.outside
        history = await session.history()  # Recall may have found that some of it is forgotten.
        self.stopwatch.lap("recall")
        self._show()
        return prompting.prompt(text, history, self.recall, parts.clock.now(), self._options)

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
                language=self.language,
                person=self.session.scope.person,
            )
