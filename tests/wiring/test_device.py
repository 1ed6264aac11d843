"""Choosing the board, and `whisplay run` on each real kind."""

import asyncio
import pwd
import signal
import socket
import subprocess
import sys

import pytest

from tests.command import settings_for, whisplay
from tests.daemon import running
from tests.device.panel import Panel
from tests.device.test_hat import FAKE_PI
from tests.device.vendor import Vendor
from tests.model_server import ModelServer
from tests.waiting import until
from whisplay import app, settings
from whisplay.clock import SystemClock
from whisplay.device import vendor_menu
from whisplay.device.virtual import Tape, VirtualBoard, VirtualMicrophone
from whisplay.settings import machine
from whisplay.testing import ScriptedModel
from whisplay.wiring import device


@pytest.fixture
def env(short_tmp, monkeypatch):
    """Names only a socket and a port that are this test's own."""
    monkeypatch.setattr(device, "_VENDOR_UNIT", short_tmp / "unit")
    monkeypatch.setattr(device, "present_cards", dict)
    monkeypatch.chdir(short_tmp)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield {
            "WHISPLAY_DAEMON_SOCKET": str(short_tmp / "daemon.sock"),
            "WHISPLAY_BATTERY_PORT": str(unanswered.getsockname()[1]),
            "ALSA_INPUT_DEVICE": "no-such-card",
            "ALSA_OUTPUT_DEVICE": "no-such-card",
        }


@pytest.mark.parametrize(("model", "alone"), [("Raspberry Pi 5", "hat"), (None, "virtual")])
def test_auto_prefers_the_daemon_and_is_never_virtual_on_a_pi(
    env, short_tmp, monkeypatch, model, alone
):
    monkeypatch.setattr(machine, "pi_model", lambda: model)
    loaded = settings.load(None, env)
    vendor = Vendor(short_tmp)
    assert device.board_kind(loaded) == "daemon"
    vendor.stop()
    with socket.socket(socket.AF_UNIX) as left_behind:
        left_behind.bind(str(vendor.path))
    assert device.board_kind(loaded) == alone
    (short_tmp / "unit").symlink_to("still starting")
    assert device.board_kind(loaded) == "daemon"


async def test_the_initial_volume_and_the_gauges_are_applied(env):
    class Gauges:
        async def battery(self):
            return 87

        async def wifi(self):
            return 0

    loaded = settings.load(None, env | {"INITIAL_VOLUME_PERCENT": "35"})
    board = VirtualBoard(watched=False)
    parts = device.Hardware(board, VirtualMicrophone(), Tape(), Gauges(), device.volume(loaded))
    async with (
        app.conversation(loaded, print, chat_model=ScriptedModel("")) as made,
        device.attached(loaded, parts, made.assistant, SystemClock()),
    ):
        await asyncio.sleep(0)
        shown = made.assistant.status.current
        assert (shown.battery, shown.wifi, await device.volume(loaded).get()) == (87, 0, 35)


def test_it_runs_on_stand_ins_for_the_two_modules(env, tmp_path):
    wire = tmp_path / "wire"
    env |= {"WHISPLAY_BOARD": "hat", "PYTHONPATH": str(FAKE_PI), "FAKE_PI_WIRE": str(wire)}
    with ModelServer("Hi.") as server, running(tmp_path, settings_for(server) | env) as daemon:
        daemon.shows("[idle]")
        daemon.process.send_signal(signal.SIGUSR1)
        daemon.shows("[listening]")
        assert daemon.stop() == 0
    writes = [(int(line[0]), bytes.fromhex(line[2:])) for line in wire.read_text().splitlines()]
    assert Panel().take(writes).any()
    assert writes[-2:] == [(0, b"\x28"), (0, b"\x10")]


def test_a_hat_that_does_not_open_stops_the_daemon_with_the_reason(env, tmp_path):
    (tmp_path / "RPi.py").write_text("raise RuntimeError('Cannot determine SOC address')")
    env |= {"WHISPLAY_BOARD": "hat", "PYTHONPATH": str(tmp_path), "WHISPLAY_WEB_ENABLED": "no"}
    done = whisplay(tmp_path, env, "run")
    assert done.returncode == 1
    assert "SOC address" in done.stderr and "python3-rpi-lgpio" in done.stderr


def test_the_vendors_exit_request_stops_it_cleanly(env, short_tmp):
    vendor = Vendor(short_tmp)
    env |= {"WHISPLAY_BOARD": "auto"}
    with ModelServer("Hi.") as server, running(short_tmp, settings_for(server) | env) as daemon:
        until(lambda: vendor.screen().any())
        vendor.send("app_exit_requested")
        assert daemon.process.wait(30) == 0
    vendor.stop()
    assert vendor.asked("app.focus.release")


def menu_entry(vendor):
    entry = vendor.asked("app.register")[0]
    return subprocess.Popen(
        entry["launch_command"], shell=True, cwd=entry["cwd"], stderr=subprocess.PIPE
    )


def test_a_service_leaves_only_the_screen_and_the_menu_starts_no_second_one(env, short_tmp):
    vendor = Vendor(short_tmp)
    env |= {"WHISPLAY_BOARD": "auto", "NOTIFY_SOCKET": str(short_tmp / "notify")}
    with ModelServer("Hi.") as server, running(short_tmp, settings_for(server) | env) as daemon:
        until(lambda: vendor.token and vendor.screen().any())
        vendor.send("app_exit_requested")
        until(lambda: not vendor.token)
        with menu_entry(vendor) as entry:
            until(
                lambda: (
                    vendor.sessions == 2
                    and vendor.buffer.exists()
                    and vendor.asked("framebuffer.acquire")[1:]
                )
            )
            until(lambda: vendor.screen().any())
            assert entry.poll() is None and len(vendor.asked("app.register")) == 1
            assert daemon.stop() == 0
            assert entry.wait(30) == 0
    with menu_entry(vendor) as entry:
        assert b"systemctl start whisplay" in entry.stderr.read()
    vendor.stop()


def test_with_no_whisplay_running_the_menu_starts_one_as_its_owner(short_tmp, monkeypatch):
    for name, body in {"id": "echo 0", "runuser": 'echo "$2"; shift 3; exec "$@"'}.items():
        (short_tmp / name).write_text(f"#!/bin/sh\n{body}\n")
        (short_tmp / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(short_tmp), prepend=":")
    nobody = pwd.getpwnam("nobody").pw_uid
    monkeypatch.setattr("os.getuid", lambda: nobody)
    line = vendor_menu.launch_command(short_tmp / "daemon.sock", ["/bin/echo", "it's $HOME"])
    assert subprocess.check_output(line, shell=True, text=True) == "nobody\nit's $HOME\n"


def test_the_pipe_that_lgpio_makes_on_import_needs_no_writable_working_folder(tmp_path):
    (tmp_path / "RPi").mkdir()
    (tmp_path / "RPi/GPIO.py").write_text(
        (FAKE_PI / "RPi/GPIO.py").read_text() + "os.mkfifo('.lgd-nfy0')\n"
    )
    (tmp_path / "RPi/__init__.py").touch()
    script = "import os, whisplay.device.hat as h; h.HatBoard().open(print); print(os.getcwd())"
    env = {"PYTHONPATH": f"{tmp_path}:{FAKE_PI}"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=env, cwd="/proc") == b"/proc\n"
    )
