"""Cutting in by voice, in a simulated room. docs/performance.md has the method."""

import argparse
import asyncio
import fcntl
import itertools
import json
import os
import re
import struct
import subprocess
import tempfile
import termios
import threading
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np

from tests.bench.wake_words import takes
from tests.command import settings_for
from tests.daemon import running
from tests.model_server import ModelServer
from tests.pulse import private_pulse
from tests.room import Room, across_the_room
from tests.voices import VOICES, speech
from whisplay.contracts import LISTENING_RATE
from whisplay.sound import from_pcm, to_pcm
from whisplay.testing import harness

LONG_REPLY = (
    "The river rises in the hills to the north and runs through three towns on its way to the "
    "sea. Barges once carried coal along it, and today it is mostly used for sailing and fishing."
)
WITH_THE_WORD = ("Hey Jarvis.", "Say hey Jarvis.", "Hey Jarvis, stop.", "Okay, hey Jarvis!")
LIKE_THE_WORD = ("Hey Travis.", "Hey Jervis.", "Hey, jar of this.", "A harvest.", "Hey Jarviss.")
PLAIN = ("It is Paris.", "Ten past six.", "Stop there.", "Two eggs.", "Yes, it will.", "No idea.")
GOAL_SECONDS, PATIENCE_SECONDS = 0.5, 1.5
_TRIES_IN_A_ROOM = 5
_BACKLOG = round(0.06 * LISTENING_RATE)


class Stage:
    """The room, and a person in it. Its time is counted in sound."""

    def __init__(self):
        self.now = self.sounded_at = 0.0
        self._seeds, self._voice = itertools.count(100), np.zeros(0, np.float32)
        self._lock = threading.Lock()
        self.new_room()

    def new_room(self):
        self.room = Room(next(self._seeds), speech(LONG_REPLY, VOICES[1]).samples)

    def say(self, audio):
        """Returns when the word will be over."""
        loud = np.flatnonzero(np.abs(audio.samples) > 0.02 * np.abs(audio.samples).max())
        voice = across_the_room(audio.samples[loud[0] : loud[-1]], self.room.random)
        with self._lock:
            self._voice = voice
            return self.now + (loud[-1] - loud[0]) / LISTENING_RATE

    def __call__(self, played):
        with self._lock:
            voice, self._voice = np.split(self._voice, [len(played)])
            self.now += len(played) / LISTENING_RATE
        if np.abs(played).max() > 0.002:
            self.sounded_at = self.now
        return self.room(played) + np.pad(voice, (0, len(played) - len(voice)))


class Offline:
    """The test kit. Its clock does not count the processor's time."""

    def __init__(self, kit):
        self.type, self._kit, self._phases, self._busy = kit.type, kit, [""], asyncio.Lock()
        kit._app.assistant.status.watch(self._note)
        transcriber = kit._app.parts.transcriber
        self._transcribe, transcriber.transcribe = transcriber.transcribe, self._in_no_time

    def _note(self, status):
        if status.phase != self._phases[-1]:
            self._phases.append(status.phase)

    async def _in_no_time(self, audio):
        async with self._busy:
            return await self._transcribe(audio)

    def phases(self):
        return self._phases

    async def until(self, condition):
        while not condition():
            await self._kit.until(lambda: self._busy.locked() or condition())
            async with self._busy:
                pass


class RealTime:
    def __init__(self, daemon):
        self._daemon = daemon

    def phases(self):
        return re.findall(r"^\[(idle|listening|thinking|ringing)\]", self._daemon.output(), re.M)

    async def type(self, line):
        self._daemon.type(line)

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.02)


@asynccontextmanager
async def offline(folder, env, stage):
    async with harness(folder, env) as kit:
        kit.echo = stage
        yield Offline(kit)


@asynccontextmanager
async def real_time(folder, env, stage):
    def carry():
        """After a stall, sound is lost rather than late for good."""
        while data := source.stdout.read1(1 << 16):
            heard = to_pcm(stage(from_pcm(data))[-_BACKLOG:])
            (waiting,) = struct.unpack("i", fcntl.ioctl(sink.stdin, termios.FIONREAD, bytes(4)))
            if waiting // 2 < _BACKLOG:
                sink.stdin.write(heard)

    raw = ["--raw", "--format=s16le", "--channels=1", f"--rate={LISTENING_RATE}"]
    with private_pulse() as pulse:
        ours, pipe = os.environ | pulse.env, subprocess.PIPE
        record = ["parec", "-d", "spk.monitor", "--latency-msec=10", *raw]
        play = ["pacat", "-d", "mic", "--latency-msec=40", *raw]
        with (
            running(folder, env | pulse.env) as daemon,
            subprocess.Popen(record, env=ours, stdout=pipe) as source,
            subprocess.Popen(play, env=ours, stdin=pipe, bufsize=0) as sink,
        ):
            carrier = threading.Thread(target=carry)
            carrier.start()
            try:
                yield RealTime(daemon)
            finally:
                source.terminate()
                carrier.join()


async def wait(rig, stage, seconds):
    end = stage.now + seconds
    await rig.until(lambda: stage.now >= end)


async def interrupt(rig, stage, word, then):
    """Seconds from the word's end to the last sound; None if the phase `then` did not follow."""
    await wait(rig, stage, stage.room.random.uniform(0.2, 1.5))
    seen, end = len(rig.phases()), stage.say(word)
    await rig.until(lambda: then in rig.phases()[seen:] or stage.now > end + PATIENCE_SECONDS)
    if then not in rig.phases()[seen:]:
        return None
    stopped = stage.now
    await wait(rig, stage, 0.4)
    # An alarm that is stopped between two rings was silent already, but not for good.
    return max(stopped, stage.sounded_at) - end


def summary(lags):
    stopped = [lag for lag in lags if lag is not None]
    return {
        "tries": len(lags),
        "stopped": len(stopped),
        "within_500_ms": sum(int(lag <= GOAL_SECONDS) for lag in stopped),
        "median_ms": round(1000 * float(np.median(stopped))) if stopped else None,
    }


async def interruptions(rig, stage, server, count):
    server.default, lags, said = LONG_REPLY, [], takes("Hey Jarvis.", "Hey Jarvis?")
    for number in range(count):
        if number % _TRIES_IN_A_ROOM == 0:
            stage.new_room()
        began = stage.now
        await rig.type("Describe that river")
        await rig.until(lambda began=began: stage.sounded_at > began + 0.1)
        lags.append(await interrupt(rig, stage, said[number * 7 % len(said)], "listening"))
        if lags[-1] is None:
            await hush(rig, server)
            server.default = LONG_REPLY
    return summary(lags)


async def alarms(rig, stage, server, count):
    lags, said = [], takes("Stop.", "Stop!")
    for number in range(count):
        stage.new_room()
        seen = len(rig.phases())
        await rig.type("Set a timer for 1 second")
        await rig.until(lambda seen=seen: "ringing" in rig.phases()[seen:])
        lags.append(await interrupt(rig, stage, said[number * 7 % len(said)], "idle"))
        if lags[-1] is None:
            await hush(rig, server)
    return summary(lags)


async def hush(rig, server, reply="No."):
    """Has `reply` said. A line typed at the terminal waits for the reply before it."""
    server.default, seen = reply, len(rig.phases())
    await rig.type("Describe that river")
    await rig.until(lambda: "thinking" in rig.phases()[seen:])
    seen = rig.phases().index("thinking", seen)
    await rig.until(lambda: {"idle", "listening"} & set(rig.phases()[seen:]))


async def replies(rig, stage, server, count):
    texts, woken = itertools.cycle([*WITH_THE_WORD, *LIKE_THE_WORD, *PLAIN]), []
    for number, text in enumerate(itertools.islice(texts, count)):
        if number % 8 == 0:
            await wait(rig, stage, 1)
            stage.new_room()
        seen = len(rig.phases())
        await hush(rig, server, text)
        await wait(rig, stage, 0.35)
        if "listening" in rig.phases()[seen:]:
            woken.append(text)
    return {"replies": count, "interrupted_itself": woken}


PARTS = {"interruptions": (interruptions, 30), "alarms": (alarms, 10), "replies": (replies, 200)}


async def measure(args):
    stage, figures = Stage(), {}
    with tempfile.TemporaryDirectory() as folder, ModelServer() as server:
        env = settings_for(server, WAKE_WORD_ENABLED="true", MEMORY_ENABLED="false")
        env |= {
            "CHIMES_ENABLED": "false",
            "WAKE_WORD_COOLDOWN_SEC": "0",
            "WAKE_WORD_ENGINE": args.engine,
        }
        async with (offline if args.offline else real_time)(Path(folder), env, stage) as rig:
            for name in args.only or PARTS:
                part, count = PARTS[name]
                count, began = args.count or (count // 5 if args.quick else count), stage.now
                figures[name] = await part(rig, stage, server, count)
                figures[name]["seconds"] = round(stage.now - began)
    return figures


def main():
    parser = argparse.ArgumentParser("scripts/bench cut_in", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a fifth of each part")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=PARTS, action="append")
    parser.add_argument("--count", type=int, help="how many tries in each part")
    parser.add_argument("--offline", action="store_true", help="on the test kit's clock")
    parser.add_argument("--engine", default="microwakeword", help="as WAKE_WORD_ENGINE")
    args = parser.parse_args()
    print(json.dumps(asyncio.run(measure(args)), indent=None if args.json else 2))


if __name__ == "__main__":
    main()
