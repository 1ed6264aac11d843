"""Ollama, which gives up loading a model when the request that asked for it is dropped."""

import asyncio
import time
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing, suppress

import httpx2

from whisplay.contracts import EngineError, Message, Tool, ToolCall
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.engines.remote import errors
from whisplay.engines.remote.provider import Provider
from whisplay.tasks import stop

_LOAD_SECONDS = 600.0
_TRUSTED_SECONDS = 60.0
"""After this the model is asked for again, since Ollama may have restarted."""


class Ollama(OpenAIChat):
    """The model is loaded by a request of its own, which outlives any turn.

    If `live`, someone is listening, and is told of a long load. Otherwise the turn waits for it,
    since the command's end would end the load.
    """

    def __init__(self, provider: Provider, *, live: bool, keep_loaded: bool) -> None:
        super().__init__(provider)
        self._patience = provider.first_token_seconds if live else None
        # Requests to /v1 cannot set keep_alive, and leave it as it is.
        self._request = {"model": provider.model} | ({"keep_alive": -1} if keep_loaded else {})
        self._load: asyncio.Task[None] | None = None
        self._loaded_at = float("-inf")

    async def warm(self) -> None:
        self._start_loading()
        await super().warm()

    async def close(self) -> None:
        await stop(self._load)
        await super().close()

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        _, loading = await asyncio.wait([self._start_loading()], timeout=self._patience)
        if loading:
            raise errors.still_loading(self._provider)
        async with aclosing(super().stream(messages, tools)) as parts:
            async for part in parts:
                yield part

    def _start_loading(self) -> asyncio.Task[None]:
        stale = time.monotonic() - self._loaded_at > _TRUSTED_SECONDS
        if not self._load or (self._load.done() and stale):
            self._load = asyncio.create_task(self._ask_to_load())
        return self._load

    async def _ask_to_load(self) -> None:
        """A fault is left for the chat request, which meets it too and explains it."""
        address = self._provider.endpoint.removesuffix("/v1") + "/api/generate"
        with suppress(EngineError, TimeoutError, httpx2.HTTPError):
            async with asyncio.timeout(_LOAD_SECONDS):
                response = await self._connect().post(
                    address, json=self._request, follow_redirects=True
                )
            response.raise_for_status()
            self._loaded_at = time.monotonic()
