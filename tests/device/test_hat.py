"""The HAT at the level of bytes and pins."""

import importlib
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.device.panel import Panel, as_shown, commands
from tests.waiting import until
from whisplay.contracts import DeviceError
from whisplay.device.hat import HatBoard
from whisplay.device.lcd import Lcd

FAKE_PI = Path(__file__).with_name("fake_pi")
START_UP = """11|36 C0|3A 05|B2 0C0C003333|B7 35|BB 32|C2 01|C3 15|C4 20|C6 0F|D0 A4A1
|E0 D0080E0909053133481714153134|E1 D0080E0909153133481714153134|21|29"""


@pytest.fixture
def pi(monkeypatch):
    monkeypatch.syspath_prepend(FAKE_PI)
    gpio, spi = map(importlib.import_module, ("RPi.GPIO", "spidev"))
    pi = SimpleNamespace(gpio=gpio, spi=spi, board=HatBoard(), presses=[])
    pi.open = lambda: pi.board.open(pi.presses.append)
    yield pi
    pi.board.close()
    for name in ("RPi", "RPi.GPIO", "spidev"):
        sys.modules.pop(name, None)


class Bus:
    def __init__(self):
        self.wire, self.level, self.broken = [], 0, False
        self.lcd = Lcd(self.write, lambda level: setattr(self, "level", level), None)

    def write(self, data):
        if self.broken and len(self.wire) > 8:
            raise OSError("bus fault")
        self.wire.append((self.level, data))

    def show(self, image):
        self.wire = []
        self.lcd.show(image)
        return self.wire


def noise(width, height, seed):
    return Image.fromarray(np.random.default_rng(seed).integers(0, 256, (height, width, 3), "u1"))


patch = st.tuples(*(st.integers(*r) for r in [(-9, 239), (-9, 279), (1, 249), (1, 60), (0, 99)]))


@given(st.lists(st.lists(patch, max_size=4), min_size=1, max_size=6))
def test_the_panel_shows_exactly_each_frame_of_any_sequence(frames):
    bus, panel, image = Bus(), Panel(), Image.new("RGB", (240, 280))
    for patches in frames:
        for x, y, *rest in patches:
            image.paste(noise(*rest), (x, y))
        assert np.array_equal(panel.take(bus.show(image)), as_shown(image))


def test_only_what_changed_is_sent():
    bus, image = Bus(), Image.new("RGB", (240, 280))
    bus.show(image)
    assert bus.show(image) == []
    image.putpixel((0, 0), (255, 0, 0))
    image.putpixel((239, 279), (0, 0, 255))
    sent = [f"{command:x} {data.hex()}" for command, data in commands(bus.show(image))]
    assert sent == [
        "2a 00000000",
        "2b 00140014",
        "2c f800",
        "2a 00ef00ef",
        "2b 012b012b",
        "2c 001f",
    ]


def test_the_frame_after_a_failed_write_is_right():
    bus, panel, black = Bus(), Panel(), Image.new("RGB", (240, 280))
    panel.take(bus.show(black))
    spotted = black.copy()
    for y in (0, 100):
        spotted.putpixel((5, y), (255, 255, 255))
    bus.broken = True
    with pytest.raises(OSError):
        bus.show(spotted)
    panel.take(bus.wire[:6])
    bus.broken = False
    assert not panel.take(bus.show(black)).any()


def test_opening_resets_sets_up_and_blanks_the_panel_with_the_lights_off(pi):
    pi.open()
    assert [level for pin, level in pi.gpio.history if pin == 4] == [1, 0, 1]
    sent = [bytes([command]) + data for command, data in commands(pi.spi.wire)]
    assert sent[:15] == [bytes.fromhex(step) for step in START_UP.split("|")]
    assert not Panel().take(pi.spi.wire).any()
    assert lights(pi) == {22: 0, 23: 0, 24: 0, 25: 0}


def lights(pi):
    """The percentage of the time that each is lit."""
    return {pin: 100 - pi.gpio.duties.get(pin, 100 * pi.gpio.levels[pin]) for pin in range(22, 26)}


def test_the_lights_are_active_low_and_closing_puts_them_out(pi):
    pi.open()
    pi.board.set_led((255, 51, 0))
    pi.board.set_backlight(25)
    assert lights(pi) == pytest.approx({25: 100, 24: 20, 23: 0, 22: 25})
    pi.board.close()
    assert set(lights(pi).values()) == {0} and not pi.gpio.modes


def test_lgpio_keeps_waking_only_for_a_light_that_is_dimmed(pi):
    pi.open()
    assert not pi.gpio.alerts and not pi.gpio.duties
    for percent in (20, 100, 20, 60, 0, 100, 0, 20, 0):
        pi.board.set_backlight(percent)
        assert lights(pi)[22] == pytest.approx(percent)
        assert list(pi.gpio.duties) == [22] * (0 < percent < 100)


def test_a_bouncing_button_gives_one_press_and_one_release(pi, monkeypatch):
    reads, read = [], pi.gpio.input
    monkeypatch.setattr(pi.gpio, "input", lambda pin: reads.append(pin) or read(pin))
    pi.open()
    for final, expected in ((1, [True]), (0, [True, False])):
        for level in [final, 1 - final] * 5 + [final]:
            pi.gpio.drive(17, level)
        until(lambda expected=expected: pi.presses == expected)
    pi.gpio.drive(17, 1)
    pi.gpio.drive(17, 0)
    reads.clear()
    until(lambda: len(reads) > 3)
    assert pi.presses == [True, False]


@pytest.mark.parametrize(
    ("module", "package"), [("RPi.GPIO", "python3-rpi-lgpio"), ("spidev", "python3-spidev")]
)
def test_a_missing_module_is_named_with_its_package(pi, module, package):
    sys.modules[module] = None
    with pytest.raises(DeviceError, match=f"apt install {package}"):
        pi.open()


def test_with_spi_off_it_says_how_to_turn_it_on_and_lets_the_pins_go(pi):
    pi.spi.SpiDev.open = Mock(side_effect=FileNotFoundError(2, "No such file"))
    with pytest.raises(DeviceError, match=r"spidev0\.0.*No such file.*do_spi"):
        pi.open()
    assert not pi.gpio.modes


def test_busy_pins_name_who_may_hold_them(pi):
    pi.gpio.setup = Mock(side_effect=Exception("GPIO busy"))
    with pytest.raises(DeviceError, match=r"GPIO busy.*chatbot\.service"):
        pi.open()
