"""What every store must do, on all five."""

import itertools
import json
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.needs import ROOT
from whisplay.language.searching import secrets
from whisplay.memory.model.records import Delta, Exchange, Fact, Records, Session
from whisplay.memory.storage.snapshot import Snapshot

AWKWARD = "我喜欢绿茶 🍵 \"double\" 'single' `; DROP TABLE x; -- %s %(a)s :b \\ \0 \n \ud83d end "
NAMES = ["", "ana", "Ana", "ana ", "an*", "a\0b", "a", "../ana", "安娜", "%", "\0household"]


def fact(key, content="text", **more):
    return Fact(id=key, content=content, secret=bool(secrets.values(content)), order=1, **more)


def save(store, delta, person=""):
    return store.update(person, None, lambda news: delta)


def level(view, store, person=""):
    view.catch_up(store.read(person, view.version))
    return view.records


def test_an_empty_store_has_no_records_and_no_people(home):
    store = home.store()
    assert level(Snapshot(), store) == Records()
    assert store.people() == []


def test_every_field_comes_back_as_it_was_written(home):
    kept = fact(AWKWARD, AWKWARD, tags=(AWKWARD,), metadata={AWKWARD: [1.5]}, extra={"x": AWKWARD})
    exchange = Exchange(user=AWKWARD, assistant="长" * 100_000, id="e", interrupted=True)
    session = Session(id=AWKWARD, title=AWKWARD, exchanges=(exchange,), order=1, state={"a": "\0"})
    records = Records({kept.id: kept}, {session.id: session})
    save(home.store(), records.since(Records()))
    assert level(Snapshot(), home.store()) == records


@pytest.mark.parametrize("names", [NAMES, ["长" * 2000, "长" * 2000 + "x"]], ids=["odd", "long"])
def test_any_text_names_a_person_of_their_own(home, names, request):
    if home.kind == "json" and names is not NAMES:
        request.applymarker(pytest.mark.xfail(reason="a file's name holds 255 bytes at most"))
    store = home.store()
    for name in names:
        save(store, Delta({"f": fact("f", f"of {name}.")}), name)
    other = home.store()
    assert sorted(other.people()) == sorted(names)
    for name in names:
        assert level(Snapshot(), other, name).facts == {"f": fact("f", f"of {name}.")}


def test_any_text_names_a_session_of_its_own(home):
    sessions = {name: Session(id=name, order=1) for name in [*NAMES[1:], "s" * 5000]}
    save(home.store(), Delta(sessions=sessions))
    assert level(Snapshot(), home.store()).sessions == sessions


def test_an_empty_or_failed_decision_writes_nothing(home):
    store = home.store()
    version = save(store, Delta({"f": fact("f")}))
    assert save(store, Delta()) == version
    with pytest.raises(ZeroDivisionError):
        store.update("", version, lambda news: 1 / 0)
    news = store.read("", version)
    assert (news.version, bool(news.delta), news.whole) == (version, False, False)


def test_readers_agree_with_any_run_of_saves(home):
    stores, people = [home.store(), home.store()], map(str, itertools.count())
    change = st.dictionaries(st.sampled_from("abc"), st.none() | st.text(min_size=1, max_size=5))

    @settings(max_examples=12, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.tuples(st.integers(0, 1), change, st.booleans()), max_size=6))
    def check(steps):
        person, expected, views = next(people), Records(), [Snapshot(), Snapshot()]
        for who, changed, look in steps:
            delta = Delta({key: text and fact(key, f"<{text}>") for key, text in changed.items()})
            save(stores[who], delta, person)
            expected.update(delta)
            if look:
                assert level(views[who], stores[who], person) == expected
        for view, store in zip(views, stores, strict=True):
            assert level(view, store, person) == expected

    check()


def test_what_one_device_learns_or_forgets_holds_on_the_next_turn_of_another(home):
    kitchen, bedroom = home.device(), home.device()
    assert not bedroom.recall.search("locker code")
    told = kitchen.facts.add("The locker code is 4821.")
    assert "4821" in bedroom.recall.search("locker code")[0].text
    save(home.store(), Delta({told.id: None}))
    for device in (kitchen, bedroom):
        assert not device.recall.search("locker code")
        assert "4821" not in str(device.recall.context("What is the locker code?"))


def test_an_owners_own_keys_come_through_an_import_and_those_here_win(home):
    own = {"notes": {"by": AWKWARD}, "empty": None}
    device = home.device()
    everyone = {"userMemories": ["I like tea."], **own, "otherPeople": {"ana": {"hers": [1]}}}
    device.upkeep.merge(json.dumps(everyone).encode())
    device.upkeep.merge(b'{"userMemories": [], "notes": "older", "more": 2}')
    device.facts.add("The gate sticks.")
    exported = json.loads(home.device().upkeep.export_everyone())
    assert exported.items() >= (own | {"more": 2}).items() and len(exported["userMemories"]) == 2
    assert exported["otherPeople"]["ana"]["hers"] == [1] and "hers" not in exported
    device.forgetting.clear()
    assert ("notes" in json.loads(device.upkeep.export())) == (home.kind == "json")


WRITER = """
import multiprocessing, sys
from pathlib import Path
from whisplay.memory import MemoryOptions, MemoryService
from whisplay.memory import store_at

folder, url, prefix = sys.argv[1:]
options = MemoryOptions(folder=Path(folder), max_session_exchanges=0)
store = store_at(url, prefix=prefix) if url else None  # Imported once; each process connects.
forking = multiprocessing.get_context("fork")
together = forking.Barrier(8)

def write(who):
    with MemoryService(options, store=store) as memory:
        together.wait(60)
        for turn in range(10):
            memory.sessions.record("shared", f"{who}-{turn}", "ok")

writers = [forking.Process(target=write, args=[who]) for who in range(8)]
for writer in writers:
    writer.start()
for writer in writers:
    writer.join()
print([writer.exitcode for writer in writers])
"""


def test_eight_processes_that_start_together_lose_nothing(home):
    command = [sys.executable, "-c", WRITER, home.folder, home.url, home.prefix]
    assert json.loads(subprocess.check_output(command, cwd=ROOT)) == [0] * 8
    said = [each.user for each in home.device().sessions.get("shared").exchanges]
    assert sorted(said) == [f"{who}-{turn}" for who in range(8) for turn in range(10)]
