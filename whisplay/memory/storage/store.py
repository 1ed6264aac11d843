"""Where records are kept. A store never ranks, prunes or decides anything."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from whisplay.memory.model.records import Delta

OwnKeys: TypeAlias = dict[str, Any]
"""What an owner put beside the two lists of a memory.json."""


@dataclass(frozen=True)
class Update:
    """What a reader needs to catch up with one person's records."""

    version: Hashable
    """Means something only to the store. Never None."""
    delta: Delta = field(default_factory=Delta)
    whole: bool = False
    """`delta` lists every record: those it leaves out are gone."""


class Store(Protocol):
    """One thread calls it, many processes share it, and every fault is a StoreError."""

    def read(self, person: str, since: Hashable | None) -> Update:
        """What changed after version `since`, or everything. Writes nothing."""

    def update(
        self,
        person: str,
        since: Hashable | None,
        decide: Callable[[Update], Delta],
        *,
        keep_old: bool = True,
    ) -> Hashable:
        """With other writers kept out, give `decide` the update and save what it returns.

        All of it is saved for good, or none; an empty delta writes nothing. A store that
        retries may call `decide` again, with later update. Returns the resulting version.
        Without `keep_old`, no copy of what it replaces is left, even by a crash.
        """

    def own_keys(self, person: str) -> OwnKeys: ...

    def update_own_keys(self, person: str, decide: Callable[[OwnKeys], OwnKeys]) -> None:
        """As `update`: if `decide` changes nothing, nothing is written."""

    def people(self) -> list[str]:
        """Everyone with records; the default person is the empty name."""

    def scrub(self, person: str) -> None:
        """After forgetting: leave no earlier copy of this person's records."""

    def drop_own_keys(self, person: str) -> None:
        """When a memory is cleared: erase all but the marks, unless they can be edited by hand."""

    def release(self, person: str) -> None:
        """Let go of what is cached in RAM."""

    def size(self, person: str) -> int | None:
        """The bytes on disk, if they are this person's alone."""

    def repair(self, person: str) -> Path | None:
        """Set a damaged file aside, go back to the last good copy, and say where the file went."""

    def close(self) -> None: ...
