"""Says one reply: synthesis runs ahead of playback, and what was heard is recorded."""

import asyncio
import logging
import re
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from whisplay.assistant.options import MAX_REPLY_CHARS, Parts
from whisplay.assistant.status import StatusFeed
from whisplay.assistant.stopwatch import Stopwatch
from whisplay.contracts import Audio, DeviceError, EngineError, WhisplayError
from whisplay.language.speakable import Piece, Splitter, split_opening
from whisplay.tasks import stop

log = logging.getLogger(__name__)

_STALL_SECONDS = 0.15
_SOUNDS_AHEAD = 3
_EAGER_PIECES = 2
"""They start playing before they are whole: the first is awaited, and it may be very short."""
_TICK_SECONDS = 0.15
_BROKEN_WORD = re.compile(r"[A-Za-z0-9']+$")


@dataclass
class _Sound:
    piece: Piece
    seconds: float = 0
    playing: asyncio.Future[None] | None = None
    whole: asyncio.Event = field(default_factory=asyncio.Event)
    """Until it is set, only the opening is playing."""


class Speech:
    """Nothing is played or shown until `go` is set, so it can be prepared on a guess."""

    def __init__(
        self,
        parts: Parts,
        status: StatusFeed,
        go: asyncio.Event,
        stopwatch: Stopwatch,
        *,
        hurry: bool = False,
        shown: bool = True,
    ) -> None:
        self.pieces: list[Piece] = []
        self._parts = parts
        self._status = status
        self._shown = shown
        self._go = go
        self._stopwatch = stopwatch
        self._speaker = parts.speaker
        self._hurry = hurry and parts.speaker is not None
        self._eager_pieces = _EAGER_PIECES if hurry else 0
        self._position = 0
        self._fault: WhisplayError | None = None
        self._to_say: asyncio.Queue[Piece | None] = asyncio.Queue()
        self._to_follow: asyncio.Queue[_Sound | None] = asyncio.Queue()
        self._room = asyncio.Semaphore(_SOUNDS_AHEAD)
        self._playing: list[asyncio.Future[None]] = []

    @property
    def written(self) -> str:
        return "".join(piece.written for piece in self.pieces)

    @property
    def heard(self) -> str:
        said, rest = self.written[: self._position], self.written[self._position :]
        return (_BROKEN_WORD.sub("", said) if rest[:1].isalnum() else said).strip()

    async def say(self, chunks: AsyncGenerator[str, None]) -> None:
        """If the text or the voice fails, what there is of the reply is finished first."""
        async with asyncio.TaskGroup() as stages:
            stages.create_task(self._split(chunks))
            stages.create_task(self._synthesise())
            stages.create_task(self._follow())
        if self._fault:
            raise self._fault

    def _show(self) -> None:
        if self._shown:
            self._status.update(phase="speaking", reply=self.written, position=self._position)

    async def _split(self, chunks: AsyncGenerator[str, None]) -> None:
        splitter, length = Splitter(), 0
        stall = _Alarm(lambda: self._add(splitter.stall()))
        try:
            async with aclosing(chunks):
                async for chunk in chunks:
                    self._stopwatch.lap("first_token")
                    self._add(splitter.feed(chunk[: MAX_REPLY_CHARS - length]))
                    if self._hurry and (opening := splitter.opening()):
                        self._hurry = False
                        self._add([opening])
                    stall.set(_STALL_SECONDS)
                    if (length := length + len(chunk)) > MAX_REPLY_CHARS:
                        raise EngineError(
                            f"The reply passed {MAX_REPLY_CHARS} characters and was cut off there.",
                            brief="That answer was too long, so I stopped.",
                        )
        except WhisplayError as error:
            self._fault = error
        finally:
            stall.cancel()
        self._add(splitter.finish())
        self._to_say.put_nowait(None)

    def _add(self, pieces: list[Piece]) -> None:
        for whole in pieces:
            opens = self._hurry and bool(whole.spoken)
            self._hurry &= not opens
            for piece in split_opening(whole) if opens else [whole]:
                self._stopwatch.lap("first_words")
                self.pieces.append(piece)
                self._to_say.put_nowait(piece)
        if pieces and self._position:
            self._show()

    async def _synthesise(self) -> None:
        while piece := await self._to_say.get():
            await self._room.acquire()
            opening = asyncio.Future[Audio]()
            making = asyncio.create_task(self._audio_for(piece, opening))
            try:
                either: list[asyncio.Future[Any]] = [opening, making]
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
                await self._go.wait()
                sound = _Sound(piece)
                self._to_follow.put_nowait(sound)
                self._play(sound, opening.result() if opening.done() else None)
                self._play(sound, await making)
                sound.whole.set()
            finally:
                await stop(making)
        await self._go.wait()
        self._to_follow.put_nowait(None)

    def _play(self, sound: _Sound, audio: Audio | None) -> None:
        if audio and self._speaker:
            sound.playing = asyncio.ensure_future(self._speaker.play(audio))
            sound.seconds += audio.seconds
            self._stopwatch.reply_began()
            self._playing.append(sound.playing)

    async def _audio_for(self, piece: Piece, opening: asyncio.Future[Audio]) -> Audio | None:
        if not (self._speaker and piece.spoken):
            return None

        def early(audio: Audio) -> None:
            self._stopwatch.lap("synthesis")
            opening.set_result(audio)

        eager, self._eager_pieces = self._eager_pieces > 0, self._eager_pieces - 1
        try:
            audio = await self._parts.voice.synthesize(piece.spoken, early if eager else None)
        except WhisplayError as error:
            self._fault, self._speaker = self._fault or error, None
            return None
        self._stopwatch.lap("synthesis")
        return audio if audio.seconds else None

    async def _follow(self) -> None:
        try:
            while sound := await self._to_follow.get():
                start, began = self._position, self._parts.clock.monotonic()
                self._show()
                await sound.whole.wait()
                if sound.playing:
                    await self._hear_out(sound, sound.playing, began)
                self._position = start + len(sound.piece.written)
                self._show()
                self._room.release()
        finally:
            for playing in reversed(self._playing):
                if not playing.cancel() and not playing.cancelled():
                    playing.exception()

    async def _hear_out(self, sound: _Sound, playing: asyncio.Future[None], began: float) -> None:
        clock, start = self._parts.clock, self._position
        while not playing.done():
            try:
                await asyncio.wait([playing], timeout=_TICK_SECONDS)
            finally:
                share = min(1, (clock.monotonic() - began) / sound.seconds)
                self._position = start + int(share * len(sound.piece.written))
            self._show()
        self._playing.remove(playing)
        try:
            playing.result()
        except DeviceError as error:
            # The reply is still shown, so the turn goes on without sound.
            self._speaker = None
            if self._status.warn("speaker", error.brief):
                log.warning("%s", error)
        else:
            self._status.warn("speaker", None)


class _Alarm:
    """Calls back once, unless it is set again first."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback
        self._handle: asyncio.TimerHandle | None = None

    def set(self, seconds: float) -> None:
        self.cancel()
        self._handle = asyncio.get_running_loop().call_later(seconds, self._callback)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
