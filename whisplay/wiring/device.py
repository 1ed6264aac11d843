"""Settings -> the board, its screen and gauges, and the sound card."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from typing import TYPE_CHECKING

from whisplay.assistant.loop import Assistant
from whisplay.assistant.status import StatusFeed
from whisplay.contracts import Board, Clock, DeviceError, Frame, Microphone, Speaker, Volume
from whisplay.device import duplex, systemd, vendor_daemon, vendor_link, vendor_menu
from whisplay.device.audio_cards import present_cards
from whisplay.device.display import Display
from whisplay.device.gauges import Gauges
from whisplay.device.hat import HatBoard
from whisplay.device.virtual import VirtualBoard
from whisplay.device.volume import Gain, SpeakerVolume
from whisplay.settings import Settings, machine
from whisplay.tasks import from_any_thread, running

if TYPE_CHECKING:
    from whisplay.device.screen.views import Screen

log = logging.getLogger(__name__)

_GAUGE_SECONDS = 30
# systemd keeps this link while the unit is active, which is before its socket answers.
_VENDOR_UNIT = "/run/systemd/units/invocation:whisplay-daemon.service"


@dataclass(frozen=True)
class Hardware:
    board: Board
    microphone: Microphone
    speaker: Speaker
    gauges: Gauges | None = None
    volume: Volume | None = None

    def duplex(self) -> AsyncGenerator[Frame, None]:
        return duplex.frames(self.microphone, self.speaker)


def hardware(settings: Settings) -> Hardware:
    from whisplay.device.microphone import SoundCardMicrophone
    from whisplay.device.speaker import SoundCardSpeaker

    device, chosen = settings.device, board(settings)
    return Hardware(
        chosen,
        SoundCardMicrophone(device.input_device),
        SoundCardSpeaker(device.output_device, _gain(settings)),
        None if isinstance(chosen, VirtualBoard) else Gauges(device.battery_port),
        volume(settings),
    )


def board_kind(settings: Settings) -> str:
    """hat, daemon or virtual. On a Pi, auto is never virtual: a HAT that fails says why."""
    device = settings.device
    if device.board != "auto":
        return device.board
    if os.path.lexists(_VENDOR_UNIT) or vendor_link.answers(device.daemon_socket):
        return "daemon"
    return "hat" if machine.pi_model() else "virtual"


def board(settings: Settings) -> Board:
    """Nothing is claimed until `open`, which may raise DeviceError."""
    match board_kind(settings):
        case "hat":
            return HatBoard()
        case "daemon":
            return _vendor_app(settings)
    return VirtualBoard(watched=False)


def _vendor_app(settings: Settings) -> Board:
    """The menu has no right to start a service, so a service stays when it is sent away."""
    path, start, on_exit = settings.device.daemon_socket, [], None
    if not systemd.is_service():
        file = ["--env-file", str(settings.file)] if settings.file.exists() else []
        start = [sys.executable, "-m", "whisplay", *file, "run"]
        on_exit = partial(os.kill, os.getpid(), signal.SIGTERM)
    launch = vendor_menu.launch_command(path, start), settings.file.parent
    return vendor_daemon.VendorBoard(path, launch, on_exit)


def screen(settings: Settings) -> "Screen":
    from whisplay.device.screen.fonts import Fonts
    from whisplay.device.screen.views import Screen

    return Screen(Fonts(settings.device.font), settings.device.emoji or "")


@cache
def volume(settings: Settings) -> Volume:
    return SpeakerVolume(settings.device.output_device, _gain(settings), present_cards)


@cache
def _gain(settings: Settings) -> Gain:
    """Shared by the speaker and the volume that are made from the same settings."""
    return Gain()


@asynccontextmanager
async def attached(
    settings: Settings, hardware: Hardware, assistant: Assistant, clock: Clock
) -> AsyncIterator[None]:
    """Open the board, and keep it and the assistant in step."""
    on_loop, status = from_any_thread(), assistant.status
    display = Display(
        hardware.board,
        partial(screen, settings),
        clock,
        lambda text: on_loop(partial(status.warn, "screen", text)),
    )
    async with AsyncExitStack() as stack:
        # Not on a thread: a stop in the middle would leave the pins half claimed.
        hardware.board.open(lambda pressed: on_loop(partial(assistant.button, pressed)))
        stack.callback(hardware.board.close)
        status.watch(display.update)
        display.start()
        stack.push_async_callback(asyncio.to_thread, display.stop)
        assistant.volume = hardware.volume
        if hardware.gauges:
            reading = _read_gauges(hardware.gauges, hardware.volume, status, clock)
            await stack.enter_async_context(running(reading))
        if hardware.volume and isinstance(percent := settings.device.initial_volume, int):
            try:
                await hardware.volume.set(percent)
            except DeviceError as error:
                log.warning("INITIAL_VOLUME_PERCENT was not applied. %s", error)
        yield


async def _read_gauges(
    gauges: Gauges, volume: Volume | None, status: StatusFeed, clock: Clock
) -> None:
    while True:
        status.update(battery=await gauges.battery(), wifi=await gauges.wifi())
        with suppress(DeviceError):
            if volume:  # So that muting follows a mixer that another program has set.
                await volume.get()
        await clock.sleep(_GAUGE_SECONDS)
