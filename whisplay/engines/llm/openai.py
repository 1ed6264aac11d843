"""A language model behind any OpenAI-compatible server."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from contextlib import AsyncExitStack, aclosing, suppress
from typing import Any

import httpx2

from whisplay.contracts import EngineError, Message, Tool, ToolCall
from whisplay.engines.llm.reply import ReplyReader
from whisplay.engines.llm.request import Habits, adapted, request_body, shortened, without_switches
from whisplay.engines.remote import errors
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import Refusal, overflowed
from whisplay.engines.remote.service import KEEP_ALIVE_SECONDS, Service, explained, refusal_in
from whisplay.language import language_of

__all__ = ["OpenAIChat", "Provider"]

log = logging.getLogger(__name__)

_RETRY_PAUSE = 0.3
_LAST_BYTES_SECONDS = 0.5
_WAIT_LONGER = "LLM_FIRST_TOKEN_SECONDS sets the wait for a reply to begin."
_PASSING_FAULTS = (408, 429, 500, 502, 503, 504, 529)


class _CutOff(Exception):
    """The stream closed with no end mark, or at a limit on tokens that is the server's own."""


class OpenAIChat(Service):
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
        provider, client = self._provider, self._connect()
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
            except httpx2.TimeoutException as error:
                fault, passing = errors.unreachable(provider, error), False
            except httpx2.RequestError as error:
                fault, passing = errors.unreachable(provider, error), True
            except _CutOff:
                fault, passing = errors.cut_off(provider), True
            except TimeoutError:
                fault, passing = errors.stalled(provider, "" if begun else _WAIT_LONGER), False
            if begun or retried or not passing:
                raise fault
            retried, patience = True, patience - pause
            await asyncio.sleep(pause)

    async def _attempt(
        self, client: httpx2.AsyncClient, body: dict[str, Any], patience: float
    ) -> AsyncGenerator[str | ToolCall, None]:
        provider, now = self._provider, asyncio.get_running_loop().time
        reader = ReplyReader(provider.name, starts_thinking=self._starts_thinking)
        # Our own deadlines, since keep-alive comments would hold off a read timeout for ever.
        due = now() + patience * (1 if body["stream"] else 2)
        words_due = max(due, now() + provider.thinking_seconds)
        async with AsyncExitStack() as stack:
            async with asyncio.timeout_at(due):
                response = await stack.enter_async_context(
                    client.stream("POST", "chat/completions", json=body, follow_redirects=True)
                )
                if not response.is_success:
                    raise refusal_in(response, await response.aread())
            events = await stack.enter_async_context(aclosing(_events(response.aiter_bytes())))
            while not reader.finished:
                async with asyncio.timeout_at(min(due, words_due)):
                    event = await anext(events, None)
                if event is None:
                    raise _CutOff
                if event == "[DONE]":
                    break
                progress = reader.progress
                if text := self._read(reader, event):
                    yield text
                    words_due = now() + provider.thinking_seconds
                if reader.progress > progress:
                    due = now() + provider.stall_seconds
            # Only a response that was read to its end leaves the connection fit for another.
            with suppress(TimeoutError):
                async with asyncio.timeout(_LAST_BYTES_SECONDS):
                    last = ""
                    async for event in events:
                        last += "" if event == "[DONE]" else self._read(reader, event)
        # A model that has once left out the opening tag may think in only some of its replies.
        self._left_tag_out |= reader.starts_thinking
        self._starts_thinking, self._last_used = self._left_tag_out, time.monotonic()
        offered = [tool["function"]["name"] for tool in body.get("tools", ())]
        asked = [each["content"] for each in body["messages"] if each["role"] == "user"]
        language = language_of(str(asked[-1]).rpartition("\n")[2] if asked else "")
        for part in filter(None, [last, *reader.rest(offered, language)]):
            yield part
        if reader.ran_out and not provider.max_tokens:
            raise _CutOff

    def _read(self, reader: ReplyReader, event: str) -> str:
        try:
            return reader.read(json.loads(event))
        except (ValueError, TypeError, AttributeError, LookupError):
            raise errors.garbled(self._provider) from None


def _after(refusal: Refusal, habits: Habits, provider: Provider) -> Habits:
    learned = adapted(habits, provider, refusal.text)
    if learned == habits and errors.unreadable(refusal):
        return without_switches(habits)
    return learned


async def _events(chunks: AsyncIterator[bytes]) -> AsyncGenerator[str, None]:
    """The data of each server-sent event or, if the answer is no stream, all of it."""
    rest, whole, streamed = b"", b"", False
    async for chunk in chunks:
        # Split as bytes: text may hold characters that str.splitlines takes for line ends.
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            if line.startswith((b"data:", b"error:")):
                streamed = True
                if data := line.partition(b":")[2].decode(errors="replace").strip():
                    yield data if line.startswith(b"data") else f'{{"error": {data}}}'
            elif not streamed and not line.startswith(b":"):
                whole += line
    if rest.startswith(b"data:"):
        yield rest.removeprefix(b"data:").decode(errors="replace").strip()
    elif not streamed:
        yield (whole + rest).decode(errors="replace")
        yield "[DONE]"
