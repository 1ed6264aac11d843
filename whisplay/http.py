"""One request to a service on the internet: capped in time and size, and never quoting a key."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from whisplay import __version__
from whisplay.contracts import WhisplayError

if TYPE_CHECKING:
    from httpx2 import AsyncClient, Response

MOST_BYTES = 2 * 2**20
"""Of one answer, after decompression."""
_USER_AGENT = f"Whisplay/{__version__} (a voice assistant for the Raspberry Pi)"

# At level INFO it logs every address, and a query holds the user's words or a key.
logging.getLogger("httpx2").setLevel(logging.WARNING)


@asynccontextmanager
async def client(name: str, seconds: float) -> AsyncIterator["AsyncClient"]:
    """Failures become WhisplayError without the library's words, which may quote the address."""
    import httpx2

    try:
        async with (
            asyncio.timeout(seconds),
            httpx2.AsyncClient(headers={"User-Agent": _USER_AGENT}, timeout=None) as opened,
        ):
            yield opened
    except TimeoutError:
        raise WhisplayError(f"No answer came from {name} in {seconds:g} seconds.") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
        message = f"No connection to {name} ({type(error).__name__}). Check the network and proxy."
        raise WhisplayError(message, brief=f"I can't reach {name} right now.") from None


async def start_of(response: "Response") -> bytes:
    """The body, of which no more than MOST_BYTES is read."""
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) >= MOST_BYTES:
            break
    return bytes(body[:MOST_BYTES])


@dataclass(frozen=True)
class Service:
    name: str
    url: str
    seconds: float
    advice: Mapping[int, str] = field(default_factory=dict)
    """What an owner should do about each status."""

    async def ask(self, method: str, path: str, **request: Any) -> Any:
        """Its JSON. A redirect is not followed, as it would carry a key elsewhere."""
        async with (
            client(self.name, self.seconds) as http,
            http.stream(method, self.url + path, **request) as response,
        ):
            if not response.is_success:
                refusal = f"{self.name} refused the request (HTTP {response.status_code})."
                advice = self.advice.get(response.status_code, "")
                raise WhisplayError(f"{refusal} {advice}".rstrip(), brief=refusal)
            body = await start_of(response)
        with self.reading():
            return json.loads(body)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Around code that takes an answer apart."""
        try:
            yield
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            raise WhisplayError(f"The answer from {self.name} could not be read.") from None
