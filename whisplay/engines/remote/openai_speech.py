"""How speech is asked of an OpenAI-compatible server."""

import asyncio
import json
from contextlib import suppress
from typing import Any

import httpx2

from whisplay.engines.remote import errors
from whisplay.engines.remote.limits import MOST_BYTES
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import Refusal
from whisplay.engines.remote.service import explained, http_client

_WARM_SECONDS = 2.0


class SpeechService:
    """The requests that a recogniser and a voice have in common."""

    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        self._client: httpx2.AsyncClient | None = None

    def fetch(self) -> None:
        """The model is on the server."""

    async def warm(self) -> None:
        """A bad setting is reported now. A server that is down may be up by the first turn."""
        client = self._connect()
        with suppress(httpx2.HTTPError, TimeoutError):
            async with asyncio.timeout(_WARM_SECONDS):
                await client.get("models")

    async def close(self) -> None:
        client, self._client = self._client, None
        if client:
            await client.aclose()

    def _connect(self) -> httpx2.AsyncClient:
        self._client = self._client or http_client(self._provider)
        return self._client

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
        try:
            account = json.loads(body)
        except ValueError:
            account = body.decode(errors="replace")
        raise Refusal(account, response.status_code, response.headers)
