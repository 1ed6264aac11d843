"""What systemd hears from the daemon."""

import asyncio
import socket
import subprocess
import uuid
from contextlib import suppress

import pytest

from tests.command import WHISPLAY, environment, whisplay
from tests.service.test_unit import UNIT
from whisplay.device.systemd import feeding_interval, notify, supervised


@pytest.fixture(params=["path", "abstract"])
def systemd(request, short_tmp, monkeypatch):
    address = f"{short_tmp}/notify" if request.param == "path" else f"@{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address.replace("@", "\0"))
        listener.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "100000")
        monkeypatch.delenv("WATCHDOG_PID", raising=False)
        yield listener


@pytest.mark.parametrize(
    ("period", "pid", "interval"),
    [("60000000", "7", 30), ("60000000", "8", None), ("0", "7", None), ("soon", "7", None)],
)
def test_only_our_own_watchdog_is_fed_and_at_half_its_period(period, pid, interval):
    assert feeding_interval({"WATCHDOG_USEC": period, "WATCHDOG_PID": pid}, 7) == interval


async def test_a_blocked_loop_does_not_feed_the_watchdog(systemd):
    async with supervised():
        await asyncio.sleep(0)
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
        systemd.settimeout(0.2)
        with pytest.raises(TimeoutError):
            systemd.recv(99)
        await asyncio.sleep(0.01)
        assert systemd.recv(99) == b"WATCHDOG=1"


def test_a_socket_that_has_gone_is_only_a_warning(monkeypatch, short_tmp, caplog):
    monkeypatch.setenv("NOTIFY_SOCKET", f"{short_tmp}/gone")
    notify("READY=1")
    assert "Could not tell systemd" in caplog.text


@pytest.mark.parametrize("systemd", ["path"], indirect=True)
def test_the_daemon_is_ready_and_fed_while_its_first_download_hangs(systemd, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.settimeout(60)
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}",
            "WHISPLAY_MODEL_DIR": str(tmp_path / "models"),
            "WHISPLAY_BOARD": "virtual",
            "WHISPLAY_WEB_ENABLED": "false",
            "WATCHDOG_USEC": "1000000",
        }
        command, env = [*WHISPLAY, "run"], environment(settings)
        with subprocess.Popen(command, cwd=tmp_path, env=env, stdin=subprocess.DEVNULL) as daemon:
            try:
                with hub.accept()[0]:
                    systemd.settimeout(0)
                    assert systemd.recv(99) == b"READY=1"
                    with suppress(BlockingIOError):
                        while systemd.recv(99):
                            pass
                    systemd.settimeout(60)
                    assert systemd.recv(99) == b"WATCHDOG=1"
            finally:
                daemon.kill()


def test_a_bad_setting_exits_with_the_status_that_the_unit_does_not_restart(tmp_path):
    status = whisplay(tmp_path, {"WHISPLAY_BOARD": "toaster"}, "run").returncode
    assert f"RestartPreventExitStatus={status}\n" in UNIT.read_text()
