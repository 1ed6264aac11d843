"""The speaker's volume: the HAT's mixer where there is one, else a gain on the samples."""

import asyncio
import re
import subprocess
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from whisplay.contracts import DeviceError
from whisplay.device.audio_cards import hat_card

_DEADLINE = 5


@dataclass
class Gain:
    """What the speaker multiplies its samples by."""

    percent: int = 100

    @property
    def factor(self) -> float:
        """Squared, so that equal steps sound about equal, but never below -28 dB unless muted."""
        share = self.percent / 100
        return max(share**2, 0.04 + share / 5) if share else 0


@dataclass(frozen=True)
class _Mixer:
    control: str
    options: tuple[str, ...]
    quietest: int
    """The level that gives about -25 dB on a WM8960. Below it, the sound soon vanishes."""

    def level(self, percent: int) -> int:
        return round(self.quietest + percent * (100 - self.quietest) / 100) if percent else 0

    def percent(self, level: int) -> int:
        return max(1, round((level - self.quietest) * 100 / (100 - self.quietest))) if level else 0


_VENDORS = _Mixer("speaker", (), 47)
# The older cards count in decibels, mostly inaudible; -M spreads them as the ear hears.
_OLDER = _Mixer("Speaker", ("-M",), 30)


class SpeakerVolume:
    """`cards` is asked each time, as the HAT's card may appear after start-up."""

    def __init__(
        self, device: str | None, gain: Gain, cards: Callable[[], Mapping[str, str]]
    ) -> None:
        self._device, self._gain, self._cards = device, gain, cards
        self._asked_for: dict[int, int] = {}
        self._one_at_a_time = threading.Lock()

    async def get(self) -> int:
        if card := hat_card(self._device, self._cards()):
            return await asyncio.to_thread(self._use_mixer, card)
        return self._gain.percent

    async def set(self, percent: int) -> None:
        percent = min(100, max(0, percent))
        if card := hat_card(self._device, self._cards()):
            await asyncio.to_thread(self._use_mixer, card, percent)
        else:
            self._gain.percent = percent

    def _use_mixer(self, card: str, percent: int | None = None) -> int:
        mixer = _VENDORS if card == "whisplaysound" else _OLDER
        with self._one_at_a_time:
            if percent is None:
                level = _amixer(card, mixer, "sget")
            else:
                level = _amixer(card, mixer, "sset", f"{mixer.level(percent)}%")
                # A mixer has coarse steps, yet an owner who set 50 should be told 50.
                self._asked_for = {level: percent}
            percent = self._asked_for.get(level, mixer.percent(level))
            self._gain.percent = 100 if percent else 0  # An ES8389 still sounds at level 0.
            return percent


def _amixer(card: str, mixer: _Mixer, verb: str, *value: str) -> int:
    command = ["amixer", *mixer.options, "-c", card, verb, mixer.control, *value]
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", timeout=_DEADLINE
        )
    except FileNotFoundError:
        why = "amixer is missing. Install it: sudo apt install alsa-utils"
    except (OSError, subprocess.TimeoutExpired) as error:
        why = str(error)
    else:
        if done.returncode == 0 and (level := re.search(r"\[(\d+)%\]", done.stdout)):
            return int(level[1])
        why = f"{done.stderr.strip() or 'it shows no level'}. Check the HAT's sound driver."
    raise DeviceError(
        f"The volume control '{mixer.control}' of {card} cannot be used: {why}",
        brief="The volume control is not working.",
    )
