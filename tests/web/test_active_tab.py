"""A tab and the device share one assistant. Neither may take or hang the other's turn."""

import asyncio
import json
from contextlib import asynccontextmanager

import aiohttp

from tests.command import settings_for
from tests.voices import speech, words
from whisplay.contracts import DeviceError
from whisplay.sound import to_pcm
from whisplay.testing import ScriptedModel, harness
from whisplay.web import microphone
from whisplay.web.viewers import Audience

ON = settings_for(WHISPLAY_WEB_ENABLED="true", WHISPLAY_WEB_PORT="0", MEMORY_ENABLED="false")


class Tab:
    def __init__(self, socket):
        self.socket, self.sounds, self.frames, self.problems = socket, 0, 0, []
        self.reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            if isinstance(message.data, bytes):
                self.sounds += message.data.startswith(b"PCM ")
                self.frames += message.data.startswith(b"\x89PNG")
            elif (event := json.loads(message.data))["type"] == "problem":
                self.problems.append(event["error"])

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, "here": True, **fields})

    async def say(self, audio):
        await self.socket.send_bytes(to_pcm(audio.samples))

    def vanish(self):
        self.socket.get_extra_info("socket").shutdown(2)


@asynccontextmanager
async def device_and_tab(folder, *replies):
    async with (
        harness(folder, ON, model=ScriptedModel(*replies)) as kit,
        aiohttp.ClientSession(kit.web_address) as client,
    ):
        yield kit, Tab(await client.ws_connect("/socket"))


async def test_each_turn_is_heard_and_answered_only_where_it_began(tmp_path):
    async with device_and_tab(tmp_path, "Paris.", "Rome.") as (kit, tab):
        await kit.press()
        await tab.send("press")
        await tab.say(speech("Bananas are yellow."))
        await kit.until(lambda: tab.problems)
        await kit.say(speech("What is the capital of France?"))
        await kit.release()
        await kit.until("idle")
        assert words(kit.turns[-1].transcript) == "what is the capital of france"
        assert (kit.spoken, tab.sounds) == ("Paris.", 0)
        assert "holding the device's button" in tab.problems[0] and tab.frames

        await kit.advance(0.5)
        await tab.send("press")
        await kit.until("listening")
        await kit.say(speech("Bananas."))
        await kit.clock.advance(1)
        await tab.say(speech("What is the capital of Italy?"))
        await tab.send("release")
        await kit.until(lambda: len(kit.turns) == 2)
        assert words(kit.turns[-1].transcript) == "what is the capital of italy"
        assert kit.spoken == "Paris." and tab.sounds

        await kit.type("And again?")
        await kit.until(lambda: len(kit.turns) == 3)
        assert kit.spoken == "Paris. Rome."


async def test_a_tab_that_stalls_or_vanishes_leaves_the_device_free(tmp_path, monkeypatch):
    async with device_and_tab(tmp_path, "Hello.") as (kit, tab):
        with monkeypatch.context() as patch:
            patch.setattr(microphone, "STALL_SECONDS", 0.2)
            await tab.send("press")
            await tab.say(speech("Remember that"))
            await kit.until(lambda: tab.problems)
        await kit.until("idle")
        assert "stopped arriving" in tab.problems[0]

        await tab.send("press")
        await kit.until("listening")
        tab.vanish()
        await kit.until("idle")
        assert not any(turn.transcript for turn in kit.turns)

        await kit.click()
        await kit.say(speech("Good morning, how are you?"))
        await kit.until("idle")
        assert kit.spoken == "Hello."


async def test_a_reply_ends_without_its_tab_and_a_missing_card_shows_only_when_tried(tmp_path):
    async with device_and_tab(tmp_path, "Hi.", "A secret.") as (kit, tab):
        kit.break_microphone(DeviceError("There is no microphone."))
        await kit.type("Hello")
        await kit.until("idle")
        await kit.until(lambda: not kit._app.assistant.listener._to_ignore)  # the echo is over
        await tab.send("press")
        await kit.until("listening")
        await kit.clock.advance(1)
        await tab.say(speech("What is the secret?"))
        await tab.send("release")
        await kit.until("speaking")
        tab.vanish()
        await kit.until("idle")
        assert words(kit.turns[-1].transcript) == "what is the secret"
        assert (kit.turns[-1].reply, kit.spoken, kit.status.warnings) == ("A secret.", "Hi.", ())

        await kit.click()
        await kit.until(lambda: kit.status.error)
        assert kit.status.error == "There is no microphone."


async def test_a_slow_viewer_skips_to_the_newest_frame_and_is_dropped_when_far_behind():
    audience = Audience()
    with audience.joined() as viewer:
        for number in range(100):
            audience.show("frame", bytes([number]))
        assert await viewer.next() == bytes([99])
        for _ in range(9):
            viewer.send(bytes(2**20))
        assert await viewer.next() is None
