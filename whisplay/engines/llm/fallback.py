"""A second language model, which takes over when the first cannot be had."""

import logging
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing

from whisplay.contracts import (
    ChatModel,
    EngineError,
    Message,
    Tool,
    ToolCall,
    takes_tools,
)

log = logging.getLogger(__name__)

REST_SECONDS = 60.0
"""How long a model that failed is passed over, so that each turn does not wait for it again."""


class WithFallback:
    def __init__(
        self, first: ChatModel, second: ChatModel, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._first, self._second, self._now = first, second, now
        self._rests_until = float("-inf")

    @property
    def takes_tools(self) -> bool:
        return takes_tools(self._in_order()[0])

    def fetch(self) -> None:
        self._first.fetch()
        self._second.fetch()

    async def warm(self) -> None:
        """Only the one whose turn it is: a fallback that is never needed costs no memory."""
        await self._in_order()[0].warm()

    async def close(self) -> None:
        await self._first.close()
        await self._second.close()

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        faults: dict[ChatModel, EngineError] = {}
        for model in self._in_order():
            begun = False
            try:
                async with aclosing(model.stream(messages, tools)) as parts:
                    async for part in parts:
                        begun = True
                        yield part
                return
            except EngineError as fault:
                self._rests_until = self._now() + (REST_SECONDS if model is self._first else 0)
                if begun:  # the other model would say the opening again
                    raise
                log.warning("%s", fault)
                faults[model] = fault
        first, second = faults[self._first], faults[self._second]
        raise EngineError(f"{first} The fallback failed too: {second}", brief=first.brief)

    def _in_order(self) -> tuple[ChatModel, ChatModel]:
        resting = self._now() < self._rests_until
        return (self._second, self._first) if resting else (self._first, self._second)
