"""How speech is asked of an OpenAI-compatible server."""

import asyncio
from collections.abc import Mapping
from typing import Any

from whisplay.engines.remote import errors
from whisplay.engines.remote.refusal import Refusal, Unreachable
from whisplay.engines.remote.service import ModelService, explained


class SpeechService(ModelService):
    """The requests that a recogniser and a voice have in common."""

    async def _post(
        self, path: str, seconds: float, fields: Mapping[str, Any], files: Any = None
    ) -> bytes:
        client = await self._connect()
        # No error keeps its cause, since a logged traceback would show the server's own words.
        try:
            async with asyncio.timeout(seconds):
                try:
                    return await client.post(path, fields, files)
                except Unreachable as error:
                    if error.timed_out:  # otherwise a kept connection may have died
                        raise
                except Refusal as refusal:
                    if refusal.wait is None or refusal.wait > seconds / 2:
                        raise
                    await asyncio.sleep(refusal.wait)
                return await client.post(path, fields, files)
        except Refusal as refusal:
            raise await explained(self._provider, refusal) from None
        except Unreachable as error:
            raise errors.unreachable(self._provider, error) from None
        except TimeoutError:
            raise errors.stalled(self._provider) from None
