import itertools
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests import databases
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.memory.storage.json_file import JsonFileStore
from whisplay.memory.storage.opening import store_at

SERVERS = {"postgresql": databases.Postgres, "mysql": databases.MariaDb, "redis": databases.Redis}
DATABASES = ["sqlite", *SERVERS]
_numbers = itertools.count()


def on(*kinds):
    return pytest.mark.parametrize("home", kinds, indirect=True)


@dataclass
class Home:
    """One empty store. Each `store` or `device` is like another process on it."""

    kind: str
    folder: Path
    url: str
    prefix: str
    server: databases.Server | None
    stack: ExitStack

    def store(self, **more):
        if not self.url:
            return JsonFileStore(self.folder)
        return self.stack.enter_context(closing(store_at(self.url, prefix=self.prefix, **more)))

    def device(self, store=None, **more):
        options = MemoryOptions(folder=self.folder)
        return self.stack.enter_context(MemoryService(options, store=store or self.store(), **more))

    @property
    def settings(self):
        return {"MEMORY_STORE_URL": self.url, "MEMORY_STORE_PREFIX": self.prefix}

    def sql(self, *statements):
        return databases.sql(self.url, *(each.replace("@_", self.prefix) for each in statements))

    def redis(self):
        return self.stack.enter_context(databases.redis_client(self.url))


@pytest.fixture(scope="package")
def servers():
    """Each is started when a test first needs it."""
    started = {}
    with ExitStack() as stack:

        def server(kind):
            if kind not in started:
                started[kind] = stack.enter_context(SERVERS[kind]())
            return started[kind]

        yield server


@pytest.fixture(params=["json", *DATABASES])
def home(request, servers, tmp_path):
    kind = request.param
    server = servers(kind) if kind in SERVERS else None
    url = server.url if server else f"sqlite:///{tmp_path}/memory.db" if kind == "sqlite" else ""
    with ExitStack() as stack:
        yield Home(kind, tmp_path, url, f"t{next(_numbers)}_", server, stack)
