"""What the SQL and Redis stores do beyond the contract."""

import json
import signal
import time

import pytest

from tests.databases import PASSWORD
from tests.memory.storage.databases.conftest import DATABASES, SERVERS, on
from tests.memory.storage.databases.test_contract import fact, level, save
from tests.needs import ROOT
from tests.waiting import until
from whisplay.contracts import StoreError
from whisplay.memory.model.records import Delta, Records, Session
from whisplay.memory.storage import revisions
from whisplay.memory.storage.opening import store_at
from whisplay.memory.storage.snapshot import Snapshot

TABLES = ("schema", "people", "records")


def dump(home):
    if home.kind == "redis":
        client = home.redis()
        readers = {
            "string": client.get,
            "hash": client.hgetall,
            "set": lambda key: sorted(client.smembers(key)),
            "zset": lambda key: dict(client.zrange(key, 0, -1, withscores=True)),
        }
        typed = ((key, client.type(key)) for key in sorted(client.keys(f"{home.prefix}*")))
        return {
            key.removeprefix(home.prefix): [kind, readers[kind](key)]
            for key, kind in typed
            if kind != "none"
        }
    return {table: sorted(home.sql(f"SELECT * FROM @_{table}")) for table in TABLES}


def restore(home, saved):
    if home.kind == "redis":
        client = home.redis()
        client.flushdb()
        writers = {
            "string": client.set,
            "hash": lambda key, value: client.hset(key, mapping=value),
            "set": lambda key, value: client.sadd(key, *value),
            "zset": client.zadd,
        }
        for key, (kind, value) in saved.items():
            writers[kind](home.prefix + key, value)
        return
    rows = ((table, ", ".join(map(repr, row))) for table in TABLES for row in saved[table])
    inserts = [f"INSERT INTO @_{table} VALUES ({values})" for table, values in rows]
    home.sql(*(f"DELETE FROM @_{table}" for table in TABLES), *inserts)


def eventually(call):
    for _ in range(200):
        try:
            return call()
        except StoreError:
            time.sleep(0.05)
    return call()


@on(*DATABASES)
def test_a_save_and_a_read_touch_only_what_changed(home):
    writer, reader = home.store(), home.store()
    save(writer, Delta({f"f{n}": fact(f"f{n}") for n in range(250)}))
    first = reader.read("", None)
    assert len(first.delta.facts) == 250
    change = Delta({"f1": fact("f1", "new"), "f2": None})
    save(writer, change)
    save(writer, Delta({"other": fact("other")}), "someone else")
    news = reader.read("", first.version)
    assert (news.delta, news.whole) == (change, False)


@on(*DATABASES)
def test_a_save_that_loses_a_race_is_decided_again(home):
    slow, quick, view, seen = home.store(), home.store(), Snapshot(), []

    def decide(news):
        view.catch_up(news)
        seen.append(sorted(view.facts))
        if len(seen) < 3:
            save(quick, Delta({f"q{len(seen)}": fact(f"q{len(seen)}")}))
        return Delta({f"s{len(seen)}": fact(f"s{len(seen)}")})

    slow.update("", None, decide)
    assert seen == [[], ["q1"], ["q1", "q2"]]
    assert sorted(level(Snapshot(), quick).facts) == ["q1", "q2", "s3"]


@on(*DATABASES)
def test_tombstones_hold_no_text_and_go_yet_every_reader_hears_of_a_deletion(home, monkeypatch):
    monkeypatch.setattr(revisions, "TRAIL_LENGTH", 3)
    store, views = home.store(), []
    for n in range(20):
        save(store, Delta({f"f{n:02}": fact(f"f{n:02}", f"secret-{n}."), f"f{n - 1:02}": None}))
        level(view := Snapshot(), store)
        views.append(view)
    assert all(list(level(view, store).facts) == ["f19"] for view in views)
    stored = str(dump(home))
    assert stored.count("secret-") == 1
    assert '"f18"' in stored
    assert '"f08"' not in stored


@on(*DATABASES)
@pytest.mark.parametrize("saves_since", [0, 1, 3])
def test_a_restore_from_an_older_dump_is_noticed(home, saves_since):
    store, view = home.store(), Snapshot()
    save(store, Delta({"old": fact("old")}))
    saved = dump(home)
    save(store, Delta({"undone": fact("undone")}))
    level(view, store)
    restore(home, saved)
    for n in range(saves_since):
        save(store, Delta({f"n{n}": fact(f"n{n}")}))
    assert set(level(view, store).facts) == {"old", *(f"n{n}" for n in range(saves_since))}


@on(*DATABASES)
def test_a_wiped_database_is_noticed_and_laid_out_again(home):
    device = home.device()
    device.facts.add("The cat is called Miso.")
    if home.kind == "redis":
        home.redis().flushdb()
    else:
        home.sql(*(f"DROP TABLE @_{table}" for table in TABLES))
    assert not device.facts.list()
    device.facts.add("The dog is called Rex.")
    assert [each.content for each in home.device().facts.list()] == ["The dog is called Rex."]


@on(*DATABASES)
def test_a_newer_schema_is_refused_and_left_untouched(home):
    running = home.store()
    save(running, Delta({"f": fact("f")}))
    if home.kind == "redis":
        home.redis().set(f"{home.prefix}schema", 2)
    else:
        home.sql("UPDATE @_schema SET version = 2")
    before = dump(home)
    for store in (running, home.store()):
        with pytest.raises(StoreError, match=r"schema version 2.*update Whisplay"):
            save(store, Delta({"f": None}))
    assert dump(home) == before


@on("sqlite", "redis")
def test_version_1_of_the_format_opens_whole(home):
    if home.kind == "redis":
        restore(home, json.loads((ROOT / "tests/fixtures/store-v1-redis.json").read_text()))
    else:
        script = (ROOT / "tests/fixtures/store-v1.sql").read_text().replace("whisplay_", "@_")
        home.sql(*filter(str.strip, script.split(";\n")))
    device = home.device()
    assert home.store().people() == ["", "安娜"]
    assert [(f.content, f.tags) for f in device.facts.list()] == [("我喜欢绿茶 🍵", ("tea",))]
    assert device.sessions.get("s1", person="安娜").exchanges[0].assistant == "Hello."
    device.facts.add("The cat is called Miso.")
    assert len(home.device().facts.list()) == 2


@on("sqlite")
def test_a_damaged_record_is_named(home):
    save(home.store(), Delta({"f7": fact("f7")}))
    home.sql("UPDATE @_records SET body = '{'")
    with pytest.raises(StoreError, match=r"f7.*damaged"):
        home.store().read("", None)


@on("sqlite")
@pytest.mark.parametrize("journal", ["DELETE", "WAL"])
def test_sqlite_is_private_and_keeps_no_forgotten_text(home, journal):
    store = home.store()
    store.people()
    home.sql(f"PRAGMA journal_mode = {journal}")
    save(store, Delta({"a": fact("a", "code 4821x " * 2000), "b": fact("b", "code 4821x")}))
    save(store, Delta({"a": None, "b": fact("b", "edited")}))
    files = list(home.folder.iterdir())
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}
    assert not any(b"4821x" in file.read_bytes() for file in files)


@on("redis")
def test_redis_drops_a_session_after_its_lifetime_and_every_reader_hears(home):
    store, other, views = (
        home.store(session_ttl_seconds=0.5),
        home.store(),
        [Snapshot(), Snapshot()],
    )
    save(store, Delta({"f": fact("f")}, {"s": Session(id="s", title="private", order=1)}))
    assert level(views[0], store).sessions and level(views[1], other).sessions
    until(lambda: "private" not in str(dump(home)))
    assert level(views[0], store) == level(views[1], other) == Records({"f": fact("f")})


@on(*SERVERS)
def test_a_wrong_password_is_reported_and_not_shown(home):
    store = store_at(home.url.replace("s3cr", "wr0ng"))
    with pytest.raises(StoreError, match=r"(?i)\*{8}@.*(password|denied)") as caught:
        store.read("", None)
    assert "wr0ng" not in str(caught.value)


@on(*SERVERS)
def test_a_password_need_not_be_escaped(home):
    home.url = home.url.replace("s3cr%40t%2Fpass", PASSWORD)
    assert home.store().people() == []


@on(*SERVERS)
def test_a_silent_server_is_waited_for_once_and_used_when_it_wakes(home, monkeypatch):
    for module in ("sql_engines", "redis"):
        monkeypatch.setattr(f"whisplay.memory.storage.{module}.DEADLINE_SECONDS", 1.1)
    store = home.store()
    version = eventually(lambda: save(store, Delta({"f": fact("f")})))
    home.server.signal(signal.SIGSTOP)
    try:
        # One deadline each would outlast the test's own.
        for _ in range(1000):
            with pytest.raises(StoreError, match="Cannot use"):
                store.read("", version)
    finally:
        home.server.signal(signal.SIGCONT)
    assert eventually(lambda: store.read("", version)).version == version


@on(*SERVERS)
def test_every_exchange_arrives_once_though_the_server_is_killed(home):
    warnings = []
    device = home.device(on_warning=warnings.append)
    device.sessions.record("s", "one", "ok")
    home.server.kill()
    try:
        for text in ("two", "three"):
            with pytest.raises(StoreError):
                device.sessions.record("s", text, "ok")
        assert len(device.sessions.history("s")) == 6
    finally:
        home.server.start()
    device.sessions.record("s", "four", "ok")
    said = [each.user for each in home.device().sessions.get("s").exchanges]
    assert said == ["one", "two", "three", "four"]
    assert warnings == ["I can't reach my memory.", None]


@on(*DATABASES)
def test_a_save_whose_answer_was_lost_is_not_repeated(home, monkeypatch):
    store = home.store()
    real, answers = store._database.save, [ConnectionResetError()]

    def lose_answer(*args):
        saved = real(*args)
        if answers:
            raise answers.pop()
        return saved

    monkeypatch.setattr(store._database, "save", lose_answer)
    home.device(store).sessions.record("s", "once", "ok")
    assert [each.user for each in home.device().sessions.get("s").exchanges] == ["once"]
