"""Ollama, which differs in three ways.

It gives up loading a model when the request that asked for it is dropped. It cuts a prompt that
is too long for its window, with no error. It sends nothing while it writes a tool call.
"""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from typing import Any

from whisplay.contracts import Message, Tool, ToolCall
from whisplay.engines.llm.openai import OpenAIChat
from whisplay.engines.llm.window import fitted
from whisplay.engines.remote import errors
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.service import FAULTS, UNREADABLE
from whisplay.tasks import stop

_DEFAULT_WINDOW = 4096
"""For the releases that do not say."""
_CALL_SECONDS = 60.0
_ASK_SECONDS = 5.0
_LOAD_SECONDS = 600.0
_TRUSTED_SECONDS = 60.0
"""After this the model is asked for again, since Ollama may have restarted."""


class Ollama(OpenAIChat):
    """The model is loaded by a request of its own, which outlives any turn.

    If `live`, someone is listening, and is told of a long load. Otherwise the turn waits for it,
    since the command's end would end the load.
    """

    def __init__(self, provider: Provider, *, live: bool, keep_loaded: bool) -> None:
        silence = max(_CALL_SECONDS, provider.first_token_seconds)
        super().__init__(replace(provider, call_seconds=silence))
        self.window: int | None = None
        """In tokens. None until the model is loaded, and for one that runs in Ollama's cloud."""
        self._api = provider.endpoint.removesuffix("/v1") + "/api"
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
        await self._connect()
        _, loading = await asyncio.wait([self._start_loading()], timeout=self._patience)
        if loading:
            raise errors.still_loading(self._provider)
        if self.window:
            messages, tools = fitted(messages, tools if self.takes_tools else (), self.window)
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
        with suppress(*FAULTS):
            client = await self._connect()
            async with asyncio.timeout(_LOAD_SECONDS):
                await client.post(f"{self._api}/generate", self._request)
            self._loaded_at = time.monotonic()
            with suppress(*UNREADABLE):
                async with asyncio.timeout(_ASK_SECONDS):
                    running = json.loads(await client.get(f"{self._api}/ps"))["models"]
                self.window = _window_of(self._provider.model, running)


def _window_of(model: str, running: Sequence[Mapping[str, Any]]) -> int | None:
    names = (model.lower(), f"{model.lower()}:latest")
    ours = (each for each in running if each["name"].lower() in names)
    return next((int(each.get("context_length") or _DEFAULT_WINDOW) for each in ours), None)
