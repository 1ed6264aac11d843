"""Reading a request's or a message's JSON, with errors that name the field."""

import asyncio
import json
from typing import Any

from aiohttp import web

from whisplay.checking import InvalidError, checked
from whisplay.contracts import UsageError
from whisplay.memory.model.people import person_key

BODY_BYTES = 128 * 2**10
_BODY_SECONDS = 60


class Fields:
    def __init__(self, written: str | bytes) -> None:
        try:
            self._values: dict[str, Any] = json.loads(written or "{}")
            # Half of a surrogate pair is valid JSON, yet could not be stored or spoken.
            json.dumps(self._values, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise UsageError("That is not valid JSON in UTF-8.") from None
        if not isinstance(self._values, dict):
            raise UsageError('Send a JSON object, such as {"text": "Hello"}.')

    def __contains__(self, name: str) -> bool:
        return self._values.get(name) is not None

    def text(self, name: str, limit: int = BODY_BYTES) -> str:
        value: str = self._get(name, str)
        if not value.strip():
            raise UsageError("That is empty. Type some words first.")
        if len(value) > limit:
            raise UsageError(f"That has {len(value):,} characters; the most is {limit:,}.")
        return value.strip()

    def texts(self, name: str) -> list[str]:
        return list(self._get(name, list[str] | None) or ())

    def table(self, name: str) -> dict[str, str]:
        return {key: text.strip() for key, text in self._get(name, dict[str, str], {}).items()}

    def flag(self, name: str) -> bool:
        return bool(self._get(name, bool, False))

    def person(self) -> str | None:
        """None if none is named; the empty key is the default person."""
        name = self._get("person", str | None)
        try:
            return None if name is None else person_key(name)
        except UsageError:
            raise UsageError("A name needs a letter or a digit, and must be short.") from None

    def _get(self, name: str, shape: Any, default: object = None) -> Any:
        try:
            return checked(self._values.get(name, default), shape, f'"{name}"', strict=True)
        except InvalidError as error:
            raise UsageError(f"{error}.") from None


async def body(request: web.Request, limit: int = BODY_BYTES) -> bytes:
    if (request.content_length or 0) > limit:
        raise _too_big(limit)
    content = bytearray()
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.content.iter_any():
                content += chunk
                if len(content) > limit:
                    raise _too_big(limit)
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise UsageError("The request's body did not arrive whole.") from None
    return bytes(content)


async def fields(request: web.Request) -> Fields:
    return Fields(await body(request))


def _too_big(limit: int) -> web.HTTPException:
    size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
    return web.HTTPRequestEntityTooLarge(limit, 0, text=f"That is too big. The most is {size}.")
