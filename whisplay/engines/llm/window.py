"""Fits a request to a model's window, for a server that would cut it without a word. Pure."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from whisplay.contracts import EngineError, Message, Tool
from whisplay.language.searching.terms import terms

REPLY_TOKENS = 400
_TEMPLATE_TOKENS = 120
"""What a chat template says about calling tools."""
_WRAPPER_TOKENS = 8
_RECENT_TURNS = 2
_SHORTEST_CUT = 200
_TOKEN = re.compile(r" ?[A-Z]?[a-z]{1,6}| ?[A-Z]{1,2}| ?[!-/:-@\[-`{-~]{1,2}|.", re.DOTALL)
_WIDE = re.compile(r"[^\x00-\u9fff\uff00-\uffef]")

HOW_TO_WIDEN = (
    "Set OLLAMA_CONTEXT_LENGTH=8192 for Ollama's own server and restart it. On Linux: "
    'sudo systemctl edit ollama, and add Environment="OLLAMA_CONTEXT_LENGTH=8192" under [Service].'
)


def tokens(text: str) -> int:
    """An estimate, since the server cannot be asked. It is a little high for English and JSON."""
    return len(_TOKEN.findall(text)) + 2 * len(_WIDE.findall(text))


def fitted(
    messages: Sequence[Message], tools: Sequence[Tool], window: int
) -> tuple[list[Message], list[Tool]]:
    """The instructions and the present turn, then as much of the rest as fits.

    First come the tools that bear on the turn, then the latest turns, the other tools, and the
    older turns. A tool's context, which is in the system message, goes with its last tool.
    """
    contexts = dict.fromkeys(tool.context for tool in tools if tool.context)
    system = [each for each in messages if each.role == "system"]
    *earlier, present = _turns([each for each in messages if each.role != "system"])
    room = window - REPLY_TOKENS - _TEMPLATE_TOKENS - _size(_without(system, list(contexts)))
    present = _clipped(present, room, window)
    room -= _size(present)

    kept: list[Tool] = []
    history: list[Message] = []

    def add_tools(wanted: Sequence[Tool]) -> None:
        nonlocal room
        for tool in wanted:
            size = _tool_size(tool) + (tokens(tool.context) if tool.context in contexts else 0)
            if tool not in kept and size <= room:
                kept.append(tool)
                contexts.pop(tool.context, None)
                room -= size

    def add_turns(most: int) -> None:
        nonlocal room
        while most and earlier and _size(earlier[-1]) <= room:
            room, most = room - _size(earlier[-1]), most - 1
            history[:0] = earlier.pop()

    add_tools(_bearing_on(present, tools))
    add_turns(_RECENT_TURNS)
    add_tools(tools)
    add_turns(len(earlier))
    # In their given order, so that the server's prompt cache holds as far as it can.
    offered = [tool for tool in tools if tool in kept]
    return [*_without(system, list(contexts)), *history, *present], offered


def _turns(messages: Sequence[Message]) -> list[list[Message]]:
    turns: list[list[Message]] = [[]]
    for message in messages:
        if message.role == "user" and turns[-1]:
            turns.append([])
        turns[-1].append(message)
    return turns


def _without(system: Sequence[Message], contexts: Sequence[str]) -> list[Message]:
    for context in contexts:
        system = [replace(each, content=each.content.replace(context, "")) for each in system]
    return list(system)


def _clipped(turn: Sequence[Message], room: int, window: int) -> list[Message]:
    """The longest message loses its middle: a warning comes first in one, and a question last."""
    turn = list(turn)
    while _size(turn) > room:
        longest = max(turn, key=lambda each: len(each.content), default=None)
        if not longest or len(longest.content) < _SHORTEST_CUT:
            raise EngineError(
                f"The prompt does not fit in Ollama's window of {window} tokens. {HOW_TO_WIDEN}",
                brief="The language model's window is too small. Run whisplay doctor.",
            )
        text, end = longest.content, len(longest.content) * 2 // 5
        turn[turn.index(longest)] = replace(longest, content=f"{text[:end]} […] {text[-end:]}")
    return turn


def _bearing_on(turn: Sequence[Message], tools: Sequence[Tool]) -> list[Tool]:
    """Those already called, then those that share the rarest terms with what was asked."""
    called = {call.name for each in turn for call in each.tool_calls}
    asked = set(terms(turn[0].content.rpartition("\n\n")[2] if turn else ""))
    shared = {tool.name: asked.intersection(terms(_words(tool))) for tool in tools}
    holders = Counter(term for each in shared.values() for term in each)

    def rank(tool: Tool) -> tuple[bool, float]:
        return tool.name in called, sum(1 / holders[term] for term in shared[tool.name])

    return sorted((tool for tool in tools if any(rank(tool))), key=rank, reverse=True)


def _words(tool: Tool) -> str:
    return " ".join([re.sub("(?=[A-Z])|_", " ", tool.name), tool.description, tool.context])


def _size(messages: Sequence[Message]) -> int:
    calls = (f"{call.name} {call.arguments}" for each in messages for call in each.tool_calls)
    texts = [*(each.content for each in messages), *calls]
    return sum(tokens(text) + _WRAPPER_TOKENS for text in texts)


def _tool_size(tool: Tool) -> int:
    described = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return tokens(json.dumps({"type": "function", "function": described}, ensure_ascii=False))
