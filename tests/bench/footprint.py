"""The daemon's memory and idle processor use. docs/performance.md has the method."""

import argparse
import ctypes
import json
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench import speech_cases as cases
from tests.bench.corpus import write_memory
from tests.bench.far_speech import far_speech
from tests.command import settings_for, whisplay
from tests.daemon import hat, running
from tests.model_server import ModelServer
from tests.needs import ROOT
from tests.pulse import private_pulse
from tests.voices import speech
from whisplay.device.pacing import DIM_AFTER
from whisplay.sound import join, silence

SETTLE_SECONDS = 5


def family(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    return [
        pid,
        *(each for task in tasks for child in task.read_text().split() for each in family(child)),
    ]


def peak_mb(pid):
    """The kernel's own high-water marks, so that no spike falls between two samples."""
    files = (Path(f"/proc/{each}/status") for each in family(pid))
    lines = (line for file in files for line in file.read_text().splitlines())
    return round(sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024)


def cpu_seconds(pid):
    """To the nanosecond: /proc/PID/stat counts in ticks of 10 ms."""
    clock = ctypes.c_int()
    assert ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) == 0
    return time.clock_gettime(clock.value)


def peak_over_turns(folder, server, pulse, turns, **profile):
    env = settings_for(server, WAKE_WORD_ENABLED="true", **profile) | pulse.env
    env["END_OF_SPEECH_SECONDS"] = "0.55"  # No end-of-turn model, as on a 512 MB board.
    write_memory(folder / "data/memory", 200)
    whisplay(folder, env, "memory", "search", "-", stdin="anything\n")
    with hat() as board, running(folder, env | board) as daemon:
        for number, clip in enumerate(cases.clips(cases.UTTERANCES, turns), 1):
            server.default = cases.REPLIES[number % len(cases.REPLIES)]
            daemon.process.send_signal(signal.SIGUSR1)
            pulse.play(clip.in_room(0.3, 0.25))
            daemon.process.send_signal(signal.SIGUSR1)
            daemon.shows("Turn:", number)
        pulse.play(join([silence(1), speech("Hey Jarvis."), silence(0.5)]))
        daemon.shows("[listening]", turns + 1)
        assert "error:" not in daemon.output(), daemon.output()
        return peak_mb(daemon.process.pid)


def cpu_percent(daemon, pulse, sound):
    used, began = cpu_seconds(daemon.process.pid), time.monotonic()
    pulse.play(sound, latency_ms=500)
    return round(100 * (cpu_seconds(daemon.process.pid) - used) / (time.monotonic() - began), 2)


def idle_percents(folder, server, pulse, seconds, wake_word):
    """In a quiet room with the screen awake, then with it dozing, then with people talking."""
    env = settings_for(server, WAKE_WORD_ENABLED=wake_word) | pulse.env
    quiet = cases.Clip("", silence(0), cases.ROOM_LEVEL * 3, 0)
    talk = join([clip.in_room(0.1, 0.1) for clip in cases.clips(cases.UTTERANCES, seconds // 3)])
    rooms = [quiet.in_room(0, DIM_AFTER - SETTLE_SECONDS), quiet.in_room(0, seconds), talk]
    with hat() as board, running(folder, env | board) as daemon:
        time.sleep(SETTLE_SECONDS)
        figures = [cpu_percent(daemon, pulse, room) for room in rooms]
        assert "[listening]" not in daemon.output(), daemon.output()
    return dict(zip(("_screen_awake", "", "_amid_talk"), figures, strict=True))


def measure(parts, quick):
    turns, seconds, figures = 5 if quick else 20, 10 if quick else 60, {}
    with tempfile.TemporaryDirectory() as top, ModelServer() as server, private_pulse() as pulse:

        def fresh():
            return Path(tempfile.mkdtemp(dir=top)), server, pulse

        if "peak" in parts:
            with far_speech() as far:
                figures["remote_peak_mb"] = peak_over_turns(
                    *fresh(), turns, MEMORY_SEMANTIC="true", **far
                )
            for name, semantic in (("local_speech", "false"), ("local_speech_and_meaning", "true")):
                peak = peak_over_turns(*fresh(), turns, MEMORY_SEMANTIC=semantic)
                figures[f"{name}_peak_mb"] = peak
        if "idle" in parts:
            for name, wake_word in (("idle_cpu_wake_word", "true"), ("idle_cpu", "false")):
                for room, percent in idle_percents(*fresh(), seconds, wake_word).items():
                    figures[f"{name}{room}_percent"] = percent
    if "soak" in parts:
        command = [sys.executable, "-m", "tests.bench.soak", "100" if quick else "1000"]
        figures["soak"] = json.loads(subprocess.check_output(command, cwd=ROOT))
    return figures


def main():
    parts = ["peak", "idle", "soak"]
    parser = argparse.ArgumentParser("scripts/bench footprint", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="5 turns, and a soak of 100")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=parts, action="append")
    args = parser.parse_args()
    print(json.dumps(measure(args.only or parts, args.quick), indent=None if args.json else 2))


if __name__ == "__main__":
    main()
