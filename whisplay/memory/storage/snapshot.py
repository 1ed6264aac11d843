"""One person's records in RAM, kept level with the store."""

from collections.abc import Callable, Hashable
from datetime import datetime

from whisplay.memory.model.records import Delta, Fact, Records, Session, newest_first
from whisplay.memory.storage.store import Update


class Snapshot:
    """Recall reads only `facts`, `sessions`, `current_facts` and `follow`."""

    def __init__(self) -> None:
        self.records = Records()
        """As the store has them at `version`."""
        self.version: Hashable | None = None
        self.unsaved: dict[str, Session] = {}
        """Live sessions when auto-save is off. They are history only, and are never searched."""
        self._followers: list[Callable[[Delta], None]] = []

    @property
    def facts(self) -> dict[str, Fact]:
        return self.records.facts

    @property
    def sessions(self) -> dict[str, Session]:
        return self.records.sessions

    def current_facts(self, now: datetime) -> list[Fact]:
        """Newest first, without the replaced and the expired."""
        return newest_first(fact for fact in self.facts.values() if fact.is_current(now))

    def follow(self, follower: Callable[[Delta], None]) -> None:
        """Give `follower` everything now, and from then on only what changes."""
        follower(Delta(self.facts, self.sessions))
        self._followers.append(follower)

    def catch_up(self, update: Update) -> None:
        delta = update.delta
        if update.whole:
            earlier, self.records = self.records, Records()
            self.records.update(delta)
            delta = self.records.since(earlier)
        else:
            self.records.update(delta)
        self.version = update.version
        if delta:
            for follower in self._followers:
                follower(delta)
