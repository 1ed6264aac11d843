"""The Whisplay HAT, driven through the RPi.GPIO API and spidev. Pins are BCM numbers."""

from __future__ import annotations

import importlib
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whisplay.contracts import DeviceError
from whisplay.device.button import Button
from whisplay.device.lcd import Lcd

if TYPE_CHECKING:
    from PIL.Image import Image

DATA_COMMAND, RESET, BACKLIGHT, BUTTON = 27, 4, 22, 17
LED = (25, 24, 23)

_SPI_HZ = 62_500_000  # the fastest that the controller is rated for
_PWM_HZ = 200
_PINS_REMEDY = (
    "Check that no other program holds them (whisplay, chatbot.service, whisplay-daemon), that "
    "this user is in the gpio group, and that python3-rpi-lgpio is installed."
)
_SPI_REMEDY = (
    "Turn SPI on (sudo raspi-config nonint do_spi 0), put this user in the spi group, and reboot."
)


class HatBoard:
    watched = True

    def __init__(self) -> None:
        self._held = ExitStack()
        self._lamps: dict[int, _Lamp] = {}
        self._lcd: Lcd

    def on_viewer(self, redraw: Callable[[], None]) -> None:
        """The panel keeps its last frame, so it never asks."""

    def open(self, on_button: Callable[[bool], None]) -> None:
        gpio = _module("RPi.GPIO", "python3-rpi-lgpio")
        spidev = _module("spidev", "python3-spidev")
        with ExitStack() as held:
            with _explained("pins", _PINS_REMEDY):
                self._claim_pins(gpio, held)
                _start_button(gpio, on_button, held)
            with _explained("screen (/dev/spidev0.0)", _SPI_REMEDY):
                self._start_lcd(gpio, spidev.SpiDev(), held)
            self._held = held.pop_all()

    def show(self, image: Image) -> None:
        with _explained("screen", "Check that the HAT is seated."):
            self._lcd.show(image)

    def set_led(self, colour: tuple[int, int, int]) -> None:
        for pin, value in zip(LED, colour, strict=True):
            self._light(pin, value / 255)

    def set_backlight(self, percent: int) -> None:
        self._light(BACKLIGHT, percent / 100)

    def close(self) -> None:
        self._held.close()

    def _claim_pins(self, gpio: Any, held: ExitStack) -> None:
        gpio.setwarnings(False)
        gpio.setmode(gpio.BCM)
        held.callback(_try, gpio.cleanup)
        for pin in (DATA_COMMAND, RESET, BACKLIGHT, *LED):
            gpio.setup(pin, gpio.OUT, initial=gpio.HIGH)
        for pin in (BACKLIGHT, *LED):
            lamp = self._lamps[pin] = _Lamp(gpio, pin)
            held.callback(_try, lamp.set, 0)

    def _start_lcd(self, gpio: Any, spi: Any, held: ExitStack) -> None:
        spi.open(0, 0)
        held.callback(_try, spi.close)
        spi.max_speed_hz, spi.mode = _SPI_HZ, 0
        # writebytes2 splits a frame to fit the kernel's buffer.
        self._lcd = Lcd(
            spi.writebytes2, partial(gpio.output, DATA_COMMAND), partial(gpio.output, RESET)
        )
        self._lcd.start()
        held.callback(_try, self._lcd.stop)

    def _light(self, pin: int, share: float) -> None:
        with _explained("lights", _PINS_REMEDY):
            self._lamps[pin].set(share)


class _Lamp:
    """Active low. lgpio's PWM wakes for every cycle even at 0% and 100%, so it runs only to dim."""

    def __init__(self, gpio: Any, pin: int) -> None:
        self._gpio, self._pin = gpio, pin
        self._pwm: Any = None

    def set(self, share: float) -> None:
        if 0 < share < 1:
            self._dim(100 * (1 - share))
            return
        if self._pwm:
            self._pwm.stop()
            self._pwm = None  # before the level is set: being collected drives the pin low
        self._gpio.output(self._pin, self._gpio.LOW if share > 0 else self._gpio.HIGH)

    def _dim(self, duty: float) -> None:
        if self._pwm:
            self._pwm.ChangeDutyCycle(duty)
        else:
            self._pwm = self._gpio.PWM(self._pin, _PWM_HZ)
            self._pwm.start(duty)


def _start_button(gpio: Any, on_button: Callable[[bool], None], held: ExitStack) -> None:
    gpio.setup(BUTTON, gpio.IN)  # the HAT has its own pull-down
    button = Button(partial(gpio.input, BUTTON), on_button)
    button.start()
    held.callback(button.stop)


def _module(name: str, package: str) -> Any:
    try:
        with _in_a_scratch_folder():
            return importlib.import_module(name)
    except Exception as error:  # importing RPi.GPIO probes the board and makes a pipe
        raise DeviceError(
            f"The HAT needs {name}, which did not load: {error}. Install it: sudo apt install "
            f"{package}. To run without the HAT, set WHISPLAY_BOARD=virtual.",
            brief=f"The HAT needs {package}.",
        ) from error


@contextmanager
def _in_a_scratch_folder() -> Iterator[None]:
    """On import, lgpio makes and opens a pipe in the working folder, which may be read-only."""
    before = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            yield
        finally:
            os.chdir(before if os.access(before, os.X_OK) else "/")  # sudo may start us in /root


@contextmanager
def _explained(part: str, remedy: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # lgpio raises its own class, which RPi.GPIO does not name
        raise DeviceError(
            f"The HAT's {part} cannot be used: {error}. {remedy} "
            "To run without the HAT, set WHISPLAY_BOARD=virtual.",
            brief="The HAT is not working.",
        ) from error


def _try(step: Callable[..., object], *arguments: object) -> None:
    """Letting go of a broken board must not hide the fault that broke it."""
    with suppress(Exception):
        step(*arguments)
