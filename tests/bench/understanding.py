"""Scores the parser on public requests that it was not trained on, and times it.

A copy of the package is trained without one fifth of ../shared/requests, and scored on that fifth.
"""

import argparse
import asyncio
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.needs import ROOT
from whisplay import settings
from whisplay.language.data import languages
from whisplay.understanding.training.examples import FOLDS, fold_of
from whisplay.wiring.explaining import explainer

REQUESTS = ROOT.parent / "shared/requests"
WHISPLAY = Path(sys.executable).with_name("whisplay")
_LONG = {"please": "please " * 2857, "commas": "," * 20_000, "words": "add milk and " * 1538}


def scores(folder, fold, misses):
    shutil.copytree(ROOT / "whisplay", folder / "whisplay")
    for file in REQUESTS.rglob("*.jsonl"):
        (left_out := folder / "requests" / file.relative_to(REQUESTS)).parent.mkdir(
            parents=True, exist_ok=True
        )
        lines = file.read_bytes().splitlines(keepends=True)
        left_out.write_bytes(b"".join(x for x in lines if fold_of(json.loads(x)["text"]) == fold))

    def run(*command):
        env = os.environ | {"PYTHONPATH": str(folder)}
        return subprocess.check_output([sys.executable, *command], cwd=folder, env=env)

    def score(script, *more):
        given = [WHISPLAY, folder / "requests", *more, *["--misses"] * misses]
        return json.loads(run(REQUESTS / script, *given))

    run("-m", "whisplay.understanding.training", "--requests", REQUESTS, "--without", str(fold))
    served = {language: score("served.py", language) for language in languages()}
    return served | {"taken": score("score.py")}


async def turn_times(folder):
    lines = (REQUESTS / "massive/en.jsonl").read_bytes().splitlines()[::10]
    (folder / ".env").touch()
    env = {"MEMORY_ENABLED": "true", "WEATHER_LOCATION": "52.4,0.3"}
    async with explainer(settings.load(folder / ".env", env), None) as explain:

        async def ms(text):
            start = time.perf_counter()
            await explain(text)
            return round(1000 * (time.perf_counter() - start), 2)

        await explain("Warm up, and set a timer")
        each = sorted([await ms(json.loads(line)["text"]) for line in lines])
        long = {f"20000_characters_of_{name}_ms": await ms(text) for name, text in _LONG.items()}
    return {"median_ms": statistics.median(each), "p95_ms": each[len(each) * 95 // 100], **long}


def processor_seconds(*command):
    def once():
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        subprocess.run(command, check=True, capture_output=True)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return round(statistics.median(once() for _ in range(7)), 2)


def cost(folder):
    """The baseline is a Python that only imports numpy and asyncio, as any turn must."""
    figures = asyncio.run(turn_times(folder))
    ask = [WHISPLAY, "--env-file", folder / ".env", "ask", "Set a timer for ten minutes"]
    cold, bare = (
        processor_seconds(*ask),
        processor_seconds(sys.executable, "-c", "import asyncio, numpy"),
    )
    return figures | {"cold_ask_seconds": cold, "times_a_bare_python": round(cold / bare, 1)}


def main():
    parser = argparse.ArgumentParser("scripts/bench understanding", description=__doc__)
    parser.add_argument("--fold", type=int, choices=range(FOLDS), default=2)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--cost", action="store_true", help="time it instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        figures = cost(Path(name)) if args.cost else scores(Path(name), args.fold, args.misses)
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
