"""A reply whose opening is played while the voice makes the rest."""

import asyncio
from types import SimpleNamespace

import pytest

from whisplay.assistant.speaking import Speech
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.contracts import EngineError
from whisplay.device.virtual import VirtualSpeaker
from whisplay.sound import silence
from whisplay.tasks import stop
from whisplay.testing import FakeClock


class Scene:
    """The voice gives a second of sound at once, and `rest` when the test sets it."""

    def __init__(self):
        self.clock, self.go, self.rest = FakeClock(), asyncio.Event(), asyncio.Future()
        self.speaker = VirtualSpeaker(self.clock)
        parts = SimpleNamespace(speaker=self.speaker, voice=self, clock=self.clock)
        self.status = StatusFeed()
        self.speech = Speech(parts, self.status, self.go, Stopwatch(), hurry=True)
        self.saying = asyncio.create_task(self.speech.say(self.words()))

    async def words(self):
        yield "Paris."

    async def synthesize(self, text, early):
        early(silence(1))
        return await self.rest

    def heard(self):
        return [round(played.end - played.start, 3) for played in self.speaker.played]


async def test_the_opening_waits_for_the_speaker_to_finish_but_not_for_the_rest():
    scene = Scene()
    await scene.clock.advance(1)
    assert scene.heard() == [] and scene.status.current.phase != "speaking"
    scene.go.set()
    await scene.clock.advance(0.5)
    assert (scene.heard(), scene.status.current.phase) == ([1], "speaking")
    scene.rest.set_result(silence(2))
    await scene.clock.advance(3)
    await scene.saying
    assert (scene.heard(), scene.speech.heard) == ([1, 2], "Paris.")
    assert scene.speaker.played[0].end == scene.speaker.played[1].start


async def test_cutting_in_during_the_opening_silences_it_and_stops_the_voice():
    scene = Scene()
    scene.go.set()
    await scene.clock.advance(0.25)
    await stop(scene.saying)
    await scene.clock.advance(2)
    assert (scene.heard(), scene.speech.heard, scene.rest.cancelled()) == ([0.25], "", True)


async def test_a_voice_that_fails_after_its_opening_is_reported():
    scene = Scene()
    scene.go.set()
    scene.rest.set_exception(EngineError("The voice failed."))
    await scene.clock.advance(2)
    with pytest.raises(EngineError, match="voice failed"):
        await scene.saying
