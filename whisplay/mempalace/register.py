"""What we have filed in the palace, or are yet to, and what must come out again.

A palace takes one writer at a time, and may be broken. So every process saves and forgets here,
and whichever can write to the palace brings it level.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from whisplay import disk
from whisplay.contracts import Scope, StoreError

_VERSION = 1
_TABLES = f"""
CREATE TABLE IF NOT EXISTS drawers (
    id INTEGER PRIMARY KEY AUTOINCREMENT, person TEXT, session TEXT, wing TEXT, room TEXT,
    text TEXT, drawer TEXT, sent INTEGER DEFAULT 0, forgotten INTEGER DEFAULT 0);
CREATE INDEX IF NOT EXISTS by_session ON drawers (person, session);
CREATE INDEX IF NOT EXISTS unsettled ON drawers (id) WHERE forgotten OR drawer IS NULL;
CREATE TABLE IF NOT EXISTS forgettings AS SELECT 0 AS count;
PRAGMA user_version = {_VERSION};
"""
_SELECT = "SELECT id, session, wing, room, text, drawer, forgotten FROM drawers WHERE "


@dataclass(frozen=True)
class Filing:
    id: int
    session_id: str | None
    wing: str
    room: str
    text: str
    drawer: str | None
    """MemPalace's id for it, once it is filed."""
    forgotten: bool


class Register:
    """Every method blocks, and any thread or process may call it."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def add(self, scope: Scope, wing: str, room: str, text: str) -> None:
        with self._open(create=True) as db:
            db.execute(
                "INSERT INTO drawers (person, session, wing, room, text) VALUES (?, ?, ?, ?, ?)",
                (json.dumps(scope.person), json.dumps(scope.session_id), wing, room, text),
            )

    def kept(self, person: str) -> list[Filing]:
        """Oldest first."""
        return self._select("person = ? AND NOT forgotten", json.dumps(person))

    def of_session(self, scope: Scope) -> list[Filing]:
        names = json.dumps(scope.person), json.dumps(scope.session_id)
        return self._select("person = ? AND session = ?", *names)

    def unsettled(self) -> list[Filing]:
        """Those to be filed, and those to be taken out."""
        return self._select("(forgotten OR drawer IS NULL)")

    def forget(self, entries: Iterable[Filing]) -> None:
        if ids := [(entry.id,) for entry in entries]:
            with self._open() as db:
                db.executemany("UPDATE drawers SET forgotten = 1 WHERE id = ?", ids)
                db.execute("UPDATE forgettings SET count = count + 1")
                _scrub(db)

    def forgettings(self) -> int:
        """It changes whenever text that was read from the palace may have gone stale."""
        with self._open() as db:
            return int(db.execute("SELECT count FROM forgettings").fetchone()[0])

    def claim(self, entry: Filing) -> bool:
        """Note that it may reach the palace. False if it has been forgotten meanwhile."""
        with self._open() as db:
            claim = "UPDATE drawers SET sent = sent + 1 WHERE id = ? AND text != ''"
            return db.execute(claim, (entry.id,)).rowcount == 1

    def refused(self, entry: Filing) -> None:
        with self._open() as db:
            db.execute("UPDATE drawers SET sent = sent - 1 WHERE id = ?", (entry.id,))
            _scrub(db)

    def filed(self, entry: Filing, drawer: str) -> None:
        with self._open() as db:
            db.execute("UPDATE drawers SET drawer = ? WHERE id = ?", (drawer, entry.id))
            _scrub(db)

    def removed(self, entry: Filing) -> None:
        with self._open() as db:
            db.execute("DELETE FROM drawers WHERE id = ?", (entry.id,))

    def _select(self, condition: str, *values: str) -> list[Filing]:
        with self._open() as db:
            rows = db.execute(f"{_SELECT}{condition} ORDER BY id", values)
            return [
                Filing(key, json.loads(session), wing, room, text, drawer, bool(forgotten))
                for key, session, wing, room, text, drawer, forgotten in rows
            ]

    @contextmanager
    def _open(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        """Until something is saved there is no file, and an empty register stands in."""
        try:
            if create:
                disk.make_file(self._path)
            place = self._path if self._path.exists() else ":memory:"
            with closing(sqlite3.connect(place, isolation_level="IMMEDIATE")) as db, db:
                db.execute("PRAGMA secure_delete = ON")
                version = db.execute("PRAGMA user_version").fetchone()[0]
                if version > _VERSION:
                    raise sqlite3.DatabaseError("it is from a newer Whisplay")
                if not version:
                    db.executescript(f"BEGIN IMMEDIATE; {_TABLES} COMMIT;")
                yield db
        except (sqlite3.Error, OSError) as error:
            raise StoreError(
                f"Cannot use {self._path}: {error}. Check its permissions and the free space.",
                brief="I can't save to MemPalace.",
            ) from error


def _scrub(db: sqlite3.Connection) -> None:
    """Forgotten text stays only if it was sent with no answer: it is our one way to its drawer."""
    unsettled = "(forgotten OR drawer IS NULL) AND forgotten"
    db.execute(f"DELETE FROM drawers WHERE {unsettled} AND drawer IS NULL AND NOT sent")
    db.execute(f"UPDATE drawers SET text = '' WHERE {unsettled} AND drawer NOTNULL AND text != ''")
