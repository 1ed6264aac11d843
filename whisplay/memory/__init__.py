"""Long-term memory for a conversation, usable alone as a library. See docs/commands.md."""

from whisplay.contracts import StoreError, UsageError, WhisplayError
from whisplay.memory.forgetting.forgetting_calls import Forgotten
from whisplay.memory.forgetting.planning import Plan
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.model.people import person_key
from whisplay.memory.model.records import Exchange, Fact, Session
from whisplay.memory.recall.search import Hit
from whisplay.memory.service import MemoryService
from whisplay.memory.storage.opening import store_at

__all__ = [
    "Exchange",
    "Fact",
    "Forgotten",
    "Hit",
    "MemoryOptions",
    "MemoryService",
    "Plan",
    "Session",
    "StoreError",
    "UsageError",
    "WhisplayError",
    "person_key",
    "store_at",
]
