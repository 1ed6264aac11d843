"""One person's turn on PostgreSQL: among 100 people, as a ratio to being alone there."""

import argparse
import json
import statistics
import time
from contextlib import closing

from tests.databases import Postgres
from whisplay.memory import Exchange, MemoryOptions, MemoryService, Session
from whisplay.memory.model.records import Delta
from whisplay.memory.storage.opening import store_at


def crowd_ratio(people=100, sessions=200, turns=100):
    said = tuple(Exchange(user=f"Tell me of topic {n}.", assistant="Gladly.") for n in range(5))
    each = {f"s{n}": Session(id=f"s{n}", exchanges=said, order=n + 1) for n in range(sessions)}
    with Postgres() as server:

        def filled(prefix, count):
            with closing(store_at(server.url, prefix=prefix)) as store:
                for person in range(count):
                    store.update(f"p{person}", None, lambda news: Delta(sessions=each))
            options = MemoryOptions(folder=server.folder / prefix)
            return MemoryService(options, store=store_at(server.url, prefix=prefix))

        with filled("alone_", 1) as alone, filled("crowd_", people) as crowd:
            # In alternation, so that both meet the same load.
            times = [(_turn(alone, n), _turn(crowd, n)) for n in range(turns)]
    alone_ms, crowd_ms = (statistics.median(column) for column in zip(*times, strict=True))
    sizes = {"people": people, "sessions": sessions}
    return sizes | {"alone_ms": alone_ms, "crowd_ms": crowd_ms, "ratio": crowd_ms / alone_ms}


def _turn(memory, number):
    started, text = time.perf_counter(), f"What about topic {number}?"
    memory.recall.context(text, session_id="now", person="p0")
    memory.sessions.history("now", person="p0")
    memory.sessions.record("now", text, "Here it is.", person="p0")
    return (time.perf_counter() - started) * 1000


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    result = crowd_ratio(10, 50, 20) if args.quick else crowd_ratio()
    line = "{people} people x {sessions} sessions: {ratio:.2f} times one person's {alone_ms:.1f} ms"
    print(json.dumps(result) if args.json else line.format(**result))
