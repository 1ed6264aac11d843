"""A server's chunks -> text with no reasoning in it, and whole tool calls. Pure."""

import json
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from whisplay.contracts import ToolCall
from whisplay.engines.llm.written_calls import WrittenCalls
from whisplay.engines.remote.refusal import Refusal
from whisplay.language.faults import translated
from whisplay.language.reasoning import ThinkingFilter

_APOLOGY = "Sorry, I could not do that."


@dataclass
class _Call:
    id: str
    index: int | None
    name: str = ""
    arguments: str = ""
    extra_content: Any = None


class ReplyReader:
    """`starts_thinking` is for a model whose template supplies the opening think tag, or None."""

    def __init__(self, provider: str, *, starts_thinking: bool | None = False) -> None:
        self._provider = provider
        self._calls: list[_Call] = []
        self._reasoning = ""
        self._details: list[dict[str, Any]] = []
        self._thinking = ThinkingFilter(starts_inside=starts_thinking)
        self._written = WrittenCalls()
        self._begun = False
        self.finished = self.ran_out = False
        self.progress = 0
        """Counts the chunks that held something; keep-alives do not."""

    @property
    def starts_thinking(self) -> bool:
        return self._thinking.started_inside

    def read(self, chunk: dict[str, Any]) -> str:
        """Take a streamed chunk or a whole answer; return its new text."""
        choice = (chunk.get("choices") or [{}])[0]
        if error := chunk.get("error") or choice.get("error"):
            raise Refusal(error)
        self.finished |= bool(choice.get("finish_reason"))
        self.ran_out |= choice.get("finish_reason") == "length"
        delta = choice.get("delta") or choice.get("message") or {}
        self.progress += any(value for name, value in delta.items() if name != "role")
        self._reasoning += delta.get("reasoning_content") or ""
        if delta.get("reasoning_content") or delta.get("reasoning"):
            self._thinking.thinks_elsewhere()
        for detail in delta.get("reasoning_details") or []:
            self._add_detail(detail)
        for fragment in delta.get("tool_calls") or []:
            self._extend(fragment)
        content = delta.get("content") or delta.get("refusal") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        return self._shown(self._written.feed(self._thinking.feed(content)))

    def rest(self, offered: Collection[str] = (), language: str = "") -> list[str | ToolCall]:
        """At the end: text that was held back, then the calls, whatever the finish reason.

        Calls that were written as text count if all are to `offered` tools.
        """
        text = self._written.feed(self._thinking.finish())
        held, written = self._written.finish()
        if not self._calls:  # Some servers send a call in both forms.
            if written is None or any(name not in offered for name, _ in written):
                held = f" {translated(_APOLOGY, language)}"
            else:
                self._calls = [_Call("", None, name, json.dumps(given)) for name, given in written]
        text = self._shown(text + held)
        reasoning = {"reasoning_content": self._reasoning, "reasoning_details": self._details}
        echo = {"provider": self._provider, "message": {k: v for k, v in reasoning.items() if v}}
        calls = [
            ToolCall(
                call.id or f"call_{secrets.token_hex(6)}",
                call.name,
                call.arguments or "{}",
                echo | {"extra_content": call.extra_content},
            )
            for call in self._calls
            if call.name
        ]
        return [text, *calls] if text else [*calls]

    def _shown(self, text: str) -> str:
        text = text if self._begun else text.lstrip()
        self._begun |= bool(text)
        return text

    def _add_detail(self, piece: dict[str, Any]) -> None:
        """A signature covers its whole block, so pieces are joined. Encrypted ones are whole."""
        place = piece.get("type"), piece.get("index")
        blocks = [each for each in self._details if (each.get("type"), each.get("index")) == place]
        if not blocks or "data" in piece:
            self._details.append(dict(piece))
            return
        for name, value in piece.items():
            if value and name in ("text", "summary"):
                blocks[-1][name] = (blocks[-1].get(name) or "") + value
            elif value:
                blocks[-1][name] = value

    def _extend(self, fragment: dict[str, Any]) -> None:
        function = fragment.get("function") or {}
        name, arguments = function.get("name") or "", function.get("arguments") or ""
        call = self._call_for(fragment.get("id") or "", fragment.get("index"), name)
        call.name = name if name.startswith(call.name) else call.name + name
        call.arguments += arguments if isinstance(arguments, str) else json.dumps(arguments)
        call.extra_content = fragment.get("extra_content") or call.extra_content

    def _call_for(self, given_id: str, index: int | None, name: str) -> _Call:
        """Servers leave out ids, leave out indexes, or give every call the same index."""
        if given_id:
            matches = [call for call in self._calls if call.id == given_id]
        else:
            matches = [call for call in self._calls if index in (None, call.index)]
            if not matches and not name:
                matches = self._calls
            if name and matches and matches[-1].arguments.rstrip().endswith("}"):
                matches = []
        if not matches:
            self._calls.append(_Call(given_id, index))
        return (matches or self._calls)[-1]
