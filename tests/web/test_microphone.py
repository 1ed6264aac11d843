"""The joined microphone and a card that fails."""

import asyncio
from contextlib import aclosing
from types import SimpleNamespace

import numpy as np
import pytest

from whisplay.contracts import DeviceError
from whisplay.device.virtual import VirtualMicrophone
from whisplay.web.microphone import JoinedMicrophone

ROOM = np.ones(512, np.float32)


def joined(card):
    active = SimpleNamespace(microphone=None, listening=False, tab_let_go=False)
    return JoinedMicrophone(card, active, card_optional=False)


async def test_a_card_that_fails_between_turns_is_reported():
    unplugged = asyncio.Event()

    class Card(VirtualMicrophone):
        async def frames(self):
            yield ROOM
            await unplugged.wait()
            raise DeviceError("Unplugged.")

    microphone = joined(Card())
    async with aclosing(microphone.frames()) as frames, asyncio.timeout(30):
        await anext(frames)
        asyncio.get_running_loop().call_soon(unplugged.set)
        with pytest.raises(DeviceError, match="Unplugged"):
            await anext(frames)
