"""Model calls that nobody is waiting for, such as summaries. They give way to every turn."""

import asyncio
from contextlib import aclosing

from whisplay.assistant.options import MAX_REPLY_CHARS
from whisplay.contracts import ChatModel, Message
from whisplay.tasks import first_of

_BREATH_SECONDS = 0.3
"""Turns that follow one another leave no room for a call between them."""


class BetweenTurns:
    def __init__(self, model: ChatModel) -> None:
        self._model = model
        self._free = asyncio.Event()
        self._busy = asyncio.Event()

    def allow(self, allowed: bool) -> None:
        (self._free if allowed else self._busy).set()
        (self._busy if allowed else self._free).clear()

    async def ask(self, instruction: str, text: str) -> str:
        """A Summariser. A call that a turn cuts off starts again after it."""
        while True:
            await self._free.wait()
            first = await first_of(self._call(instruction, text), self._busy.wait())
            if isinstance(answer := first.result(), str):
                return answer

    async def _call(self, instruction: str, text: str) -> str:
        await asyncio.sleep(_BREATH_SECONDS)
        messages, answer = [Message("system", instruction), Message("user", text)], ""
        async with aclosing(self._model.stream(messages, ())) as stream:
            async for item in stream:
                answer += item if isinstance(item, str) else ""
                if len(answer) > MAX_REPLY_CHARS:
                    break
        return answer
