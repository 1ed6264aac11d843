"""What memory costs as it grows: start-up, a search, a turn's block, a save and RAM.

Each row is measured in a process of its own. The baseline parses memory.json and counts the
query's words in every exchange. `stall` is the longest that a thread waking every 5 ms, as
playback does, was kept waiting during the saves.
"""

import argparse
import json
import multiprocessing
import re
import shutil
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.bench.corpus import EXCHANGES, questions, write_memory
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.runtime import heap
from whisplay.engines.search.embedder import MiniLM
from whisplay.memory import MemoryOptions, MemoryService

TICK = 0.005


def parse_and_scan(path, query):
    words = set(re.findall(r"\w{4,}", query.lower()))
    scored = []
    for session in json.loads(path.read_bytes())["sessions"]:
        for exchange in session["exchanges"]:
            text = f"{exchange['user']} {exchange['assistant']}".lower()
            if score := sum(text.count(word) for word in words):
                scored.append((score, exchange["at"]))
    return sorted(scored)[-4:]


def milliseconds(call, inputs):
    times = []
    for each in inputs:
        start = time.perf_counter()
        call(each)
        times.append(1000 * (time.perf_counter() - start))
    return round(median(times), 2)


def rss_mb():
    return int(re.search(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[1]) // 1024


@contextmanager
def stalls():
    late, done = [0.0], threading.Event()

    def tick():
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(TICK)
            late.append(1000 * (time.perf_counter() - start - TICK))

    thread = threading.Thread(target=tick)
    thread.start()
    try:
        yield late
    finally:
        done.set()
        thread.join()


def open_memory(folder, models):
    embedder = MiniLM(ModelCache(models)) if models else None
    return MemoryService(MemoryOptions(folder=folder, max_sessions=0, embedder=embedder))


def fill_cache(folder, models, kept):
    """The corpus is seeded, so vectors `kept` from an earlier run spare minutes of embedding."""
    kept.mkdir(parents=True, exist_ok=True)
    shutil.copytree(kept, folder / "cache", dirs_exist_ok=True)
    MiniLM(ModelCache(models)).fetch()
    with open_memory(folder, models) as memory:
        memory.recall.prepare()
    shutil.copytree(folder / "cache", kept, dirs_exist_ok=True)


def measure(folder, models):
    asked = questions(200)
    start = time.perf_counter()
    with open_memory(folder, models) as memory:
        memory.recall.warm()
        row = {"start_ms": round(1000 * (time.perf_counter() - start))}
        memory.recall.prepare()
        heap.settle()  # as the daemon does once it is warm
        row["search_ms"] = milliseconds(memory.recall.search, asked)
        row["block_ms"] = milliseconds(memory.recall.context, asked)
        with stalls() as late:
            row["save_ms"] = milliseconds(
                lambda said: memory.sessions.record("bench", said, "Yes."), asked[:7]
            )
        row |= {"stall_ms": round(max(late), 1), "rss_mb": rss_mb()}
    path = folder / "memory.json"
    row["baseline_ms"] = milliseconds(lambda query: parse_and_scan(path, query), asked[:9])
    return row | {"times_faster": round(row["baseline_ms"] / row["search_ms"], 1)}


def apart(call, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(call, *arguments).result()


def main():
    # These import pytest, which would count in a child's RAM.
    from tests.bench.people import crowd_ratio
    from tests.needs import MODEL_DIR, TEST_CACHE

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="meaning on a small memory only")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    cases = [(200, None), (2000, None)]
    cases += [(20, MODEL_DIR)] if args.quick else [(200, MODEL_DIR), (2000, MODEL_DIR)]
    rows = []
    for sessions, models in cases:
        with tempfile.TemporaryDirectory() as name:
            folder = write_memory(name, sessions).parent
            if models:
                apart(fill_cache, folder, models, TEST_CACHE / f"vectors-{sessions}")
            head = {"size": f"{sessions} x {EXCHANGES}", "mode": "meaning" if models else "words"}
            rows.append(head | apart(measure, folder, models))
    crowd = crowd_ratio(10, 20, 20) if args.quick else crowd_ratio()
    if args.json:
        print(json.dumps({"sizes": rows, "people": crowd}))
    else:
        for cells in [rows[0].keys(), *(row.values() for row in rows)]:
            print("".join(f"{cell:>13}" for cell in cells))
        print("Many people on PostgreSQL:", crowd)


if __name__ == "__main__":
    main()
