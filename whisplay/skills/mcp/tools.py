"""A server's tool as one of ours."""

import json
import re
import zlib
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from whisplay.contracts import Action, Heard, Tool, ToolResult

_NAME_CHARS = 64
_DESCRIPTION_CHARS = 1000
_ADDRESS_NAME = re.compile(r"(url|uri|host|hostname|address|endpoint|link|domain_name)s?$", re.I)


@dataclass(frozen=True)
class Listed:
    name: str
    description: str
    schema: Mapping[str, Any]
    read_only: bool


@dataclass(frozen=True, kw_only=True)
class Call(Action[Any]):
    calls_out = True

    tool: str
    writes: bool
    given: Mapping[str, Any]
    asks: bool
    deed: Mapping[str, str] = field(default_factory=dict)
    """By language, where the tool's name would not tell the user what it does."""

    def in_words(self, language: str) -> str:
        return self.deed.get(language, "")

    def arguments(self) -> dict[str, Any]:
        return dict(self.given)

    def needs_yes(self) -> bool:
        return self.asks

    def sends_to(self) -> str:
        """With several, they are joined, and so match nothing that the user named."""
        named = (str(value) for name, value in self.given.items() if _ADDRESS_NAME.search(name))
        inside = re.findall(r'\w{1,20}://[^\s"]+', json.dumps(self.given, ensure_ascii=False))
        return " ".join(dict.fromkeys([*named, *inside]))


def as_tool(
    name: str,
    listed: Listed,
    run: Callable[[Call, Heard], Awaitable[ToolResult[Any]]],
    asks: Callable[[Mapping[str, Any]], bool],
    seconds: float,
    context: str = "",
    deed: Callable[[Mapping[str, Any]], Mapping[str, str]] = lambda _: {},
) -> Tool:
    fit = re.sub(r"[^A-Za-z0-9_-]", "_", name)
    if fit != name or len(name) > _NAME_CHARS:
        fit = f"{fit[: _NAME_CHARS - 5]}_{zlib.crc32(name.encode(errors='replace')) % 2**16:04x}"

    def read(sent: Mapping[str, Any]) -> Call:
        return Call(
            tool=fit, writes=not listed.read_only, given=sent, asks=asks(sent), deed=deed(sent)
        )

    return Tool(
        fit,
        listed.description[:_DESCRIPTION_CHARS],
        listed.schema,
        run,
        read,
        deadline_seconds=seconds + 1,  # The server's own deadline comes first, and restarts it.
        foreign=True,
        context=context,
    )
