"""The display thread, and the pace that it keeps."""

import subprocess
import sys
import threading
from datetime import datetime
from types import SimpleNamespace

import pytest

from tests.waiting import until
from whisplay.contracts import Countdown, DeviceError, Status
from whisplay.device import display, pacing
from whisplay.device.virtual import VirtualBoard
from whisplay.testing import FakeClock

NOON = datetime(2026, 3, 14, 12)
IDLE = Status("idle")


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr(display, "_RETRY_SECONDS", 0.01)
    rig = SimpleNamespace(board=VirtualBoard(), clock=FakeClock(NOON), warnings=[], drawn=[])
    rig.fonts = SimpleNamespace(fault=None)
    rig.draw = lambda status, _: rig.drawn.append(status) or status
    rig.display = display.Display(rig.board, lambda: rig, rig.clock, rig.warnings.append)
    yield rig
    rig.display.stop()


def test_a_stuck_board_holds_nobody_up_and_then_gets_only_the_newest_status(rig):
    free = threading.Event()
    rig.board.show = lambda _: free.wait()
    rig.display.start()
    until(lambda: rig.drawn)
    for position in range(1000):
        rig.display.update(Status("speaking", position=position))
    free.set()
    until(lambda: len(rig.drawn) > 1)
    assert rig.drawn[1].position == 999


def test_an_unwatched_board_gets_lights_but_no_frame_until_a_viewer_comes(rig):
    rig.board.watched = False
    rig.display.start()
    rig.display.update(Status("listening"))
    until(lambda: (rig.board.led, rig.board.backlight) == ((0, 255, 0), 100))
    assert not rig.drawn
    rig.board.watched = True
    rig.board.redraw()
    until(lambda: rig.board.image == Status("listening"))


async def test_it_dims_then_draws_nothing_and_a_turn_wakes_it(rig):
    rig.display.update(IDLE)
    await rig.clock.advance(61)
    rig.display.update(Status("idle", battery=50))
    rests, rest = [], rig.display._woken.wait
    rig.display._woken.wait = lambda seconds: rests.append(seconds) or rest(seconds)
    rig.display.start()
    until(lambda: rests)
    assert rests[0] > 30
    assert (rig.board.backlight, len(rig.drawn)) == (20, 1)
    rig.display.update(Status("listening"))
    until(lambda: rig.board.backlight == 100)


@pytest.mark.parametrize("error", [DeviceError("The screen is not working."), OSError("full")])
def test_a_failing_screen_is_reported_once_and_tried_again(rig, error):
    def fail(_):
        if len(rig.drawn) < 3:
            raise error

    rig.board.show = fail
    rig.display.start()
    until(lambda: rig.warnings == ["The screen is not working.", None])


def test_pillow_is_not_loaded_for_a_screen_that_nobody_sees():
    check = "import sys, whisplay.wiring.device; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@pytest.mark.parametrize(
    ("status", "age", "led", "backlight"),
    [
        (IDLE, 29, "000055", 100),
        (IDLE, 30, "000055", 20),
        (IDLE, 600, "000055", 0),
        (Status("idle", warnings=("The disk is full.",)), 600, "000055", 20),
        (Status("idle", timers=(Countdown("", 300),)), 600, "000055", 20),
        (Status("idle", timers=(Countdown("", 30),)), 600, "000055", 100),
        (Status("idle", error="No."), 1, "ff0000", 100),
        (Status("idle", error="No."), 13, "000055", 100),
        (Status("recognising"), 0, "ff6800", 100),
        (Status("speaking"), 600, "00c8a3", 100),
    ],
)
def test_the_lights_follow_the_state_and_its_age(status, age, led, backlight):
    moment = pacing.Moment(NOON, 0, age, age)
    assert bytes(pacing.led(status, moment)).hex() == led
    assert pacing.backlight(status, moment) == backlight


def test_a_dozing_screen_is_drawn_each_minute_and_a_timer_each_second():
    moment = pacing.Moment(NOON, 0, 700, 700)
    assert pacing.next_frame(IDLE, moment) == 60
    assert pacing.next_lights(IDLE, moment) is None
    assert pacing.next_frame(Status("idle", timers=(Countdown("", 300),)), moment) == 1


@pytest.mark.parametrize(("due", "reply"), [(7, ""), (300, "Timer set.")])
def test_a_reply_gives_way_to_a_short_countdown(due, reply):
    status = Status("idle", reply="Timer set.", timers=(Countdown("", due),))
    assert pacing.current(status, pacing.Moment(NOON, 0, 3, 3)).reply == reply


def test_a_new_warning_does_not_bring_back_an_old_reply():
    status = Status("idle", reply="Your code is 4821.", warnings=("The disk is full.",))
    assert not pacing.current(status, pacing.Moment(NOON, 0, 0, 200)).reply
