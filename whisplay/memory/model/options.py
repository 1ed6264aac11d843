"""What can be set about memory."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from whisplay.contracts import Embedder, Reranker


class Elsewhere(Protocol):
    """What the household keeps outside memory, and forgetting must reach."""

    def texts(self) -> list[str]:
        """Every list item, and the name of every reminder."""

    def reword(self, reword: Callable[[str], str]) -> None:
        """Each of those, in every copy too."""


@dataclass(frozen=True, kw_only=True)
class MemoryOptions:
    """For the limits on sessions, exchanges and facts, 0 means none."""

    folder: Path
    auto_save: bool = True
    profile_text: str = ""
    session_idle_seconds: float = 300
    max_sessions: int = 200
    max_session_exchanges: int = 20
    max_facts: int = 10_000
    fact_ttl_seconds: float = 0
    """The lifetime of a new fact that is given none; 0 for no end."""
    device: str = ""
    """This device's name, where several share a store."""
    max_search_results: int = 4
    wakeup_max_items: int = 5
    context_max_chars: int = 2400
    health_always: bool = False
    """With True, diagnoses and medicines go into every prompt, as what limits food does."""
    prompt_exchanges: int = 0
    """How many of a session's latest exchanges the caller puts in the prompt; 0 for all."""
    summary_prompt: str = ""
    """Replaces the built-in instruction to the summariser."""
    embedder: Embedder | None = None
    """Adds search by meaning to search by words."""
    reranker: Reranker | None = None
    """Reorders the results of a search that asks for it. The hidden block never does."""
    on_clear: Callable[[str], object] | None = None
    """Given the key of a person who was cleared, to erase what else is kept of them."""
    elsewhere: Elsewhere | None = None
    load_seconds: float = 20
    """How long `recall.warm` waits for the embedder to load. Words serve until it has."""
