"""`whisplay run` as a process of its own."""

import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.command import WHISPLAY, environment
from tests.needs import ROOT

# The HAT's drivers on stand-in pins, where SIGUSR1 presses and releases the button.
HAT = {
    "WHISPLAY_BOARD": "hat",
    "PYTHONPATH": str(ROOT / "tests/device/fake_pi"),
    "FAKE_PI_WIRE": os.devnull,
    "WHISPLAY_WEB_ENABLED": "auto",
}


@contextmanager
def hat():
    """Its settings. The battery's port is one that we hold and never answer on."""
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield HAT | {"WHISPLAY_BATTERY_PORT": str(unanswered.getsockname()[1])}


def wait_for(condition, why):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, why()
        time.sleep(0.02)


class Daemon:
    def __init__(self, process, log):
        self.process, self._log = process, log

    def output(self):
        return self._log.read_text()

    def shows(self, text, times=1):
        wait_for(lambda: self.output().count(text) >= times, self.output)

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(30)


@contextmanager
def running(folder, settings):
    log = folder / "output.txt"
    with (
        log.open("w") as output,
        subprocess.Popen(
            [*WHISPLAY, "run"],
            cwd=folder,
            env=environment({"WHISPLAY_BOARD": "virtual", "WHISPLAY_WEB_ENABLED": "no"} | settings),
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            bufsize=0,
        ) as process,
    ):
        try:
            daemon = Daemon(process, log)
            daemon.shows("Ready.")
            yield daemon
        finally:
            process.kill()
    assert "Traceback" not in log.read_text(), log.read_text()
