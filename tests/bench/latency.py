"""How long the reply takes to start, beside the baseline. docs/performance.md has the method."""

import argparse
import asyncio
import itertools
import json
import os
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.bench import speech_cases as cases
from tests.bench.baseline import SILENCE_SECONDS, Baseline
from tests.bench.chart import stage_chart
from tests.bench.corpus import write_memory
from tests.bench.memory import apart, fill_cache
from tests.command import settings_for
from tests.model_server import ModelServer
from tests.needs import MODEL_DIR, TEST_CACHE
from tests.pulse import private_pulse
from whisplay import app, settings
from whisplay.contracts import LISTENING_RATE, TurnReport
from whisplay.wiring import device

LEAD_SECONDS = 0.3
RELEASE_SECONDS = 0.25
SLOW_MODEL_SECONDS = 0.4
AUDIBLE = 0.003


@dataclass
class Trial:
    wait_ms: float
    report: TurnReport
    early: bool
    requests: int


class Room:
    """Speaks into the daemon's sound card, and times what comes out of it."""

    def __init__(self, pulse, board, server):
        self._pulse, self._board, self._server = pulse, board, server
        self.phases, self.reports = [], []

    def see(self, status):
        self.phases.append((status.phase, time.monotonic()))

    async def trial(self, clip, *, hands_free):
        asked, self.reports[:] = len(self._server.requests), []
        with self._pulse.record(sink="mic") as said, self._pulse.record() as reply:
            self._board.set_button(True)
            if hands_free:
                await self._let_go(0.1)
            await until(lambda: self._is("listening"))
            since = len(self.phases)
            sound = clip.in_room(LEAD_SECONDS, 0)
            playing = asyncio.create_task(asyncio.to_thread(self._pulse.play, sound))
            await until(lambda: said.audio.samples.any())
            ended = onset(said, 0) + LEAD_SECONDS + (clip.last_sound or clip.speech.seconds)
            await asyncio.sleep(ended - time.monotonic())
            if not hands_free:
                await self._let_go(ended + RELEASE_SECONDS - time.monotonic())
                ended = time.monotonic()
            await until(lambda: self.reports or onset(reply, AUDIBLE), every=0.1)
            await playing
            if not self._is("idle"):  # The rest of the reply need not be sat out.
                self._board.set_button(True)
                await self._let_go(0.15)
                await until(lambda: self._is("idle"))
        wait = (onset(reply, AUDIBLE) or np.inf) - ended
        early = any(phase != "listening" and at < ended - 0.01 for phase, at in self.phases[since:])
        await until(lambda: self.reports)
        requests = len(self._server.requests) - asked
        return Trial(1000 * wait, self.reports[0], early and hands_free, requests)

    def _is(self, phase):
        return self.phases[-1][0] == phase

    async def _let_go(self, after):
        await asyncio.sleep(after)
        self._board.set_button(False)


def onset(recording, level):
    loud = np.flatnonzero(np.abs(recording.audio.samples) > level)
    return recording.began + loud[0] / LISTENING_RATE if len(loud) else None


async def until(condition, every=0.02):
    async with asyncio.timeout(300):
        while not condition():
            await asyncio.sleep(every)


async def measure(folder, server, pulse, clips):
    os.environ.update(pulse.env)
    env = settings_for(server, WHISPLAY_WEB_ENABLED="false", MEMORY_SESSION_IDLE_SECONDS="3600")
    env |= {"WHISPLAY_BOARD": "virtual", "CHIMES_ENABLED": "false"}
    write_memory(folder / "data/memory", 200)
    # A device that has held this memory would have its vectors.
    apart(fill_cache, folder / "data/memory", MODEL_DIR, TEST_CACHE / "vectors-200")
    (folder / ".env").touch()
    chosen = settings.load(folder / ".env", env)
    hardware, baseline, rows = device.hardware(chosen), Baseline(server.url), []
    room = Room(pulse, hardware.board, server)
    async with app.daemon(chosen, hardware, lambda _: None) as running:
        running.assistant.status.watch(room.see)
        running.assistant.watch_turns(room.reports.append)
        await until(lambda: room.phases and room.phases[-1][0] == "idle")

        async def compare(clip, reply, delay, *, with_button):
            server.default, server.first_token_delay = reply, delay
            hands_free = await room.trial(clip, hands_free=True)
            await running.assistant.saved()
            recording = clip.in_room(LEAD_SECONDS, RELEASE_SECONDS)
            heard, stages = await asyncio.to_thread(baseline.answer, recording)
            button = await room.trial(clip, hands_free=False) if with_button else None
            times = (button.wait_ms if button else np.nan, hands_free.wait_ms, sum(stages.values()))
            waits, early = " / ".join(f"{ms:.0f}" for ms in times), "EARLY " * hands_free.early
            words = hands_free.report.transcript or hands_free.report.error or ""
            print(f"{waits:>20} ms  {early}{words[:70]}", file=sys.stderr)
            return Row(clip.text, delay, button, hands_free, heard, stages)

        await compare(clips[0], cases.REPLIES[0], 0, with_button=False)  # Both sides warm up.
        for number, (clip, reply) in enumerate(zip(clips, itertools.cycle(cases.REPLIES))):
            delay = number % 2 * SLOW_MODEL_SECONDS
            rows.append(await compare(clip, reply, delay, with_button=number % 6 < 2))
    return rows


@dataclass
class Row:
    text: str
    model_delay: float
    button: Trial | None
    hands_free: Trial
    baseline_heard: str
    baseline_stages: dict


def waits(rows):
    """Of the turns that were answered, and not early."""
    figures = {}
    for mode, silence_ms in (("button", 0), ("hands_free", 1000 * SILENCE_SECONDS)):
        pairs = [
            (trial.wait_ms, sum(row.baseline_stages.values()) + silence_ms)
            for row in rows
            if (trial := getattr(row, mode)) and not trial.early and trial.wait_ms < np.inf
        ]
        figures[f"{mode}_turns"] = len(pairs)
        if not pairs:
            continue
        ours, theirs = np.transpose(pairs)
        for suffix, percentile in (("", 50), ("_p95", 95)):
            mine, base = np.percentile(ours, percentile), np.percentile(theirs, percentile)
            figures[f"{mode}{suffix}_speedup"] = round(base / mine, 2)
            figures[f"{mode}{suffix}_ms"] = round(mine)
            figures[f"baseline_{mode}{suffix}_ms"] = round(base)
    return figures


def error_rate(pairs):
    edits, words = np.sum([cases.word_errors(*pair) for pair in pairs], axis=0)
    return round(100 * edits / words, 2)


def medians(stages):
    return {name: round(np.median([each[name] for each in stages])) for name in stages[0]}


def our_stages(trial):
    ms = trial.report.timings_ms
    model = ms.get("first_token", 0) + ms.get("first_words", 0)
    found = {"recognition": ms.get("recognition", 0), "recall": ms.get("recall", 0), "model": model}
    return found | {"synthesis": ms.get("synthesis", 0)}


def summary(rows):
    quick, written = [row for row in rows if not row.model_delay], [row for row in rows if row.text]
    trials = {
        "button": [row.button for row in rows if row.button],
        "hands_free": [row.hands_free for row in rows],
    }
    return {
        "utterances": len(rows),
        **waits(quick),
        "slow_model": waits([row for row in rows if row.model_delay]),
        "wer": error_rate((row.text, row.hands_free.report.transcript) for row in written),
        "baseline_wer": error_rate((row.text, row.baseline_heard) for row in written),
        "answered_early": sum(row.hands_free.early for row in rows),
        "unanswered": sum(int(t.wait_ms == np.inf) for each in trials.values() for t in each),
        "model_requests_per_turn": {
            mode: round(np.mean([trial.requests for trial in each]), 2)
            for mode, each in trials.items()
        },
        "stages_ms": medians([our_stages(row.hands_free) for row in quick]),
        "baseline_stages_ms": medians([row.baseline_stages for row in quick]),
    }


def main():
    parser = argparse.ArgumentParser("scripts/bench latency", description=__doc__)
    parser.add_argument("voices", nargs="?", type=Path, metavar="FOLDER", help="real recordings")
    parser.add_argument("--turns", type=int, default=50, help="2 or more")
    parser.add_argument("--quick", action="store_const", dest="turns", const=14, help="14 turns")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--chart", type=Path, metavar="OUT.svg", help="draw the stages")
    parser.add_argument(
        "--utterances", type=Path, default=cases.UTTERANCES, help="to synthesise, with no FOLDER"
    )
    args = parser.parse_args()
    if args.voices:
        clips = list(cases.recordings(args.voices, args.turns))
    else:
        paused = list(cases.paused_clips())[: args.turns // 5]
        clips = cases.clips(args.utterances, args.turns - len(paused)) + paused
    with (
        tempfile.TemporaryDirectory() as folder,
        ModelServer(tokens_per_second=100) as server,
        private_pulse() as pulse,
    ):
        figures = summary(asyncio.run(measure(Path(folder), server, pulse, clips)))
    if args.chart:
        args.chart.write_text(stage_chart(figures))
    print(json.dumps(figures, indent=None if args.json else 2))


if __name__ == "__main__":
    main()
