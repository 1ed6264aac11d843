"""Opening a store: the JSON files, or the database at a URL."""

from pathlib import Path

from whisplay.contracts import UsageError
from whisplay.memory.model.options import MemoryOptions
from whisplay.memory.storage.database import Database, DatabaseStore
from whisplay.memory.storage.json_file import JsonFileStore
from whisplay.memory.storage.store import Store
from whisplay.settings.store_url import DEFAULT_PREFIX, StoreUrl, parse_prefix, parse_url


def open_store(options: MemoryOptions) -> Store:
    return JsonFileStore(options.folder)


def store_at(
    url: str | StoreUrl, *, prefix: str = DEFAULT_PREFIX, session_ttl_seconds: float = 0
) -> Store:
    """The store at a sqlite, postgresql, mysql or redis URL. It connects when first used.

    `session_ttl_seconds` is for Redis; 0 keeps sessions until memory's own limits drop them.
    """
    try:
        url = parse_url(url, Path.cwd()) if isinstance(url, str) else url
    except ValueError as error:
        raise UsageError(
            f"A store needs a sqlite://, postgresql://, mysql:// or redis:// URL. {error}"
        ) from None
    try:
        parse_prefix(prefix)
    except ValueError:
        raise UsageError("A store's prefix is up to 40 letters, digits and _ : . -") from None
    if not 0 <= session_ttl_seconds <= 1e9:
        raise UsageError("A session's lifetime is from 0 to 1e9 seconds.")
    try:
        return DatabaseStore(_database(url, prefix, session_ttl_seconds), url)
    except ImportError as error:
        raise UsageError(
            f"Memory at {url} needs the package {error.name}. Run: scripts/setup {url.kind}",
            brief="My memory's database driver is not installed.",
        ) from error


def _database(url: StoreUrl, prefix: str, session_ttl_seconds: float) -> Database:
    if url.kind == "redis":
        from whisplay.memory.storage.redis import RedisDatabase

        return RedisDatabase(url, prefix, session_ttl_seconds)
    from whisplay.memory.storage.sql import SqlDatabase
    from whisplay.memory.storage.sql_engines import engine_for

    return SqlDatabase(engine_for(url), prefix)
