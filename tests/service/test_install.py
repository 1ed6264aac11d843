"""scripts/install: dry runs on this machine, and the real thing in a scratch root."""

import os
import re
import shutil
import subprocess

import pytest

from tests import needs
from tests.model_server import ModelServer
from tests.service.scratch_pi import CHECKOUT, ScratchPi

UNIT = "/etc/systemd/system/whisplay.service"
ENABLED = "/etc/systemd/system/multi-user.target.wants/whisplay.service"


def dry_run(folder, *args):
    needs.program("apt-get", "apt")
    shutil.copytree(needs.ROOT / "scripts", folder / "scripts")
    command = [folder / "scripts/install", "--dry-run", *args]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_dry_run_prints_the_steps_and_makes_nothing(tmp_path):
    folder = tmp_path / '100% "mine"'
    done = dry_run(folder)
    assert done.returncode == 0, done.stderr
    assert f'Environment="CHECKOUT={tmp_path}/100%% \\"mine\\""' in done.stdout
    assert "would run: systemctl restart whisplay" in done.stdout
    assert [path.name for path in folder.iterdir()] == ["scripts"]


@pytest.mark.parametrize("args", [["--unistall"], ["--from"], ["--from", "no such folder"]])
def test_bad_usage_stops_before_any_step(tmp_path, args):
    done = dry_run(tmp_path, *args)
    assert (done.returncode, done.stdout) == (2, "")
    assert "--from" in done.stderr


@pytest.fixture
def pi(tmp_path):
    if os.geteuid():
        pytest.skip("a scratch root needs root")
    try:
        yield ScratchPi(tmp_path / "root")
    finally:
        shutil.rmtree(tmp_path / "root", ignore_errors=True)


@pytest.mark.full
@pytest.mark.timeout(1800)
def test_install_upgrade_and_uninstall_keep_the_owners_files(pi):
    install, checkout = f"{CHECKOUT}/scripts/install", pi.path(CHECKOUT)
    old = "/home/pi/whisplay-ai-chatbot"

    def owners_files():
        paths = [checkout / ".env", *checkout.glob("data/**/*.json")]
        return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}

    with ModelServer("Hello from the Pi.") as server:
        lines = f"ASR_SERVER=tencent\nLLM_SERVER=ollama\nOLLAMA_ENDPOINT={server.url}\n"
        pi.write(f"{old}/.env", lines + "FASTER_WHISPER_MODEL_SIZE_OR_PATH=tiny\n")
        memory = (needs.ROOT / "tests/fixtures/memory-v1.json").read_text()
        pi.write(f"{old}/data/memory/memory.json", memory)
        pi.write("/run/chatbot.active", "")
        pi.run("chown", "-R", "pi:", "/home/pi")

        first = pi.run(install, "--from", old)
        print(first)
        for notice in ("ASR_SERVER", "sound driver is missing", "disable --now chatbot", "swap"):
            assert notice in first
        assert "Not every model" not in first and "no swap could" not in first
        assert re.findall(r"(?m)^swap\w+", pi.path("/tmp/faked").read_text()) == [
            "swapon",
            "swapoff",
        ]
        assert not list(pi.path("/var/tmp").glob("*.swap"))
        assert list(checkout.glob("whisplay/device/screen/__pycache__/views.*"))
        assert not pi.path(ENABLED).is_symlink()
        assert "python3-rpi-lgpio python3-spidev" in pi.path("/tmp/faked").read_text()
        assert {"audio", "spi", "gpio"} <= set(pi.run("id", "-nG", "pi").split())
        assert pi.run("whisplay", "ask", "Hello").endswith("Hello from the Pi.\n")
        assert "You are on the porch." in pi.run("whisplay", "memory", "export")
    assert "did not finish" not in first
    kept = owners_files()

    pi.path("/run/chatbot.active").unlink()
    pi.path("/run/whisplay.active").touch()
    with (checkout / "constraints.txt").open("a") as pins:
        pins.write("# a new release\n")
    second = pi.run(install)
    assert "Installing dependencies" in second
    assert pi.path(ENABLED).is_symlink()
    assert pi.path("/run/whisplay.active").exists()
    assert pi.path("/tmp/faked").read_text().count("raspi-config nonint do_spi 0") == 1
    assert pi.run("find", "/home/pi", "-not", "-user", "pi") == ""
    assert (checkout / ".env").stat().st_mode & 0o777 == 0o600
    assert pi.path(f"{UNIT}.d/10-install.conf").read_text().splitlines()[2:] == [
        "User=pi",
        f'Environment="CHECKOUT={CHECKOUT}"',
        f'ReadWritePaths="-{CHECKOUT}/data"',
        'ReadWritePaths="-/home/pi/.cache/whisplay/models"',
        f'ReadWritePaths="-{CHECKOUT}/.env"',
    ]
    verify = [needs.program("systemd-analyze", "systemd"), "verify", pi.path(UNIT)]
    assert subprocess.check_output(verify, stderr=subprocess.STDOUT) == b""

    for _ in range(2):
        pi.run(install, "--uninstall")
    assert pi.run("find", "/etc/systemd", "/usr/local", "-name", "whisplay*") == ""
    assert not pi.path("/run/whisplay.active").exists()
    assert owners_files() == kept
