"""One speaker made of two. A sound goes to the sound card or to one tab; a ring, to all."""

import asyncio
import itertools
import struct
import time
from collections.abc import Awaitable, Sequence
from contextlib import suppress

from whisplay.contracts import Audio, DeviceError, Played, Speaker, Volume
from whisplay.device.volume import Gain
from whisplay.sound import to_pcm
from whisplay.web.active_tab import ActiveTab
from whisplay.web.viewers import Audience, Viewer, event

_HEADER = struct.Struct("<4sII")
_LATENCY_SECONDS = 0.1
_KEPT_SECONDS = 1


class JoinedSpeaker:
    """With `card_optional`, what the card cannot play goes to the tab that was used last."""

    def __init__(
        self,
        card: Speaker,
        active: ActiveTab,
        audience: Audience,
        volume: Volume | None,
        *,
        card_optional: bool,
    ) -> None:
        self._card, self._active, self._audience = card, active, audience
        self._volume, self._card_optional = volume, card_optional
        self._numbers = itertools.count(1)
        self._sent: list[tuple[Viewer, Played]] = []
        self._in_order = asyncio.Lock()

    def play(self, audio: Audio) -> Awaitable[None]:
        everywhere = self._active.ringing and self._audience.viewers
        if not everywhere and (viewer := self._active.speaker):
            return asyncio.create_task(self._play_in([viewer], audio))
        if not (everywhere or self._card_optional):
            return self._card.play(audio)
        on_card = asyncio.ensure_future(self._card.play(audio))
        play = self._card_and_tabs if everywhere else self._card_or_tab
        playing = asyncio.create_task(play(on_card, audio))
        # A card's fault is taken, though the sound was cut off before it was looked at.
        on_card.add_done_callback(lambda done: done.cancelled() or done.exception())
        playing.add_done_callback(lambda _: on_card.cancel())
        return playing

    def played_since(self, moment: float) -> Sequence[Played]:
        """A tab's microphone hears that tab, and the card's hears the card."""
        if viewer := self._active.microphone:
            return [sound for tab, sound in self._sent if tab is viewer and sound.end > moment]
        return self._card.played_since(moment)

    async def warm(self) -> None:
        if not self._active.speaker:
            await self._card.warm()

    async def close(self) -> None:
        await self._card.close()

    async def _card_or_tab(self, on_card: Awaitable[None], audio: Audio) -> None:
        try:
            await on_card
        except DeviceError:
            if self._audience.viewers:
                await self._play_in(self._audience.viewers[-1:], audio)

    async def _card_and_tabs(self, on_card: Awaitable[None], audio: Audio) -> None:
        await self._play_in(list(self._audience.viewers), audio)
        with suppress(DeviceError):
            await on_card

    async def _play_in(self, viewers: Sequence[Viewer], audio: Audio) -> None:
        """Timed here and not by the tab, so that no tab can hold a turn up."""
        number = next(self._numbers)
        async with self._in_order:
            samples = audio.samples * await self._loudness()
            message = _HEADER.pack(b"PCM ", number, audio.rate) + to_pcm(samples)
            for viewer in viewers:
                viewer.send(message)
            now = time.monotonic()
            self._sent = [each for each in self._sent if each[1].end > now - _KEPT_SECONDS]
            start = max([now + _LATENCY_SECONDS, *(sound.end for _, sound in self._sent)])
            played = Played(Audio(samples, audio.rate, audio.text), start, start + audio.seconds)
            self._sent += [(viewer, played) for viewer in viewers]
        try:
            await asyncio.sleep(played.end - time.monotonic())
        except asyncio.CancelledError:
            for viewer in viewers:
                viewer.send(event("hush", {"sound": number}))
            played.end = min(played.end, time.monotonic())
            raise

    async def _loudness(self) -> float:
        with suppress(DeviceError):
            if self._volume:
                return Gain(await self._volume.get()).factor
        return 1.0
