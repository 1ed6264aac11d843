"""Keeps an alarm from ringing unheard on a speaker that is muted or turned low."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from whisplay.contracts import DeviceError, Volume

log = logging.getLogger(__name__)

_QUIETEST_RING = 40


@asynccontextmanager
async def audible(volume: Volume | None) -> AsyncIterator[None]:
    """The volume is put back afterwards. A broken mixer does not stop the ringing."""
    before = await _read(volume) if volume else None
    if not volume or before is None or before >= _QUIETEST_RING:
        yield
        return
    try:
        await _set(volume, _QUIETEST_RING)
        yield
    finally:
        await asyncio.shield(_set(volume, before))


async def _read(volume: Volume) -> int | None:
    try:
        return await volume.get()
    except DeviceError as error:
        log.warning("%s", error)
        return None


async def _set(volume: Volume, percent: int) -> None:
    try:
        await volume.set(percent)
    except DeviceError as error:
        log.warning("%s", error)
