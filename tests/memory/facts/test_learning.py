from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from whisplay.memory.facts.adding import AddFact, keep_lasting, new_fact
from whisplay.memory.model.changes import applied
from whisplay.memory.model.records import Exchange, Records, Session

NOW = datetime(2026, 6, 1, tzinfo=UTC)


def current(memory):
    return [fact.content for fact in memory.facts.list()]


@given(st.lists(st.sampled_from(["tea", "coffee", "milk"]), min_size=1))
def test_the_last_word_is_the_one_current_fact_and_a_replay_changes_nothing(drinks):
    changes = [
        AddFact(new_fact(f"My favourite drink is {drink}", None, NOW + timedelta(n)), NOW)
        for n, drink in enumerate(drinks)
    ]
    once = applied(Records(), changes)
    assert [f.content.split()[-1] for f in once.facts.values() if f.is_current(NOW)] == drinks[-1:]
    assert applied(once, changes) == once


def test_a_move_keeps_the_old_home_as_history(memory):
    old = memory.facts.add("The user lives in Paris.")
    [new] = memory.sessions.record("a", "I moved to Berlin.", "Nice")
    assert memory.facts.add("The user lives in Berlin").id == new.id
    assert current(memory) == ["I moved to Berlin."]
    assert memory.facts.get(old.id).replaced_by == new.id


def test_a_caller_can_name_what_is_replaced():
    old, new = new_fact("I ride a Brompton.", None, NOW), new_fact("I walk.", None, NOW)
    changes = [AddFact(old, NOW), AddFact(new, NOW, replaces="i ride a brompton")]
    assert applied(Records(), changes).facts[old.id].replaced_by == new.id


def test_what_lasts_in_an_unsummarised_session_outlives_it(monkeypatch):
    monkeypatch.setattr("whisplay.memory.facts.keeping.lasts", lambda _: False)  # It was missed.
    said = ("I keep bees.", "I need a recipe.", "Is it raining?")
    exchanges = tuple(Exchange(id=text, at="2026-01-01", user=text) for text in said)
    records = Records()
    for _ in range(2):
        keep_lasting(records, Session(id="a", exchanges=exchanges, summary_pending=True), NOW)
    assert [fact.content for fact in records.facts.values()] == ["I keep bees."]
