"""Messages -> a request that strict servers take, and what to change when one is refused. Pure."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from whisplay.contracts import Message, Tool, ToolCall
from whisplay.engines.remote.provider import Provider

_NO_TOOLS = re.compile(
    r"(?:not support|support for|unsupported param\w*:?|unrecognized [\w ]+:)"
    r" ['\"]?(?:tool|function)"
    r"|support tool use|tools param requires|tool choice requires"
    r"|(?:tool|function)[\w ]{0,12}['\"`]? (?:is |are )?(?:not |un)(?:supported|enabled)"
)
_NO_SIGNATURE = {"google": {"thought_signature": "skip_thought_signature_validator"}}


@dataclass(frozen=True)
class Habits:
    """What a server's refusals have taught us about it."""

    takes_tools: bool = True
    takes_thinking_switch: bool = True
    tools_need_no_effort: bool = False
    length_field: str | None = "max_tokens"
    must_stream: bool = False
    wants_reasoning: bool = False
    wants_signature: bool = False


def request_body(
    provider: Provider, habits: Habits, messages: Sequence[Message], tools: Sequence[Tool]
) -> dict[str, Any]:
    takes_tools = provider.tools and habits.takes_tools
    ordered = _alternating(messages if takes_tools else [_as_text(each) for each in messages])
    body: dict[str, Any] = {
        "model": provider.model,
        "messages": [_message(each, provider, habits) for each in ordered],
        "stream": provider.stream or habits.must_stream,
    }
    if takes_tools and (offered := [_tool(tool) for tool in tools]):
        body["tools"] = offered
    if provider.max_tokens and habits.length_field:
        body[habits.length_field] = provider.max_tokens
    if habits.takes_thinking_switch:
        body |= provider.thinking_on if provider.thinking else provider.thinking_off
    if habits.tools_need_no_effort and ("tools" in body or not provider.thinking):
        body["reasoning_effort"] = "none"
    return body


def adapted(habits: Habits, provider: Provider, refusal: str) -> Habits:
    """Servers agree on no status for these, so the text decides."""
    text = refusal.lower()
    if habits.tools_need_no_effort and re.search("reasoning.effort|reasoning is mandatory", text):
        # It takes tools only if it does not think, and it must think.
        return replace(habits, tools_need_no_effort=False, takes_tools=False)
    if habits.takes_tools and "tools with reasoning_effort" in text:
        return replace(habits, tools_need_no_effort=True)
    if _NO_TOOLS.search(text):
        return replace(habits, takes_tools=False)
    if "max_tokens" in text and re.search("unsupported|not supported", text):
        return replace(habits, length_field="max_completion_tokens")
    if re.search("non-streaming|only supports? stream", text):
        return replace(habits, must_stream=True)
    if "reasoning_content" in text:
        return replace(habits, wants_reasoning=True)
    if "thought_signature" in text:
        return replace(habits, wants_signature=True)
    switch = provider.thinking_on if provider.thinking else provider.thinking_off
    if switch and any(word in text for word in (*switch, "thinking", "reasoning")):
        return replace(habits, takes_thinking_switch=False)
    return habits


def without_switches(habits: Habits) -> Habits:
    """For a refusal that does not say what it objects to."""
    return replace(habits, takes_thinking_switch=False, length_field=None)


def shortened(messages: Sequence[Message]) -> list[Message]:
    """Without the older half of the earlier turns. The present turn always stays."""
    turns = [index for index, message in enumerate(messages) if message.role == "user"]
    start = turns[len(turns) // 2] if len(turns) > 1 else 0
    return [each for index, each in enumerate(messages) if index >= start or each.role == "system"]


def _alternating(messages: Sequence[Message]) -> list[Message]:
    """One system message, first; then the user and the assistant by turns, neither empty."""
    ordered: list[Message] = []
    for message in sorted(messages, key=lambda each: each.role != "system"):
        last = ordered[-1] if ordered else Message("system", "")
        if message.role != "tool" and not message.tool_calls:
            opens = message.role == "assistant" and last.role == "system"
            if opens or not message.content.strip():
                continue
        if ordered and message.role == last.role != "tool" and not last.tool_calls:
            ordered[-1] = replace(message, content=f"{last.content}\n\n{message.content}".strip())
            continue
        if message.role == "user" and last.role == "tool":  # a turn was cut off after its tools
            ordered.append(Message("assistant", "…"))
        ordered.append(message)
    return ordered


def _as_text(message: Message) -> Message:
    if message.role == "tool":
        return Message("user", f"(Tool result: {message.content})")
    return Message(message.role, message.content)


def _message(message: Message, provider: Provider, habits: Habits) -> dict[str, Any]:
    # A lone surrogate, as from undecodable input, cannot be sent as UTF-8.
    content = message.content.encode(errors="replace").decode()
    wire: dict[str, Any] = {"role": message.role, "content": content}
    if message.role == "tool":
        wire["tool_call_id"] = message.tool_call_id
    if message.role == "assistant" and habits.wants_reasoning:
        wire["reasoning_content"] = " "
    for call in message.tool_calls:
        # What one service wants back means nothing to another that takes over.
        echo = call.echo if call.echo.get("provider") == provider.name else {}
        wire |= {"content": content or None, **echo.get("message", {})}
        extra = echo.get("extra_content") or (_NO_SIGNATURE if habits.wants_signature else None)
        wire.setdefault("tool_calls", []).append(
            _call(call) | ({"extra_content": extra} if extra else {})
        )
    return wire


def _call(call: ToolCall) -> dict[str, Any]:
    try:
        # Servers parse the arguments of earlier calls, and refuse the request if they cannot.
        arguments = call.arguments if isinstance(json.loads(call.arguments), dict) else "{}"
    except ValueError:
        arguments = "{}"
    function = {"name": call.name, "arguments": arguments}
    return {"id": call.id, "type": "function", "function": function}


def _tool(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}
