"""The wait for a reply with 100 MCP tools configured, as a ratio to none.

The model is a stand-in on loopback that answers at once, so the wait is Whisplay's own. A real
model's wait also grows with the request, so its size is given too.
"""

import argparse
import asyncio
import itertools
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.command import settings_for
from tests.model_server import ModelServer
from whisplay import app, settings

THINGS = "invoice ticket contact playlist recipe parcel train photo repository spreadsheet"
DEEDS = "find list create rename delete share archive export compare count"
SAID = {
    "unrelated": "Why do owls hoot?",
    "related": "Where has the parcel from Leeds got to?",
}


def serve():
    from mcp.server import MCPServer

    def work(name: str, owner: str = "", since: str = "", limit: int = 10) -> str:
        return name

    server = MCPServer("office", log_level="CRITICAL")
    for thing, deed in itertools.product(THINGS.split(), DEEDS.split()):
        about = f"{deed.title()} a {thing} by its name, optionally for one owner or since a date."
        server.add_tool(work, f"{deed}_{thing}", description=about)
    server.run()


def conversation(folder, model, servers):
    folder.mkdir()
    (folder / ".env").touch()
    if servers:
        (folder / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
    loaded = settings.load(folder / ".env", settings_for(model, MEMORY_SEMANTIC="false"))
    return app.conversation(loaded, lambda _: None, summarise=False)


async def turn(made, model, text):
    made.assistant.start_session()
    start = time.perf_counter()
    await made.assistant.ask(text)
    waited, request = 1000 * (time.perf_counter() - start), model.requests[-1]
    await made.assistant.saved()
    return waited, len(json.dumps(request)), len(request["tools"])


async def measure(folder, rounds):
    command = {"command": sys.executable, "args": ["-m", "tests.bench.tools", "--serve"]}
    office = {"office": command | {"cwd": str(Path.cwd())}}
    results = {}
    with ModelServer("Yes.") as model:
        async with (
            conversation(folder / "none", model, {}) as none,
            conversation(folder / "many", model, office) as many,
        ):
            for kind, text in SAID.items():
                pairs = [
                    [await turn(each, model, text) for each in (none, many)] for _ in range(rounds)
                ]
                base, loaded = (
                    [statistics.median(column) for column in zip(*side, strict=True)]
                    for side in zip(*pairs, strict=True)
                )
                assert loaded[2] > base[2], "The server's tools were not loaded."
                results[kind] = {
                    "wait_ms": [round(base[0], 1), round(loaded[0], 1)],
                    "wait_ratio": round(loaded[0] / base[0], 2),
                    "request_ratio": round(loaded[1] / base[1], 2),
                    "tools_offered": [base[2], loaded[2]],
                }
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for flag in ("--quick", "--json", "--serve"):
        parser.add_argument(flag, action="store_true")
    args = parser.parse_args()
    if args.serve:
        return serve()
    with tempfile.TemporaryDirectory() as folder:
        results = asyncio.run(measure(Path(folder), 5 if args.quick else 51))
    lines = (f"{kind}: {figures}" for kind, figures in results.items())
    return print(json.dumps(results) if args.json else "\n".join(lines))


if __name__ == "__main__":
    main()
