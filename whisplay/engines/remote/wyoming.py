"""How a Wyoming server is asked."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing

from wyoming.error import Error
from wyoming.event import Event, Eventable, async_read_event, async_write_event
from yarl import URL

from whisplay.contracts import EngineError
from whisplay.engines.remote.limits import MOST_BYTES

_CONNECT_SECONDS = 4.0


class WyomingServer:
    """One connection for each request, as the servers hang up after it."""

    role: str

    def __init__(self, uri: str, setting: str) -> None:
        self._uri, self._setting = uri, setting

    def fetch(self) -> None:
        """The model is on the server."""

    async def warm(self) -> None:
        """There is nothing to load."""

    async def close(self) -> None:
        """Nothing stays open."""

    async def _ask(self, request: Iterable[Eventable], last: str, seconds: float) -> list[Event]:
        """The answer, up to its event of type `last`."""
        answer, size = [], 0
        try:
            async with asyncio.timeout(seconds), aclosing(self._exchange(request)) as events:
                async for event in events:
                    if Error.is_type(event.type):
                        raise self._fault("reported an error", str(event.data.get("text")))
                    answer.append(event)
                    if event.type == last:
                        return answer
                    if (size := size + len(event.payload or b"")) > MOST_BYTES:
                        break
        except TimeoutError:
            raise self._fault("stopped answering") from None
        except (OSError, EOFError, ValueError, LookupError, TypeError, AttributeError):
            pass
        raise self._garbled()

    async def _exchange(self, request: Iterable[Eventable]) -> AsyncGenerator[Event, None]:
        address = URL(self._uri, encoded=True)
        try:
            async with asyncio.timeout(_CONNECT_SECONDS):
                reader, writer = await asyncio.open_connection(address.raw_host, address.port)
        except (OSError, UnicodeError) as error:
            raise self._fault("cannot be reached", str(error)) from None
        try:
            for part in request:
                await async_write_event(part.event(), writer)
            while event := await async_read_event(reader):
                yield event
        finally:
            writer.close()

    def _garbled(self) -> EngineError:
        return self._fault("gave no usable answer", "is it the right kind of Wyoming server?")

    def _fault(self, what: str, why: str = "") -> EngineError:
        detail = f" ({why:.300})" if why else ""
        return EngineError(
            f"The {self.role} at {self._uri} {what}{detail}. Check the server and {self._setting}.",
            brief=f"The {self.role} {what}. Check {self._setting}.",
        )
