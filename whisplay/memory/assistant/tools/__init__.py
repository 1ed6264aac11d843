"""Memory's tools. Each module has `tools(memory)`; the person always comes from the scope."""

from whisplay.contracts import Tool
from whisplay.memory.assistant.tools import forgetting, listing, people, quoting, searching, storing
from whisplay.memory.service import MemoryService


def all_tools(memory: MemoryService) -> list[Tool]:
    return [
        tool
        for module in (quoting, searching, storing, forgetting, listing, people)
        for tool in module.tools(memory)
    ]
