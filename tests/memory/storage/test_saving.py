import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import needs
from tests.memory.summarising import due
from whisplay.language.searching import secrets
from whisplay.memory import Fact, StoreError
from whisplay.memory.storage import json_form


@pytest.mark.parametrize("ours", [True, False])
def test_a_version_1_file_survives_a_save_whole(memory, tmp_path, ours):
    fixture = needs.ROOT / "tests/fixtures/memory-v1.json"
    source = fixture if ours else needs.shared("incumbent/memory.json")
    shutil.copyfile(source, tmp_path / "memory.json")
    memory.facts.add("The gate sticks.")
    before, after = (json.loads(p.read_bytes()) for p in (source, tmp_path / "memory.json"))
    del after["userMemories"][0]
    for record in [] if ours else after["sessions"] + after["userMemories"]:
        del record["order"]
    assert after == before


@given(st.text(), st.lists(st.text()), st.integers(0))
def test_any_fact_reads_back_as_it_was_written(content, tags, uses):
    secret = bool(secrets.values(content))
    fact = Fact(id="f", content=content, tags=tuple(tags), uses=uses, secret=secret)
    assert json_form.fact_from_json(json.loads(json.dumps(json_form.fact_to_json(fact)))) == fact


def test_reading_writes_nothing(memory, tmp_path):
    assert not memory.recall.context("Hello", session_id="a").standing
    assert not list(tmp_path.iterdir())


def test_writers_on_one_folder_lose_nothing(open_memory):
    writers = [open_memory() for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: writers[n % 4].facts.add(f"Box {n} is full."), range(40)))
    assert len(open_memory().facts.list()) == 40


def test_a_damaged_file_is_left_alone_and_held_exchanges_follow_its_repair(memory, tmp_path):
    path = tmp_path / "memory.json"
    path.write_text("{\noops")
    with pytest.raises(StoreError, match="line 2"):
        memory.sessions.record("a", "Hello", "Hi")
    assert path.read_text() == "{\noops"
    assert len(memory.sessions.history("a")) == 2
    path.write_text("{}")
    memory.flush()
    assert [exchange.user for exchange in memory.sessions.get("a").exchanges] == ["Hello"]


def test_retention_keeps_the_newest_though_the_clock_runs_backwards(open_memory):
    times = (datetime(2026, 6, 1, tzinfo=UTC) - timedelta(days=n) for n in range(99))
    memory = open_memory(lambda: next(times), max_sessions=2, max_session_exchanges=2)
    for n, name in enumerate("abccc"):
        memory.sessions.record(name, f"Turn {n}", "Yes")
    assert [session.id for session in memory.sessions.list()] == ["c", "b"]
    assert [e.user for e in memory.sessions.get("c").exchanges] == ["Turn 3", "Turn 4"]


def test_without_auto_save_history_stays_in_ram(open_memory, tmp_path):
    memory = open_memory(auto_save=False)
    memory.sessions.record("a", "I like jazz.", "Nice")
    assert len(memory.sessions.history("a")) == 2
    assert not list(tmp_path.iterdir())


def test_people_are_kept_apart_and_a_name_is_not_a_path(memory):
    memory.facts.add("My code is 4821.", person="../Ana")
    assert not memory.recall.search("code")
    assert memory.people() == ["", "../ana"]


def test_a_late_summary_undoes_nothing(memory):
    memory.sessions.record("a", "How do I prune roses?", "In March.")
    [request] = due(memory, ended=["a"])
    memory.sessions.record("a", "And apples?", "In winter.")
    memory.summaries.complete(request, "Pruning roses.")
    assert len(memory.sessions.get("a").exchanges) == 2
    assert memory.sessions.get("a").summary_pending
