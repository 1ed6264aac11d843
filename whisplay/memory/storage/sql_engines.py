"""Connecting to each SQL database, with deadlines."""

import getpass
import sqlite3
import ssl
from pathlib import Path

import sqlalchemy as sa

from whisplay import disk
from whisplay.memory.storage.database import DEADLINE_SECONDS
from whisplay.settings.store_url import StoreUrl

_SQLITE_LOCK_SECONDS = 10
_ABANDONED_SECONDS = 20
"""When a server drops a device that went silent in the middle of a save, and frees its lock."""


def engine_for(url: StoreUrl) -> sa.Engine:
    """Connects to nothing yet. Raises ImportError if the driver is missing."""
    if url.kind == "sqlite":
        # With no pool, a file that was replaced by its backup is the one that is read.
        return sa.create_engine(
            "sqlite://",
            creator=_SqliteFile(Path(url.database)).connect,
            poolclass=sa.NullPool,
            hide_parameters=True,
        )
    dialect, connect = {
        "postgresql": ("postgresql+pg8000://", _postgresql),
        "mysql": ("mysql+pymysql://", _mysql),
    }[url.kind]
    return sa.create_engine(
        dialect,
        creator=lambda: connect(url),
        isolation_level="READ COMMITTED",
        pool_size=1,
        # A router may have dropped an idle connection without a word.
        pool_recycle=240,
        hide_parameters=True,
    )


class _SqliteFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = False

    def connect(self) -> sqlite3.Connection:
        """The file is made at most once: an empty one in its place would hide its loss."""
        path = self._path.resolve()
        if self._seen and not (path.exists() and path.stat().st_size):
            raise OSError("the file has gone. Put it back, or restart to begin an empty memory")
        disk.make_file(path)
        connection = sqlite3.connect(path, _SQLITE_LOCK_SECONDS, isolation_level="IMMEDIATE")
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute("PRAGMA synchronous = EXTRA")
        self._seen = bool(path.stat().st_size)
        return connection


def _postgresql(url: StoreUrl) -> object:
    import pg8000  # type: ignore[import-untyped]

    port, host = url.port or 5432, url.options.get("host", url.host)
    return pg8000.connect(
        user=url.user or getpass.getuser(),
        password=url.password or None,
        database=url.database,
        host=host,
        port=port,
        unix_sock=f"{host}/.s.PGSQL.{port}" if host.startswith("/") else None,
        ssl_context=_postgresql_tls(url),
        timeout=DEADLINE_SECONDS,
        application_name="whisplay",
        startup_params={"idle_in_transaction_session_timeout": f"{_ABANDONED_SECONDS}s"},
    )


def _postgresql_tls(url: StoreUrl) -> ssl.SSLContext | bool | None:
    mode = url.options.get("sslmode", "prefer")
    if not mode.startswith("verify"):
        return {"disable": False, "require": True}.get(mode)
    context = ssl.create_default_context(cafile=url.options.get("sslrootcert"))
    context.check_hostname = mode == "verify-full"
    return context


def _mysql(url: StoreUrl) -> object:
    import pymysql  # type: ignore[import-untyped]

    authority = url.options.get("ssl_ca")
    return pymysql.connect(
        user=url.user or None,
        password=url.password.encode(),
        database=url.database,
        host=url.host,
        port=url.port or 3306,
        unix_socket=url.options.get("unix_socket"),
        ssl=ssl.create_default_context(cafile=authority) if authority else None,
        charset="utf8mb4",
        connect_timeout=DEADLINE_SECONDS,
        read_timeout=DEADLINE_SECONDS,
        write_timeout=DEADLINE_SECONDS,
        init_command=f"SET SESSION wait_timeout = {_ABANDONED_SECONDS}",
    )
