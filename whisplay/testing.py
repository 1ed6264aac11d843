"""The test kit: the real daemon on virtual hardware, with a clock that the test moves."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

import numpy as np

from whisplay import app, settings
from whisplay.contracts import (
    LISTENING_RATE,
    VOICE_FRAME,
    Audio,
    ChatModel,
    DeviceError,
    Message,
    Samples,
    Status,
    Tool,
    ToolCall,
    TurnReport,
)
from whisplay.device.duplex import mix
from whisplay.device.virtual import VirtualBoard, VirtualMicrophone, VirtualSpeaker
from whisplay.skills.timers.file import FILE_NAME, TimerFile
from whisplay.skills.timers.tools import listing
from whisplay.sound import join, read_audio, resample
from whisplay.wiring.device import Hardware

__all__ = ["FakeClock", "Harness", "ScriptedModel", "harness"]

_STEP = VOICE_FRAME / LISTENING_RATE
_REAL_SECONDS_TO_WAIT = 120
_LONGEST_SILENCE_FED = 30
_ROOM_LEVEL = 0.001


class FakeClock:
    """Moves only when told to."""

    def __init__(self, now: datetime | None = None) -> None:
        self.wall = now or datetime.now().astimezone()
        """Set this to make the wall clock jump while monotonic time does not."""
        self._seconds = 0.0
        self._order = itertools.count()
        self._sleepers: list[tuple[float, int, asyncio.Future[None]]] = []

    def now(self) -> datetime:
        return self.wall

    def monotonic(self) -> float:
        return self._seconds

    async def sleep(self, seconds: float) -> None:
        if seconds > 0:
            woken = asyncio.Future[None]()
            heapq.heappush(self._sleepers, (self._seconds + seconds, next(self._order), woken))
            await woken

    async def advance(self, seconds: float) -> None:
        """Wake each sleeper at its own time, and let it run."""
        await _settle()
        end = self._seconds + seconds
        while self._sleepers and self._sleepers[0][0] <= end:
            due, _, woken = heapq.heappop(self._sleepers)
            if not woken.done():
                self._move_to(due)
                woken.set_result(None)
                await _settle()
        self._move_to(end)

    def _move_to(self, moment: float) -> None:
        self.wall += timedelta(seconds=moment - self._seconds)
        self._seconds = moment


async def _settle() -> None:
    """Let whatever is ready on the event loop run, and whatever that makes ready."""
    for _ in range(30):
        await asyncio.sleep(0)


class ScriptedModel:
    """A language model that gives `replies` in order, and then repeats the last."""

    takes_tools = False

    def __init__(self, *replies: str) -> None:
        self.requests: list[Sequence[Message]] = []
        self._replies = replies

    async def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        self.requests.append(tuple(messages))
        yield self._replies[min(len(self.requests), len(self._replies)) - 1]

    def fetch(self) -> None:
        """It has no files."""

    async def warm(self) -> None:
        """It is always ready."""

    async def close(self) -> None:
        """It holds nothing."""


class Harness:
    """Time passes only in `say`, `advance` and `until`, and stands still while engines work."""

    def __init__(self, clock: FakeClock) -> None:
        self.clock = clock
        self.board = VirtualBoard()
        self.shown: list[Status] = []
        """Every Status so far."""
        self.turns: list[TurnReport] = []
        self.echo: bool | Callable[[Samples], Samples] = False
        """If true, the microphone hears the speaker. A function is the room between them."""
        self._microphone = VirtualMicrophone(clock)
        self._speaker = VirtualSpeaker(clock)
        self._random = np.random.default_rng(0)
        self._app: app.App
        self._timer_file: TimerFile

    @property
    def status(self) -> Status:
        return self.shown[-1]

    @property
    def timers(self) -> list[dict[str, Any]]:
        """As `whisplay timers --json` lists them."""
        return listing(self._timer_file)

    @property
    def web_address(self) -> str | None:
        """Where the page is, if the settings turn it on. WHISPLAY_WEB_PORT=0 picks a free port."""
        return self._app.web_address

    @property
    def spoken(self) -> str:
        """The words of every piece of speech that has begun to play."""
        now = self.clock.monotonic()
        begun = (played.audio for played in self._speaker.played if played.start < now)
        return " ".join(audio.text for audio in begun if audio.text and not audio.continues)

    @property
    def sound(self) -> Audio:
        """The speech that the speaker has played, without the chimes."""
        return join([played.heard for played in self._speaker.played if played.audio.text])

    async def press(self) -> None:
        self.board.set_button(True)
        await _settle()

    async def release(self) -> None:
        self.board.set_button(False)
        await _settle()

    async def click(self) -> None:
        await self.press()
        await self.advance(0.1)
        await self.release()

    def break_microphone(self, fault: DeviceError | None) -> None:
        """It fails with `fault` until this is called with None."""
        self._microphone.fault = fault

    async def type(self, text: str) -> None:
        self._app.assistant.ask(text)
        await _settle()

    async def say(self, sound: Audio | Path | str) -> None:
        """Play a sound, or an audio file, into the microphone."""
        audio = sound if isinstance(sound, Audio) else read_audio(Path(sound))
        samples = resample(audio, LISTENING_RATE).samples
        for start in range(0, len(samples), VOICE_FRAME):
            await self._step(samples[start : start + VOICE_FRAME])

    async def advance(self, seconds: float) -> None:
        """Let time pass in a quiet room."""
        fed = min(seconds, _LONGEST_SILENCE_FED)
        hum = self._random.normal(0, _ROOM_LEVEL, round(fed * LISTENING_RATE))
        await self.say(Audio(hum.astype(np.float32), LISTENING_RATE))
        await self.clock.advance(seconds - fed)

    async def until(self, wanted: str | Callable[[], object]) -> None:
        """Let time pass until the Status is in that phase, or the function gives true."""
        async with asyncio.timeout(_REAL_SECONDS_TO_WAIT):
            while not (wanted() if callable(wanted) else self.status.phase == wanted):
                if self.status.phase in ("starting", "recognising", "thinking"):
                    await asyncio.sleep(0.005)
                else:
                    await self.advance(_STEP)
                    await asyncio.sleep(0.001)
        await self._app.assistant.saved()

    async def _step(self, samples: Samples) -> None:
        before = self.clock.monotonic()
        await self.clock.advance(len(samples) / LISTENING_RATE)
        if self.echo:
            played = mix(self._speaker.played_since(before), before, len(samples))
            samples = samples + (self.echo(played) if callable(self.echo) else played)
        await self._microphone.feed(samples)


@asynccontextmanager
async def harness(
    folder: Path, env: Mapping[str, str] | None = None, *, model: ChatModel | None = None
) -> AsyncIterator[Harness]:
    """Run the daemon with its data in `folder`, and its settings from `folder`/.env and `env`."""
    (folder / ".env").touch()
    loaded = settings.load(folder / ".env", env or {})
    off = {}  # A test opens no port and calls no outside service unless it asks to.
    if loaded.web.enabled == "auto":
        off["WHISPLAY_WEB_ENABLED"] = "false"
    if loaded.sources["WEATHER_ENABLED"] == loaded.sources["WEATHER_URL"] == "default":
        off["WEATHER_ENABLED"] = "false"
    loaded = settings.load(folder / ".env", {**(env or {}), **off})
    kit = Harness(FakeClock())
    kit._timer_file = TimerFile(loaded.data_dir / FILE_NAME, kit.clock)
    hardware = Hardware(kit.board, kit._microphone, kit._speaker)
    async with app.daemon(
        loaded, hardware, lambda _: None, clock=kit.clock, chat_model=model
    ) as kit._app:
        kit._app.assistant.status.watch(kit.shown.append)
        kit._app.assistant.watch_turns(kit.turns.append)
        await kit.until("idle")
        yield kit
