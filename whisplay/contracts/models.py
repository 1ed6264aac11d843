"""Language models, and the models behind search."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from whisplay.contracts.actions import Tool
from whisplay.contracts.speech import Engine

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """As the model wrote them, which need not be valid JSON."""
    echo: Mapping[str, Any] = field(default_factory=dict)
    """What the provider wants back with this call. Only its adapter looks inside."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""


class ChatModel(Engine, Protocol):
    def stream(
        self, messages: Sequence[Message], tools: Sequence[Tool]
    ) -> AsyncGenerator[str | ToolCall, None]:
        """Text as it comes, with no reasoning in it, then whole tool calls. Closing stops it."""


class Embedder(Protocol):
    @property
    def name(self) -> str:
        """Vectors cached under another name do not compare with this one's."""

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Blocks, and loads its model when first used."""


class Reranker(Protocol):
    def relevance(self, query: str, texts: Sequence[str]) -> list[float]:
        """Log odds that each text answers `query`. Blocks, and loads its model when first used."""


Summariser: TypeAlias = Callable[[str, str], Awaitable[str]]
"""(instruction, text) -> a model's answer. It gives way to turns, and may raise WhisplayError."""


def takes_tools(model: ChatModel) -> bool:
    """As far as is known now. A model that a program gives to the test kit need not say."""
    return getattr(model, "takes_tools", True)
