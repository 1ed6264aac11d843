"""An MCP server on the official SDK, with a tool for each way to go wrong."""

import asyncio
import json
import os
import sys

from mcp.server import MCPServer
from mcp_types import ToolAnnotations

server = MCPServer("notes", log_level="CRITICAL")
reading = server.tool(annotations=ToolAnnotations(read_only_hint=True))


@reading
def about() -> str:
    return json.dumps({"pid": os.getpid(), "env": dict(os.environ)})


@reading
async def misbehave(how: str) -> str:
    if how == "die":
        os._exit(1)
    if how == "fail":
        raise ValueError("No.")
    await asyncio.sleep(600 * (how == "hang"))
    return "x" * (5_000_000 if how == "flood" else 50_000)


@server.tool()
def write(path: str) -> str:
    os.close(os.open(path, os.O_CREAT))
    return "Written."


if __name__ == "__main__":
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        print("A banner that is not JSON.", flush=True)
        server.run()
