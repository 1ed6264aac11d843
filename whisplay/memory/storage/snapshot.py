"""One person's records in RAM, kept level with the store."""

from collections.abc import Callable, Hashable
from datetime import datetime

from whisplay.memory.model.records import Delta, Fact, Records, Session, newest_first
from whisplay.memory.storage.store import Update


class Snapshot:
    """Recall reads only `facts`, `sessions`, `current_facts` and `follow`."""

    def __init__(
        self, on_change: Callable[[bool, frozenset[str]], None] = lambda *lost: None
    ) -> None:
        """After the first load, `on_change` is told of lost facts and of shrunk sessions."""
        self._on_change = on_change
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
        delta, loaded = update.delta, self.version is not None
        if update.whole:
            whole = Records()
            whole.update(delta)
            delta = whole.since(self.records)
        shrunk = frozenset(
            key
            for key, new in delta.sessions.items()
            if (old := self.sessions.get(key))
            and (not new or len(new.exchanges) < len(old.exchanges))
        )
        lost = any(new is None and key in self.facts for key, new in delta.facts.items())
        if update.whole:
            self.records = whole
        else:
            self.records.update(delta)
        self.version = update.version
        if delta:
            for follower in self._followers:
                follower(delta)
            if loaded:
                self._on_change(lost, shrunk)
