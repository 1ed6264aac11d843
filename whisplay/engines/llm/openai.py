"""A language model behind any OpenAI-compatible server."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING, Any

from whisplay.contracts import EngineError, Message, Tool, ToolCall
from whisplay.engines.llm.reply import ReplyReader
from whisplay.engines.llm.request import Habits, adapted, request_body, shortened, without_switches
from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import KEEP_ALIVE_SECONDS
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import CutOff, Refusal, Unreachable, overflowed
from whisplay.engines.remote.service import UNREADABLE, ModelService, explained
from whisplay.language import language_of

if TYPE_CHECKING:
    from whisplay.engines.remote.client import Client

__all__ = ["OpenAIChat", "Provider"]

log = logging.getLogger(__name__)

_RETRY_PAUSE = 0.3
_LAST_BYTES_SECONDS = 0.5
_WAIT_LONGER = "LLM_FIRST_TOKEN_SECONDS sets the wait for a reply to begin."
_PASSING_FAULTS = (408, 429, 500, 502, 503, 504, 529)


class OpenAIChat(ModelService):
    def __init__(self, provider: Provider) -> None:
        super().__init__(provider)
        self._habits = Habits()
        self._starts_thinking = provider.starts_thinking
        self._left_tag_out = False
        self._last_used = -KEEP_ALIVE_SECONDS

    @property
    def takes_tools(self) -> bool:
        return self._provider.tools and self._habits.takes_tools

    async def warm(self) -> None:
        """Connect, unless connected lately. Faults wait for the first turn."""
        if time.monotonic() - self._last_used > KEEP_ALIVE_SECONDS / 2:
            with suppress(EngineError):
                await super().warm()
            self._last_used = time.monotonic()

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        provider, client = self._provider, await self._connect()
        # A request is repeated only while nothing has been passed on, so nothing is said twice.
        # No error keeps its cause, since a logged traceback would show the server's own words.
        begun = retried = False
        habits, patience = self._habits, provider.first_token_seconds
        while True:
            body, pause = request_body(provider, habits, messages, tools), _RETRY_PAUSE
            try:
                async with aclosing(self._attempt(client, body, patience)) as parts:
                    async for part in parts:
                        if not begun and habits != self._habits:  # only what worked is kept
                            log.info("%s refused a request; from now on: %s", provider.name, habits)
                            self._habits = habits
                        begun = True
                        yield part
                return
            except Refusal as refusal:
                if not begun:
                    if overflowed(refusal.text):
                        messages = shortened(messages)
                    else:
                        habits = _after(refusal, habits, provider)
                    if request_body(provider, habits, messages, tools) != body:
                        continue
                fault = await explained(provider, refusal)
                pause = max(pause, refusal.wait or 0)
                # The wait comes out of the time for a first token, and leaves the model half.
                passing = refusal.status in _PASSING_FAULTS and pause <= patience / 2
            except Unreachable as error:
                fault, passing = errors.unreachable(provider, error), not error.timed_out
            except CutOff:
                fault, passing = errors.cut_off(provider), True
            except TimeoutError:
                fault, passing = errors.stalled(provider, "" if begun else _WAIT_LONGER), False
            if begun or retried or not passing:
                raise fault
            retried, patience = True, patience - pause
            await asyncio.sleep(pause)

    async def _attempt(
        self, client: "Client", body: dict[str, Any], patience: float
    ) -> AsyncGenerator[str | ToolCall, None]:
        provider, now = self._provider, asyncio.get_running_loop().time
        reader = ReplyReader(provider.name, starts_thinking=self._starts_thinking)
        # Our own deadlines, since keep-alive comments would hold off a read timeout for ever.
        silence = provider.call_seconds if "tools" in body else 0
        due = now() + max(patience * (1 if body["stream"] else 2), silence)
        wordless = max(provider.thinking_seconds, silence)
        words_due = max(due, now() + wordless)
        async with aclosing(client.chat(body)) as chunks:
            while not reader.finished:
                try:
                    async with asyncio.timeout_at(min(due, words_due)):
                        chunk = await anext(chunks)
                except StopAsyncIteration:
                    break
                progress = reader.progress
                if text := self._read(reader, chunk):
                    yield text
                    words_due = now() + wordless
                if reader.progress > progress:
                    due = now() + max(provider.stall_seconds, silence)
            # Only a response that was read to its end leaves the connection fit for another.
            last = ""
            with suppress(TimeoutError, CutOff):
                async with asyncio.timeout(_LAST_BYTES_SECONDS):
                    async for chunk in chunks:
                        last += self._read(reader, chunk)
        # A model that has once left out the opening tag may think in only some of its replies.
        self._left_tag_out |= reader.starts_thinking
        self._starts_thinking, self._last_used = self._left_tag_out, time.monotonic()
        offered = [tool["function"]["name"] for tool in body.get("tools", ())]
        asked = [each["content"] for each in body["messages"] if each["role"] == "user"]
        language = language_of(str(asked[-1]).rpartition("\n")[2] if asked else "")
        for part in filter(None, [last, *reader.rest(offered, language)]):
            yield part
        if reader.ran_out and not provider.max_tokens:
            raise CutOff

    def _read(self, reader: ReplyReader, chunk: Any) -> str:
        try:
            return reader.read(chunk)
        except UNREADABLE:
            raise errors.garbled(self._provider) from None


def _after(refusal: Refusal, habits: Habits, provider: Provider) -> Habits:
    learned = adapted(habits, provider, refusal.text)
    if learned == habits and errors.unreadable(refusal):
        return without_switches(habits)
    return learned
