import threading
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from tests.device.panel import as_shown
from tests.device.vendor import Vendor
from tests.waiting import until
from whisplay.contracts import DeviceError
from whisplay.device.vendor_daemon import VendorBoard
from whisplay.device.vendor_link import APP_ID

FRAME = Image.fromarray(np.random.default_rng(0).integers(0, 256, (280, 240, 3), "u1"))


@pytest.fixture
def vendor(short_tmp):
    vendor = Vendor(short_tmp)
    yield vendor
    vendor.stop()


@pytest.fixture
def app(vendor):
    app = SimpleNamespace(presses=[], exit=threading.Event())
    app.board = VendorBoard(vendor.path, ("whisplay run", vendor.folder), app.exit.set)
    app.board.on_viewer(lambda: app.board.show(FRAME))

    def catch_up():
        app.exit.clear()
        vendor.send("app_exit_requested")
        assert app.exit.wait(10)

    app.open, app.catch_up = lambda: app.board.open(app.presses.append), catch_up
    yield app
    app.board.close()


def shows_the_frame(vendor):
    return vendor.token and np.array_equal(vendor.screen(), as_shown(FRAME))


def test_it_registers_draws_lights_and_hands_the_screen_back(vendor, app):
    app.open()
    app.board.set_led((1, 2, 3))
    app.board.set_backlight(20)
    app.catch_up()
    assert shows_the_frame(vendor)
    assert vendor.asked("app.register")[0]["exit_gesture"] == "quad_click"
    assert vendor.asked("led.set") == [{"r": 1, "g": 2, "b": 3}]
    assert len(vendor.asked("app.focus.acquire")) == 1
    app.board.close()
    assert vendor.token is None
    assert vendor.asked("backlight.set") == [{"brightness": 20}, {"brightness": 100}]


def test_the_button_arrives_through_lines_that_make_no_sense(vendor, app):
    app.open()
    vendor.send("button_pressed")
    for link in vendor.subscribers:
        link.sendall(b'\xff{\n[1]\n{"event": {}}\n')
    vendor.send("button_released")
    until(lambda: app.presses == [True, False])


def test_without_focus_it_touches_nothing_and_with_it_back_it_catches_up(vendor, app):
    app.open()
    vendor.send("button_pressed")
    vendor.revoke()
    app.catch_up()
    assert not app.board.watched and app.presses == [True, False]
    app.board.show(Image.new("RGB", (240, 280)))
    app.board.set_led((9, 9, 9))
    assert np.array_equal(vendor.screen(), as_shown(FRAME)) and not vendor.asked("led.set")
    vendor.grant()
    until(lambda: app.board.watched and shows_the_frame(vendor))
    assert vendor.asked("led.set") == [{"r": 9, "g": 9, "b": 9}]


def test_it_waits_for_the_app_in_front_to_leave(vendor, app):
    vendor.busy = True
    app.open()
    assert not app.board.watched
    vendor.busy = False
    vendor.leave("pacman")
    until(lambda: app.board.watched and shows_the_frame(vendor))


def test_it_takes_the_screen_when_the_app_in_front_left_by_locking_it(vendor, app):
    vendor.busy = True
    app.open()
    vendor.busy = False
    vendor.send("screen_locked", None)
    vendor.send("screen_unlocked", None)
    until(lambda: app.board.watched)


def test_another_apps_events_are_not_taken_for_ours(vendor, app):
    vendor.busy = True
    app.open()
    vendor.send("app_foreground_acquired", "pacman", session_token="theirs")
    for event in ("button_pressed", "button_released", "app_exit_requested"):
        vendor.send(event, "pacman")
    vendor.send("button_pressed")
    until(lambda: app.presses)
    assert app.presses == [True] and not app.exit.is_set()
    assert not vendor.asked("framebuffer.acquire")


def test_the_menu_finds_it_subscribed_by_name_and_is_never_held_up(vendor, app):
    app.open()
    assert APP_ID in vendor.subscribers.values()
    for _ in range(2000):  # more than a socket's buffer holds
        vendor.send("joystick_pressed")
    app.catch_up()


def test_after_the_daemon_restarts_the_screen_lights_and_button_return(vendor, app):
    app.open()
    app.board.set_backlight(20)
    vendor.stop()
    until(lambda: not app.board.watched)
    app.board.show(FRAME)
    vendor.start()
    until(lambda: app.board.watched and shows_the_frame(vendor))
    assert vendor.asked("backlight.set") == [{"brightness": 20}]
    vendor.send("button_pressed")
    until(lambda: app.presses == [True])


def test_with_no_daemon_it_says_what_to_do(short_tmp):
    board = VendorBoard(short_tmp / "none", ("", short_tmp), print, patience=0)
    with pytest.raises(DeviceError, match="systemctl start whisplay-daemon"):
        board.open(print)


def test_a_second_whisplay_is_refused_and_leaves_the_first_its_screen(vendor, app):
    app.open()
    with pytest.raises(DeviceError, match="Another Whisplay"):
        VendorBoard(vendor.path, ("", vendor.folder), None).open(print)
    assert vendor.sessions == 1


def test_once_sent_away_it_takes_the_screen_only_when_given_it(vendor):
    board, presses = VendorBoard(vendor.path, ("", vendor.folder), None), []
    board.open(presses.append)
    board.set_backlight(20)
    vendor.send("app_exit_requested")
    until(lambda: vendor.asked("app.focus.release") and not vendor.token)
    vendor.leave("pacman")
    vendor.send("button_pressed")
    until(lambda: presses)
    assert not board.watched
    vendor.grant()
    until(lambda: [each["brightness"] for each in vendor.asked("backlight.set")] == [20, 100, 20])
    board.close()
