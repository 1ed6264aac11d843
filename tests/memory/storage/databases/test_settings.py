import sys

import pytest

from tests.command import settings_for, whisplay
from tests.databases import free_port
from tests.memory.storage.databases.conftest import DATABASES, on
from tests.model_server import ModelServer
from whisplay import settings
from whisplay.contracts import UsageError
from whisplay.memory.storage.opening import store_at


def loaded(folder, url):
    (folder / ".env").touch()
    return settings.load(folder / ".env", {"MEMORY_STORE_URL": url})


@pytest.mark.parametrize(
    "url",
    ["postgres://a@b:hunter/2@#@h/d", "redis://hunter@h", "mysql://u@h/d?password=hunter@2"],
)
def test_a_password_is_never_shown(tmp_path, url):
    chosen = loaded(tmp_path, url)
    assert "hunter" in chosen.store.url.password
    assert "hunter" not in f"{settings.shown(chosen)} {chosen.values}"


@pytest.mark.parametrize(
    "url", ["postgresql//u:hunter@h/d", "mysql://u:hunter", "redis://h/hunter", "sqlite://"]
)
def test_a_bad_url_is_a_settings_error_that_does_not_quote_it(tmp_path, url):
    with pytest.raises(UsageError, match="MEMORY_STORE_URL") as caught:
        loaded(tmp_path, url)
    assert "hunter" not in str(caught.value)


def test_a_relative_sqlite_path_starts_at_the_settings_file(tmp_path):
    assert loaded(tmp_path, "sqlite:///a/m.db").store.url.database == f"{tmp_path}/a/m.db"


def test_a_missing_driver_names_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pymysql", None)
    with pytest.raises(UsageError, match="scripts/setup mysql"):
        store_at(f"mysql://127.0.0.1:{free_port()}/d")


@pytest.mark.full
@on(*DATABASES)
def test_the_commands_use_the_store_and_move_it_whole(home):
    with ModelServer() as server:
        plain = settings_for(server, MEMORY_SEMANTIC="false")
        shared = plain | home.settings
        whisplay(home.folder, shared, "ask", "Remember that the cat is called Miso")
    assert not (home.folder / "data/memory/memory.json").exists()
    exported = whisplay(home.folder, shared, "memory", "export").stdout
    assert "Miso" in exported
    (home.folder / "out.json").write_text(exported)
    for target in (plain, shared | {"MEMORY_STORE_PREFIX": f"{home.prefix}b_"}):
        whisplay(home.folder, target, "memory", "import", "out.json")
        assert whisplay(home.folder, target, "memory", "export").stdout == exported
