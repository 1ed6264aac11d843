"""A Store on a database that several devices share.

A save goes through only if the head is still the one that it was decided on, and is otherwise
decided again. So no lock is held while a slow device thinks, or after one loses its power.
"""

import random
import threading
import time
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol, TypeVar

from whisplay.contracts import StoreError
from whisplay.memory.model.records import Delta
from whisplay.memory.storage import marks
from whisplay.memory.storage.revisions import (
    SCHEMA_VERSION,
    Head,
    Row,
    delta_of,
    own_keys_of,
    row_of_own_keys,
    rows_of,
)
from whisplay.memory.storage.store import OwnKeys, Update
from whisplay.settings.store_url import MASK, StoreUrl

DEADLINE_SECONDS = 3.0
"""For a server to accept a connection, or to send its next byte."""
_SLOW_SECONDS = 1.0
_CONTENTION_SECONDS = 30.0

T = TypeVar("T")


class Database(Protocol):
    """Any method may raise whatever its driver does, and may then be called again."""

    def head(self, person: str) -> Head:
        """Raises OtherSchemaError rather than touch what another release laid out."""

    def rows(self, person: str, after: int | None) -> list[Row]:
        """Those saved after that revision; with None, every one that has a body."""

    def save(self, person: str, old: Head, new: Head, rows: Sequence[Row]) -> bool:
        """All or nothing. False, with nothing written, if the head is no longer `old`."""

    def people(self) -> list[str]: ...

    def explain(self, error: Exception) -> str:
        """The driver's reason, without the statement or its values."""

    def close(self) -> None:
        """Drop the connection. The next call makes another."""


class OtherSchemaError(Exception):
    """Its argument is the schema version that was found."""


class DatabaseStore:
    def __init__(self, database: Database, url: StoreUrl) -> None:
        self._database = database
        self._url = url
        self._outage: str | None = None
        """Why calls fail at once, while a thread waits for a silent server in their place."""
        self._closed = threading.Event()

    def read(self, person: str, since: Hashable | None) -> Update:
        return self._update_since(person, since)[1]

    def update(
        self,
        person: str,
        since: Hashable | None,
        decide: Callable[[Update], Delta],
        *,
        keep_old: bool = True,
    ) -> Hashable:
        def attempt() -> tuple[Head, list[Row]]:
            nonlocal since
            head, update = self._update_since(person, since)
            since = head.version
            return head, rows_of(decide(update))

        return self._save(person, attempt)

    def own_keys(self, person: str) -> OwnKeys:
        return self._own_keys(person)[1]

    def update_own_keys(self, person: str, decide: Callable[[OwnKeys], OwnKeys]) -> None:
        def attempt() -> tuple[Head, list[Row]]:
            head, old = self._own_keys(person)
            return head, [] if (new := decide(old)) == old else [row_of_own_keys(new)]

        self._save(person, attempt)

    def drop_own_keys(self, person: str) -> None:
        self.update_own_keys(person, lambda keys: marks.added(marks.read(keys), {}))

    def scrub(self, person: str) -> None:
        """A save leaves no copy."""

    def release(self, person: str) -> None:
        """Nothing is cached."""

    def size(self, person: str) -> int | None:
        return None

    def repair(self, person: str) -> Path | None:
        return None

    def people(self) -> list[str]:
        return sorted(self._call(self._database.people))

    def close(self) -> None:
        self._closed.set()
        if not self._outage:
            self._database.close()

    def _save(self, person: str, attempt: Callable[[], tuple[Head, list[Row]]]) -> Hashable:
        """`attempt` gives the rows to save, and the head that they were decided on."""
        give_up = time.monotonic() + _CONTENTION_SECONDS
        while (started := time.monotonic()) < give_up:
            head, rows = attempt()
            if not rows:
                return head.version
            new = head.following()
            if self._call(partial(self._database.save, person, head, new, rows)):
                return new.version
            time.sleep(random.uniform(0, min(0.2, 4 * (time.monotonic() - started))))
        raise StoreError(
            f"Cannot save to {self._url}: other writers kept getting there first.",
            brief="I can't save to my memory.",
        )

    def _own_keys(self, person: str) -> tuple[Head, OwnKeys]:
        """It reads every row, which only an export, an import or a clearing can afford."""
        head = self._call(lambda: self._database.head(person))
        try:
            return head, own_keys_of(self._call(lambda: self._database.rows(person, None)))
        except ValueError as error:
            raise self._unreadable(f"{error}. Mend or delete it") from error

    def _update_since(self, person: str, since: Hashable | None) -> tuple[Head, Update]:
        head = self._call(lambda: self._database.head(person))
        if since == head.version:
            return head, Update(head.version)
        # The rows may be newer than the head. They are then only read once more.
        after = head.revision_of(since)
        rows = self._call(lambda: self._database.rows(person, after))
        try:
            return head, Update(head.version, delta_of(rows), whole=after is None)
        except ValueError as error:
            raise self._unreadable(f"{error}. Mend or delete it") from error

    def _call(self, call: Callable[[], T], *, again: bool = True) -> T:
        if outage := self._outage:
            raise _unreachable(outage)
        started = time.monotonic()
        try:
            return call()
        except OtherSchemaError as error:
            raise self._unreadable(
                f"it has schema version {error}, and this Whisplay reads version {SCHEMA_VERSION}. "
                "It has been left as it is; update Whisplay"
            ) from None
        except Exception as error:  # Drivers let socket, TLS and parsing errors through.
            why = self._database.explain(error).rstrip(".") or type(error).__name__
        self._database.close()
        if self._url.password:
            why = why.replace(self._url.password, MASK)
        message = f"Cannot use {self._url}: {why}. Check the database and MEMORY_STORE_URL."
        if time.monotonic() - started > _SLOW_SECONDS:
            self._outage = message
            threading.Thread(target=self._await_answer, name="memory-probe", daemon=True).start()
        elif again:  # The server may have restarted since the connection was last used.
            return self._call(call, again=False)
        raise _unreachable(message)

    def _await_answer(self) -> None:
        """Ends when the server answers or refuses promptly: a turn can afford either."""
        while not self._closed.is_set():
            started = time.monotonic()
            try:
                self._database.head("")
                break
            except Exception:
                self._database.close()
                if time.monotonic() - started < _SLOW_SECONDS:
                    break
        self._outage = None
        if self._closed.is_set():
            self._database.close()

    def _unreadable(self, why: str) -> StoreError:
        return StoreError(f"Cannot read {self._url}: {why}.", brief="I can't read my memory.")


def _unreachable(message: str) -> StoreError:
    return StoreError(message, brief="I can't reach my memory.")
