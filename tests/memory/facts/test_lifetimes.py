from datetime import timedelta

import pytest

from whisplay.contracts import Scope
from whisplay.memory import UsageError
from whisplay.memory.assistant.adapter import LocalMemory
from whisplay.testing import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


def test_the_default_lifetime_covers_stored_and_inferred_facts(open_memory, clock):
    open_memory(clock.now).facts.add("I live in Paris.")
    memory = open_memory(clock.now, fact_ttl_seconds=60)
    memory.facts.add("I live in Berlin.")
    memory.sessions.record("s", "I hate olives.", "Noted.")
    longer = memory.facts.add("The gate sticks.", ttl_seconds=600)
    assert len(memory.facts.list()) == 3
    clock.wall += timedelta(seconds=61)
    assert memory.facts.list() == [longer]


def test_an_edit_sets_only_what_it_is_given(memory):
    fact = memory.facts.add("The gate sticks.", tags=["a"], metadata={"k": 1}, ttl_seconds=60)
    fact = memory.facts.edit(fact.id, tags=["b"])
    assert (fact.tags, fact.metadata, bool(fact.expires_at)) == (("b",), {"k": 1}, True)
    fact = memory.facts.edit(fact.id, "The gate is fixed.", metadata={}, ttl_seconds=0)
    assert (fact.tags, fact.metadata, fact.expires_at) == (("b",), {}, "")
    with pytest.raises(UsageError, match="JSON"):
        memory.facts.edit(fact.id, metadata={"k": object()})


async def test_a_kept_turn_counts_its_facts_and_the_least_used_go(open_memory, clock, tmp_path):
    library = open_memory(max_facts=3, wakeup_max_items=0)
    rule = library.facts.add("Always answer in French.")
    used = library.facts.add("The locker code is 4821.")
    library.facts.add("The bins go out on Monday.")
    memory, scope, asked = LocalMemory(library, clock, None), Scope("", "s"), "The locker code?"
    before = (tmp_path / "memory.json").read_bytes()
    for _guess in range(3):
        await memory.context(scope, asked)
    assert (tmp_path / "memory.json").read_bytes() == before
    await memory.record(scope, asked, "4821.")
    counted = open_memory().facts.get(used.id)
    assert counted.uses == 1 and counted.last_used_at
    newest = library.facts.add("The gate sticks.")
    assert [fact.id for fact in library.facts.list()] == [newest.id, used.id, rule.id]


def test_state_is_in_its_own_sessions_prompt_within_the_limit(open_memory):
    memory = open_memory(context_max_chars=260)
    for number in range(5):
        memory.facts.add(f"Always mention the number {number} in replies.")
    memory.sessions.set_state("a", "language", "French")
    standing = memory.recall.context("Hello", session_id="a").standing
    assert standing.endswith("language: French") and len(standing) <= 260
    assert "French" not in memory.recall.context("What about last time?", session_id="b").standing
    memory.sessions.set_state("a", "language", "")
    assert memory.sessions.state("a") == {}


def test_a_session_with_only_state_is_not_last_time(memory):
    memory.sessions.record("a", "How do I prune roses?", "In March.")
    memory.sessions.set_state("b", "language", "French")
    assert "roses" in memory.recall.context("What were we discussing last time?").relevant


def test_pruning_drops_old_sessions_and_keeps_what_lasts(open_memory, clock):
    memory = open_memory(clock.now)
    memory.sessions.record("old", "I keep bees.", "Nice.")
    clock.wall += timedelta(days=8)
    memory.sessions.record("new", "Hello.", "Hello.")
    assert memory.sessions.prune(7) == 1
    assert [session.id for session in memory.sessions.list()] == ["new"]
    assert [fact.content for fact in memory.facts.list()] == ["I keep bees."]


@pytest.mark.parametrize(("saves", "uses"), [(True, 1), (False, 0)])
def test_waiting_counts_go_out_at_exit_unless_the_run_only_read(open_memory, saves, uses):
    shared = open_memory().facts.add("The gate sticks.", audience="household")
    with open_memory() as memory:
        memory.facts.count_use([shared.id], person="Ana")
        if saves:
            memory.sessions.record("s", "Does the gate stick?", "Yes.", person="Ana")
    assert open_memory().facts.get(shared.id).uses == uses
