"""From settings to the store that holds memory."""

from whisplay.memory.storage.json_file import JsonFileStore
from whisplay.memory.storage.opening import store_at
from whisplay.memory.storage.store import Store
from whisplay.settings import Settings


def open_store(settings: Settings) -> Store:
    shared = settings.store
    if shared.url is None:
        return JsonFileStore(settings.memory.folder)
    return store_at(
        shared.url, prefix=shared.prefix, session_ttl_seconds=shared.session_ttl_seconds
    )
