"""The tools for a model, from Home Assistant's MCP server, where each request stands alone."""

import re
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from whisplay.contracts import OutsideError
from whisplay.language.sentences import clip
from whisplay.skills.home_assistant.api import Api
from whisplay.skills.mcp.tools import Listed

_AS_CONFIGURED = "/api/mcp"
"""It obeys the owner's options, such as "read only", but adds tools that rewrite the set-up."""
_ASSIST_ONLY = "/api/mcp/assist"
"""It obeys none, so it is only asked which tools are Assist's."""
_OURS = ("Timer", "GetDateTime")
_DEVICE = re.compile(r"^- names: .*(?:\n  .*)*", re.M)
_DEVICE_LIST_CHARS, _RESULT_CHARS = 12_000, 8000
_GUIDE = (
    "The home's devices are below. Look a state up with the live context tool; never guess it. "
    "Give a device's name and domain, or an area and a domain. If it is not clear which is meant, "
    "ask. Turning a lock on locks it. The home's tools act at once, and cannot wait for a time."
)


@dataclass(frozen=True)
class AssistTools:
    tools: Sequence[Listed] = ()
    devices: str = ""
    """Home Assistant's list of them."""

    @property
    def context(self) -> str:
        """Not its own prompt, which says that this device cannot start timers."""
        return f"{_GUIDE}\n{self.devices[:_DEVICE_LIST_CHARS]}"


async def offer(api: Api) -> AssistTools:
    async with _ask(api, "tools/list") as result:
        allowed = [_listed(tool) for tool in result["tools"]]
    async with _ask(api, "tools/list", path=_ASSIST_ONLY) as result:
        wanted = {it["name"] for it in result["tools"] if not any(n in it["name"] for n in _OURS)}
    async with _ask(api, "prompts/list") as result:
        name = result["prompts"][0]["name"]
    async with _ask(api, "prompts/get", name=name) as result:
        devices = "\n".join(_DEVICE.findall(result["messages"][0]["content"]["text"]))
    return AssistTools([tool for tool in allowed if tool.name in wanted], devices)


async def call(api: Api, tool: str, given: Mapping[str, Any]) -> str:
    async with _ask(api, "tools/call", name=tool, arguments=given) as result:
        text = "\n".join(part.get("text", "") for part in result["content"])
        if result.get("isError"):
            raise OutsideError(f"{tool} reported a failure.", brief=clip(text, 500))
    return text[:_RESULT_CHARS] + " [the rest is cut]" * (len(text) > _RESULT_CHARS)


@asynccontextmanager
async def _ask(
    api: Api, method: str, path: str = _AS_CONFIGURED, **params: object
) -> AsyncIterator[Any]:
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    async with api.post(path, request) as answer:
        if error := answer.get("error"):
            raise OutsideError(f"{method} was refused.", brief=clip(error["message"], 500))
        yield answer["result"]


def _listed(tool: Mapping[str, Any]) -> Listed:
    read_only = (tool.get("annotations") or {}).get("readOnlyHint") is True
    name = str(tool["name"])
    return Listed(name, str(tool.get("description") or name), dict(tool["inputSchema"]), read_only)
