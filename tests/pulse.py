"""Real audio with no sound card: a private PulseAudio server with two null sinks.

with private_pulse() as pulse:
    child = subprocess.Popen(..., env={**os.environ, **pulse.env})
    with pulse.record() as recording:
        pulse.play(question)  # into the child's microphone; returns once it is over
    recording.audio  # what the child's speaker played; it can be read while recording, too
"""

import math
import os
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from tests import needs
from whisplay.contracts import LISTENING_RATE, Audio
from whisplay.sound import from_pcm, to_pcm

_RAW = ["--raw", "--format=s16le", "--channels=1"]


class Recording:
    def __init__(self, env, rate, sink):
        self._rate, self._data = rate, bytearray()
        self.began = math.inf
        """When its first sample sounded, by time.monotonic and the promptest delivery."""
        self._started = threading.Event()
        command = ["parec", "-d", f"{sink}.monitor", f"--rate={rate}", "--latency-msec=20", *_RAW]
        self._process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        assert self._started.wait(10), "parec heard nothing"

    def _read(self):
        while data := self._process.stdout.read1():
            self._data += data
            self.began = min(self.began, time.monotonic() - len(self._data) / 2 / self._rate)
            self._started.set()

    @property
    def audio(self):
        return Audio(from_pcm(bytes(self._data)), self._rate)

    def stop(self):
        self._process.terminate()
        self._process.wait()
        self._reader.join()
        self._process.stdout.close()
        return self.audio

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Pulse:
    def __init__(self, folder):
        self.env = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_COOKIE": f"{folder}/cookie",
            "PULSE_SOURCE": "mic.monitor",
            "PULSE_SINK": "spk",
            "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        }

    def play(self, audio, latency_ms=20):
        """A short latency makes the sink hand its listeners sound every few milliseconds."""
        options = [f"--rate={audio.rate}", f"--latency-msec={latency_ms}", *_RAW]
        command = ["pacat", "-d", "mic", *options]
        subprocess.run(command, input=to_pcm(audio.samples), env=os.environ | self.env, check=True)

    def record(self, rate=LISTENING_RATE, sink="spk"):
        """Starts at once. End it with `stop()`, or use it in a `with`."""
        return Recording(os.environ | self.env, rate, sink)


@contextmanager
def private_pulse():
    needs.program("pulseaudio")
    needs.program("parec", "pulseaudio-utils")
    needs.library("portaudio", "libportaudio2")
    if not any(Path("/usr/lib").glob("*/alsa-lib/libasound_module_pcm_pulse.so")):
        needs.lacking("libasound2-plugins")
    with tempfile.TemporaryDirectory(prefix="wp") as name:
        folder = Path(name)
        (folder / "alsa.conf").write_text(
            "pcm.default { type pulse }\nctl.default { type pulse }\n"
        )
        # Without norewinds, an idle null sink runs two seconds ahead and a new stream must wait.
        sink = "--load=module-null-sink rate=48000 channels=2 norewinds=1 sink_name="
        command = [
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *(
                "--disable-shm=yes",
                "--realtime=no",
                "--high-priority=no",
                f"{sink}mic",
                f"{sink}spk",
            ),
            f"--load=module-native-protocol-unix auth-anonymous=1 socket={folder}/socket",
        ]
        home = {"HOME": name, "XDG_RUNTIME_DIR": name, "PATH": os.environ["PATH"]}
        with (folder / "log").open("w") as log:
            server = subprocess.Popen(command, env=home, stdout=log, stderr=log)
        try:
            deadline = time.monotonic() + 15
            while not (folder / "socket").exists():
                alive = server.poll() is None and time.monotonic() < deadline
                assert alive, (folder / "log").read_text()
                time.sleep(0.02)
            yield Pulse(folder)
        finally:
            server.kill()
            server.wait()
