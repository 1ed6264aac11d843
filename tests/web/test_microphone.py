"""The joined microphone while the card rests."""

import asyncio
from contextlib import aclosing
from types import SimpleNamespace

import numpy as np
import pytest

from whisplay.contracts import DeviceError
from whisplay.device.virtual import VirtualMicrophone
from whisplay.web.microphone import JoinedMicrophone

ROOM = np.ones(512, np.float32)


def joined(card, tab=None):
    floor = SimpleNamespace(microphone=tab, listening=False, tab_let_go=False)
    return JoinedMicrophone(card, floor, card_optional=False)


async def test_a_card_that_fails_during_a_rest_is_reported():
    unplugged = asyncio.Event()

    class Card(VirtualMicrophone):
        async def frames(self):
            yield ROOM
            await unplugged.wait()
            raise DeviceError("Unplugged.")

    microphone = joined(Card())
    async with aclosing(microphone.frames()) as frames, asyncio.timeout(30):
        await anext(frames)
        microphone.hold(1)
        asyncio.get_running_loop().call_later(0.05, unplugged.set)
        with pytest.raises(DeviceError, match="Unplugged"):
            await anext(frames)


@pytest.mark.parametrize(("tab", "expected"), [(None, ROOM), ("a tab", ROOM * 0)])
def test_a_tabs_turn_begins_with_silence_in_place_of_the_rooms_sound(tab, expected):
    card = SimpleNamespace(hurry=lambda: ROOM)
    assert np.array_equal(joined(card, tab).hurry(), expected)
