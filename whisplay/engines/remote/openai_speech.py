"""How speech is asked of an OpenAI-compatible server."""

import asyncio
from typing import Any

import httpx2

from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import MOST_BYTES
from whisplay.engines.remote.refusal import Refusal
from whisplay.engines.remote.service import Service, explained, refusal_in


class SpeechService(Service):
    """The requests that a recogniser and a voice have in common."""

    async def _post(self, path: str, seconds: float, **content: Any) -> bytes:
        # No error keeps its cause, since a logged traceback would show the server's own words.
        try:
            async with asyncio.timeout(seconds):
                try:
                    return await self._send(path, content)
                except (httpx2.NetworkError, httpx2.RemoteProtocolError):
                    return await self._send(path, content)  # a kept connection may have died
                except Refusal as refusal:
                    if refusal.wait is None or refusal.wait > seconds / 2:
                        raise
                    await asyncio.sleep(refusal.wait)
                    return await self._send(path, content)
        except Refusal as refusal:
            raise await explained(self._provider, refusal) from None
        except httpx2.RequestError as error:
            raise errors.unreachable(self._provider, error) from None
        except TimeoutError:
            raise errors.stalled(self._provider) from None

    async def _send(self, path: str, content: dict[str, Any]) -> bytes:
        body = bytearray()
        async with self._connect().stream("POST", path, **content) as response:
            async for chunk in response.aiter_bytes():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise errors.garbled(self._provider)
        if response.is_success:
            return bytes(body)
        raise refusal_in(response, bytes(body))
