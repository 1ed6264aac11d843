"""An MCP server on the official SDK, with a tool for each way to go wrong."""

import asyncio
import json
import os
import sys

from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.shared.exceptions import MCPError
from mcp_types import METHOD_NOT_FOUND, ToolAnnotations

NO_HANDSHAKE = "NO_HANDSHAKE" in os.environ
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


if "GROWS" in os.environ:

    @reading
    async def grow(ctx: Context) -> str:
        server.add_tool(about, "grown")
        await (ctx.notify_tools_changed() if NO_HANDSHAKE else ctx.session.send_tool_list_changed())
        return "Grown."


async def as_asked(ctx, call_next):
    if NO_HANDSHAKE and ctx.method == "initialize":
        raise MCPError(METHOD_NOT_FOUND, "Only 2026-07-28 is spoken here.")
    return await call_next(ctx)


for name, schema in json.loads(os.environ.get("SCHEMAS", "{}")).items():
    server.add_tool(about, name)
    server._tool_manager.get_tool(name).parameters = schema

if __name__ == "__main__":
    server.middleware.append(as_asked)
    if sys.argv[1:]:
        server.run("streamable-http", host="127.0.0.1", port=int(sys.argv[1]))
    else:
        print("A banner that is not JSON.", flush=True)
        server.run()
